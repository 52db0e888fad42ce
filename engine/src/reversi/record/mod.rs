//! Game and position files.

mod board;
mod obf;

pub use crate::files::RecordError;
pub use obf::{PositionRecord, read_positions, write_position};
