use outflank_engine::reversi::SquareSet;
use outflank_features::{closers, fewest_flips, fewest_replies, is_quiet, most_flips, regions};

use super::Reversi;
use crate::Reading::{self, LastMove, Side, Square};
use crate::{Fact, Table, Value};

const fn fact(name: &'static str, reading: Reading<Reversi>) -> Fact<Reversi> {
    Fact { name, reading }
}

pub(super) const FACTS: &[Fact<Reversi>] = &[
    fact("move", LastMove(|game| Some(names(game.last_move()?.square().into())))),
    fact("flips", LastMove(|game| Some(size(game.last_move()?.flips())))),
    fact("flipped", LastMove(|game| Some(names(game.last_move()?.flips())))),
    fact("closed_by", LastMove(|game| Some(names(closers(game.last_move()?))))),
    fact("lines", LastMove(|game| Some(Value::Count(game.last_move()?.rays().count() as u32)))),
    fact("quiet", LastMove(|game| Some(Value::Flag(is_quiet(game.last_move()?))))),
    fact("most_flips", Reading::Position(|game| names(most_flips(&game.position())))),
    fact("fewest_flips", Reading::Position(|game| names(fewest_flips(&game.position())))),
    fact("fewest_replies", Reading::Position(|game| names(fewest_replies(&game.position())))),
    fact("discs", Side(|game, side| size(game.position().squares_of(side)))),
    fact("mobility", Side(|game, side| size(game.position().moves_for(side)))),
    fact("moves", Side(|game, side| names(game.position().moves_for(side)))),
    fact("frontier", Side(|game, side| size(game.position().frontier(side)))),
    fact("legal", Reading::Position(|game| Value::Names(game.legal_moves()))),
    fact("empty", Reading::Position(|game| size(game.position().empty_squares()))),
    fact(
        "regions",
        Reading::Position(|game| Value::sizes(regions(&game.position()).map(SquareSet::len))),
    ),
    fact(
        "squares",
        Square(|game, square| Some(Value::Holder(game.position().disc_at(square.parse().ok()?)))),
    ),
    fact("turn", Reading::Position(|game| Value::Side(game.turn()))),
    fact("skipped", Reading::Position(|game| Value::Side(game.skipped()))),
    fact("result", Reading::Position(|game| Value::Outcome(game.outcome()))),
];

fn size(squares: SquareSet) -> Value {
    Value::Count(squares.len())
}

fn names(squares: SquareSet) -> Value {
    Value::Names(super::names(squares))
}
