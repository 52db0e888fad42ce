//! The rules behind Outflank. The site's build, its pages, the terminal and the match server all
//! run this one engine. It touches no file, reads no clock and prints nothing.
//!
//! ```
//! use outflank_engine::reversi::Position;
//!
//! let played = Position::opening().play("f5".parse()?)?;
//! assert_eq!(played.flips().to_string(), "e5");
//! assert_eq!(played.after().discs().black, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod cause;
pub mod checkers;
mod color;
mod files;
mod replay_error;
pub mod reversi;
mod words;

pub use color::{ByColor, Color, Outcome};

/// The version of the rules, which lessons name as what they were verified against. It rises
/// whenever a change could alter which moves are legal, what they do, or who wins.
pub const RULES_VERSION: u32 = 1;
