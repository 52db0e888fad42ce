//! Scenarios: their format, their proofs, and how a reader moves through one.
//!
//! At build time, [`yaml`] reads a file into a [`source::Source`], and [`verify`] replays it and
//! proves its claims. The result is a [`Scenario`], whose HTML carries a [`Story`] as JSON. In the
//! browser a [`Session`] replays that story and answers the reader. Both ends draw through
//! [`render`], and reach a game's rules only through [`Table`].
//!
//! This crate serves the `outflank` binary and its browser modules. It is not for outside use.

pub mod checkers;
mod decode;
mod problem;
mod proofs;
pub mod render;
pub mod reversi;
mod scenario;
pub mod source;
mod table;
mod verify;
pub mod words;
pub mod yaml;

pub use decode::{Undecodable, decode};
pub use outflank_games::Start;
pub use problem::{Problem, Severity, suggest};
pub use proofs::Proofs;
pub use scenario::Scenario;
pub use source::{GameKind, schema};
pub use table::{Message, Table, Touch};
pub use verify::{AnyTable, ClaimSet, Report, verify, verify_strictly};
