use std::fmt;
use std::str::FromStr;

use outflank_words::{Message, narrow_char, say};

use super::Direction;
use crate::words::write_english;

/// A square of the board. a1 is at the top left, and squares are numbered along the rows.
///
/// ```
/// use outflank_engine::reversi::Square;
///
/// let square: Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row(), square.index()), (5, 4, 37));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square in this column and row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square with this number, from 0 (a1) to 63 (h8).
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// The square's number, from 0 (a1) to 63 (h8).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column, from 0 (a) to 7 (h).
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row, from 0 (the top) to 7.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The next square in a direction, or `None` off the board.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (right, down) = direction.offset();
        Self::new(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(down))
    }

    /// The squares beyond this one in a direction, nearest first.
    pub fn toward(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.step(direction), move |square| square.step(direction))
    }

    /// Such as `f5`. A build names millions of squares, and this is much quicker than formatting.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        // Slicing could panic, and the words for that weigh kilobytes in a browser module.
        NAMES.get(2 * self.index()..2 * self.index() + 2).unwrap_or_default()
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut bytes = text.chars().map(|character| u8::try_from(narrow_char(character)));
        let square = match (bytes.next(), bytes.next(), bytes.next()) {
            (Some(Ok(letter)), Some(Ok(digit)), None) => {
                Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
            }
            _ => None,
        };
        square.ok_or_else(|| ParseSquareError { text: text.to_owned() })
    }
}

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseSquareError {
    text: String,
}

impl ParseSquareError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        say!("reversi-no-square", text = &self.text)
    }
}

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_english(f, &self.message())
    }
}

impl std::error::Error for ParseSquareError {}
