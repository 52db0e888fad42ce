//! Discs that touch an empty square. One side's are [`Position::frontier`].

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet};

/// Both sides' discs that touch an empty square.
pub fn frontier(position: &Position) -> SquareSet {
    position.frontier(Color::Black) | position.frontier(Color::White)
}

/// The empty squares that a square touches.
pub fn empty_beside(position: &Position, square: Square) -> SquareSet {
    SquareSet::from(square).neighbours() & position.empty_squares()
}

/// The discs that a move flipped and that stand on the frontier. The new disc does not count.
pub fn exposed(played: &Move) -> SquareSet {
    played.flips() & played.after().frontier(played.side())
}

/// Whether a move flips only inner discs.
pub fn is_quiet(played: &Move) -> bool {
    exposed(played).is_empty()
}

/// The largest group of a side's frontier discs that touch one another.
pub fn longest_wall(position: &Position, side: Color) -> SquareSet {
    position.frontier(side).regions().max_by_key(|wall| wall.len()).unwrap_or_default()
}
