//! The claims of both games.

use outflank_engine::Color::{Black, White};
use outflank_engine::Outcome::{Draw, Win};
use outflank_games::{AnyTable, Table, Value, either};
use outflank_words::{Message, all, any, say};

use super::claim::{Case, Ruling};
use super::definition::{Definition, Parts, Shape, Test, define};
use super::lookahead::{self, CHOICE_OR_NONE, LINE_OR_ANY};
use super::offers::Offering;
use super::statement::{Statement, size_of};
use crate::spelling::{self, Obstacle, Unplayable, legal_moves};
use crate::values::GameKind;

const SIDES: &[Value] = &[Value::Side(Some(Black)), Value::Side(Some(White))];
const RESULTS: &[Value] = &[
    Value::Outcome(Some(Win(Black))),
    Value::Outcome(Some(Win(White))),
    Value::Outcome(Some(Draw)),
    Value::Outcome(None),
];

define! { OF_BOTH for None;
    LEGAL = Definition::new("legal", Shape::Moves, "these are exactly the legal moves",
            |said| say!("claim-legal", moves = said.listed()))
        .test(Test::Glance(legal))
        .rests_on("legal")
        .offer(|offering| offering.truth());

    PLAYABLE = Definition::new("playable", Shape::EachMove, "each of these is legal; others may be too",
            |said| say!("claim-playable", moves = said.listed()))
        .test(Test::Glance(|case| playable(case, true)))
        .rests_on("legal")
        .offer(named_moves);

    ILLEGAL = Definition::new("illegal", Shape::EachMove, "none of these is legal",
            |said| say!("claim-illegal", moves = said.listed()))
        .test(Test::Glance(|case| playable(case, false)))
        .rests_on("legal")
        .offer(named_moves);

    SQUARES = Definition::new("squares", Shape::Content, "the squares hold this", squares_clause)
        .by(Parts::Squares)
        .test(Test::Fact(owner, content))
        .offer(|offering| offering.truth());

    TURN = Definition::new("turn", Shape::Word(SIDES), "that side is to move",
            |said| say!("claim-turn", side = said.side()))
        .correct(standing)
        .offer(|offering| offering.truth_if(|side| *side != Value::Side(None)));

    RESULT = Definition::new("result", Shape::Word(RESULTS),
            "the game is over with this winner (`none`: it goes on)",
            |said| say!("claim-result", result = said.word(), side = said.side()))
        .correct(standing)
        .offer(|offering| offering.truth_if(|result| *result != Value::Outcome(None)));

    AFTER = Definition::new("after", Shape::Claims,
            "the claims hold after those moves, played in turn; `any` stands for each legal move",
            |said| say!("claim-after", moves = said.part_words().join(" "), claims = said.inner()))
        .by(LINE_OR_ANY)
        .test(Test::Search(lookahead::after));

    ONLY = Definition::new("only", Shape::Claims,
            "the claims hold after each of those moves and no other; `none` says after no move",
            |said| match said.part_words() {
                moves if moves == ["none"] => say!("claim-only-none", claims = said.inner()),
                moves => say!("claim-only", moves = any(moves), claims = said.inner()),
            })
        .by(CHOICE_OR_NONE)
        .test(Test::Search(lookahead::only));
}

/// Only in Reversi is a square a move.
fn named_moves(offering: &Offering<'_>) -> Vec<Statement> {
    offering.position().map(|_| offering.such(offering.named(true))).unwrap_or_default()
}

fn legal(case: &Case<'_>) -> Ruling {
    let (mut left_out, mut refusals) = (legal_moves(case.table), Vec::new());
    for word in case.claim.names() {
        match spelling::resolve(case.table, word) {
            Ok(name) => left_out.retain(|other| Some(other) != name.as_ref()),
            Err(refusal) => refusals.push(refusal),
        }
    }
    match refusals.into_iter().min_by_key(|refusal| refusal.kind != Obstacle::Miswritten) {
        Some(refusal) => refused(case, refusal),
        None => Ruling::unless(!left_out.is_empty(), || {
            say!("truth-left-out", moves = all(legal_moves(case.table)), left_out = all(&left_out))
        }),
    }
}

fn playable(case: &Case<'_>, claimed: bool) -> Ruling {
    match spelling::resolve(case.table, &case.claim.names().concat()) {
        Ok(Some(name)) if !claimed => {
            Ruling::Refuted(say!("truth-legal", name, moves = all(legal_moves(case.table))))
        }
        Err(refusal) if claimed || refusal.kind == Obstacle::Miswritten => refused(case, refusal),
        _ => Ruling::Proved,
    }
}

fn refused(case: &Case<'_>, Unplayable { reason, kind }: Unplayable) -> Ruling {
    let truth = say!("truth-refused", reason, moves = all(legal_moves(case.table)));
    if kind == Obstacle::Miswritten { Ruling::Miswritten(truth) } else { Ruling::Refuted(truth) }
}

/// In Checkers a bare colour says whose the piece is, be it a man or a king.
fn owner(game: GameKind, claimed: &Value) -> Option<&'static str> {
    (game == GameKind::Checkers && matches!(claimed, Value::Holder(_))).then_some("owner")
}

fn squares_clause(said: &Statement) -> Message {
    let squares = said.part_words();
    say!(
        "claim-squares",
        count = size_of(&squares),
        squares = squares.join(" "),
        content = said.word()
    )
}

fn content(case: &Case<'_>, actual: Value) -> Option<Message> {
    let (square, claimed) = (case.claim.square.as_ref()?, case.claimed());
    Some(match case.table {
        AnyTable::Reversi(_) => say!("truth-disc-on", square, actual, claimed),
        AnyTable::Checkers(table) => {
            let actual = table.fact(&format!("squares.{square}"))?;
            say!("truth-piece-on", square, actual, claimed)
        }
    })
}

fn standing(case: &Case<'_>, _: Value) -> Option<Message> {
    Some(either!(case.table, table => match table.turn() {
        Some(side) => say!("truth-goes-on", side),
        None => say!("truth-over", standing = table.standing()),
    }))
}
