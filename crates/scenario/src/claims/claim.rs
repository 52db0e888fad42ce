//! Claims read in their game's notation, so that they can be judged in any position.

use outflank_engine::Color;
use outflank_engine::reversi::{self, Position, Square, SquareSet};
use outflank_games::{AnyTable, Table, Value, either};
use outflank_words::{Message, say};
use outflank_yaml::Place;

use super::definition::{Definition, Test};
use super::facts::is_about_last_move;
use crate::proofs::Proofs;
use crate::values::GameKind;

/// One thing to judge, and the place to point at if it is false.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) place: Place,
    pub(super) definition: &'static Definition,
    pub(super) side: Option<Color>,
    /// The square that holds `value`.
    pub(super) square: Option<String>,
    /// Squares by their usual names, but moves as written, since they depend on the position.
    pub(super) value: Value,
    /// How many moves a side has to force something.
    pub(super) within: u32,
    pub(super) inner: Vec<Claim>,
}

/// What became of a claim. Only a proved one passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Proved,
    /// With what is true instead.
    Refuted(Message),
    /// With the reason.
    Undecided(Message),
    /// A move in it is badly written here, so it is neither true nor false. With the reason.
    Miswritten(Message),
}

impl Ruling {
    pub(super) fn unless(is_false: bool, truth: impl FnOnce() -> Message) -> Self {
        if is_false { Self::Refuted(truth()) } else { Self::Proved }
    }
}

/// A claim in a position of its own game.
pub(super) struct Case<'a> {
    pub(super) claim: &'a Claim,
    pub(super) table: &'a AnyTable,
    pub(super) proofs: &'a Proofs,
}

impl Case<'_> {
    pub(super) fn claimed(&self) -> Value {
        self.claim.value.clone()
    }

    pub(super) fn side(&self) -> Color {
        self.claim.side.expect("this claim is read with a side")
    }

    pub(super) fn position(&self) -> Position {
        let AnyTable::Reversi(table) = self.table else { unreachable!("this claim is Reversi's") };
        table.position()
    }

    pub(super) fn last_move(&self) -> Option<&reversi::Move> {
        if let AnyTable::Reversi(table) = self.table { table.last_move() } else { None }
    }

    pub(super) fn squares(&self) -> SquareSet {
        self.claim.names().iter().filter_map(|name| name.parse::<Square>().ok()).collect()
    }

    /// For a claim about each of some squares.
    pub(super) fn square(&self) -> Square {
        self.squares().iter().next().expect("this claim is read with a square")
    }
}

impl Claim {
    pub(crate) fn key(&self) -> &'static str {
        self.definition.key
    }

    pub(crate) fn is_by_side(&self) -> bool {
        self.side.is_some()
    }

    pub(super) fn names(&self) -> &[String] {
        if let Value::Names(names) = &self.value { names } else { &[] }
    }

    pub(crate) fn judge(&self, table: &AnyTable, proofs: &Proofs) -> Ruling {
        let case = Case { claim: self, table, proofs };
        let (actual, correct) = match self.definition.test {
            Test::Glance(judge) | Test::Search(judge) => return judge(&case),
            Test::Solved(solve, correct) => match solve(&case.position(), self.side, proofs) {
                Ok(actual) => (actual, correct),
                Err(reason) => return Ruling::Undecided(reason),
            },
            Test::Fact(_, correct) => match self.fact(table) {
                Some((_, actual)) => (actual, correct),
                None => return Ruling::Refuted(say!("claim-without-move")),
            },
        };
        Ruling::unless(actual != self.value, || {
            correct(&case, actual.clone()).unwrap_or_else(|| {
                let fact = self.path(self.key());
                say!("truth-fact", fact, actual, claimed = case.claimed())
            })
        })
    }

    fn path(&self, name: &str) -> String {
        match self.side.map(Color::key).or(self.square.as_deref()) {
            Some(detail) => [name, detail].join("."),
            None => name.into(),
        }
    }

    /// The table's fact that it is about, by its path. The browser checks that again.
    pub(crate) fn fact(&self, table: &AnyTable) -> Option<(String, Value)> {
        let name = self.definition.fact_for(GameKind::of(table), &self.value);
        let path = self.path(name.or(self.definition.rests_on)?);
        either!(table, table => table.fact(&path)).map(|value| (path, value))
    }

    /// Whether this is false at a glance, which spares putting the truth into words.
    pub(crate) fn is_plainly_false(&self, table: &AnyTable) -> bool {
        matches!(self.definition.test, Test::Fact(..))
            && self.fact(table).is_none_or(|(_, actual)| actual != self.value)
    }

    pub(crate) fn is_about_last_move(&self, game: GameKind) -> bool {
        is_about_last_move(game, self.key())
    }
}
