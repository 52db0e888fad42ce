//! Searches Reversi games for positions that teach something, and writes them as scenarios.
//!
//! A [`Query`] is a list of terms, each naming one of the `conditions`. A [`Finder`] takes games
//! from a file or from [`SelfPlay`], and `matching` tries their positions, cheapest test first.
//! `draft` words each match as a scenario, which becomes a [`Hit`] only once it has been verified.
//!
//! This crate serves the `outflank` binary. It is not for outside use.

mod condition;
mod conditions;
mod draft;
mod evidence;
mod finder;
mod listing;
mod matching;
mod query;
mod self_play;
mod spot;
mod wording;
mod words;

pub use conditions::reference;
pub use finder::{Finder, Games, Hit, PackedGame};
pub use query::{Query, WrittenQuery};
pub use self_play::SelfPlay;
