//! Corners, and the squares that lead to them.

use outflank_engine::reversi::{self, SquareSet, stable_discs};

use super::Condition;
use super::Measure::{Lookahead, Move};
use super::counts::size;
use super::flips::replies;
use crate::spot::{Spot, can_force};

/// In the mover's own moves. Further than this, a reader cannot be expected to see it.
const FARTHEST: u32 = 3;

pub(super) const ALL: &[Condition] = &[
    Condition::new(
        "corner",
        "takes a corner",
        Move(|_, played| SquareSet::CORNERS.contains(played.square()).into()),
    )
    .hint("Look at each empty corner in turn.")
    .shown(|_, played, shown| shown.stable(SquareSet::CORNERS & played.square().into())),
    Condition::new(
        "x-square",
        "is on the X-square of an empty corner",
        Move(|spot, played| beside_an_empty_corner(spot, played, SquareSet::X_SQUARES)),
    )
    .hint("Do not rule out the squares diagonally next to a corner."),
    Condition::new(
        "c-square",
        "is on a C-square of an empty corner",
        Move(|spot, played| beside_an_empty_corner(spot, played, SquareSet::C_SQUARES)),
    )
    .hint("Do not rule out the edge squares next to a corner."),
    Condition::new(
        "opens-corner",
        "opens a corner for {opponent}",
        Move(|spot, played| (!opened(spot, played).is_empty()).into()),
    )
    .hint("Which move would give {opponent} a disc to trap from a corner?")
    .shown(|spot, played, shown| shown.playable(opened(spot, played))),
    Condition::new(
        "gives-up-corner",
        "lets {opponent} take a corner",
        Move(|_, played| (!offered(played).is_empty()).into()),
    )
    .hint("After each move, check every empty corner for {opponent}.")
    .shown(|_, played, shown| match offered(played) {
        SquareSet::EMPTY if played.skipped().is_none() => {
            shown.illegal(SquareSet::CORNERS & played.after().empty_squares());
        }
        corners => shown.playable(corners),
    }),
    Condition::new(
        "wins-corner",
        "wins a corner by force, {n} move(s) later",
        Lookahead(|spot, played| moves_to_a_corner(spot, played).map_or(-1, u32::cast_signed)),
    )
    .hint("Leave {opponent} nothing but moves that give a corner away.")
    .shown(|spot, played, shown| {
        if let Some(within) = moves_to_a_corner(spot, played) {
            shown.takes(&played.after(), spot.mover, SquareSet::CORNERS, within);
        }
    }),
    Condition::new(
        "gains-stable",
        "gives {mover} {n} more plainly stable disc(s)",
        Move(|spot, played| size(newly_stable(spot, played))),
    )
    .hint("Build outwards from a corner that you hold.")
    .shown(|spot, played, shown| shown.stable(newly_stable(spot, played))),
];

fn beside_an_empty_corner(spot: &Spot, played: &reversi::Move, kind: SquareSet) -> i32 {
    let beside = (SquareSet::CORNERS & spot.position.empty_squares()).neighbours();
    (beside & kind).contains(played.square()).into()
}

fn offered(played: &reversi::Move) -> SquareSet {
    replies(played) & SquareSet::CORNERS
}

fn opened(spot: &Spot, played: &reversi::Move) -> SquareSet {
    offered(played) - spot.position.moves_for(spot.opponent())
}

/// `None` also when a corner can be had at once, since there is then nothing to win.
fn moves_to_a_corner(spot: &Spot, played: &reversi::Move) -> Option<u32> {
    if !(spot.position.legal_moves() & SquareSet::CORNERS).is_empty() {
        return None;
    }
    let after = played.after();
    (1..=FARTHEST).find(|&within| can_force(&after, spot.mover, SquareSet::CORNERS, within))
}

fn newly_stable(spot: &Spot, played: &reversi::Move) -> SquareSet {
    let after = played.after();
    (stable_discs(&after) & after.squares_of(spot.mover)) - stable_discs(&spot.position)
}
