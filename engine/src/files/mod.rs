//! What the game files of Reversi and Checkers have in common.

mod error;
mod text;

pub use error::RecordError;
pub(crate) use text::{decode, excerpt};
