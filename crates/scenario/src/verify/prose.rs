//! Looks up the `{{ facts }}` in an author's words, and notes their links.

use outflank_games::{AnyTable, Value};
use outflank_words::{Message, say};
use outflank_yaml::{Text, range_in};

use super::verifier::Verifier;
use crate::claims::{is_fact, quote, unknown_fact};
use crate::markdown::{Markdown, Segment, segments};
use crate::wording::is_general_mark;

const COUNTED: [&str; 8] =
    ["discs", "moves", "replies", "squares", "lines", "pieces", "kings", "choices"];

impl Verifier<'_> {
    /// `moved` says whether these words follow a move of their own, which facts may describe.
    pub(super) fn prose(
        &mut self,
        text: Option<&Text>,
        table: Option<&AnyTable>,
        moved: bool,
    ) -> Markdown {
        let mut passage = Markdown::default();
        let Some(text) = text else { return passage };
        let place = |part| text.place_of(range_in(&text.value, part));
        for segment in segments(&text.value) {
            match segment {
                Segment::Words(words) => passage.text += words,
                Segment::Unclosed(braces) => {
                    self.findings.error(&place(braces), say!("fact-unclosed"))
                }
                Segment::Fact { name, whole } if is_general_mark(name) => {
                    let after = &text.value[range_in(&text.value, whole).end..];
                    let settled = passage.facts.last().map_or(0, |&(at, _)| at);
                    if !after.starts_with(char::is_alphanumeric) {
                        let kept = passage.text.trim_end_matches(' ').len();
                        passage.text.truncate(kept.max(settled));
                    }
                }
                // Full-width braces are also a kind of quotation mark.
                Segment::Fact { name, whole }
                    if !whole.starts_with("{{") && !self.is_fact(name) =>
                {
                    self.findings.warn(&place(name), self.unknown_fact(name));
                    passage.text += whole;
                }
                Segment::Fact { name, whole } => match self.fact(name, table, moved) {
                    Ok(None) => {}
                    Ok(Some(value)) => {
                        self.warn_of_plural(text, &value, range_in(&text.value, whole).end);
                        passage.facts.push((passage.text.len(), value));
                    }
                    Err(message) => self.findings.error(&place(name), message),
                },
            }
        }
        if passage.text.contains(['[', '<']) {
            self.note_links(text, &passage.filled(Value::notation));
        }
        passage
    }

    /// "{{ flips }} discs" reads well until the move turns just one.
    fn warn_of_plural(&self, text: &Text, value: &Value, after: usize) {
        let next =
            text.value[after..].trim_start().split(|letter: char| !letter.is_alphabetic()).next();
        if let Some(noun) = next.filter(|noun| COUNTED.contains(noun) && value.notation() == "1") {
            let place = text.place_of(range_in(&text.value, noun));
            self.findings.warn(&place, say!("fact-one-before-plural", noun));
        }
    }

    /// Titles and summaries are plain text, so a fact in one would be shown with its braces.
    pub(super) fn warn_of_facts(&self, text: &Text) {
        if segments(&text.value)
            .any(|segment| matches!(segment, Segment::Fact { name, .. } if self.is_fact(name)))
        {
            self.findings.warn(&text.place, say!("fact-not-filled-here"));
        }
    }

    fn is_fact(&self, written: &str) -> bool {
        is_fact(self.game, written)
    }

    fn unknown_fact(&self, written: &str) -> Message {
        unknown_fact(self.game, written)
    }

    /// It has no value where the position is unknown.
    fn fact(
        &self,
        written: &str,
        table: Option<&AnyTable>,
        moved: bool,
    ) -> Result<Option<Value>, Message> {
        match table {
            Some(table) => quote(table, written, moved, self.proofs).map(Some),
            None if self.is_fact(written) => Ok(None),
            None => Err(self.unknown_fact(written)),
        }
    }
}
