//! The format's keys. `schema.rs` says what each of them means.

use outflank_yaml::{Placed, Text};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::skip_serializing_none;

use crate::claims::Claims;
use crate::values::{Entries, GameKind, Side, Values};

/// The newest version of the format that this program reads.
pub const FORMAT: u32 = 1;

/// How many discs a `good` move may lose unless its step says: anything short of a mistake.
pub const DEFAULT_MARGIN: u32 = 3;

/// A board example that the build replays and proves.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub format: Option<u32>,
    pub title: Text,
    pub summary: Option<Text>,
    pub tags: Option<Values>,
    pub game: Option<GameKind>,
    pub from: Option<Values>,
    pub board: Option<Values>,
    pub turn: Option<Placed<Side>>,
    pub expect: Option<Claims>,
    pub steps: Vec<Step>,
}

/// One thing to show or to ask.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub ask: Option<Text>,
    pub ask_mark: Option<Values>,
    pub ask_expect: Option<Claims>,
    pub drill: Option<Placed<bool>>,
    pub accept: Option<Placed<Accept>>,
    pub margin: Option<Placed<u32>>,
    pub hint: Option<Text>,
    pub replies: Option<Entries<Reply>>,
    pub play_out: Option<Placed<bool>>,
    pub play: Option<Values>,
    pub say: Option<Text>,
    pub mark: Option<Values>,
    pub expect: Option<Claims>,
    pub variations: Option<Vec<Variation>>,
}

impl Step {
    /// Whether its `accept` is just this word.
    pub fn accepts(&self, word: &str) -> bool {
        matches!(&self.accept, Some(Placed { value: Accept::Moves(moves), .. }) if moves.is(word))
    }
}

/// The right answers to an exercise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Accept {
    /// These moves; or `best` or `winning`, for every such move under perfect play; or `good`.
    Moves(Values),
    /// Every move after which these claims hold.
    Claims(Box<Claims>),
}

/// Another way that the game could go.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    pub title: Text,
    pub steps: Vec<Step>,
}

/// Words for a wrong move, with what backs them.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FullReply {
    pub say: Text,
    pub show: Option<Values>,
    pub expect: Option<Claims>,
}

/// A [`FullReply`] that is written as its words alone when it has nothing else.
#[derive(Clone, Debug, Default)]
pub struct Reply(pub FullReply);

impl From<Text> for Reply {
    fn from(say: Text) -> Self {
        Self(FullReply { say, ..FullReply::default() })
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            FullReply { say, show: None, expect: None } => say.serialize(output),
            full => full.serialize(output),
        }
    }
}

impl<'de> Deserialize<'de> for Reply {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum AnyForm {
            Words(Text),
            Full(Box<FullReply>),
        }
        Ok(match AnyForm::deserialize(input)? {
            AnyForm::Words(say) => say.into(),
            AnyForm::Full(full) => Self(*full),
        })
    }
}
