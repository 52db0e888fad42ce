//! What moves are worth under perfect play. Only these conditions call the solver.

use outflank_engine::reversi::{Move, SquareSet};

use super::Measure::{FinalDiscs, Solved};
use super::{Condition, Role};
use crate::draft::Evidence;
use crate::spot::{Scores, Spot};

const COUNT: &str = "Play each move out in your head, and count the discs at the end.";

pub(super) const ALL: &[Condition] = &[
    goal("best", "is best under perfect play", |scores, it| {
        (scores.of(it) == scores.best()).into()
    }),
    goal("wins", "wins against any defence", |scores, played| (scores.of(played) > 0).into())
        .shown(show_wins),
    goal("draws", "draws under perfect play", |scores, played| (scores.of(played) == 0).into()),
    goal("loses", "loses against perfect play", |scores, played| (scores.of(played) < 0).into()),
    filter("score", "ends {n} disc(s) ahead under perfect play", Scores::of),
    filter("margin", "is {n} disc(s) better than any other", |scores, played| {
        let rest = scores.best_among(!SquareSet::from(played.square()));
        rest.map_or(0, |rest| scores.of(played) - rest)
    }),
    filter("cost", "is {n} disc(s) worse than the best", |scores, it| {
        scores.best() - scores.of(it)
    }),
    Condition::new("perfect", "perfect play ends with {n} disc(s) for {side}", FinalDiscs),
];

const fn goal(name: &'static str, words: &'static str, of: fn(&Scores, &Move) -> i32) -> Condition {
    Condition::new(name, words, Solved(of)).role(Role::Goal).hint(COUNT).shown(show_score)
}

const fn filter(
    name: &'static str,
    words: &'static str,
    of: fn(&Scores, &Move) -> i32,
) -> Condition {
    goal(name, words, of).role(Role::Filter)
}

fn show_wins(spot: &Spot, played: &Move, shown: &mut Evidence) {
    show_score(spot, played, shown);
    let winning = |scores: &Scores| {
        spot.moves.iter().filter(|it| scores.of(it) > 0).map(Move::square).collect()
    };
    shown.asked.winning = spot.scores().map(winning);
}

fn show_score(spot: &Spot, played: &Move, shown: &mut Evidence) {
    if let Some(scores) = spot.scores() {
        shown.perfect(spot.mover, scores.of(played));
    }
}
