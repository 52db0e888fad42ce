//! A player's own games, from any number of files.
//!
//! Each [`File`] is read once, and can be stored. An [`Archive`] holds them and counts a game that
//! several have only once. A [`Filter`] makes a [`Selection`] of its games, and a [`Survey`] says
//! which of those reach a position, in any symmetry and order of moves, and how they went on.

mod archive;
mod entry;
mod file;
mod filter;
mod labels;
mod repeats;
mod search;
mod stored;
mod survey;
mod tags;

pub use archive::{Archive, ArchivedGame, GamePlace};
pub use file::File;
pub use filter::{Filter, Selection};
pub use stored::Unreadable;
pub use survey::{Continuation, Survey, Tally, twins};
pub use tags::recorded_score;
