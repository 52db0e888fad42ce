//! Corners, and the squares that lead to them.

use outflank_engine::reversi::{Move, SquareSet};
use outflank_features::{Chase, corners_offered, corners_opened, newly_stable, risky_squares};
use outflank_scenario::claims::{ILLEGAL, PLAYABLE, STABLE};

use crate::condition::Measure::{Lookahead, Played};
use crate::condition::{Condition, count, flag, size, some};
use crate::spot::Spot;
use crate::words::words;

const CORNERS: SquareSet = SquareSet::CORNERS;
/// In the mover's own moves. Further than this, a reader cannot be expected to see it.
const FARTHEST: u32 = 3;

pub(super) const ALL: &[Condition] = &[
    flag("corner", words!("find-corner"), Played(|_, played| some(taken(played))))
        .hint(words!("find-corner-hint"))
        .shown(|_, played, shown| shown.point_out(&STABLE, taken(played))),
    flag(
        "x-square",
        words!("find-x-square"),
        Played(|spot, played| some(risked(spot, played) & SquareSet::X_SQUARES)),
    )
    .hint(words!("find-x-square-hint")),
    flag(
        "c-square",
        words!("find-c-square"),
        Played(|spot, played| some(risked(spot, played) & SquareSet::C_SQUARES)),
    )
    .hint(words!("find-c-square-hint")),
    flag(
        "opens-corner",
        words!("find-opens-corner"),
        Played(|spot, played| some(corners_opened(&spot.position, played))),
    )
    .hint(words!("find-opens-corner-hint"))
    .shown(|spot, played, shown| {
        shown.point_out(&PLAYABLE, corners_opened(&spot.position, played));
    }),
    flag(
        "gives-up-corner",
        words!("find-gives-up-corner"),
        Played(|_, played| some(corners_offered(played))),
    )
    .hint(words!("find-gives-up-corner-hint"))
    .shown(|_, played, shown| match corners_offered(played) {
        SquareSet::EMPTY if played.skipped().is_none() => {
            shown.list(&ILLEGAL, CORNERS & played.after().empty_squares());
        }
        corners => shown.point_out(&PLAYABLE, corners),
    }),
    count("wins-corner", words!("find-wins-corner"), Lookahead(moves_to_a_corner))
        .hint(words!("find-wins-corner-hint"))
        .shown(|spot, played, shown| {
            if let Some(within) = moves_to_a_corner(spot, played) {
                shown.takes(played, CORNERS, within);
            }
        }),
    count(
        "gains-stable",
        words!("find-gains-stable"),
        Played(|spot, played| size(newly_stable(&spot.position, played))),
    )
    .hint(words!("find-gains-stable-hint"))
    .shown(|spot, played, shown| shown.point_out(&STABLE, newly_stable(&spot.position, played))),
];

fn taken(played: &Move) -> SquareSet {
    CORNERS & played.square().into()
}

fn risked(spot: &Spot, played: &Move) -> SquareSet {
    risky_squares(&spot.position) & played.square().into()
}

/// `None` also when a corner can be had at once, since there is then nothing to win.
fn moves_to_a_corner(spot: &Spot, played: &Move) -> Option<u32> {
    (spot.position.legal_moves() & CORNERS).is_empty().then_some(())?;
    Chase { side: spot.mover, squares: CORNERS }.fewest_moves(&played.after(), FARTHEST)
}
