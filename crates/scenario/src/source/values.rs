use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use outflank_engine::Color;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::skip_serializing_none;

use crate::yaml::{Place, Placed, Text};

/// The game that a scenario is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    #[default]
    Reversi,
    Checkers,
}

impl GameKind {
    /// The name used in files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Reversi => "reversi",
            Self::Checkers => "checkers",
        }
    }
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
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

/// A value for either side, or for both.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct PerSide<T> {
    pub black: Option<T>,
    pub white: Option<T>,
}

impl<T> PerSide<T> {
    /// The values that were written.
    pub fn iter(&self) -> impl Iterator<Item = (Color, &T)> {
        let sides = Color::ALL.into_iter().zip([&self.black, &self.white]);
        sides.filter_map(|(side, value)| Some((side, value.as_ref()?)))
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

    /// Every word of every item with its place, so that `a1 b2`, `a1, b2` and `[a1, b2]` agree.
    pub fn words(&self) -> impl Iterator<Item = Placed<&str>> {
        self.items.iter().flat_map(|item| {
            let words = item.value.split(|c: char| c.is_whitespace() || c == ',');
            words.filter(|word| !word.is_empty()).map(|word| Placed {
                value: word,
                place: item.place_of(range_in(&item.value, word)),
            })
        })
    }

    /// The one word that was written, if there is just one.
    pub fn only_word(&self) -> Option<&str> {
        let mut words = self.words();
        words.next().filter(|_| words.next().is_none()).map(|word| word.value)
    }
}

/// Where a slice of a text lies in that text.
pub(crate) fn range_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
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
        enum Written {
            One(String),
            List(Vec<String>),
        }
        Ok(match Written::deserialize(input)? {
            Written::One(item) => Self::one(item),
            Written::List(items) => items.into_iter().collect(),
        })
    }
}

impl JsonSchema for Values {
    fn schema_name() -> Cow<'static, str> {
        "Values".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": ["string", "integer", "array"],
            "items": { "type": ["string", "integer"] },
        })
    }
}

/// Values under keys of the author's choosing, such as squares or moves.
#[derive(Clone, Debug, Default)]
pub struct Entries<T = Text>(pub Vec<(Text, T)>);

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
