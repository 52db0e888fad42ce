//! Puts the site's settings into prose, as in `{{ queue.wait_seconds }}`, so it cannot go stale.

use std::ops::Range;

use outflank_words::narrow;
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
    if !text.contains("{{") && (text.is_ascii() || !text.contains('｛')) {
        return;
    }
    let (source, values) = (linker.source, values(settings));
    let (mut filled, mut rest, mut unread) = (String::new(), &**text, span);
    while let Some(opening) = doubled(rest, ['{', '｛']) {
        let Some(closing) = doubled(&rest[opening.end..], ['}', '｝']) else { break };
        let written = &rest[opening.start..opening.end + closing.end];
        let inside = narrow(rest[opening.end..][..closing.start].trim());
        let place = source.locate(written, unread.clone());
        let is_escaped = place.len() != written.len() || source.text[..place.start].ends_with('\\');
        filled.push_str(&rest[..opening.start]);
        match values.iter().find(|(name, _)| *name == inside) {
            _ if is_escaped => filled.push_str(written),
            Some((_, value)) => filled.push_str(value),
            None => {
                let names = values.each_ref().map(|(name, _)| *name);
                let advice = suggestion(&inside, names).unwrap_or_else(|| {
                    let names = names.join(", ");
                    format!("A lesson can use {names}.\nFacts about a position belong in a scenario's `say`.")
                });
                let problem = source.error(place, format!("unknown value `{inside}`")).note(advice);
                // Full-width braces may be meant as punctuation.
                let is_sure = written.starts_with("{{") && written.ends_with("}}");
                return linker.problems.push(if is_sure {
                    problem
                } else {
                    problem.into_warning()
                });
            }
        }
        if place.len() == written.len() {
            unread.start = place.end;
        }
        rest = &rest[opening.start + written.len()..];
    }
    *text = (filled + rest).into();
}

/// The first two of these braces in a row.
fn doubled(text: &str, braces: [char; 2]) -> Option<Range<usize>> {
    text.match_indices(braces).find_map(|(at, first)| {
        let after = text[at + first.len()..].strip_prefix(braces)?;
        Some(at..text.len() - after.len())
    })
}
