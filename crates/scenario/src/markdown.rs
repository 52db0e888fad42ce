//! An author's words, with the facts that they quote.

use std::borrow::Cow;

use outflank_games::Value;
use outflank_words::{Argument, Catalogue, Message};
use outflank_yaml::range_in;

/// Its facts are known, but not yet put into any language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Markdown {
    pub(crate) text: String,
    /// Each with the byte of `text` before which it goes.
    pub(crate) facts: Vec<(usize, Value)>,
    /// Its language, if that is not its page's.
    pub(crate) language: Option<String>,
}

/// The build's own words.
impl From<Message> for Markdown {
    fn from(message: Message) -> Self {
        Self { facts: vec![(0, Value::Phrase(message))], ..Self::default() }
    }
}

impl Markdown {
    pub(crate) fn worded(&self, words: &Catalogue) -> Cow<'_, str> {
        self.filled(|value| match value {
            Value::Phrase(message) => words.text(message),
            _ => words.text(&Argument::from(value.clone()).into()),
        })
    }

    pub(crate) fn filled(&self, spell: impl Fn(&Value) -> String) -> Cow<'_, str> {
        if self.facts.is_empty() {
            return Cow::from(&self.text);
        }
        let (mut filled, mut done) = (String::with_capacity(self.text.len() + 96), 0);
        for (at, value) in &self.facts {
            filled.extend([&self.text[done..*at], &spell(value)]);
            done = *at;
        }
        (filled + &self.text[done..]).into()
    }
}

/// A slice of what an author wrote.
pub(crate) enum Segment<'a> {
    Words(&'a str),
    /// `whole` has the braces, which may be full-width.
    Fact {
        name: &'a str,
        whole: &'a str,
    },
    /// Braces that open a fact and are never closed.
    Unclosed(&'a str),
}

pub(crate) fn segments(text: &str) -> impl Iterator<Item = Segment<'_>> {
    let (mut rest, mut may_close) = (text, true);
    std::iter::from_fn(move || {
        let open = doubled(rest, ['{', '｛']);
        let words = open.map_or(rest.len(), |open| range_in(rest, open).start);
        let (segment, length) = match open.filter(|_| words == 0) {
            None if rest.is_empty() => return None,
            None => (Segment::Words(&rest[..words]), words),
            Some(open) => {
                // Searching the rest again for each opening would be quadratic.
                let close = may_close.then(|| doubled(rest, ['}', '｝'])).flatten();
                may_close = close.is_some();
                match close.map(|close| range_in(rest, close)) {
                    Some(close) => {
                        let name = rest[open.len()..close.start].trim();
                        (Segment::Fact { name, whole: &rest[..close.end] }, close.end)
                    }
                    None if open.is_ascii() => (Segment::Unclosed(open), open.len()),
                    None => (Segment::Words(open), open.len()),
                }
            }
        };
        rest = &rest[length..];
        Some(segment)
    })
}

/// The first two of these braces in a row.
fn doubled(text: &str, braces: [char; 2]) -> Option<&str> {
    if text.is_ascii() && !text.contains(braces[0]) {
        return None;
    }
    text.match_indices(braces).find_map(|(at, first)| {
        let after = text[at + first.len()..].strip_prefix(braces)?;
        Some(&text[at..text.len() - after.len()])
    })
}
