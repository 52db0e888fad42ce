//! What moves are worth: under perfect play, or in the computer's opinion where it is too early to
//! solve. An opinion only chooses positions. No scenario states it, and no answer is judged by it.

use outflank_engine::reversi::{Move, SquareSet};
use outflank_scenario::claims::WINNING;

use crate::condition::Duty::{Filter, Goal};
use crate::condition::Measure::{Estimated, FinalDiscs, Solved};
use crate::condition::{Condition, count, flag};
use crate::evidence::Evidence;
use crate::spot::{Scores, Spot};
use crate::words::{FillIn, words};

/// How many discs a sound move may cost.
const SLACK: i32 = 2;

pub(super) const PERFECT: &[Condition] = &[
    goal("best", words!("find-best"), |scores, played| (scores.cost(played) == 0).into()),
    goal("wins", words!("find-wins"), |scores, played| (scores.of(played) > 0).into())
        .shown(show_wins),
    goal("draws", words!("find-draws"), |scores, played| (scores.of(played) == 0).into()),
    goal("loses", words!("find-loses"), |scores, played| (scores.of(played) < 0).into()),
    filter("score", words!("find-score"), Scores::of),
    filter("margin", words!("find-margin"), Scores::margin),
    filter("cost", words!("find-cost"), Scores::cost),
    count("perfect", words!("find-perfect"), FinalDiscs),
];

pub(super) const OPINIONS: &[Condition] = &[
    flag(
        "sound",
        words!("find-sound"),
        Estimated(|scores, played| (scores.cost(played) <= SLACK).into()),
    )
    .duty(Filter),
    count("estimate", words!("find-estimate"), Estimated(Scores::of)).duty(Filter),
    count("estimated-margin", words!("find-estimated-margin"), Estimated(Scores::margin))
        .duty(Filter),
    count("estimated-cost", words!("find-estimated-cost"), Estimated(Scores::cost)).duty(Filter),
];

type Valuation = fn(&Scores, &Move) -> i32;

const fn goal(name: &'static str, clause: FillIn, worth: Valuation) -> Condition {
    flag(name, clause, Solved(worth)).duty(Goal).hint(words!("find-solved-hint")).shown(show_score)
}

const fn filter(name: &'static str, clause: FillIn, worth: Valuation) -> Condition {
    Condition { is_count: true, ..goal(name, clause, worth).duty(Filter) }
}

fn show_wins(spot: &Spot, played: &Move, shown: &mut Evidence) {
    show_score(spot, played, shown);
    if let Some(scores) = spot.scores() {
        let winning = spot.moves.iter().filter(|other| scores.of(other) > 0);
        shown.asked.set(WINNING.is(winning.map(Move::square).collect::<SquareSet>()));
    }
}

fn show_score(spot: &Spot, played: &Move, shown: &mut Evidence) {
    if let Some(scores) = spot.scores() {
        shown.perfect(spot.mover, scores.of(played));
    }
}
