//! Groups of empty squares that touch, at a side or a corner.

use outflank_engine::reversi::{Position, Square, SquareSet};

/// In the reading order of their first squares.
pub fn regions(position: &Position) -> impl Iterator<Item = SquareSet> + use<> {
    position.empty_squares().regions()
}

/// The region that holds a square. It is empty if the square has a disc.
pub fn region_of(position: &Position, square: Square) -> SquareSet {
    regions(position).find(|region| region.contains(square)).unwrap_or_default()
}
