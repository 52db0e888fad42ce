use outflank_engine::reversi::{Move, Position, SquareSet};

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
    fact(
        "closed_by",
        LastMove(|game| Some(names(game.last_move()?.rays().map(|ray| ray.anchor()).collect()))),
    ),
    fact("lines", LastMove(|game| Some(Value::Count(game.last_move()?.rays().count() as u32)))),
    fact(
        "quiet",
        LastMove(|game| {
            let beside_empty = game.position().empty_squares().neighbours();
            Some(Value::Flag((game.last_move()?.flips() & beside_empty).is_empty()))
        }),
    ),
    fact(
        "most_flips",
        Reading::Position(|game| least(&game.position(), |played| 64 - played.flips().len())),
    ),
    fact(
        "fewest_flips",
        Reading::Position(|game| least(&game.position(), |played| played.flips().len())),
    ),
    fact(
        "fewest_replies",
        Reading::Position(|game| {
            least(&game.position(), |played| {
                played.after().moves_for(played.side().opponent()).len()
            })
        }),
    ),
    fact("discs", Side(|game, side| size(game.position().squares_of(side)))),
    fact("mobility", Side(|game, side| size(game.position().moves_for(side)))),
    fact("moves", Side(|game, side| names(game.position().moves_for(side)))),
    fact("frontier", Side(|game, side| size(game.position().frontier(side)))),
    fact("legal", Reading::Position(|game| Value::Names(game.legal_moves()))),
    fact("empty", Reading::Position(|game| size(game.position().empty_squares()))),
    fact(
        "regions",
        Reading::Position(|game| {
            Value::sizes(game.position().empty_squares().regions().map(SquareSet::len))
        }),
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

/// The legal moves with the lowest measure.
fn least(position: &Position, measure: fn(&Move) -> u32) -> Value {
    let lowest = position.moves().map(|played| measure(&played)).min();
    let lowest = position.moves().filter(|played| Some(measure(played)) == lowest);
    names(lowest.map(|played| played.square()).collect())
}
