//! What a move turns over, and what choice it leaves.

use outflank_engine::reversi::{Move, Position, SquareSet};
use outflank_features::{closers, fewest_flips, fewest_replies, is_quiet, most_flips, replies};
use outflank_scenario::claims::{FEWEST_FLIPS, FEWEST_REPLIES, FLIPS, LINES, MOST_FLIPS, QUIET};

use crate::condition::Measure::Played;
use crate::condition::{Condition, count, flag, size, some};
use crate::evidence::Evidence;
use crate::spot::Spot;
use crate::words::words;

pub(super) const ALL: &[Condition] = &[
    count("flips", words!("find-flips"), Played(|_, played| size(played.flips())))
        .hint(words!("find-flips-hint"))
        .shown(show_flips),
    count("directions", words!("find-directions"), Played(|_, played| size(closers(played))))
        .hint(words!("find-directions-hint"))
        .shown(|spot, played, shown| {
            show_flips(spot, played, shown);
            shown.claim(LINES.is(closers(played).len()));
        }),
    count("longest-line", words!("find-longest-line"), Played(longest_line))
        .hint(words!("find-longest-line-hint"))
        .shown(show_flips),
    flag(
        "biggest-flip",
        words!("find-biggest-flip"),
        Played(|spot, played| stands_alone(spot, played, most_flips)),
    )
    .hint(words!("find-biggest-flip-hint"))
    .shown(|spot, played, shown| {
        show_flips(spot, played, shown);
        shown.asked.set(MOST_FLIPS.is(most_flips(&spot.position)));
    }),
    flag(
        "smallest-flip",
        words!("find-smallest-flip"),
        Played(|spot, played| stands_alone(spot, played, fewest_flips)),
    )
    .hint(words!("find-smallest-flip-hint"))
    .shown(|spot, played, shown| {
        show_flips(spot, played, shown);
        shown.asked.set(FEWEST_FLIPS.is(fewest_flips(&spot.position)));
    }),
    flag("quiet", words!("find-quiet"), Played(|_, played| is_quiet(played).into()))
        .hint(words!("find-quiet-hint"))
        .shown(|_, played, shown| {
            shown.claim(QUIET.is(is_quiet(played)));
            shown.mark |= played.flips();
        }),
    flag(
        "fewest-replies",
        words!("find-fewest-replies"),
        Played(|spot, played| stands_alone(spot, played, fewest_replies)),
    )
    .hint(words!("find-fewest-replies-hint"))
    .shown(|spot, played, shown| {
        shown.mobility(&played.after(), spot.opponent());
        shown.asked.set(FEWEST_REPLIES.is(fewest_replies(&spot.position)));
    }),
    count(
        "new-replies",
        words!("find-new-replies"),
        Played(|spot, played| size(replies(played) - threats(spot))),
    )
    .hint(words!("find-new-replies-hint"))
    .shown(|spot, played, shown| shown.mobility(&played.after(), spot.opponent())),
    flag(
        "free-move",
        words!("find-free-move"),
        Played(|spot, played| some(SquareSet::from(played.square()) - threats(spot))),
    )
    .hint(words!("find-free-move-hint")),
];

fn longest_line(_: &Spot, played: &Move) -> i32 {
    played.rays().map(|ray| ray.discs().len() as i32).max().unwrap_or(0)
}

/// Where the opponent could play now.
fn threats(spot: &Spot) -> SquareSet {
    spot.position.moves_for(spot.opponent())
}

/// Whether there is a choice of moves, and this one leads it with no tie.
fn stands_alone(spot: &Spot, played: &Move, leaders: fn(&Position) -> SquareSet) -> i32 {
    (spot.moves.len() > 1 && leaders(&spot.position) == played.square().into()).into()
}

fn show_flips(_: &Spot, played: &Move, shown: &mut Evidence) {
    shown.claim(FLIPS.is(played.flips()));
    shown.mark |= played.flips();
}
