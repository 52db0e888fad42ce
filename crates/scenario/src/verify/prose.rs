//! Fills `{{ facts }}` into an author's words.

use super::{Judge, Verifier};
use crate::Severity;
use crate::problem::advice;
use crate::render::markdown;
use crate::yaml::Text;

/// Any other scheme, such as `javascript:`, would let a caption run code.
const SCHEMES: [&str; 3] = ["http", "https", "mailto"];

const COUNTED: [&str; 8] =
    ["discs", "moves", "replies", "squares", "lines", "pieces", "kings", "choices"];

impl Verifier<'_> {
    /// `moved` says whether these words follow a move of their own, which facts may describe.
    pub(super) fn prose<G: Judge>(
        &mut self,
        text: Option<&Text>,
        table: Option<&G>,
        moved: bool,
    ) -> String {
        let Some(text) = text else { return String::new() };
        let (mut filled, mut done) = (String::new(), 0);
        while let Some(open) = text.value[done..].find("{{").map(|at| done + at) {
            let Some(close) = text.value[open..].find("}}").map(|at| open + at) else {
                let message = "`{{` opens a fact, but no `}}` closes it; for the braces themselves, write `\\{\\{`";
                self.document.error(&text.place_of(open..open + 2), message);
                break;
            };
            let name = text.value[open + 2..close].trim();
            filled += &text.value[done..open];
            match self.fact(name, table, moved) {
                Ok(value) => {
                    filled += &value;
                    self.warn_of_plural(text, &value, close + 2);
                }
                Err(message) => {
                    let span = crate::source::range_in(&text.value, name);
                    self.document.error(&text.place_of(span), message);
                }
            }
            done = close + 2;
        }
        filled += &text.value[done..];
        self.note_links(text, &filled);
        filled
    }

    /// "{{ flips }} discs" reads well until the move turns just one.
    fn warn_of_plural(&self, text: &Text, value: &str, after: usize) {
        let next = text.value[after..].trim_start().split(|c: char| !c.is_alphabetic()).next();
        if let Some(noun) = next.filter(|noun| value == "1" && COUNTED.contains(noun)) {
            let message = format!("this reads \"1 {noun}\"; the fact before it is 1 here");
            let place = text.place_of(crate::source::range_in(&text.value, noun));
            self.document.report(&place, Severity::Warning, message, Vec::new());
        }
    }

    /// Titles and summaries are plain text, so a fact in one would be shown with its braces.
    pub(super) fn warn_of_facts<G: Judge>(&self, text: &Text) {
        let mut names = text.value.split("{{").skip(1).filter_map(|rest| rest.split_once("}}"));
        if names.any(|(name, _)| G::FACTS.contains(&name.trim())) {
            let message = "facts are not filled in here, only in `say`, `ask`, `hint` and replies";
            self.document.report(&text.place, Severity::Warning, message.into(), Vec::new());
        }
    }

    fn fact<G: Judge>(
        &self,
        written: &str,
        table: Option<&G>,
        moved: bool,
    ) -> Result<String, String> {
        let name = written.to_lowercase();
        let unknown = || format!("there is no fact `{written}`; {}", advice(written, G::FACTS));
        let Some(table) = table else {
            let known = G::FACTS.contains(&name.as_str()) || name.starts_with("squares.");
            return if known { Ok(String::new()) } else { Err(unknown()) };
        };
        if G::MOVE_FACTS.contains(&name.as_str()) && !moved {
            return Err(format!(
                "`{name}` describes a move, but no `play` comes before these words in their step"
            ));
        }
        let proved = || {
            Some(
                table
                    .proved_fact(&name, self.proofs)?
                    .map_err(|reason| format!("`{name}` is undecided: {reason}")),
            )
        };
        table.fact(&name).map(Ok).or_else(proved).unwrap_or_else(|| Err(unknown()))
    }

    fn note_links(&mut self, text: &Text, filled: &str) {
        if !filled.contains(['[', '<']) {
            return;
        }
        for address in markdown::links(filled) {
            let at = text.value.find(&address).unwrap_or(0);
            let place = text.place_of(at..at + address.len());
            let scheme = address
                .split_once(':')
                .map(|(scheme, _)| scheme)
                .filter(|it| !it.contains(['/', '#', '?']));
            match scheme
                .filter(|scheme| !SCHEMES.iter().any(|known| known.eq_ignore_ascii_case(scheme)))
            {
                Some(scheme) => self
                    .document
                    .error(&place, format!("a caption cannot link to a `{scheme}:` address")),
                None => self.links.push((address, self.document.span(&place))),
            }
        }
    }
}
