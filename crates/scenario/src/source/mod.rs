//! A scenario as its author wrote it. These types are the format: their doc comments become the
//! JSON Schema's descriptions, which editors show while an author types.

mod claims;
mod read;
mod read_claims;
mod reply;
mod statement;
mod statement_words;
mod values;
mod write;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

pub use claims::{Claims, Forced, Takes};
pub use reply::{FullReply, Reply};
pub use statement::Statement;
pub(crate) use values::range_in;
pub use values::{Entries, GameKind, PerSide, Side, Values};
pub use write::Outline;

use crate::yaml::{Placed, Text};

/// The newest version of the format that this program reads.
pub const FORMAT: u32 = 1;

/// A board example that the build replays and proves.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Outflank scenario")]
pub struct Source {
    /// The version of the format; 1 when absent.
    pub format: Option<u32>,
    /// The name shown above the board and in the gallery.
    pub title: Text,
    /// One sentence for the gallery and for search.
    pub summary: Option<Text>,
    /// Words to filter the gallery by.
    pub tags: Option<Values>,
    /// Which game this is; Reversi when absent.
    pub game: Option<GameKind>,
    /// Moves from the opening position, such as `f5 d6 c3`.
    pub from: Option<Values>,
    /// Instead of `from`: eight rows with a1 at the top left (X black, O white, . empty).
    pub board: Option<Values>,
    /// With `board`: the side to move.
    pub turn: Option<Placed<Side>>,
    /// Claims about the first position, to back the title and the summary.
    pub expect: Option<Claims>,
    /// What the reader goes through, in order.
    pub steps: Vec<Step>,
}

/// One thing to show or to ask.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A question that makes this step an exercise. `play` is then the answer that the story
    /// continues with.
    pub ask: Option<Text>,
    /// Squares to point out while the question is open.
    pub ask_mark: Option<Values>,
    /// Claims about the position in which the question is asked, to back it and its hint.
    pub ask_expect: Option<Claims>,
    /// The right answers: moves, `best`, `winning`, or claims that hold after a right move.
    /// Default: `play`.
    pub accept: Option<Placed<Accept>>,
    /// Help for a reader who asks for it.
    pub hint: Option<Text>,
    /// Words for particular wrong moves, as `{g7: "That opens the corner."}`.
    #[schemars(with = "Option<BTreeMap<String, Reply>>")]
    pub replies: Option<Entries<Reply>>,
    /// After a right answer, the reader plays on to the end against perfect defence.
    pub play_out: Option<Placed<bool>>,
    /// One move or several. A forced skip happens by itself.
    pub play: Option<Values>,
    /// The caption, in Markdown. `{{ flips }}` and the like insert facts from the engine.
    pub say: Option<Text>,
    /// Squares to point out.
    pub mark: Option<Values>,
    /// Claims about the position after `play`, which the build proves.
    pub expect: Option<Claims>,
    /// Other lines from the position before this step's `play`.
    pub variations: Option<Vec<Variation>>,
}

/// The right answers to an exercise.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Accept {
    /// These moves; or `best` or `winning`, for every such move under perfect play.
    Moves(Values),
    /// Every move after which these claims hold.
    Claims(Box<Claims>),
}

/// Another way that the game could go.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    /// The words on the button that opens it.
    pub title: Text,
    /// Its steps, written like the scenario's own.
    pub steps: Vec<Step>,
}

/// The JSON Schema of a scenario file.
pub fn schema() -> String {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    format!("{:#}", generator.into_root_schema_for::<Source>().as_value())
}
