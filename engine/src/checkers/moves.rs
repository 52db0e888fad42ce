use std::fmt;

use super::position::crowning_row;
use super::{Position, Route, Square, SquareSet};
use crate::Color;

/// The start and nine landings: a piece can only ever jump over nine of the board's squares.
const LONGEST_PATH: usize = 10;

/// A legal move, and everything that it does. It prints as its whole path: `11-15`, `26x17x10`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move {
    before: Position,
    path: [Square; LONGEST_PATH],
    length: u8,
    captured: u32,
}

impl Move {
    /// A piece picked up, which has yet to go anywhere.
    pub(super) const fn lift(before: Position, from: Square) -> Self {
        Self { before, path: [from; LONGEST_PATH], length: 1, captured: 0 }
    }

    pub(super) const fn hop(mut self, landing: u32, captured: u32) -> Self {
        self.path[self.length as usize] = Square(landing.trailing_zeros() as u8);
        self.length += 1;
        self.captured |= captured;
        self
    }

    /// Who plays it.
    pub const fn side(&self) -> Color {
        self.before.turn
    }

    /// Where the piece starts, then each square on which it lands.
    pub fn path(&self) -> &[Square] {
        &self.path[..self.length.into()]
    }

    /// Where the piece starts.
    pub const fn from(&self) -> Square {
        self.path[0]
    }

    /// Where the piece ends.
    pub const fn to(&self) -> Square {
        self.path[self.length as usize - 1]
    }

    /// The squares of the pieces taken.
    pub const fn captured(&self) -> SquareSet {
        SquareSet(self.captured)
    }

    /// The same squares, in the order in which they are jumped.
    pub fn jumped(&self) -> impl Iterator<Item = Square> {
        self.path().windows(2).filter_map(|hop| hop[0].between(hop[1]))
    }

    /// Whether a man becomes a king.
    pub const fn crowned(&self) -> bool {
        !self.is_by_king() && crowning_row(self.side()) & self.to().bit() != 0
    }

    /// The position in which it is played.
    pub const fn before(&self) -> Position {
        self.before
    }

    /// The position that follows.
    pub fn after(&self) -> Position {
        let (side, from, to) = (self.side(), self.from().bit(), self.to().bit());
        let Position { mut pieces, kings, .. } = self.before;
        pieces[side] = pieces[side] & !from | to;
        pieces[side.opponent()] &= !self.captured;
        let crown = if self.is_by_king() || self.crowned() { to } else { 0 };
        Position { pieces, kings: kings & !from & !self.captured | crown, turn: side.opponent() }
    }

    /// The move as it is written, to be played in a [`Game`](super::Game).
    pub fn route(&self) -> Route {
        Route { squares: self.path().to_vec(), says_capture: self.captured != 0 }
    }

    pub(super) const fn is_by_king(&self) -> bool {
        self.before.kings & self.from().bit() != 0
    }

    /// Only a king's plain step can lead back to an earlier position.
    pub(super) const fn is_reversible(&self) -> bool {
        self.is_by_king() && self.captured == 0
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.route().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
