//! Checkers by the rules of English draughts.
//!
//! A [`Position`] lists its legal moves, each a [`Move`] that says everything that happened: the
//! path, the pieces taken, a crowning. Draws depend on what came before, so it takes a [`Game`] to
//! know that play is over. A move is given whole as a [`Route`], or a hop at a time to
//! [`Game::enter`].
//!
//! ```
//! use outflank_engine::checkers::Game;
//!
//! let mut game: Game = "1. 11-15 22-18".parse()?;
//! let refusal = game.play(&"9-13".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "capturing is compulsory, so Black must play 15x22");
//! assert_eq!(game.play(&"15x22".parse()?)?.captured().to_string(), "18");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod computer;
mod entry;
mod evaluation;
mod fen;
mod game;
mod generate;
mod history;
mod illegal;
mod moves;
mod notation;
mod perft;
mod position;
mod proof;
pub mod record;
mod square;

pub use crate::replay_error::ReplayError;
pub use computer::{Level, choose_move};
pub use entry::{PartialMove, Progress};
pub use game::{Ending, Game};
pub use illegal::{IllegalMove, Reason};
pub use moves::Move;
pub use notation::{NotationError, Route, WrittenMove, parse_moves};
pub use perft::perft;
pub use position::{Piece, Position, Setup, SetupError};
pub use proof::{PROOF_NODES, Proof, forced_win};
pub use square::{ParseSquareError, Square, SquareSet};
