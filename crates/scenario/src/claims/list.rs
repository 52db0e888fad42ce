use std::collections::BTreeSet;
use std::fmt;

use outflank_yaml::{Findings, Text};
use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::definition::{Definition, Parts, Shape};
use super::definitions;
use super::statement::{Forced, Statement, Written};
use crate::values::{Entries, GameKind, Values};

/// Statements about one position, in the order of their definitions.
#[derive(Clone, Debug, Default)]
pub struct Claims(pub(super) Vec<Statement>);

impl Claims {
    pub fn iter(&self) -> std::slice::Iter<'_, Statement> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, definition: &Definition) -> bool {
        self.iter().any(|statement| statement.key() == definition.key)
    }

    /// Takes the place of any statement with the same key and the same side, squares or moves.
    pub fn set(&mut self, statement: Statement) {
        match self.0.iter_mut().find(|other| other.rivals(&statement)) {
            Some(rival) => *rival = statement,
            None => self.insert(statement),
        }
    }

    fn insert(&mut self, statement: Statement) {
        let rank = |statement: &Statement| {
            let is_white =
                statement.definition.parts == Parts::Sides && statement.part_words() == ["white"];
            (definitions().position(|definition| definition.key == statement.key()), is_white)
        };
        let own = rank(&statement);
        self.0.insert(self.0.partition_point(|other| rank(other) <= own), statement);
    }

    /// Like [`set`](Self::set), but a list such as that of `stable` grows instead.
    pub fn add(&mut self, statement: Statement, game: GameKind) {
        let known = self.0.iter_mut().find(|other| other.rivals(&statement));
        let Some(known) = known.filter(|known| known.adds_up()) else {
            if !self.contains(&statement, game) {
                self.set(statement);
            }
            return;
        };
        let (had, mut words) = (known.atoms(game), known.words());
        words.extend(statement.atoms(game).into_iter().filter(|atom| !had.contains(atom)));
        known.value = Values::from_iter(words).into();
    }

    /// The statement that [`add`](Self::add) would throw away.
    pub fn displaced_by(&self, statement: &Statement, game: GameKind) -> Option<&Statement> {
        let is_kept = statement.adds_up() || self.contains(statement, game);
        self.iter().find(|other| !is_kept && other.rivals(statement))
    }

    /// Whether all that a statement says is claimed already, however it is written.
    pub fn contains(&self, statement: &Statement, game: GameKind) -> bool {
        let mut akin = self.iter().filter(|other| other.overlaps(statement, game));
        if !statement.divides() {
            return akin.next().is_some();
        }
        let known: BTreeSet<_> = akin.flat_map(|other| other.atoms(game)).collect();
        !known.is_empty() && statement.atoms(game).iter().all(|atom| known.contains(atom))
    }

    /// Takes out what a statement says, and leaves the rest of a list or a run.
    pub fn remove(&mut self, statement: &Statement, game: GameKind) {
        let gone = statement.atoms(game);
        self.0.retain_mut(|other| {
            if !other.overlaps(statement, game) {
                return true;
            }
            let mut left = other.atoms(game);
            let before = left.len();
            left.retain(|atom| !gone.contains(atom));
            if left.len() < before && other.adds_up() {
                other.value = Values::from_iter(&left).into();
            } else if left.len() < before {
                other.part = Some(left.join(" ").into());
            }
            !left.is_empty()
        });
    }
}

impl Statement {
    fn adds_up(&self) -> bool {
        matches!(self.definition.shape, Shape::EachSquare | Shape::EachMove)
    }

    /// Whether it says the same thing of each of some squares or moves.
    fn divides(&self) -> bool {
        self.adds_up() || self.definition.parts == Parts::Squares
    }

    /// Whether the two say the same thing, if perhaps of other squares.
    fn overlaps(&self, other: &Self, game: GameKind) -> bool {
        if self.definition.parts == Parts::Squares {
            return self.key() == other.key() && self.words() == other.words();
        }
        let sorted = |statement: &Self| {
            let mut atoms = statement.atoms(game);
            atoms.sort();
            atoms
        };
        self.rivals(other)
            && match (&self.value, &other.value) {
                (Written::Claims(own), Written::Claims(theirs)) => {
                    own.iter().all(|inner| theirs.contains(inner, game))
                        && theirs.iter().all(|inner| own.contains(inner, game))
                }
                _ if self.adds_up() => true,
                (Written::Forced(_), _) if self.side() != other.side() => false,
                _ => self.number() == other.number() && sorted(self) == sorted(other),
            }
    }

    /// The squares or moves that it is about, with runs written out; or else its words.
    fn atoms(&self, game: GameKind) -> Vec<String> {
        let is_by_square = self.definition.parts == Parts::Squares;
        let words = if is_by_square { self.part_words() } else { self.words() };
        let read = |word: String| match self.definition.shape {
            Shape::Moves | Shape::EachMove => {
                let findings = Findings::default();
                let moves =
                    findings.without_errors(|| game.each_move(&Values::one(&word), &findings));
                moves.map_or(vec![word], |moves| moves.into_iter().map(|name| name.value).collect())
            }
            _ => match game.squares(&word) {
                Ok(squares) => squares.into_iter().map(|(_, name)| name).collect(),
                Err(_) => vec![word],
            },
        };
        words.into_iter().flat_map(read).collect()
    }
}

impl FromIterator<Statement> for Claims {
    fn from_iter<I: IntoIterator<Item = Statement>>(statements: I) -> Self {
        let mut claims = Self::default();
        statements.into_iter().for_each(|statement| claims.set(statement));
        claims
    }
}

impl From<Statement> for Claims {
    fn from(statement: Statement) -> Self {
        Self(vec![statement])
    }
}

impl TryFrom<Claims> for Statement {
    type Error = &'static str;

    fn try_from(Claims(statements): Claims) -> Result<Self, Self::Error> {
        <[_; 1]>::try_from(statements).map(|[only]| only).map_err(|_| "not one claim")
    }
}

/// A statement's value, with a count as a number and a flag as a flag.
struct Typed<'a>(&'a Statement);

impl Serialize for Typed<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match (&self.0.value, self.0.definition.shape, self.0.count()) {
            (_, Shape::Count, Some(count)) => count.serialize(output),
            (_, Shape::Flag, _) => (self.0.word() == "true").serialize(output),
            (Written::Values(values), ..) => values.serialize(output),
            (Written::Forced(forced), ..) => forced.serialize(output),
            (Written::Claims(claims), ..) => claims.serialize(output),
        }
    }
}

impl Serialize for Claims {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut map = output.serialize_map(None)?;
        for group in self.0.chunk_by(|one, other| one.key() == other.key()) {
            let parts = group.iter().filter_map(|one| Some((one.part.clone()?, Typed(one))));
            match group[0].part {
                None => map.serialize_entry(group[0].key(), &Typed(&group[0]))?,
                Some(_) => map.serialize_entry(group[0].key(), &Entries(parts.collect()))?,
            }
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Claims {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Claims {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("claims")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let definition = definitions().find(|definition| definition.key == key);
            let definition = definition.ok_or_else(|| de::Error::unknown_field(&key, &[]))?;
            let values = match definition.shape {
                Shape::Forced { .. } => next_values::<Forced, _>(&mut map, definition)?,
                Shape::Claims => next_values::<Self, _>(&mut map, definition)?,
                _ => next_values::<Values, _>(&mut map, definition)?,
            };
            for (part, value) in values {
                self.insert(Statement { definition, part, value });
            }
        }
        Ok(self)
    }
}

fn next_values<'de, T: DeserializeOwned + Into<Written>, A: MapAccess<'de>>(
    map: &mut A,
    definition: &Definition,
) -> Result<Vec<(Option<Text>, Written)>, A::Error> {
    if definition.parts == Parts::Whole {
        return Ok(vec![(None, map.next_value::<T>()?.into())]);
    }
    let Entries(parts) = map.next_value::<Entries<T>>()?;
    Ok(parts.into_iter().map(|(part, value)| (Some(part), value.into())).collect())
}
