//! The two long diagonals.

use outflank_engine::Color;
use outflank_engine::reversi::{Position, SquareSet};

const DIAGONALS: [SquareSet; 2] =
    [SquareSet::from_bits(0x8040_2010_0804_0201), SquareSet::from_bits(0x0102_0408_1020_4080)];
/// With fewer, the two discs of the opening position would count as control.
const FEWEST_DISCS: u32 = 4;

/// The squares of each long diagonal that has both corners empty and only this side's discs.
pub fn controlled_diagonals(position: &Position, side: Color) -> SquareSet {
    let is_controlled = |&diagonal: &SquareSet| {
        let discs = diagonal - position.empty_squares();
        discs.len() >= FEWEST_DISCS
            && (discs & SquareSet::CORNERS).is_empty()
            && (discs - position.squares_of(side)).is_empty()
    };
    DIAGONALS.into_iter().filter(is_controlled).flatten().collect()
}
