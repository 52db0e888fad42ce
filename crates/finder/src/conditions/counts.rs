//! Numbers that can be read off a position.

use outflank_engine::reversi::{SquareSet, stable_discs};

use super::Condition;
use super::Measure::Position;
use crate::draft::set_count;

pub(super) const ALL: &[Condition] = &[
    Condition::new(
        "empties",
        "the board has {n} empty square(s)",
        Position(|position, _| size(position.empty_squares())),
    ),
    Condition::new(
        "move",
        "the next move is number {n}",
        Position(|position, _| 61 - size(position.empty_squares())),
    ),
    Condition::new(
        "legal",
        "the position has {n} legal move(s)",
        Position(|position, _| size(position.legal_moves())),
    )
    .seen(|position, _, shown| shown.claims.legal = Some(position.legal_moves().iter().collect())),
    Condition::new(
        "discs",
        "{side} has {n} disc(s)",
        Position(|position, side| size(position.squares_of(side))),
    )
    .seen(|position, side, shown| set_count(&mut shown.claims.discs, side, position.discs()[side])),
    Condition::new(
        "lead",
        "{side} leads by {n} disc(s)",
        Position(|position, side| {
            size(position.squares_of(side)) - size(position.squares_of(side.opponent()))
        }),
    )
    .seen(|position, _, shown| shown.discs(position)),
    Condition::new(
        "mobility",
        "{side} has {n} move(s)",
        Position(|position, side| size(position.moves_for(side))),
    )
    .seen(|position, side, shown| shown.mobility(position, side)),
    Condition::new(
        "frontier",
        "{side} has {n} frontier disc(s)",
        Position(|position, side| size(position.frontier(side))),
    )
    .seen(|position, side, shown| {
        set_count(&mut shown.claims.frontier, side, position.frontier(side).len());
        shown.mark |= position.frontier(side);
    }),
    Condition::new(
        "wall",
        "the longest wall of {side} has {n} disc(s)",
        Position(|position, side| size(largest(position.frontier(side)))),
    )
    .seen(|position, side, shown| shown.squares(position, largest(position.frontier(side)))),
    Condition::new(
        "corners",
        "{side} holds {n} corner(s)",
        Position(|position, side| size(position.squares_of(side) & SquareSet::CORNERS)),
    )
    .seen(|position, side, shown| {
        shown.squares(position, position.squares_of(side) & SquareSet::CORNERS);
    }),
    Condition::new(
        "stable",
        "{side} has {n} plainly stable disc(s)",
        Position(|position, side| size(stable_discs(position) & position.squares_of(side))),
    )
    .seen(|position, side, shown| shown.stable(stable_discs(position) & position.squares_of(side))),
];

pub(super) fn size(squares: SquareSet) -> i32 {
    squares.len().cast_signed()
}

fn largest(squares: SquareSet) -> SquareSet {
    squares.regions().max_by_key(|group| group.len()).unwrap_or_default()
}
