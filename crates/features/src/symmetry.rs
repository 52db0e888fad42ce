//! The eight ways to turn or mirror the board.

use outflank_engine::Color;
use outflank_engine::reversi::{Position, SquareSet};

/// A set under each symmetry, always in the same order and itself first.
pub fn images(squares: SquareSet) -> [SquareSet; 8] {
    let transposed = squares.iter().map(|square| 1 << (square.column() * 8 + square.row())).sum();
    let mirrored = |bits: u64| {
        [bits, bits.swap_bytes(), bits.reverse_bits(), bits.reverse_bits().swap_bytes()]
    };
    let halves = [mirrored(squares.bits()), mirrored(transposed)];
    std::array::from_fn(|index| SquareSet::from_bits(halves[index / 4][index % 4]))
}

/// What positions share when they differ only by a symmetry, or by which colour is to move.
pub fn identity(position: &Position) -> (u64, u64) {
    let mover = position.turn().unwrap_or(Color::Black);
    let [own, other] = [mover, mover.opponent()].map(|side| images(position.squares_of(side)));
    own.iter().zip(other).map(|(own, other)| (own.bits(), other.bits())).min().unwrap_or_default()
}
