//! What the game files of Reversi and Checkers have in common.

mod encoding;
mod error;
mod notes;
pub(crate) mod tagged;
mod text;

pub(crate) use encoding::decode;
pub use error::RecordError;
pub use notes::Notes;
pub(crate) use text::{excerpt, head, is_square, newlines, tidy};
