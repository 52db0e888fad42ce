//! Game and position files.
//!
//! [`read`] decodes the bytes, tells the format by its content, and hands each game's moves to the
//! rules. A bad game becomes a [`Record`] with an error and the moves before it.
//!
//! ```
//! use outflank_engine::reversi::record::{Format, read};
//!
//! let file = read(b"f5d6c3\nf5 a1 c3\n")?;
//! assert_eq!(file.format(), Format::Transcript);
//! let [good, bad] = file.records() else { panic!("two games") };
//! assert_eq!(good.to_pgn(), "[Event \"?\"]\n\n1. f5 d6 2. c3 *\n");
//! assert_eq!(bad.game().to_string(), "f5");
//! assert!(bad.error().unwrap().to_string().starts_with("line 2, move 2: a1 touches no disc"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod builder;
mod edax;
mod export;
mod fields;
mod file;
mod game_record;
mod ggf;
mod line;
mod link;
mod obf;
mod pgn;
mod properties;
mod quest;
mod runs;
mod sgf;
mod table;
mod transcript;
mod unread;
mod wthor;

pub use crate::files::{Notes, RecordError};
pub use file::{Format, GameFile, read, read_with_names};
#[doc(hidden)]
pub use file::{read_each, read_text};
pub use game_record::Record;
pub use obf::{PositionRecord, read_positions, write_position};
pub use wthor::Names;
