//! Mines games for puzzles.
//!
//! [`mine`] takes [`Games`], from a file or from self-play, and fills `shelves`: so many puzzles for
//! each number of empty squares. `sift` says whether a position has a clear answer and a real
//! temptation, `themes` says what it teaches, and a [`panel`] of simulated players rates it.
//! [`flaws`] is the build's check of a puzzle that has been written down.
//!
//! Every search is bounded by nodes and every choice is seeded, so the same request gives the same
//! puzzles on any number of threads.
//!
//! This crate serves the `outflank` binary. It is not for outside use.

mod flaws;
mod games;
mod mine;
pub mod panel;
pub mod rating;
mod shelves;
mod sift;
mod themes;

pub use flaws::{Flaw, flaws};
pub use games::{Games, KeptGame};
pub use mine::{Headway, mine};
pub use themes::ideas_of;
