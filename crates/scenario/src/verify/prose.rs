//! Looks up the `{{ facts }}` in an author's words, and notes their links.

use outflank_games::{AnyTable, Value};
use outflank_words::{Message, narrow, say};
use outflank_yaml::{Text, advice, range_in};

use super::verifier::Verifier;
use crate::claims::{fact, fact_paths, is_about_last_move};
use crate::markdown::{Markdown, Segment, segments};
use crate::render;

/// Any other scheme, such as `javascript:`, would let a caption run code.
const SCHEMES: [&str; 3] = ["http", "https", "mailto"];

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
        let path = narrow(written).to_lowercase();
        path.starts_with("squares.") || fact_paths(self.game).contains(&path)
    }

    fn unknown_fact(&self, written: &str) -> Message {
        say!("fact-unknown", written, advice = advice(&narrow(written), &fact_paths(self.game)))
    }

    /// It has no value where the position is unknown.
    fn fact(
        &self,
        written: &str,
        table: Option<&AnyTable>,
        moved: bool,
    ) -> Result<Option<Value>, Message> {
        let path = &narrow(written).to_lowercase();
        let Some(table) = table else {
            return if self.is_fact(written) { Ok(None) } else { Err(self.unknown_fact(written)) };
        };
        if !moved && is_about_last_move(self.game, path) {
            return Err(say!("fact-without-move", fact = path));
        }
        let value = fact(table, path, self.proofs).ok_or_else(|| self.unknown_fact(written))?;
        value.map(Some).map_err(|reason| say!("undecided-fact", fact = path, reason))
    }

    fn note_links(&mut self, text: &Text, filled: &str) {
        for address in render::links(filled) {
            let at = text.value.find(&address).unwrap_or(0);
            let place = text.place_of(at..at + address.len());
            let scheme = address.split_once(':').map(|(scheme, _)| scheme);
            let is_known =
                |scheme: &str| SCHEMES.iter().any(|known| known.eq_ignore_ascii_case(scheme));
            match scheme.filter(|scheme| !scheme.contains(['/', '#', '?']) && !is_known(scheme)) {
                Some(scheme) => self.findings.error(&place, say!("scenario-link-scheme", scheme)),
                None => self.links.push((address, self.document.span(&place))),
            }
        }
    }
}
