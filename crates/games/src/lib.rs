//! Reversi and Checkers as a board needs them. Each is a [`Table`]: it plays a move by name, fills
//! in a frame, tells what happened in messages, and gives the [`Value`] of each [`Fact`].

mod any_table;
mod aside;
pub mod checkers;
mod facts;
pub mod reversi;
mod table;

pub use any_table::AnyTable;
pub use aside::Aside;
pub use facts::{Fact, Reading, Value};
pub use table::{Start, Table, Touch, standing};
