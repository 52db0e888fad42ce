//! Game files in Portable Draughts Notation.
//!
//! ```
//! use outflank_engine::checkers::record::{is_pdn, read};
//!
//! let file = b"[Black \"Ada\"]\n1. 11-15 22-18 2. 15x22 1-0";
//! assert!(is_pdn(file));
//! assert_eq!(read(file)[0].game().to_string(), "11-15 22-18 15x22");
//! ```

mod export;
mod file;
mod game_record;
mod moves;
mod notation;
mod start;

pub use crate::files::{Notes, RecordError};
pub(crate) use file::holds_draughts;
#[doc(hidden)]
pub use file::read_each;
pub use file::{is_pdn, read};
pub use game_record::Record;
