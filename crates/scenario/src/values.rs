//! The small values that a scenario is written in.

use std::fmt;
use std::marker::PhantomData;

use outflank_engine::Color;
use outflank_games::AnyTable;
use outflank_words::{narrow, say};
use outflank_yaml::{Node, Place, Placed, Text, range_in};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The game that a scenario is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    #[default]
    Reversi,
    Checkers,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Reversi, Self::Checkers];

    pub const fn of(table: &AnyTable) -> Self {
        match table {
            AnyTable::Reversi(_) => Self::Reversi,
            AnyTable::Checkers(_) => Self::Checkers,
        }
    }

    /// The name used in files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Reversi => "reversi",
            Self::Checkers => "checkers",
        }
    }
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub(crate) fn read(node: &Node<'_>) -> Option<Placed<Self>> {
        node.choice(&[("black", Self::Black), ("white", Self::White)])
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::Black => Self::Black,
            Side::White => Self::White,
        }
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

/// One value, or a list of them: squares, moves, tags or rows.
#[derive(Clone, Debug, Default)]
pub struct Values {
    pub items: Vec<Text>,
    /// Whether it was written as a list. Where squares are numbers, `[2]` is a square and `2` a count.
    pub listed: bool,
    pub place: Place,
}

impl Values {
    /// A single value without brackets.
    pub fn one(item: impl ToString) -> Self {
        Self { listed: false, ..Self::from_iter([item]) }
    }

    pub(crate) fn read(node: &Node<'_>) -> Option<Self> {
        Some(Self { items: node.texts()?, listed: node.as_str().is_none(), place: node.place() })
    }

    /// Every word of every item with its place, so that `a1 b2`, `a1, b2` and `[a1, b2]` agree.
    pub fn words(&self) -> impl Iterator<Item = Placed<&str>> {
        self.items.iter().flat_map(|item| {
            let words = item.value.split(|c: char| c.is_whitespace() || ",，、".contains(c));
            words.filter(|word| !word.is_empty()).map(|word| Placed {
                value: word,
                place: item.place_of(range_in(&item.value, word)),
            })
        })
    }

    /// Whether just this word was written, in any case or width.
    pub fn is(&self, word: &str) -> bool {
        self.only_word().is_some_and(|only| narrow(only).eq_ignore_ascii_case(word))
    }

    /// The one word that was written, if there is just one.
    pub fn only_word(&self) -> Option<&str> {
        let mut words = self.words();
        words.next().filter(|_| words.next().is_none()).map(|word| word.value)
    }
}

impl From<Text> for Values {
    fn from(text: Text) -> Self {
        Self { place: text.place.clone(), items: vec![text], listed: false }
    }
}

impl<T: ToString> FromIterator<T> for Values {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items = items.into_iter().map(|item| item.to_string().into()).collect();
        Self { items, listed: true, place: Place::default() }
    }
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.items.as_slice() {
            [only] if !self.listed => only.serialize(output),
            items => items.serialize(output),
        }
    }
}

impl<'de> Deserialize<'de> for Values {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum AnyForm {
            One(String),
            List(Vec<String>),
            Number(u32),
            Flag(bool),
        }
        Ok(match AnyForm::deserialize(input)? {
            AnyForm::One(item) => Self::one(item),
            AnyForm::List(items) => items.into_iter().collect(),
            AnyForm::Number(number) => Self::one(number),
            AnyForm::Flag(flag) => Self::one(flag),
        })
    }
}

/// Values under keys of the author's choosing, such as squares or moves.
#[derive(Clone, Debug, Default)]
pub struct Entries<T = Text>(pub Vec<(Text, T)>);

impl<T> Entries<T> {
    pub(crate) fn read<'a>(node: &Node<'a>, read: impl Fn(&Node<'a>) -> Option<T>) -> Option<Self> {
        let entries = node.entries()?.into_iter().filter_map(|(key, value)| {
            if !value.is_blank() {
                return Some((key, read(&value)?));
            }
            value.error(match key.value.contains('：') {
                true => say!("yaml-wide-colon"),
                false => say!("scenario-no-value", key = key.value),
            })
        });
        Some(Self(entries.collect()))
    }
}

impl<T: Serialize> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct InOrder<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for InOrder<T> {
            type Value = Entries<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("keys with values")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(Entries)
            }
        }
        input.deserialize_map(InOrder(PhantomData))
    }
}
