//! The two long diagonals.

use outflank_engine::reversi::{Move, SquareSet};
use outflank_features::controlled_diagonals as controlled;

use crate::condition::Measure::{Played, Side};
use crate::condition::{Condition, flag, some};
use crate::spot::Spot;
use crate::words::words;

pub(super) const ALL: &[Condition] = &[
    flag(
        "diagonal-control",
        words!("find-diagonal-control"),
        Side(|board, side| some(controlled(board, side))),
    )
    .seen(|board, side, shown| shown.squares(board, controlled(board, side))),
    flag(
        "takes-diagonal",
        words!("find-takes-diagonal"),
        Played(|spot, played| some(taken(spot, played))),
    )
    .hint(words!("find-takes-diagonal-hint"))
    .shown(|spot, played, shown| shown.squares(&played.after(), taken(spot, played))),
    flag(
        "cuts-diagonal",
        words!("find-cuts-diagonal"),
        Played(|spot, played| some(cut(spot, played))),
    )
    .hint(words!("find-cuts-diagonal-hint"))
    .shown(|spot, played, shown| shown.squares(&played.after(), cut(spot, played))),
];

fn taken(spot: &Spot, played: &Move) -> SquareSet {
    controlled(&played.after(), spot.mover) - controlled(&spot.position, spot.mover)
}

fn cut(spot: &Spot, played: &Move) -> SquareSet {
    controlled(&spot.position, spot.opponent()) - controlled(&played.after(), spot.opponent())
}
