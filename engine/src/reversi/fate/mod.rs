//! "Can this disc ever flip?"
//!
//! First the quick proofs of `stable` are tried. Then `hunt` looks for a line that flips the disc:
//! the shortest if there is a short one, else by seeded playouts, and last by trying every
//! continuation, which also proves a disc stable. Nothing here needs the evaluation or the solver,
//! so a lesson page can carry it.

mod hunt;
mod stable;

use std::fmt;

pub use stable::stable_discs;

use outflank_words::{Message, say};

use super::{Budget, Direction, Position, Square, SquareSet};
use crate::words::write_english;

/// What can become of a disc.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// These legal moves flip it, with the last of them. Skipped turns are left out.
    Flips(Vec<Square>),
    /// No legal continuation flips it.
    Stable(Stability),
    /// The budget ran out before either was shown, or the square is empty.
    Unknown,
}

/// Why a disc can never flip. It prints as a sentence for a learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stability {
    /// It stands in a corner.
    Corner,
    /// Nobody can move.
    GameOver,
    /// Discs of its own colour join it to this corner along an edge.
    JoinedToCorner(Square),
    /// It stands on an edge that has no empty square.
    FullEdge,
    /// It stands on an edge, and no order of filling that edge traps it.
    SafeOnEdge,
    /// Its row, its column and both its diagonals are full.
    FullLines,
    /// Each line through it is full, or closed by discs that cannot flip.
    Sheltered,
    /// Every legal continuation was tried.
    NoContinuation,
}

impl Stability {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match *self {
            Self::Corner => say!("stable-corner"),
            Self::GameOver => say!("stable-game-over"),
            Self::JoinedToCorner(corner) => say!("stable-joined", corner),
            Self::FullEdge => say!("stable-full-edge"),
            Self::SafeOnEdge => say!("stable-safe-on-edge"),
            Self::FullLines => say!("stable-full-lines"),
            Self::Sheltered => say!("stable-sheltered"),
            Self::NoContinuation => say!("stable-no-continuation"),
        }
    }
}

impl fmt::Display for Stability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_english(f, &self.message())
    }
}

/// Finds a short legal line that flips the disc on `square`, or proves that there is none. The
/// answer is the same on every machine.
///
/// ```
/// use outflank_engine::reversi::{Budget, Fate, Game, Stability, fate};
///
/// let position = "f5 f6 f7 g7 h7 h8 e6 h6".parse::<Game>()?.position();
/// let reason = Stability::JoinedToCorner("h8".parse()?);
/// assert_eq!(fate(&position, "h7".parse()?, Budget::PROOF), Fate::Stable(reason));
/// assert!(matches!(fate(&position, "e4".parse()?, Budget::PROOF), Fate::Flips(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fate(position: &Position, square: Square, budget: Budget) -> Fate {
    if position.disc_at(square).is_none() {
        Fate::Unknown
    } else if stable_discs(position).contains(square) {
        Fate::Stable(simplest_reason(position, square))
    } else {
        hunt::hunt(position, square, budget)
    }
}

/// Explains a disc that [`stable_discs`] found.
fn simplest_reason(position: &Position, square: Square) -> Stability {
    let is_full = |way| square.toward(way).all(|next| position.disc_at(next).is_some());
    let corner_joined = |way| {
        let alike =
            square.toward(way).all(|next| position.disc_at(next) == position.disc_at(square));
        square.toward(way).last().filter(|&end| alike && SquareSet::CORNERS.contains(end))
    };
    let along_edge = match (square.row(), square.column()) {
        (0 | 7, 0 | 7) => return Stability::Corner,
        (0 | 7, _) => Some([Direction::Left, Direction::Right]),
        (_, 0 | 7) => Some([Direction::Up, Direction::Down]),
        _ => None,
    };
    if let Some(corner) = along_edge.into_iter().flatten().find_map(corner_joined) {
        return Stability::JoinedToCorner(corner);
    }
    match along_edge {
        _ if position.turn().is_none() => Stability::GameOver,
        Some(ways) if ways.into_iter().all(is_full) => Stability::FullEdge,
        Some(_) => Stability::SafeOnEdge,
        None if Direction::ALL.into_iter().all(is_full) => Stability::FullLines,
        None => Stability::Sheltered,
    }
}
