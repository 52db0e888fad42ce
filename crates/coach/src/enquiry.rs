//! What a page asks of the coach.

use outflank_engine::reversi::{Position, Square};
use serde::{Deserialize, Serialize};

use crate::mistake::{Assessment, judge};
use crate::notation::{position, square};
use crate::worth::{Effort, values};

/// Work for the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Enquiry {
    /// What each move is worth. The answer names no mistake.
    Values(#[serde(with = "position")] Position, Effort),
    /// The same, and what is wrong with this move.
    Judge(#[serde(with = "position")] Position, #[serde(with = "square")] Square),
}

impl Enquiry {
    /// This searches, so a page leaves it to the worker.
    pub fn answer(self) -> Assessment {
        match self {
            Self::Values(position, effort) => {
                Assessment { values: values(&position, effort), mistake: None }
            }
            Self::Judge(position, played) => judge(&position, played),
        }
    }
}
