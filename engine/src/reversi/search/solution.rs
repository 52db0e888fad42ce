//! What the solver reports.

use crate::reversi::{Square, SquareSet};
use crate::{ByColor, Color};

/// The result of perfect play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) side: Color,
    pub(super) score: i32,
    pub(super) best_move: Option<Square>,
    pub(super) nodes: u64,
}

impl Solution {
    /// The final lead in discs of the side to move, with empty squares going to the winner. For a
    /// finished game it is Black's.
    pub const fn score(&self) -> i32 {
        self.score
    }

    /// The same result as each side's share of the 64 squares.
    pub fn discs(&self) -> ByColor<u32> {
        let lead = |side| if side == self.side { self.score } else { -self.score };
        ByColor::from_fn(|side| (32 + lead(side) / 2).unsigned_abs())
    }

    /// A move that reaches the score, or `None` once the game is over.
    pub const fn best_move(&self) -> Option<Square> {
        self.best_move
    }

    /// How many positions the search visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// A [`Solution`] with every move that reaches its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestMoves {
    pub(super) solution: Solution,
    pub(super) moves: SquareSet,
}

impl BestMoves {
    /// Exactly the best moves. Empty only when the game is over.
    pub const fn moves(&self) -> SquareSet {
        self.moves
    }

    /// The score that they reach, as in [`Solution::score`].
    pub const fn score(&self) -> i32 {
        self.solution.score
    }

    /// The score, the final discs and the work done.
    pub const fn solution(&self) -> Solution {
        self.solution
    }
}

/// A legal move and its exact score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    pub(super) square: Square,
    pub(super) score: i32,
}

impl ScoredMove {
    /// Where the disc is placed.
    pub const fn square(&self) -> Square {
        self.square
    }

    /// The mover's final lead in discs if both sides play perfectly afterwards.
    pub const fn score(&self) -> i32 {
        self.score
    }
}
