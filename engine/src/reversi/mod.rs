//! Reversi on an 8×8 board.
//!
//! A [`Position`] lists its legal moves. Playing one returns a [`Move`], which says everything
//! that happened: the discs turned, a skipped turn, and the position that follows. A [`Game`] is
//! a start and a list of those.

mod bits;
mod board;
mod budget;
mod direction;
mod eval;
mod fate;
mod game;
mod illegal;
mod kernel;
mod moves;
mod notation;
mod perft;
mod player;
mod position;
pub mod record;
pub mod recursive;
mod search;
mod square;
mod square_set;

pub use crate::replay_error::ReplayError;
pub use budget::{Budget, OutOfBudget};
pub use direction::Direction;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use eval::training;
pub use fate::{Fate, Stability, fate, stable_discs};
pub use game::Game;
pub use illegal::{IllegalMove, Reason};
pub use moves::{Move, Ray};
pub use notation::{Entry, NotationError, WrittenMove, parse_moves};
pub use perft::perft;
pub use player::{Level, Player};
pub use position::{Position, Setup, SetupError};
pub use search::{BestMoves, MoveValue, SEARCH_VERSION, ScoredMove, Solution, Solver};
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareSet, Squares};
