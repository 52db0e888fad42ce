//! Puts the site's settings into prose, as in `{{ queue.wait_seconds }}`, so it cannot go stale.

use std::ops::Range;

use outflank_words::narrow;
use pulldown_cmark::CowStr;

use super::subjects::Refusal;
use crate::course::links::Linker;
use crate::course::settings::Settings;
use crate::source::Source;
use crate::text::suggestion;

const NAMES: [&str; 4] = ["site.title", "site.description", "site.base_url", "queue.wait_seconds"];

fn values(settings: &Settings) -> [String; 4] {
    [
        settings.title.clone(),
        settings.description.clone().unwrap_or_default(),
        settings.base_url.clone().unwrap_or_default(),
        settings.wait_seconds.to_string(),
    ]
}

/// Braces that hold no setting, and so may be about a board.
#[derive(Debug)]
pub(super) struct Braces {
    /// Absent if a line's end or some markup comes before they close.
    pub(super) inside: Option<String>,
    /// In the text, once the settings are in it.
    pub(super) within: Range<usize>,
    /// In the source.
    pub(super) place: Range<usize>,
}

impl Braces {
    pub(super) fn is_like_a_setting(&self) -> bool {
        self.inside
            .as_deref()
            .is_some_and(|inside| inside.starts_with("site.") || inside.starts_with("queue."))
    }

    /// For where no board can answer.
    pub(super) fn refusal(&self) -> Refusal {
        let Some(inside) = &self.inside else {
            let advice =
                "Keep a fact on one line, with no quotes or markup. For braces, write \\{{.";
            return ("these braces are published as they are".into(), advice.into());
        };
        let advice = suggestion(inside, NAMES).unwrap_or_else(|| {
            let names = NAMES.join(", ");
            format!("A lesson can use {names}.\nOutside its headings, it can use the facts of a board on its page.")
        });
        (format!("unknown value `{inside}`"), advice)
    }

    pub(super) fn refuse(&self, (message, advice): Refusal, linker: &mut Linker<'_>) {
        let written = linker.source.text.get(self.place.clone()).unwrap_or_default();
        let problem = linker.source.error(self.place.clone(), message).note(advice);
        // Full-width braces may be meant as punctuation.
        let is_sure = written.starts_with("{{") && written.ends_with("}}");
        linker.problems.push(if is_sure { problem } else { problem.into_warning() });
    }
}

/// Fills in the settings, and returns the other braces, which stay in the text.
pub(super) fn fill(
    text: &mut CowStr<'_>,
    span: Range<usize>,
    settings: &Settings,
    source: &Source,
) -> Vec<Braces> {
    if !text.contains("{{") && (text.is_ascii() || !text.contains('｛')) {
        return Vec::new();
    }
    let (values, mut others) = (values(settings), Vec::new());
    let (mut filled, mut rest, mut unread) = (String::new(), &**text, span);
    let is_escaped = |place: &Range<usize>| source.text[..place.start].ends_with('\\');
    while let Some(opening) = doubled(rest, ['{', '｛']) {
        let closing = doubled(&rest[opening.end..], ['}', '｝']);
        let end = closing.as_ref().map_or(rest.len(), |closing| opening.end + closing.end);
        let written = &rest[opening.start..end];
        let place = source.locate(written, unread.clone());
        let is_as_typed = source.text.get(place.clone()) == Some(written);
        filled.push_str(&rest[..opening.start]);
        let within = filled.len()..filled.len() + written.len();
        let mut shown = written;
        if let Some(closing) = closing.filter(|_| is_as_typed) {
            let inside = narrow(rest[opening.end..][..closing.start].trim());
            unread.start = place.end;
            match NAMES.iter().position(|name| *name == inside) {
                _ if is_escaped(&place) => {}
                Some(setting) => shown = &values[setting],
                None => others.push(Braces { inside: Some(inside.into()), within, place }),
            }
        } else {
            let place = source.locate("{{", unread.clone());
            if source.text.get(place.clone()) == Some("{{") && !is_escaped(&place) {
                unread.start = place.end;
                others.push(Braces { inside: None, within, place });
            }
        }
        filled.push_str(shown);
        rest = &rest[end..];
    }
    *text = (filled + rest).into();
    others
}

/// The first two of these braces in a row.
fn doubled(text: &str, braces: [char; 2]) -> Option<Range<usize>> {
    text.match_indices(braces).find_map(|(at, first)| {
        let after = text[at + first.len()..].strip_prefix(braces)?;
        Some(at..text.len() - after.len())
    })
}
