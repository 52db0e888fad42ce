//! The syntax that GGF and SGF share: a game opens with `(;`, and is made of `NAME[value]`.

use crate::files::newlines;

/// Where the first game opens. A wink in a message opens none.
pub(super) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|inside| {
            let rest = inside.trim_start().trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            let opens_line = text[..at].is_empty() || text[..at].ends_with(['\n', ')']);
            rest.starts_with('[') || (opens_line && (rest.is_empty() || rest.starts_with(';')))
        })
    })
}

pub(super) struct Cursor<'a> {
    pub(super) rest: &'a str,
    pub(super) line: usize,
}

impl<'a> Cursor<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    pub(super) fn advance(&mut self, length: usize) {
        self.line += newlines(&self.rest[..length]);
        self.rest = &self.rest[length..];
    }

    pub(super) fn skip_spaces(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start().len());
    }

    /// Passes over spaces, and then over this text if it comes next.
    pub(super) fn take(&mut self, text: &str) -> bool {
        self.skip_spaces();
        let is_next = self.rest.starts_with(text);
        self.advance(if is_next { text.len() } else { 0 });
        is_next
    }

    /// The name of a property, which is empty if none comes next.
    pub(super) fn name(&mut self) -> &'a str {
        let rest = self.rest;
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        self.rest = after;
        &rest[..rest.len() - after.len()]
    }

    pub(super) fn skip_character(&mut self) {
        self.advance(self.rest.chars().next().map_or(0, char::len_utf8));
    }

    /// Reads a value, from just after its `[`. It stops early at the end or at the next game.
    /// `escapes` pairs what may follow a backslash with what it stands for.
    pub(super) fn value(&mut self, escapes: &[(&str, &str)]) -> Option<String> {
        let (mut value, mut rest) = (String::new(), self.rest);
        let is_closed = loop {
            let mut characters = rest.chars();
            let character = match characters.next() {
                Some('(') if rest.starts_with("(;GM[") || rest.starts_with("(;FF[") => break false,
                None => break false,
                Some(character) => character,
            };
            rest = characters.as_str();
            let escape = || escapes.iter().find(|escape| rest.starts_with(escape.0));
            match (character == '\\').then(escape).flatten() {
                Some((written, meant)) => {
                    value += meant;
                    rest = &rest[written.len()..];
                }
                None if character == ']' => break true,
                None => value.push(character),
            }
        };
        self.advance(self.rest.len() - rest.len());
        is_closed.then_some(value)
    }
}
