//! What the computer thinks, for positions too early to solve. An opinion only chooses positions:
//! no scenario states it, and no answer is judged by it.

use outflank_engine::reversi::{Move, SquareSet};

use super::Measure::Estimated;
use super::{Condition, Role};
use crate::spot::Scores;

/// In discs.
const SLACK: i32 = 2;

pub(super) const ALL: &[Condition] = &[
    opinion("sound", "is about as good as any, by the computer's estimate", |scores, played| {
        (scores.of(played) >= scores.best() - SLACK).into()
    }),
    opinion("estimate", "is estimated to end {n} disc(s) ahead", Scores::of),
    opinion("estimated-margin", "is estimated {n} disc(s) better than any other", |scores, it| {
        scores.best_among(!SquareSet::from(it.square())).map_or(0, |rest| scores.of(it) - rest)
    }),
    opinion("estimated-cost", "is estimated {n} disc(s) worse than the best", |scores, it| {
        scores.best() - scores.of(it)
    }),
];

const fn opinion(
    name: &'static str,
    words: &'static str,
    of: fn(&Scores, &Move) -> i32,
) -> Condition {
    Condition::new(name, words, Estimated(of)).role(Role::Filter)
}
