//! A scenario as its author wrote it: its keys, how they are read and written, and their schema.

mod keys;
mod read;
mod schema;
mod write;

pub use keys::{Accept, DEFAULT_MARGIN, FORMAT, FullReply, Reply, Source, Step, Variation};
pub use schema::schema;
pub use write::Outline;

pub use crate::claims::{Claims, Forced, Statement};
pub use crate::values::{Entries, GameKind, Side, Values};
