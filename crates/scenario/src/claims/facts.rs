//! The facts that words may quote: those of the tables, and those that take the solver.

use outflank_engine::Color;
use outflank_games::checkers::Checkers;
use outflank_games::reversi::Reversi;
use outflank_games::{AnyTable, Fact, Reading, Table, Value, either};
use outflank_words::Message;

use super::definition::{Parts, Test};
use super::definitions_of;
use super::statement::side_named;
use crate::proofs::Proofs;
use crate::values::GameKind;

/// A fact by its path, such as `discs.black` or `best`; or why it is undecided.
pub fn fact(table: &AnyTable, path: &str, proofs: &Proofs) -> Option<Result<Value, Message>> {
    if let Some(value) = either!(table, table => table.fact(path)) {
        return Some(Ok(value));
    }
    let AnyTable::Reversi(table) = table else { return None };
    let (name, side) = match path.split_once('.') {
        Some((name, side)) => (name, Some(side_named(side)?)),
        None => (path, None),
    };
    let definition = definitions_of(GameKind::Reversi).find(|definition| definition.key == name)?;
    let Test::Solved(solve, _) = definition.test else { return None };
    (side.is_some() == (definition.parts == Parts::Sides))
        .then(|| solve(&table.position(), side, proofs))
}

pub(crate) fn is_about_last_move(game: GameKind, name: &str) -> bool {
    fn is_among<G>(facts: &[Fact<G>], name: &str) -> bool {
        facts.iter().any(|fact| fact.name == name && matches!(fact.reading, Reading::LastMove(_)))
    }
    match game {
        GameKind::Reversi => is_among(Reversi::FACTS, name),
        GameKind::Checkers => is_among(Checkers::FACTS, name),
    }
}

/// Every fact's path, with one square standing for them all.
pub(crate) fn fact_paths(game: GameKind) -> Vec<String> {
    fn by_side(name: &str) -> Vec<String> {
        Color::ALL.map(|side| [name, side.key()].join(".")).into()
    }
    fn of_table<G>(facts: &[Fact<G>], square: &str) -> Vec<String> {
        let paths = |fact: &Fact<G>| match fact.reading {
            Reading::Side(_) => by_side(fact.name),
            Reading::Square(_) => vec![[fact.name, square].join(".")],
            Reading::Position(_) | Reading::LastMove(_) => vec![fact.name.into()],
        };
        facts.iter().flat_map(paths).collect()
    }
    let mut paths = match game {
        GameKind::Reversi => of_table(Reversi::FACTS, "a1"),
        GameKind::Checkers => of_table(Checkers::FACTS, "1"),
    };
    for definition in definitions_of(game) {
        match (definition.test, definition.parts) {
            (Test::Solved(..), Parts::Sides) => paths.extend(by_side(definition.key)),
            (Test::Solved(..), _) => paths.push(definition.key.into()),
            _ => {}
        }
    }
    paths
}
