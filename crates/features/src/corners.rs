//! Corners, the squares that lead to them, and the discs that they make safe.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet, stable_discs};

use crate::moves::replies;

/// The corner of an X- or C-square.
pub fn corner_beside(square: Square) -> Option<Square> {
    (SquareSet::from(square).neighbours() & SquareSet::CORNERS).iter().next()
}

/// The X- and C-squares whose corner is empty, whether or not they hold a disc.
pub fn risky_squares(position: &Position) -> SquareSet {
    (SquareSet::CORNERS & position.empty_squares()).neighbours()
}

/// The corners that the other side can play after a move.
pub fn corners_offered(played: &Move) -> SquareSet {
    replies(played) & SquareSet::CORNERS
}

/// Those of them that it could not play before.
pub fn corners_opened(before: &Position, played: &Move) -> SquareSet {
    corners_offered(played) - before.moves_for(played.side().opponent())
}

/// A side's discs that are plainly stable. A search may prove more of them so.
pub fn stable_of(position: &Position, side: Color) -> SquareSet {
    stable_discs(position) & position.squares_of(side)
}

/// The mover's discs that a move has made plainly stable.
pub fn newly_stable(before: &Position, played: &Move) -> SquareSet {
    stable_of(&played.after(), played.side()) - stable_discs(before)
}
