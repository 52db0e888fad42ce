//! The Reversi claims about how the game can go on, which take a search.

use outflank_engine::ByColor;
use outflank_engine::reversi::{SquareSet, stable_discs};
use outflank_features::Chase;
use outflank_games::Value;
use outflank_games::reversi::names;
use outflank_words::{Message, all, any, say};

use super::claim::{Case, Ruling};
use super::definition::{Definition, Parts, Shape, Test, define};
use super::offers::Offering;
use super::statement::Statement;
use crate::solving::{ProvedFate, final_score};
use crate::values::{GameKind, Values};

/// Offers are made unasked at every step, so they stop well short of the proof budget.
const OFFERED_EMPTIES: u32 = 18;

define! { OF_ENDGAME for Some(GameKind::Reversi);
    STABLE = Definition::new("stable", Shape::EachSquare, "no legal continuation turns any of these discs",
            |said| say!("claim-stable", discs = said.listed()))
        .test(Test::Search(|case| stability(case, true)))
        .offer(|offering| match (offering.named(false), offering.position()) {
            (discs, Some(position)) if discs.is_empty() => offering.such(names(stable_discs(&position))),
            (discs, _) => offering.such(discs),
        });

    UNSTABLE = Definition::new("unstable", Shape::EachSquare,
            "for each of these discs, some legal continuation turns it",
            |said| say!("claim-unstable", discs = said.listed()))
        .test(Test::Search(|case| stability(case, false)))
        .offer(|offering| offering.such(offering.named(false)));

    TAKES = Definition::new("takes", Shape::Forced { squares: true },
            "that side can play one of the squares within so many of its own moves, against any defence",
            |said| say!("claim-takes", side = said.side(), squares = said.alternatives(), within = said.number()))
        .test(Test::Search(takes))
        .offer(|offering| {
            let squares = match (offering.named(true), offering.position()) {
                (empty, Some(position)) if empty.is_empty() => names(SquareSet::CORNERS & position.empty_squares()),
                (empty, _) => empty,
            };
            offering.soonest(Some(&Values::from_iter(squares)))
        });

    BEST = Definition::new("best", Shape::Squares, "these are exactly the best moves under perfect play",
            |said| say!("claim-best", count = said.size(), moves = said.listed()))
        .test(Test::Solved(|position, _, proofs| Ok(Value::names(proofs.best(position)?.0)), best))
        .offer(near_the_end);

    WINNING = Definition::new("winning", Shape::Squares, "exactly these moves win against perfect defence",
            |said| say!("claim-winning", count = said.size(), moves = said.listed()))
        .test(Test::Solved(
            |position, _, proofs| proofs.winning(position).map(Value::names),
            |_, moves| Some(say!("truth-winning", moves)),
        ))
        .offer(near_the_end);

    PERFECT = Definition::new("perfect", Shape::Count,
            "this is the final score under perfect play, empty squares going to the winner",
            |said| say!("claim-perfect", side = said.side(), count = said.number()))
        .by(Parts::Sides)
        .test(Test::Solved(
            |position, side, proofs| {
                let score = proofs.perfect(position)?;
                Ok(Value::Count(side.map_or(0, |side| score[side])))
            },
            |case, _| {
                let ByColor { black, white } = case.proofs.perfect(&case.position()).ok()?;
                Some(say!("truth-perfect", black, white))
            },
        ))
        .offer(near_the_end);
}

fn near_the_end(offering: &Offering<'_>) -> Vec<Statement> {
    let position = offering.position().filter(|position| position.turn().is_some());
    let position = position.filter(|position| position.empty_squares().len() <= OFFERED_EMPTIES);
    position.map(|_| offering.truth()).unwrap_or_default()
}

fn stability(case: &Case<'_>, claimed: bool) -> Ruling {
    let (position, square) = (case.position(), case.square());
    if position.disc_at(square).is_none() {
        return Ruling::Refuted(say!("truth-no-disc-to-turn", square));
    }
    match case.proofs.fate(&position, square) {
        Some(ProvedFate::Flips(line)) => {
            Ruling::unless(claimed, || say!("truth-not-stable", square, line = line.join(" ")))
        }
        Some(ProvedFate::Stable(reason)) => {
            Ruling::unless(!claimed, || say!("truth-stable", square, reason))
        }
        None => Ruling::Undecided(say!("undecided-fate", square)),
    }
}

fn takes(case: &Case<'_>) -> Ruling {
    let (side, squares, within) = (case.side(), case.squares(), case.claim.within);
    match case.proofs.takes(&case.position(), Chase { side, squares }, within) {
        Some(forced) => {
            Ruling::unless(!forced, || say!("truth-takes", side, squares = any(squares), within))
        }
        None => Ruling::Undecided(say!("undecided-depth", within)),
    }
}

fn best(case: &Case<'_>, _: Value) -> Option<Message> {
    let Some(mover) = case.position().turn() else { return Some(say!("truth-no-best")) };
    let (moves, margin) = case.proofs.best(&case.position()).ok()?;
    let ByColor { black, white } = final_score(mover, margin);
    Some(say!("truth-best", moves = all(moves), black, white))
}
