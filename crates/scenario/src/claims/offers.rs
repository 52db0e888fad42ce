//! The claims that are true of a position, for an author to choose from.

use outflank_engine::Color;
use outflank_engine::reversi::Position;
use outflank_games::{AnyTable, Table, Value, either};

use super::definition::{Definition, Parts, Shape};
use super::definitions_of;
use super::facts::{fact, is_about_last_move};
use super::interpret::proves;
use super::statement::{Forced, Statement};
use crate::proofs::Proofs;
use crate::values::{GameKind, Values};

/// In the forcing side's own moves.
const FARTHEST: u32 = 3;

/// A position that an author is writing about.
#[derive(Clone, Copy, Debug)]
pub struct Occasion<'a> {
    pub table: &'a AnyTable,
    /// Whether the words follow a move of their own.
    pub moved: bool,
    /// The usual names of the squares that are marked or named, which get claims of their own.
    pub squares: &'a [String],
}

/// Which half of the claims to offer.
#[derive(Clone, Copy, Debug)]
pub enum Scrutiny<'a> {
    /// Those that can be read off the board.
    Glance,
    /// Those that take a search.
    Search(&'a Proofs),
}

/// Proved statements: about the move, then about the position, then about the squares.
pub fn offers(occasion: &Occasion<'_>, scrutiny: Scrutiny<'_>) -> Vec<Statement> {
    let (game, unused) = (GameKind::of(occasion.table), Proofs::default());
    let (is_search, proofs) = match scrutiny {
        Scrutiny::Glance => (false, &unused),
        Scrutiny::Search(proofs) => (true, proofs),
    };
    let mut offers: Vec<_> = definitions_of(game)
        .filter(|definition| definition.takes_a_search() == is_search)
        .filter(|definition| occasion.moved || !is_about_last_move(game, definition.key))
        .flat_map(|definition| {
            (definition.offer)(&Offering { definition, occasion: *occasion, proofs })
        })
        .filter(|statement| proves(occasion.table, &statement.clone().into(), proofs))
        .collect();
    offers.sort_by_key(|statement| {
        let is_about_squares =
            matches!(statement.definition.shape, Shape::Content | Shape::EachMove);
        (!statement.is_about_last_move(), is_about_squares)
    });
    offers
}

/// One definition's turn to make offers.
pub(super) struct Offering<'a> {
    definition: &'static Definition,
    pub(super) occasion: Occasion<'a>,
    proofs: &'a Proofs,
}

impl Offering<'_> {
    pub(super) fn position(&self) -> Option<Position> {
        if let AnyTable::Reversi(table) = self.occasion.table {
            Some(table.position())
        } else {
            None
        }
    }

    /// The value of the fact that it claims, for each side or named square if it has them.
    pub(super) fn truth(&self) -> Vec<Statement> {
        self.truth_if(|_| true)
    }

    pub(super) fn truth_if(&self, is_telling: impl Fn(&Value) -> bool) -> Vec<Statement> {
        let (definition, table) = (self.definition, self.occasion.table);
        // Where a count or squares would do, the squares say more.
        let name = definition
            .fact_for(GameKind::of(table), &Value::Names(Vec::new()))
            .unwrap_or(definition.key);
        let value = |path: &str| fact(table, path, self.proofs)?.ok().filter(&is_telling);
        let at = |part: &str| Some(definition.at(part, value(&[name, part].join("."))?));
        match definition.parts {
            Parts::Sides => Color::ALL.into_iter().filter_map(|side| at(side.key())).collect(),
            Parts::Squares => {
                self.occasion.squares.iter().filter_map(|square| at(square)).collect()
            }
            _ => value(name).into_iter().map(|value| definition.is(value)).collect(),
        }
    }

    /// The named squares that are empty, or else those that are not.
    pub(super) fn named(&self, empty: bool) -> Vec<String> {
        let fits = |square: &&String| {
            let content =
                either!(self.occasion.table, table => table.fact(&format!("squares.{square}")));
            content.is_some_and(|content| {
                matches!(content, Value::Holder(None) | Value::Piece(None)) == empty
            })
        };
        self.occasion.squares.iter().filter(fits).cloned().collect()
    }

    /// One list of those among some squares of which it is true.
    pub(super) fn such(&self, mut squares: Vec<String>) -> Vec<Statement> {
        squares.retain(|square| self.holds(&self.definition.is(Values::one(square))));
        Vec::from_iter((!squares.is_empty()).then(|| self.definition.is(Value::Names(squares))))
    }

    /// For each side, the fewest moves in which it forces this.
    pub(super) fn soonest(&self, squares: Option<&Values>) -> Vec<Statement> {
        let of = |side: Color| {
            let forced = |within| Forced { side: side.into(), squares: squares.cloned(), within };
            (1..=FARTHEST)
                .map(|within| self.definition.is(forced(within)))
                .find(|claim| self.holds(claim))
        };
        Color::ALL.into_iter().filter_map(of).collect()
    }

    fn holds(&self, statement: &Statement) -> bool {
        proves(self.occasion.table, &statement.clone().into(), self.proofs)
    }
}

/// How many squares, moves or sizes a value lists.
pub(super) fn length(value: &Value) -> usize {
    match value {
        Value::Names(names) => names.len(),
        Value::Sizes(sizes) => sizes.len(),
        _ => 0,
    }
}
