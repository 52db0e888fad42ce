//! Playing a whole game, whichever game it is.
//!
//! A [`Sitting`] is one game and who it is against; the terminal needs no more. A [`Room`] is the
//! play page around one, with the stored games and the line to the match server. Both reach the
//! rules only through [`Playable`].
//!
//! This crate serves the `outflank` binary and its browser modules. It is not for outside use.

mod games;
mod hint;
mod link;
mod opponent;
mod room;
mod sitting;
mod stored;

pub use games::{LevelWords, Playable};
pub use opponent::Opponent;
pub use room::Room;
pub use sitting::{MoveRequest, Sitting};
