//! Says why a Reversi move was a mistake, in facts checked on the board.
//!
//! The search [`values`] every move. If one is clearly worse than another, `comparison` plays both
//! out, and each of the `ideas` looks for its own difference between the two lines. The first that
//! finds one words the [`Mistake`]; if none does, no reason is given.
//!
//! Every search is new and bounded by nodes, so a question gets the same answer on every machine.
//! A page sends a [`Question`] to the search worker, which calls [`answer`].
//!
//! This crate serves the browser modules. It is not for outside use.

mod comparison;
mod exercise;
mod ideas;
mod mistake;
mod question;
mod value;
mod words;

pub use exercise::remark;
pub use ideas::Idea;
pub use mistake::{Mistake, Verdict, judge};
pub use question::{Question, answer};
pub use value::{Effort, Loss, Value, values};
