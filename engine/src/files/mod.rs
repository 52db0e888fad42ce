//! What the game files of Reversi and Checkers have in common.

mod error;
mod notes;
pub(crate) mod tagged;
mod text;

pub use error::RecordError;
pub use notes::Notes;
pub(crate) use text::{decode, excerpt, latin1};
