use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use outflank_words::{Message, narrow_char, say};

use super::Square;
use super::square::write_joined;
use crate::files::excerpt;
use crate::words::write_english;

const fn is_capture_mark(c: char) -> bool {
    matches!(narrow_char(c), 'x' | 'X' | '×' | ':')
}

/// What stands between the squares of a move. A Japanese keyboard's hyphen key gives `ー`.
pub(super) const fn is_joiner(c: char) -> bool {
    matches!(narrow_char(c), '-' | '–' | 'ー') || is_capture_mark(c)
}

const fn is_digit(c: char) -> bool {
    narrow_char(c).is_ascii_digit()
}

/// A move as it is written, legal or not: `11-15`, `26x17x10`, or just a jump's ends, `26x10`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(super) squares: Vec<Square>,
    /// Old books write captures with `-` too, so only an `x` says anything.
    pub(super) says_capture: bool,
}

impl Route {
    /// The squares that it names, two at least.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    fn parse(word: &str, span: Range<usize>) -> Result<Self, NotationError> {
        let names = || word.split(is_joiner);
        let is_number = |name: &str| !name.is_empty() && name.chars().all(is_digit);
        let squares = if names().count() > 1 && names().all(is_number) {
            names().map(|name| name.parse::<Square>().map_err(|error| error.message())).collect()
        } else {
            Err(say!("checkers-no-move", text = excerpt(word)))
        };
        let squares = squares.map_err(|cause| NotationError { cause, span })?;
        Ok(Self { squares, says_capture: word.contains(is_capture_mark) })
    }
}

impl FromStr for Route {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::parse(text.trim(), 0..text.len())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, &self.squares, if self.says_capture { "x" } else { "-" })
    }
}

/// A [`Route`] and where it stands in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// What was written.
    pub route: Route,
    /// Its place, in bytes.
    pub span: Range<usize>,
}

/// A word in a move list that is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    cause: Message,
    span: Range<usize>,
}

impl NotationError {
    /// The word's place, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        self.cause.clone()
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_english(f, &self.message())
    }
}

impl std::error::Error for NotationError {}

/// Reads moves parted by spaces or commas, numbered or not, and with or without marks such as `!?`.
///
/// ```
/// use outflank_engine::checkers::parse_moves;
///
/// let moves: Vec<_> = parse_moves("1. 11-15 22-18?, 2.15x22").flatten().collect();
/// assert_eq!(moves.len(), 3);
/// assert_eq!(moves[2].span, 19..24);
/// ```
pub fn parse_moves(text: &str) -> impl Iterator<Item = Result<WrittenMove, NotationError>> {
    let is_separator = |c: char| c.is_whitespace() || matches!(narrow_char(c), ',' | ';');
    let mut at = 0;
    text.split_inclusive(is_separator).filter_map(move |piece| {
        at += piece.len();
        let after_digits = piece.trim_start_matches(is_digit);
        let after_number =
            after_digits.trim_start_matches(|c| matches!(narrow_char(c), '.' | ')' | '…'));
        let rest = if after_number.len() < after_digits.len() { after_number } else { piece };
        let word = rest
            .trim_end_matches(is_separator)
            .trim_end_matches(|c| matches!(narrow_char(c), '!' | '?' | '*' | '.'));
        let span = at - rest.len()..at - rest.len() + word.len();
        let route = (!word.is_empty()).then(|| Route::parse(word, span.clone()))?;
        Some(route.map(|route| WrittenMove { route, span }))
    })
}
