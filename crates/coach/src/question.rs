//! What passes between a page and the search worker, as JSON.

use outflank_engine::reversi::{Position, Square};
use outflank_scenario::reversi::{read_setup, write_position};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Effort, Verdict, judge, remark, values};

/// Work for the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// The answer is a [`Verdict`] with no mistake.
    Values(#[serde(with = "as_letters")] Position, Effort),
    /// The answer is the [`Verdict`] on this move.
    Judge(#[serde(with = "as_letters")] Position, #[serde(with = "as_text")] Square),
    /// A wrong move and a right one. The answer is `MOVES|SENTENCE`, as a lesson board takes it.
    Exercise(
        #[serde(with = "as_letters")] Position,
        #[serde(with = "as_text")] Square,
        #[serde(with = "as_text")] Square,
    ),
}

/// Answers a [`Question`], or says why it makes no sense.
pub fn answer(question: &str) -> Result<String, String> {
    let verdict = match serde_json::from_str(question).map_err(|error| error.to_string())? {
        Question::Values(position, effort) => {
            Verdict { values: values(&position, effort), mistake: None }
        }
        Question::Judge(position, played) => judge(&position, played),
        Question::Exercise(position, wrong, right) => {
            let (line, words) = remark(&position, wrong, right).ok_or("a move is not legal")?;
            return Ok(format!("{line}|{words}"));
        }
    };
    serde_json::to_string(&verdict).map_err(|error| error.to_string())
}

pub(crate) mod as_text {
    use super::{Deserialize, Deserializer, Serializer, Square, de};

    pub(crate) fn serialize<S: Serializer>(square: &Square, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(square)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Square, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

mod as_letters {
    use super::{Deserialize, Deserializer, Position, Serializer, de};

    pub(super) fn serialize<S: Serializer>(position: &Position, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&super::write_position(position))
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Position, D::Error> {
        // A lesson board writes OBF, which has a space and a semicolon.
        let letters = String::deserialize(from)?.replace([' ', ';'], "");
        let setup = super::read_setup(&letters).ok_or_else(|| de::Error::custom("not a board"))?;
        Position::from_setup(setup).map_err(de::Error::custom)
    }
}
