//! What passes between the puzzles page and its script.

use outflank_bridge::actions;
use outflank_story::Story;
use serde::{Deserialize, Serialize};

use super::placement::Chapter;
use super::shelf::{Index, Part};
use crate::clock::Clock;
use crate::record::{Attempt, Stored};
use crate::schedule::Waiting;

/// What the build has written into the page: the route of the packs' index, if there is one, and
/// the chapters of the placement test.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Course(pub(super) Option<String>, pub(super) Vec<Chapter>);

/// A scenario that is tagged as a puzzle: its id, whether it has been solved, and whether the
/// list's filters show it.
#[derive(Debug, Deserialize)]
pub struct OwnPuzzle(pub(super) String, pub(super) bool, pub(super) bool);

actions! {
    pub enum Action {
        /// The next task of the same kind.
        Onward = "onward",
        /// The next of the course's own puzzles, whatever is on the board.
        NextOwn = "next-own",
        Own(String) = "own",
        Practise = "practise",
        /// Fetches again what could not be loaded.
        Retry = "retry",
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    Clock(Clock),
    Record(Stored),
    Waiting(Waiting),
    Own(Vec<OwnPuzzle>),
    /// The fragment, decoded, and whether the query filters the course's own puzzles.
    Address(String, bool),
    /// The answers that a placement test had been given before a reload.
    Answers(Vec<bool>),
    Index(Index),
    Part(String, Part),
    /// The file at this route, or the board of this story, could not be fetched.
    Unreachable(String),
    /// The course no longer has this story.
    Gone(String),
    /// A story, one of its exercises, and `solved`, `missed` or `skipped`.
    Outcome(String, u64, String),
    /// One of the lesson board's own actions, before the board takes it.
    Pressed(String),
    /// The puzzle's link is on the clipboard.
    Copied,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Effect {
    /// Fetch a file of the packs, by its route.
    Fetch { route: String, is_index: bool },
    /// Put a packed puzzle on the stage: an empty board, and what its script is to hold.
    Packed { html: String, story: Story },
    /// Bring a board from another page, or from a saved mistake.
    Bring { story: String, exercise: u64 },
    /// Leave the stage empty.
    Clear,
    /// Make the history entry lead back to here.
    Address { fragment: String, answers: Vec<bool> },
    /// Store a puzzle's first attempt.
    Attempt { attempt: Attempt },
    /// Move an exercise along its waits, or back to the first.
    Answer { story: String, exercise: u64, right: bool },
    /// Tick one of the course's own stories.
    Solved { story: String },
    /// Store the dates on which something was solved, and whose daily puzzle was done.
    Dates { days: Vec<u64>, dailies: Vec<u64> },
    /// Drop a story from practice.
    Forget { story: String },
    /// Store the lesson at which the placement test suggests beginning.
    Placed { lesson: String },
}
