use std::fmt;
use std::str::FromStr;

use outflank_words::{Message, narrow_char, say};

use crate::files::excerpt;
use crate::words::write_english;

/// One of the 32 dark squares. They are numbered along the rows from the top, where Black starts.
///
/// ```
/// use outflank_engine::checkers::Square;
///
/// let square: Square = "5".parse()?;
/// assert_eq!((square.column(), square.row()), (0, 1));
/// assert_eq!(Square::at(1, 0), Square::new(1));
/// assert_eq!(Square::at(0, 0), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square with this number, from 1 to 32.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=32) { Some(Self(number - 1)) } else { None }
    }

    /// The square in this column and row of the 8×8 board, both from 0, if it is a dark one.
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        let is_dark = column < 8 && row < 8 && (column + row) % 2 == 1;
        if is_dark { Some(Self(row * 4 + column / 2)) } else { None }
    }

    /// The square's number, from 1 to 32.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The column, from 0 (the left) to 7.
    pub const fn column(self) -> u8 {
        self.0 % 4 * 2 + (1 - self.row() % 2)
    }

    /// The row, from 0 (Black's back row) to 7.
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// The square that a jump from here to `landing` passes over.
    pub(super) fn between(self, landing: Self) -> Option<Self> {
        let is_jump = self.column().abs_diff(landing.column()) == 2
            && self.row().abs_diff(landing.row()) == 2;
        Self::at(self.column().midpoint(landing.column()), self.row().midpoint(landing.row()))
            .filter(|_| is_jump)
    }

    pub(super) const fn bit(self) -> u32 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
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
        let number = text.chars().try_fold(0_u8, |number, digit| {
            number.checked_mul(10)?.checked_add(narrow_char(digit).to_digit(10)? as u8)
        });
        number.and_then(Self::new).ok_or_else(|| ParseSquareError { text: excerpt(text) })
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
        match self.text.parse() {
            Ok(33..=50) => say!("checkers-larger-board", text = &self.text),
            _ => say!("checkers-no-square", text = &self.text),
        }
    }
}

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_english(f, &self.message())
    }
}

impl std::error::Error for ParseSquareError {}

/// Some squares. It prints as a list: `9, 14, 22`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(super) u32);

impl SquareSet {
    /// No squares.
    pub const EMPTY: Self = Self(0);
    /// All 32 squares.
    pub const ALL: Self = Self(u32::MAX);

    /// How many squares it holds.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this one.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The squares, lowest number first.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Square(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |set, square| set | square.bit()))
    }
}

impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, self.iter(), ", ")
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

pub(super) fn write_joined(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item = impl fmt::Display>,
    separator: &str,
) -> fmt::Result {
    let mut items = items.into_iter().enumerate();
    items.try_for_each(|(index, item)| {
        write!(f, "{}{item}", if index == 0 { "" } else { separator })
    })
}
