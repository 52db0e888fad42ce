//! The ways in which valid YAML quietly changes an author's words.

use super::{Document, Place};
use crate::Severity;

/// A caption line that starts with one of these was meant as a key.
const STEP_KEYS: [&str; 12] = [
    "accept",
    "ask",
    "ask_expect",
    "ask_mark",
    "expect",
    "hint",
    "mark",
    "play",
    "play_out",
    "replies",
    "say",
    "variations",
];

impl Document<'_> {
    /// Checks the text that was read under `key`. Each test starts with a cheap suspicion, since
    /// finding the value's place costs a parse.
    pub(super) fn check_prose(&self, key: &str, text: &str, place: &Place) {
        let warn =
            |message: &str| self.report(place, Severity::Warning, message.into(), Vec::new());
        if self.is_cut_by_comment(key, text) {
            warn(
                "`#` starts a comment, so the rest of this line is left out; put quotes around the text to keep it",
            );
        }
        if self.has_ampersand
            && self.text.contains(&format!("{key}: &"))
            && self.loses_a_word_to_an_anchor(place)
        {
            warn("text that starts with `&` loses its first word unless it has quotes around it");
        }
        self.refuse_swallowed(&STEP_KEYS, text, place);
    }

    pub(super) fn refuse_swallowed(&self, keys: &[&str], text: &str, place: &Place) {
        let before_colons = || text.match_indices(':').map(|(at, _)| &text[..at]);
        let suspects = keys.iter().filter(|key| before_colons().any(|it| it.ends_with(**key)));
        if let Some(key) = suspects.into_iter().find(|key| self.block_has_key(place, key)) {
            self.error(
                place,
                format!("`{key}` is indented too far, so it has become part of this text"),
            );
        }
    }

    /// `Play move #3` ends, for YAML, at the `#`. A comment that is meant starts `# words`.
    fn is_cut_by_comment(&self, key: &str, text: &str) -> bool {
        self.has_hash
            && self.text.match_indices('#').any(|(at, _)| {
                let Some(before) = self.text[..at].strip_suffix(' ') else { return false };
                let comment = &self.text[at + 1..];
                let is_number =
                    comment.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit());
                if !is_number && !comment.starts_with(char::is_alphabetic) {
                    return false;
                }
                let line =
                    before.rsplit('\n').next().unwrap_or(before).trim_start_matches([' ', '-']);
                match line.strip_prefix(key).and_then(|rest| rest.strip_prefix(':')) {
                    Some(value) => value.trim() == text,
                    None => !line.is_empty() && text.ends_with(line),
                }
            })
    }

    fn loses_a_word_to_an_anchor(&self, place: &Place) -> bool {
        let anchor = self
            .source_from(place)
            .strip_prefix('&')
            .and_then(|rest| rest.split_whitespace().next());
        anchor.is_some_and(|name| !self.text.contains(&format!("*{name}")))
    }

    /// Whether the value is a `|` or `>` block with a line that starts with this key.
    fn block_has_key(&self, place: &Place, key: &str) -> bool {
        let source = self.source_from(place);
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut lines = source.lines().skip(1).filter(|line| !line.trim().is_empty()).peekable();
        let depth = lines.peek().map_or(0, |first| indent(first));
        let mut block = lines.take_while(|line| indent(line) >= depth);
        source.starts_with(['|', '>'])
            && block.any(|line| {
                line.trim_start_matches([' ', '-'])
                    .strip_prefix(key)
                    .is_some_and(|rest| rest.starts_with(':'))
            })
    }

    fn source_from(&self, place: &Place) -> &str {
        &self.text[super::tree::locate(&self.text, place.node)..]
    }
}
