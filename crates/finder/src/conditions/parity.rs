//! Regions of empty squares, and who gets the last move in them.

use outflank_engine::reversi::{self, SquareSet};

use super::Condition;
use super::Measure::{Move, Position};
use super::counts::size;
use super::flips::replies;
use crate::draft::Evidence;
use crate::spot::{Spot, can_force};

pub(super) const ALL: &[Condition] = &[
    Condition::new(
        "regions",
        "the empty squares form {n} region(s)",
        Position(|position, _| position.empty_squares().regions().count() as i32),
    )
    .seen(show_regions),
    Condition::new(
        "odd-regions",
        "the board has {n} odd region(s)",
        Position(|position, _| position.empty_squares().regions().map(|it| size(it) % 2).sum()),
    )
    .seen(show_regions),
    Condition::new(
        "odd-region",
        "is in a region with an odd number of empty squares",
        Move(|spot, played| size(region(spot, played)) % 2),
    )
    .hint("Count the empty squares in each region.")
    .shown(|spot, played, shown| show_regions(&played.after(), spot.mover, shown)),
    Condition::new(
        "region-size",
        "is in a region of {n} empty square(s)",
        Move(|spot, played| size(region(spot, played))),
    )
    .hint("Count the empty squares in each region.")
    .shown(|spot, played, shown| show_regions(&played.after(), spot.mover, shown)),
    Condition::new(
        "swindle",
        "gets both squares of a pair, because {opponent} cannot take the second",
        Move(|spot, played| swindled(spot, played).is_some().into()),
    )
    .hint("Find two empty squares together, and the order that keeps {opponent} out.")
    .shown(|spot, played, shown| {
        if let Some(second) = swindled(spot, played) {
            shown.illegal(second);
            shown.takes(&played.after(), spot.mover, second, 1);
        }
    }),
];

fn region(spot: &Spot, played: &reversi::Move) -> SquareSet {
    let mut regions = spot.position.empty_squares().regions();
    regions.find(|region| region.contains(played.square())).unwrap_or_default()
}

/// The second square of the pair. The opponent must have a move elsewhere: else it is just a skip.
fn swindled(spot: &Spot, played: &reversi::Move) -> Option<SquareSet> {
    let second = region(spot, played) - played.square().into();
    let is_swindle = second.len() == 1
        && !replies(played).is_empty()
        && can_force(&played.after(), spot.mover, second, 1);
    is_swindle.then_some(second)
}

fn show_regions(position: &reversi::Position, _: outflank_engine::Color, shown: &mut Evidence) {
    shown.claims.regions = Some(position.empty_squares().regions().map(SquareSet::len).collect());
}
