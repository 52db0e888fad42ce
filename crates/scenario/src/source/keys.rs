//! The format's keys. `schema.rs` says what each of them means.

use outflank_yaml::{Placed, Text};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::claims::Claims;
use crate::values::{Entries, GameKind, Side, Values};

/// The newest version of the format that this program reads.
pub const FORMAT: u32 = 1;

/// How many discs a `good` move may lose unless its step says: anything short of a mistake.
pub const DEFAULT_MARGIN: u32 = 3;

/// A board example that the build replays and proves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<u32>,
    pub title: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Placed<Side>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect: Option<Claims>,
    pub steps: Vec<Step>,
}

/// One thing to show or to ask.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask_mark: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask_expect: Option<Claims>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drill: Option<Placed<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accept: Option<Placed<Accept>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<Placed<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replies: Option<Entries<Reply>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play_out: Option<Placed<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub say: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect: Option<Claims>,
    #[serde(skip_serializing_if = "Option::is_none")]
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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FullReply {
    pub say: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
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
