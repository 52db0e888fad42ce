//! Reads an author's sentences, and compares what they say with the position.
//!
//! ```text
//! Passage ─ lexicon ─ tagged words ─ grammar ─ statements ─ judge, in a Scene ─ Sentence verdicts
//! ```
//!
//! The lexicon and the grammar are a language's [`Vocabulary`], which is data in its catalogue. The
//! judge knows only tags and roles, so it is the same for every language.
//!
//! This crate serves `outflank-scenario`. It is not for outside use.

mod goal;
mod grid;
mod judge;
mod language;
mod moment;
mod particulars;
mod scene;

pub use goal::{Aim, Goal, goal};
pub use judge::{Doubt, Finding, Sentence, Standing, check};
pub use language::{Passage, Quote, Unit, Vocabulary};
pub use moment::{Board, Moment};
pub use particulars::{Change, Particular, Particulars};
pub use scene::{Backing, Figure, Kind, MoveValues, Oracle, Scene};
