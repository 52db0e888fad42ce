//! `{{ general }}` marks its sentence as a general remark, and `{{ general all }}` its whole passage.

use std::borrow::Cow;
use std::ops::Range;

use outflank_prose::Passage;
use outflank_yaml::range_in;

use crate::claims::fact_path;
use crate::markdown::{Segment, segments};

/// By what stands between the braces.
pub fn is_general_mark(name: &str) -> bool {
    let name = fact_path(name);
    name.split_whitespace().eq(["general"]) || is_whole(&name)
}

pub(super) fn is_whole(name: &str) -> bool {
    fact_path(name).split_whitespace().eq(["general", "all"])
}

fn has_mark(text: &str) -> bool {
    segments(text).any(|part| matches!(part, Segment::Fact { name, .. } if is_general_mark(name)))
}

/// The text without its marks, and without the space that was typed to set each apart.
pub(crate) fn unmarked(text: &str) -> Cow<'_, str> {
    if !text.contains(['{', '｛']) || !has_mark(text) {
        return text.into();
    }
    let mut kept = String::new();
    for segment in segments(text) {
        match segment {
            Segment::Fact { name, whole } if is_general_mark(name) => {
                if !text[range_in(text, whole).end..].starts_with(char::is_alphanumeric) {
                    kept.truncate(kept.trim_end_matches(' ').len());
                }
            }
            Segment::Words(words) | Segment::Unclosed(words) => kept += words,
            Segment::Fact { whole, .. } => kept += whole,
        }
    }
    kept.trim().to_owned().into()
}

/// The bytes of the sentences that are marked.
pub(crate) fn general_sentences(text: &str) -> Vec<Range<usize>> {
    if !text.contains(['{', '｛']) || !has_mark(text) {
        return Vec::new();
    }
    let mut passage = Passage::default();
    for segment in segments(text) {
        match segment {
            Segment::Fact { name, .. } if is_general_mark(name) => {
                passage.mark_general(is_whole(name));
            }
            Segment::Words(words) => passage.words(range_in(text, words).start, words),
            _ => {}
        }
    }
    passage.general_sentences()
}
