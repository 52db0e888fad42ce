use outflank_view::Piece;

use super::Checkers;
use crate::Reading::{self, LastMove, Position, Side, Square};
use crate::{Fact, Table, Value};

const fn fact(name: &'static str, reading: Reading<Checkers>) -> Fact<Checkers> {
    Fact { name, reading }
}

pub(super) const FACTS: &[Fact<Checkers>] = &[
    fact("move", LastMove(|table| Some(Value::names([table.last_move()?])))),
    fact("captures", LastMove(|table| Some(Value::Count(table.last_move()?.captured().len())))),
    fact("captured", LastMove(|table| Some(Value::names(table.last_move()?.captured().iter())))),
    fact("crowned", LastMove(|table| Some(Value::Flag(table.last_move()?.crowned())))),
    fact("pieces", Side(|table, side| Value::Count(table.counts()[side]))),
    fact("kings", Side(|table, side| Value::Count(table.game.position().kings_of(side).len()))),
    fact("legal", Position(|table| Value::Names(table.legal_moves()))),
    fact("squares", Square(|table, square| Some(Value::Piece(piece_at(table, square)?)))),
    fact(
        "owner",
        Square(|table, square| {
            Some(Value::Holder(piece_at(table, square)?.map(|piece| piece.color)))
        }),
    ),
    fact("turn", Position(|table| Value::Side(table.turn()))),
    fact("result", Position(|table| Value::Outcome(table.outcome()))),
];

fn piece_at(table: &Checkers, square: &str) -> Option<Option<Piece>> {
    let piece = table.game.position().piece_at(square.parse().ok()?);
    Some(piece.map(|piece| Piece { color: piece.side, king: piece.king }))
}
