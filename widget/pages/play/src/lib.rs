//! Playing a whole game, whichever game it is.
//!
//! A [`Sitting`] is one game and who it is against; the terminal needs no more. A [`Room`] is the
//! play page around one: it takes an event, and answers with HTML and with work for the page, such
//! as saving the game or asking the computer. Both reach the rules only through [`Playable`].
//!
//! This crate serves the `outflank` binary and its browser modules. It is not for outside use.

#[cfg(feature = "browser")]
pub mod browser;
mod games;
mod link;
mod opponent;
mod room;
mod sitting;

pub use games::{Level, Playable};
pub use opponent::{Computer, Opponent};
pub use room::Room;
pub use sitting::{Question, Sitting};
