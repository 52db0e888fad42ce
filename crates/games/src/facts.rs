//! What can be read off a board. A caption quotes a fact, a claim is compared with it, and the
//! browser reads it again, all through its one definition.

use outflank_engine::{Color, Outcome};
use outflank_view::Piece;
use outflank_words::{Argument, Message, all, say};

/// One fact about the positions of the game `G`.
#[derive(Debug)]
pub struct Fact<G> {
    pub name: &'static str,
    pub reading: Reading<G>,
}

/// What a fact is about, and how it is read.
#[derive(Debug)]
pub enum Reading<G> {
    Position(fn(&G) -> Value),
    /// It has no value before the first move.
    LastMove(fn(&G) -> Option<Value>),
    /// As in `discs.black`.
    Side(fn(&G, Color) -> Value),
    /// As in `squares.a1`. It has no value if that is no square.
    Square(fn(&G, &str) -> Option<Value>),
}

impl<G> Fact<G> {
    /// `detail` is the side or the square, for a fact that has one.
    pub fn value(&self, game: &G, detail: Option<&str>) -> Option<Value> {
        match (&self.reading, detail) {
            (Reading::Position(read), None) => Some(read(game)),
            (Reading::LastMove(read), None) => read(game),
            (Reading::Side(read), Some(key)) => {
                Color::ALL.into_iter().find(|side| side.key() == key).map(|side| read(game, side))
            }
            (Reading::Square(read), Some(square)) => read(game, square),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Count(u32),
    Flag(bool),
    /// Squares or moves, in the game's usual order.
    Names(Vec<String>),
    /// From the smallest up.
    Sizes(Vec<u32>),
    Side(Option<Color>),
    /// `None` while the game goes on.
    Outcome(Option<Outcome>),
    /// Whose disc or piece a square holds.
    Holder(Option<Color>),
    Piece(Option<Piece>),
    /// Words that the build makes, such as "3 discs".
    Phrase(Message),
    /// The same for the computer's opinion. They say that they are one.
    Estimate(Message),
}

impl Value {
    pub fn names(items: impl IntoIterator<Item: ToString>) -> Self {
        Self::Names(items.into_iter().map(|item| item.to_string()).collect())
    }

    pub fn sizes(sizes: impl IntoIterator<Item = u32>) -> Self {
        // At most 16 values: inserting in order spares the browser module a sort routine.
        let mut sorted = Vec::new();
        for size in sizes {
            sorted.insert(sorted.partition_point(|&other| other < size), size);
        }
        Self::Sizes(sorted)
    }

    /// As a scenario file spells it, whatever the language.
    pub fn notation(&self) -> String {
        match self {
            Self::Count(count) => count.to_string(),
            Self::Names(names) => names.join(" "),
            Self::Sizes(sizes) => Self::names(sizes).notation(),
            Self::Flag(flag) => if *flag { "true" } else { "false" }.into(),
            Self::Side(Some(side))
            | Self::Holder(Some(side))
            | Self::Outcome(Some(Outcome::Win(side))) => side.key().into(),
            Self::Outcome(Some(Outcome::Draw)) => "draw".into(),
            Self::Side(None) | Self::Outcome(None) => "none".into(),
            Self::Phrase(words) | Self::Estimate(words) => words.id().into(),
            Self::Holder(None) | Self::Piece(None) => "empty".into(),
            Self::Piece(Some(Piece { color, king })) => {
                [color.key(), if *king { " king" } else { " man" }].concat()
            }
        }
    }
}

/// As a caption says it.
impl From<Value> for Argument {
    fn from(value: Value) -> Self {
        match value {
            Value::Count(count) => count.into(),
            Value::Phrase(words) | Value::Estimate(words) => words.into(),
            Value::Flag(flag) => say!("fact-flag", flag).into(),
            Value::Names(names) => all(names),
            Value::Sizes(sizes) => all(sizes),
            Value::Side(Some(side))
            | Value::Holder(Some(side))
            | Value::Outcome(Some(Outcome::Win(side))) => side.into(),
            Value::Outcome(Some(Outcome::Draw)) => say!("fact-draw").into(),
            Value::Side(None) | Value::Outcome(None) => say!("none").into(),
            Value::Holder(None) | Value::Piece(None) => say!("fact-empty").into(),
            Value::Piece(Some(Piece { color, king })) => {
                say!("fact-piece", side = color, king).into()
            }
        }
    }
}
