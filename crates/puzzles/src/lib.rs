//! Packed puzzles.
//!
//! A [`Pack`] is a text file with one [`Puzzle`] on each line. The build and the browser read the
//! same lines, and [`Puzzle::story`] makes one into what a lesson board plays. Nothing here
//! searches: `outflank-miner` makes puzzles, and says what is wrong with one.
//!
//! This crate serves the `outflank` binary and its browser modules. It is not for outside use.

mod fault;
mod line;
mod pack;
mod puzzle;
mod story;
mod theme;

pub use fault::{Cause, Fault, Field};
pub use pack::Pack;
pub use puzzle::{Credit, MOST_PROVED_EMPTIES, Puzzle, PuzzleGoal, id_of};
pub use theme::Theme;
