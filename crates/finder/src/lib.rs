//! Searches Reversi games for positions that teach something, and writes them as scenarios.
//!
//! A [`Query`] is a list of terms, each naming one of the `conditions`. A [`Search`] takes games
//! from a file or from [`SelfPlay`], and `matching` tries their positions, cheapest test first.
//! `draft` words each match as a scenario, which becomes a [`Hit`] only once it has been verified.
//!
//! This crate serves the `outflank` binary. It is not for outside use.

mod conditions;
mod draft;
mod listing;
mod matching;
mod query;
mod search;
mod self_play;
mod spot;
mod symmetry;

pub use conditions::catalogue;
pub use query::{Query, Request};
pub use search::{Games, Hit, Search};
pub use self_play::SelfPlay;
