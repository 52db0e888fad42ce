use std::fmt;
use std::str::FromStr;

use super::Direction;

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

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), char::from(b'1' + self.row()))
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
        let square = match *text.as_bytes() {
            [letter, digit] => {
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

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not a square; squares run from a1 to h8", self.text)
    }
}

impl std::error::Error for ParseSquareError {}
