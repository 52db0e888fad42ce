//! Regions of empty squares, and who gets the last move in them.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, SquareSet};
use outflank_features::{region_of, regions, swindle};
use outflank_scenario::claims::{ILLEGAL, REGIONS};
use outflank_scenario::source::Values;

use crate::condition::Measure::{Board, Played};
use crate::condition::{Condition, count, flag, size};
use crate::evidence::Evidence;
use crate::spot::Spot;
use crate::words::words;

pub(super) const ALL: &[Condition] = &[
    count("regions", words!("find-regions"), Board(|board| regions(board).count() as i32))
        .seen(show_regions),
    count(
        "odd-regions",
        words!("find-odd-regions"),
        Board(|board| regions(board).map(|region| size(region) % 2).sum()),
    )
    .seen(show_regions),
    flag("odd-region", words!("find-odd-region"), Played(|spot, played| room(spot, played) % 2))
        .hint(words!("find-region-hint"))
        .shown(|spot, played, shown| show_regions(&played.after(), spot.mover, shown)),
    count("region-size", words!("find-region-size"), Played(room))
        .hint(words!("find-region-hint"))
        .shown(|spot, played, shown| show_regions(&played.after(), spot.mover, shown)),
    flag(
        "swindle",
        words!("find-swindle"),
        Played(|spot, played| swindle(&spot.position, played).is_some().into()),
    )
    .hint(words!("find-swindle-hint"))
    .shown(|spot, played, shown| {
        if let Some(second) = swindle(&spot.position, played) {
            shown.list(&ILLEGAL, second.into());
            shown.takes(played, second.into(), 1);
        }
    }),
];

fn room(spot: &Spot, played: &Move) -> i32 {
    size(region_of(&spot.position, played.square()))
}

fn show_regions(board: &Position, _: Color, shown: &mut Evidence) {
    shown.claim(REGIONS.is(Values::from_iter(regions(board).map(SquareSet::len))));
}
