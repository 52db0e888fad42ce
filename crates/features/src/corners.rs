//! Corners, the squares that lead to them, and the discs that they make safe.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet, stable_discs};

use crate::moves::{replies, with_turn};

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

/// The moves that a side would have on its turn which neither open a corner nor stand on the
/// X-square of an empty one. A corner is always safe.
pub fn safe_moves(position: &Position, side: Color) -> SquareSet {
    let Some(turn) = with_turn(position, side) else { return SquareSet::EMPTY };
    let is_safe = |played: &Move| {
        SquareSet::CORNERS.contains(played.square()) || corners_opened(&turn, played).is_empty()
    };
    let safe: SquareSet = turn.moves().filter(is_safe).map(|played| played.square()).collect();
    safe - (risky_squares(position) & SquareSet::X_SQUARES)
}

/// A side's discs that are plainly stable. A search may prove more of them so.
pub fn stable_of(position: &Position, side: Color) -> SquareSet {
    stable_discs(position) & position.squares_of(side)
}

/// The mover's discs that a move has made plainly stable.
pub fn newly_stable(before: &Position, played: &Move) -> SquareSet {
    stable_of(&played.after(), played.side()) - stable_discs(before)
}
