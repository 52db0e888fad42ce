//! What the explorer and the review exchange with their script, besides presses and markup.

use outflank_coach::{Assessment, Enquiry};
use outflank_words::Message;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum StudyNews {
    /// Start again from the part of an address after its `#`.
    Link {
        fragment: String,
        /// What was wrong with the files that it came from.
        problems: Vec<Message>,
        /// This visit's mistakes have been kept for practice before, and may since have been erased.
        was_kept: bool,
    },
    /// The search worker's answer, unless it failed.
    Assessed(Enquiry, Option<Assessment>),
    /// The position of each mistake that is kept for practice.
    Practised(Vec<String>),
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StudyEffect {
    /// The state as a fragment. If it `discards` something, the browser's Back brings that back.
    Address {
        fragment: String,
        discards: bool,
    },
    /// What the search worker should be doing now.
    Consult {
        enquiry: Option<Enquiry>,
    },
    Exported {
        text: String,
    },
    /// These are the reader's mistakes in a game, and no others are.
    Keep {
        game: u32,
        mistakes: Vec<FoundMistake>,
    },
    /// The reader did not play the side whose mistakes were kept.
    Withdraw {
        game: u32,
    },
}

/// A record of the `mistakes` store.
#[derive(Debug, Serialize)]
pub struct FoundMistake {
    pub(crate) position: String,
    pub(crate) wrong: &'static str,
    pub(crate) right: Vec<&'static str>,
    pub(crate) reason: Message,
    /// A route, or nothing.
    pub(crate) lesson: &'static str,
}
