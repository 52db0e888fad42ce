//! Puts the site's settings into prose, as in `{{ queue.wait_seconds }}`, so it cannot go stale.

use std::ops::Range;

use pulldown_cmark::CowStr;

use crate::course::links::Linker;
use crate::course::settings::Settings;
use crate::text::suggestion;

fn values(settings: &Settings) -> [(&'static str, String); 4] {
    [
        ("site.title", settings.title.clone()),
        ("site.description", settings.description.clone().unwrap_or_default()),
        ("site.base_url", settings.base_url.clone().unwrap_or_default()),
        ("queue.wait_seconds", settings.wait_seconds.to_string()),
    ]
}

pub(super) fn fill(
    text: &mut CowStr<'_>,
    span: Range<usize>,
    settings: &Settings,
    linker: &mut Linker<'_>,
) {
    if !text.contains("{{") {
        return;
    }
    let (source, values) = (linker.source, values(settings));
    let (mut filled, mut rest, mut unread) = (String::new(), &**text, span);
    while let Some((before, after)) = rest.split_once("{{") {
        let Some((inside, after)) = after.split_once("}}") else { break };
        let written = &rest[before.len()..rest.len() - after.len()];
        let place = source.locate(written, unread.clone());
        let is_escaped = place.len() != written.len() || source.text[..place.start].ends_with('\\');
        filled.push_str(before);
        match values.iter().find(|(name, _)| *name == inside.trim()) {
            _ if is_escaped => filled.push_str(written),
            Some((_, value)) => filled.push_str(value),
            None => {
                let names = values.each_ref().map(|(name, _)| *name);
                let advice = suggestion(inside.trim(), names).unwrap_or_else(|| {
                    let names = names.join(", ");
                    format!("A lesson can use {names}.\nFacts about a position belong in a scenario's `say`.")
                });
                let problem =
                    source.error(place.clone(), format!("unknown value `{}`", inside.trim()));
                linker.problems.push(problem.note(advice));
                return;
            }
        }
        if place.len() == written.len() {
            unread.start = place.end;
        }
        rest = after;
    }
    *text = (filled + rest).into();
}
