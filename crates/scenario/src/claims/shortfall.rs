//! A claim of an exercise that a move fails, put for the reader who played it.
//!
//! The `truth-` messages tell an author what to write instead. These say only what the move did, so
//! that the question stays open.

use outflank_engine::ByColor;
use outflank_engine::reversi::{Move, SquareSet};
use outflank_features::{Chase, empty_beside, exposed, risky_squares};
use outflank_games::{AnyTable, Table, Value, either};
use outflank_words::{Message, all, any, say};

use super::claim::{Case, Claim, Ruling};
use super::definition::Definition;
use super::{checkers, endgame, reversi, shared};
use crate::proofs::Proofs;
use crate::spelling::{self, legal_moves};

/// A defence is named only if it is this quickly proved.
const DEFENCE_NODES: u32 = 5_000;

/// What is wrong with an answer.
pub(crate) struct Shortfall {
    pub(crate) words: Message,
    /// The reply that shows it.
    pub(crate) reply: Option<String>,
    pub(crate) marks: Vec<String>,
}

impl Shortfall {
    pub(crate) fn answered(words: Message, reply: String) -> Self {
        Self { reply: Some(reply), ..words.into() }
    }

    fn marking(self, squares: impl IntoIterator<Item: ToString>) -> Self {
        Self { marks: squares.into_iter().map(|square| square.to_string()).collect(), ..self }
    }
}

impl From<Message> for Shortfall {
    fn from(words: Message) -> Self {
        Self { words, reply: None, marks: Vec::new() }
    }
}

/// The claim on the table after the move, and that move's name.
type Wording = fn(&Case<'_>, &str) -> Option<Shortfall>;

static WORDINGS: &[(&Definition, Wording)] = &[
    (&shared::LEGAL, choice),
    (&shared::PLAYABLE, playable),
    (&shared::ILLEGAL, playable),
    (&shared::SQUARES, content),
    (&shared::TURN, standing),
    (&shared::RESULT, standing),
    (&reversi::SKIPPED, standing),
    (&reversi::FLIPS, flips),
    (&reversi::CLOSED_BY, closed_by),
    (&reversi::LINES, count),
    (&reversi::DISCS, count),
    (&reversi::MOBILITY, count),
    (&reversi::FRONTIER, count),
    (&reversi::MOVES, choice),
    (&reversi::COULD_PLAY, could_play),
    (&reversi::COULD_NOT_PLAY, could_play),
    (&reversi::EXPOSED, exposure),
    (&reversi::ENCLOSED, exposure),
    (&reversi::QUIET, quiet),
    (&reversi::REGIONS, regions),
    (&endgame::STABLE, |case, played| stability(case, played, true)),
    (&endgame::UNSTABLE, |case, played| stability(case, played, false)),
    (&endgame::TAKES, takes),
    (&endgame::PERFECT, perfect),
    (&checkers::CAPTURES, captures),
    (&checkers::CROWNED, crowned),
    (&checkers::PIECES, count),
    (&checkers::KINGS, count),
    (&checkers::WINS, wins),
];

impl Claim {
    /// `None` unless the claim is false on `table`, which the move `played` has just reached.
    pub(crate) fn shortfall(
        &self,
        played: &str,
        table: &AnyTable,
        proofs: &Proofs,
    ) -> Option<Shortfall> {
        let wording = WORDINGS.iter().find(|(definition, _)| definition.key == self.key());
        let worded = || wording?.1(&Case { claim: self, table, proofs }, played);
        if self.is_plainly_false(table)
            && let Some(shortfall) = worded()
        {
            return Some(shortfall);
        }
        let Ruling::Refuted(truth) = self.judge(table, proofs) else { return None };
        worded().or_else(|| Some(say!("fault-other", played, truth).into()))
    }
}

fn actual(case: &Case<'_>) -> Option<Value> {
    case.claim.fact(case.table).map(|(_, value)| value)
}

fn names(value: Value) -> Option<Vec<String>> {
    if let Value::Names(names) = value { Some(names) } else { None }
}

/// The names of one list that the other lacks.
fn beyond<'a>(these: &'a [String], those: &[String]) -> Vec<&'a String> {
    these.iter().filter(|name| !those.contains(name)).collect()
}

fn count(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let (Value::Count(count), Value::Count(wanted)) = (actual(case)?, case.claimed()) else {
        return None;
    };
    let more = wanted > count;
    let words = match (case.claim.key(), case.claim.side) {
        ("flips", _) => say!("fault-flips-count", played, count, more),
        ("lines", _) => say!("fault-lines", played, count, more),
        ("captures", _) => say!("fault-captures-count", played, count, more),
        ("discs", Some(side)) => say!("fault-discs", played, side, count, more),
        ("mobility", Some(side)) => say!("fault-mobility", played, side, count, more),
        ("frontier", Some(side)) => say!("fault-frontier", played, side, count, more),
        ("pieces", Some(side)) => say!("fault-pieces", played, side, count, more),
        ("kings", Some(side)) => say!("fault-kings", played, side, count, more),
        _ => return None,
    };
    Some(words.into())
}

fn flips(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let Some(flipped) = names(actual(case)?) else { return count(case, played) };
    let words = match beyond(case.claim.names(), &flipped) {
        missed if missed.is_empty() => {
            say!("fault-flips-too", played, discs = all(beyond(&flipped, case.claim.names())))
        }
        missed => say!("fault-does-not-flip", played, discs = any(missed)),
    };
    Some(words.into())
}

fn captures(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let Some(taken) = names(actual(case)?) else { return count(case, played) };
    let words = match beyond(case.claim.names(), &taken) {
        missed if missed.is_empty() => {
            say!("fault-captures-too", played, squares = all(beyond(&taken, case.claim.names())))
        }
        missed => say!("fault-does-not-capture", played, squares = any(missed)),
    };
    Some(words.into())
}

fn closed_by(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    Some(say!("fault-closed-by", played, discs = actual(case)?).into())
}

fn crowned(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    Some(say!("fault-crowned", played, crowned = actual(case)? == Value::Flag(true)).into())
}

fn quiet(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let discs = exposed(case.last_move()?);
    Some(Shortfall::from(say!("fault-quiet", played, discs = all(discs))).marking(discs))
}

fn regions(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    Some(say!("fault-regions", played, sizes = actual(case)?).into())
}

fn choice(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let Some(side) = case.claim.side.or(either!(case.table, table => table.turn())) else {
        return standing(case, played);
    };
    let moves = names(actual(case)?)?;
    let usual = |word: &String| spelling::resolve(case.table, word).ok().flatten();
    let wanted = case.claim.names().iter().map(|word| usual(word).unwrap_or_else(|| word.clone()));
    let wanted = Vec::from_iter(wanted);
    let words = match beyond(&moves, &wanted) {
        extra if extra.is_empty() => {
            say!("fault-cannot-play", played, side, moves = any(beyond(&wanted, &moves)))
        }
        extra => say!("fault-can-play", played, side, moves = any(extra)),
    };
    Some(words.into())
}

fn playable(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let Some(side) = either!(case.table, table => table.turn()) else {
        return standing(case, played);
    };
    let word = case.claim.names().concat();
    Some(match spelling::resolve(case.table, &word) {
        Ok(reply) => {
            let reply = reply?;
            let marks = reply.split(['-', 'x']).next().map(String::from);
            Shortfall::answered(say!("fault-can-play", played, side, moves = &reply), reply)
                .marking(marks)
        }
        Err(_) => say!("fault-cannot-play", played, side, moves = word).into(),
    })
}

fn could_play(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let (side, square) = (case.side(), case.square());
    let could = case.position().moves_for(side).contains(square);
    Some(say!("fault-could-play", played, side, square, could).into())
}

/// An empty square is not named, since it may be the answer.
fn content(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let square = case.claim.square.as_ref()?;
    let words = match either!(case.table, table => table.fact(&format!("squares.{square}")))? {
        Value::Holder(Some(side)) => say!("fault-disc-on", played, square, side),
        piece @ Value::Piece(Some(_)) => say!("fault-piece-on", played, square, piece),
        _ => return Some(say!("fault-square-empty", played).into()),
    };
    Some(Shortfall::from(words).marking([square]))
}

fn standing(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let skipped = case.last_move().and_then(Move::skipped);
    let words = match (either!(case.table, table => table.turn()), skipped) {
        (None, _) => {
            say!("fault-over", played, standing = either!(case.table, table => table.standing()))
        }
        (Some(_), Some(side)) if case.claim.key() != "result" => say!("fault-skips", played, side),
        (Some(side), _) => {
            let (moves, ends) = (legal_moves(case.table), case.claim.key() == "result");
            let count = moves.len();
            say!("fault-goes-on", played, ends, side, count, moves = any(moves))
        }
    };
    Some(words.into())
}

fn exposure(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let (position, square) = (case.position(), case.square());
    let words = match position.disc_at(square) {
        Some(_) => {
            say!("fault-touches", played, square, empty = all(empty_beside(&position, square)))
        }
        None => say!("fault-square-empty", played),
    };
    Some(words.into())
}

fn stability(case: &Case<'_>, played: &str, can_flip: bool) -> Option<Shortfall> {
    let words = match case.position().disc_at(case.square()) {
        Some(_) => say!("fault-stability", played, square = case.square(), can_flip),
        None => say!("fault-square-empty", played),
    };
    Some(words.into())
}

fn takes(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let (position, within) = (case.position(), case.claim.within);
    let chase @ Chase { side, squares } = Chase { side: case.side(), squares: case.squares() };
    let prize = if squares.len() > 1 && (squares - SquareSet::CORNERS).is_empty() {
        let is_any = (SquareSet::CORNERS & position.empty_squares() & !squares).is_empty();
        if is_any { say!("fault-a-corner").into() } else { any(squares) }
    } else {
        any(squares)
    };
    let mut replies = Vec::from_iter(position.moves().filter(|reply| reply.side() != side));
    replies.sort_by_key(|reply| risky_squares(&position).contains(reply.square()));
    let defends =
        |reply: &Move| chase.is_forced(&reply.after(), within, DEFENCE_NODES) == Some(false);
    Some(match replies.into_iter().find(defends).map(|reply| reply.square()) {
        Some(reply) => {
            let opponent = side.opponent();
            let words = say!("fault-takes-defended", played, side, prize, within, opponent, reply);
            Shortfall::answered(words, reply.name().into()).marking([reply])
        }
        None => say!("fault-takes", played, side, prize, within).into(),
    })
}

fn perfect(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    let ByColor { black, white } = case.proofs.perfect(&case.position()).ok()?;
    Some(say!("fault-perfect", played, black, white).into())
}

fn wins(case: &Case<'_>, played: &str) -> Option<Shortfall> {
    Some(say!("fault-wins", played, side = case.side(), within = case.claim.within).into())
}
