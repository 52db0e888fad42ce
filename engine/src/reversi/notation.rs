use std::fmt;
use std::ops::Range;

use outflank_words::{Message, narrow_char, say};

use super::Square;
use crate::cause::in_english;

/// What a move list says at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A disc is placed here.
    Place(Square),
    /// A turn is skipped: `pass`, `PA` or `--`.
    Pass,
}

/// An [`Entry`] and where it stands in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// What was written.
    pub entry: Entry,
    /// Its place, in bytes.
    pub span: Range<usize>,
}

/// A word in a move list that is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    word: String,
    span: Range<usize>,
}

impl NotationError {
    /// The word's place, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        say!("notation-no-move", text = &self.word)
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_english(&self.message()))
    }
}

impl std::error::Error for NotationError {}

/// Reads a move list as people write it: in either case, spaced, with commas, numbered, or run
/// together, and in full-width characters too. It stops after the first word that is no move.
///
/// ```
/// use outflank_engine::reversi::parse_moves;
///
/// assert_eq!(parse_moves("1. F5 d6, 2.c3d3 --").flatten().count(), 5);
/// assert!(parse_moves("f5 d9").any(|written| written.is_err()));
/// ```
pub fn parse_moves(text: &str) -> impl Iterator<Item = Result<WrittenMove, NotationError>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = skip_filler(&text[at..]);
        let start = text.len() - rest.len();
        if rest.is_empty() {
            return None;
        }
        Some(if let Some((entry, length)) = leading_entry(rest) {
            at = start + length;
            Ok(WrittenMove { entry, span: start..at })
        } else {
            at = text.len();
            let word: String = rest.chars().take_while(|&c| !is_separator(c)).take(16).collect();
            Err(NotationError { span: start..start + word.len(), word })
        })
    })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(narrow_char(c), ',' | ';')
}

const fn is_digit(c: char) -> bool {
    narrow_char(c).is_ascii_digit()
}

/// Skips separators and move numbers such as `12.`, `12...` and `12)`.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        let after_digits = text.trim_start_matches(is_digit);
        let after_number =
            after_digits.trim_start_matches(|c| matches!(narrow_char(c), '.' | ')' | '…' | '。'));
        if after_digits.len() == text.len() || after_number.len() == after_digits.len() {
            return text;
        }
        text = after_number;
    }
}

fn leading_entry(text: &str) -> Option<(Entry, usize)> {
    let length = |characters| text.chars().take(characters).map(char::len_utf8).sum();
    let plain = || text.chars().map(|c| narrow_char(c).to_ascii_lowercase());
    let opens_with = |word: &&str| plain().take(word.len()).eq(word.chars());
    if let Some(word) = ["pass", "pa", "--"].into_iter().find(opens_with) {
        return Some((Entry::Pass, length(word.len())));
    }
    let (name, rest) = text.split_at(length(2));
    // `a10` belongs to a larger board, and must not be read as a1.
    (!rest.starts_with(is_digit)).then_some((Entry::Place(name.parse().ok()?), name.len()))
}
