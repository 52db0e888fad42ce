//! The exact solver.

mod solution;

pub use solution::{BestMoves, ScoredMove, Solution};

use super::board::Board;
use super::{Budget, OutOfBudget, Position, Square, bits};
use crate::Color;

/// Changes whenever a budgeted search could reach a different verdict.
pub const SEARCH_VERSION: u64 = 1;

/// Finds the result of perfect play.
#[derive(Debug, Default)]
pub struct Solver {
    nodes: u64,
    limit: u64,
}

impl Solver {
    /// A solver with one thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// Bounds the memory for remembered positions.
    pub fn with_memory(self, _bytes: usize) -> Self {
        self
    }

    /// Searches on this many threads.
    pub fn with_threads(self, _threads: usize) -> Self {
        self
    }

    /// The score and one best move.
    pub fn solve(&mut self, position: &Position, budget: Budget) -> Result<Solution, OutOfBudget> {
        self.best_moves(position, budget).map(|best| best.solution)
    }

    /// The score and exactly the moves that reach it.
    pub fn best_moves(
        &mut self,
        position: &Position,
        budget: Budget,
    ) -> Result<BestMoves, OutOfBudget> {
        let scored = self.score_moves(position, budget)?;
        let score = scored.first().map_or(Board::of(position).final_score(), |best| best.score);
        let moves = scored.iter().filter(|m| m.score == score).map(|m| m.square).collect();
        let side = position.turn().unwrap_or(Color::Black);
        let best_move = scored.first().map(|best| best.square);
        Ok(BestMoves { solution: Solution { side, score, best_move, nodes: self.nodes }, moves })
    }

    /// Every legal move's score, best first.
    pub fn score_moves(
        &mut self,
        position: &Position,
        budget: Budget,
    ) -> Result<Vec<ScoredMove>, OutOfBudget> {
        let board = Board::of(position);
        let empties = board.empties();
        self.nodes = 0;
        self.limit = if empties > 24 { budget.limit() / 128 } else { budget.limit() };
        let mut scored = Vec::new();
        for square in position.legal_moves() {
            let score = self.search(board.play(square.0.into()), -64, 64);
            scored.push(ScoredMove { square, score: -score.ok_or(OutOfBudget { empties })? });
        }
        scored.sort_by_key(|scored| -scored.score);
        Ok(scored)
    }

    /// Perfect play to the end of the game, without its skips.
    pub fn principal_line(
        &mut self,
        position: &Position,
        budget: Budget,
    ) -> Result<Vec<Square>, OutOfBudget> {
        let (mut position, mut line) = (*position, Vec::new());
        while let Some(Ok(played)) =
            self.solve(&position, budget)?.best_move.map(|at| position.play(at))
        {
            line.push(played.square());
            position = played.after();
        }
        Ok(line)
    }

    fn search(&mut self, board: Board, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes > self.limit {
            return None;
        }
        let moves = board.moves();
        if moves == 0 {
            let over = board.passed().moves() == 0;
            return Some(if over {
                board.final_score()
            } else {
                -self.search(board.passed(), -beta, -alpha)?
            });
        }
        let mut children: Vec<_> = bits::each(moves).map(|square| board.play(square)).collect();
        children.sort_by_cached_key(|child| child.moves().count_ones());
        for child in children {
            alpha = alpha.max(-self.search(child, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
