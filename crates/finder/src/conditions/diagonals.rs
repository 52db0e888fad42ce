//! The two long diagonals.

use outflank_engine::Color;
use outflank_engine::reversi::{self, SquareSet};

use super::Condition;
use super::Measure::{Move, Position};

const DIAGONALS: [SquareSet; 2] =
    [SquareSet::from_bits(0x8040_2010_0804_0201), SquareSet::from_bits(0x0102_0408_1020_4080)];
/// With fewer, the two discs of the opening position would count as control.
const FEWEST_DISCS: u32 = 4;

pub(super) const ALL: &[Condition] = &[
    Condition::new(
        "diagonal-control",
        "{side} controls a long diagonal",
        Position(|position, side| (!controlled(position, side).is_empty()).into()),
    )
    .seen(|position, side, shown| shown.squares(position, controlled(position, side))),
    Condition::new(
        "takes-diagonal",
        "takes control of a long diagonal",
        Move(|spot, played| {
            (!changed(&spot.position, &played.after(), spot.mover).is_empty()).into()
        }),
    )
    .hint("Can you leave {opponent} with no disc on a long diagonal?")
    .shown(|spot, played, shown| {
        shown.squares(&played.after(), changed(&spot.position, &played.after(), spot.mover));
    }),
    Condition::new(
        "cuts-diagonal",
        "breaks {opponent}'s control of a long diagonal",
        Move(|spot, it| (!changed(&it.after(), &spot.position, spot.opponent()).is_empty()).into()),
    )
    .hint("Get a disc of your own onto the long diagonal.")
    .shown(|spot, played, shown| {
        shown.squares(&played.after(), changed(&played.after(), &spot.position, spot.opponent()));
    }),
];

/// The squares of each long diagonal that has both corners empty and only this side's discs.
pub(super) fn controlled(position: &reversi::Position, side: Color) -> SquareSet {
    let is_controlled = |&diagonal: &SquareSet| {
        let discs = diagonal - position.empty_squares();
        discs.len() >= FEWEST_DISCS
            && (discs & SquareSet::CORNERS).is_empty()
            && (discs - position.squares_of(side)).is_empty()
    };
    DIAGONALS.into_iter().filter(is_controlled).flatten().collect()
}

fn changed(without: &reversi::Position, with: &reversi::Position, side: Color) -> SquareSet {
    controlled(with, side) - controlled(without, side)
}
