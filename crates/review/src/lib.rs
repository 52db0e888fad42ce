//! One reviewed game, for the page `review/` and for `outflank review`.
//!
//! An [`Analysis`] says what the coach should look at next and keeps its answers. It searches
//! nothing itself, so a worker or any number of threads can answer, with the same result. From it
//! come the [`Moment`]s that `listing` chooses, the `summary`, and the two exports of an
//! [`Annotated`] game.
//!
//! This crate serves the `outflank` binary and its browser modules. It is not for outside use.

mod analysis;
mod annotated;
pub mod billing;
mod listing;
mod moment;
mod opening;
mod scenario;
pub mod source;
mod summary;

pub use analysis::{Analysis, Point};
pub use annotated::Annotated;
pub use moment::Moment;
pub use opening::{left_book, opening_named};
pub use summary::{Focus, Phase, PhaseLoss, found};
