//! The Checkers claims.

use outflank_games::checkers::Checkers;
use outflank_games::{AnyTable, Value};
use outflank_words::{Message, all, say};

use super::claim::{Case, Ruling};
use super::definition::{Definition, Parts, Shape, Test, define};
use super::offers::length;
use crate::values::GameKind;

define! { OF_CHECKERS for Some(GameKind::Checkers);
    CAPTURES = Definition::new("captures", Shape::CountOrSquares,
            "the step's last move took this many pieces, or exactly those on the squares in brackets",
            |said| match said.count() {
                Some(count) => say!("claim-captures-count", count),
                None => say!("claim-captures", squares = said.listed()),
            })
        .test(Test::Fact(|_, value| matches!(value, Value::Names(_)).then_some("captured"), captures))
        .offer(|offering| offering.truth_if(|squares| length(squares) > 0));

    CROWNED = Definition::new("crowned", Shape::Flag, "the last move crowned a man",
            |said| say!("claim-crowned", crowned = said.word()))
        .correct(|case, _| {
            let played = table(case).last_move()?;
            Some(say!("truth-crowned", played, crowned = played.crowned()))
        })
        .offer(|offering| offering.truth_if(|crowned| *crowned == Value::Flag(true)));

    PIECES = Definition::new("pieces", Shape::Count, "that side has this many pieces, men and kings together",
            |said| say!("claim-pieces", side = said.side(), count = said.number()))
        .by(Parts::Sides)
        .offer(|offering| offering.truth());

    KINGS = Definition::new("kings", Shape::Count, "that side has this many kings",
            |said| say!("claim-kings", side = said.side(), count = said.number()))
        .by(Parts::Sides)
        .offer(|offering| offering.truth());

    WINS = Definition::new("wins", Shape::Forced { squares: false },
            "that side wins within so many of its own moves, against any defence",
            |said| say!("claim-wins", side = said.side(), within = said.number()))
        .test(Test::Search(wins))
        .offer(|offering| offering.soonest(None));
}

fn table<'a>(case: &Case<'a>) -> &'a Checkers {
    let AnyTable::Checkers(table) = case.table else { unreachable!("this claim is Checkers'") };
    table
}

fn captures(case: &Case<'_>, _: Value) -> Option<Message> {
    let (played, claimed) = (table(case).last_move()?, case.claimed());
    let taken = played.captured();
    Some(if taken.iter().any(|square| Value::Count(square.number().into()) == claimed) {
        say!("truth-bare-number", square = claimed)
    } else {
        say!("truth-captures", played, count = taken.len(), squares = all(taken.iter()), claimed)
    })
}

fn wins(case: &Case<'_>) -> Ruling {
    let (side, within) = (case.side(), case.claim.within);
    match case.proofs.wins(table(case).game(), side, within) {
        Some(forced) => Ruling::unless(!forced, || say!("truth-wins", side, within)),
        None => Ruling::Undecided(say!("undecided-depth", within)),
    }
}
