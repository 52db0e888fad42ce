use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Sub};

use super::{Square, bits};

/// A set of squares. It iterates and prints in reading order, from a1 along the rows.
///
/// ```
/// use outflank_engine::reversi::SquareSet;
///
/// assert_eq!(SquareSet::CORNERS.to_string(), "a1, h1, a8, h8");
/// assert_eq!(SquareSet::CORNERS.neighbours(), SquareSet::X_SQUARES | SquareSet::C_SQUARES);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(super) u64);

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self(u64::MAX);
    /// The four corners.
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    /// The squares diagonally next to a corner.
    pub const X_SQUARES: Self = Self(0x0042_0000_0000_4200);
    /// The edge squares next to a corner.
    pub const C_SQUARES: Self = Self(0x4281_0000_0000_8142);
    /// The outer ring, corners included.
    pub const EDGES: Self = Self(0xff81_8181_8181_81ff);

    /// The set in which bit `n` stands for the square with index `n`.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this square.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The squares in reading order.
    pub const fn iter(self) -> Squares {
        Squares(self.0)
    }

    /// Every square that touches one of these, at a side or a corner.
    pub const fn neighbours(self) -> Self {
        Self(bits::neighbours(self.0))
    }

    /// Splits the set into groups of touching squares.
    pub fn regions(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let mut region = Self::from(rest.iter().next()?);
            loop {
                let grown = region | (region.neighbours() & rest);
                if grown == region {
                    rest = rest - region;
                    return Some(region);
                }
                region = grown;
            }
        })
    }
}

/// The iterator over a [`SquareSet`].
#[derive(Clone, Debug)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = Square::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(square.bit())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SquareSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXor for SquareSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for SquareSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (count, square) in self.iter().enumerate() {
            write!(f, "{}{square}", if count == 0 { "" } else { ", " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
