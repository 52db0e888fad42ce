//! What each move of a Reversi position is worth: exactly near the end, and by estimate before.

use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Position, Solver, Square, SquareSet};
use outflank_games::reversi::write_position;

use crate::proofs::Proofs;

/// Fixed, so that a faster solver never turns an old course's warning into an error.
pub(crate) const PROVABLE_EMPTIES: u32 = 22;

const ESTIMATE: Budget = Budget::nodes(if cfg!(fuzzing) { 2_000 } else { 3_000_000 });

/// Every legal move of one position, with the mover's final lead in discs after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valuation {
    /// Black, once the game is over.
    pub mover: Color,
    /// Best first, and equals in reading order.
    pub moves: Vec<(Square, i32)>,
    /// Whether the leads are proved. Otherwise they are estimates, which may never fail a build.
    pub is_exact: bool,
}

impl Valuation {
    /// Estimates this close together cannot be told apart.
    pub const NOISE: i32 = 2;
    /// A move that loses this much is a mistake.
    pub const CLEAR_LOSS: i32 = 4;

    fn read(position: &Position, stored: &[(String, i32)], is_exact: bool) -> Self {
        let read = |(name, lead): &(String, i32)| Some((name.parse().ok()?, *lead));
        let mut moves: Vec<(Square, i32)> = stored.iter().filter_map(read).collect();
        moves.sort_by_key(|&(square, lead)| (-lead, square));
        Self { mover: position.turn().unwrap_or(Color::Black), moves, is_exact }
    }

    /// The lead after the best move; 0 if there is no move.
    pub fn best(&self) -> i32 {
        self.moves.first().map_or(0, |&(_, lead)| lead)
    }

    pub fn best_moves(&self) -> SquareSet {
        self.within(0)
    }

    /// The lead after a move, if it is legal.
    pub fn of(&self, square: Square) -> Option<i32> {
        self.moves.iter().find(|&&(other, _)| other == square).map(|&(_, lead)| lead)
    }

    /// How many discs worse than the best a move is, if it is legal.
    pub fn loss(&self, square: Square) -> Option<i32> {
        self.of(square).map(|lead| self.best() - lead)
    }

    /// The moves that lose no more than this.
    pub fn within(&self, margin: i32) -> SquareSet {
        self.such(|lead| self.best() - lead <= margin)
    }

    /// What the worst of these moves loses.
    pub fn cost(&self, moves: SquareSet) -> i32 {
        moves.iter().filter_map(|square| self.loss(square)).max().unwrap_or(0)
    }

    pub(crate) fn such(&self, holds: impl Fn(i32) -> bool) -> SquareSet {
        self.moves.iter().filter(|&&(_, lead)| holds(lead)).map(|&(square, _)| square).collect()
    }

    /// The lead after the best of these moves.
    pub(crate) fn best_of(&self, moves: SquareSet) -> Option<i32> {
        self.moves.iter().find(|&&(square, _)| moves.contains(square)).map(|&(_, lead)| lead)
    }
}

impl Proofs {
    /// Exact where that can be proved, and otherwise estimated. Each search starts afresh and is
    /// bounded by nodes, so the values are the same on every machine.
    pub fn values(&self, position: &Position) -> Valuation {
        self.exact_values(position).unwrap_or_else(|| {
            let question = format!("estimates {} {}", ESTIMATE.limit(), write_position(position));
            let stored: Vec<(String, i32)> = self.answer(question, || {
                let values = Solver::new().analyze(position, ESTIMATE).into_iter();
                values
                    .map(|value| (value.square().to_string(), value.discs().round() as i32))
                    .collect()
            });
            Valuation::read(position, &stored, false)
        })
    }

    /// The same where they are exact. It spends nothing on an earlier position.
    pub fn exact_values(&self, position: &Position) -> Option<Valuation> {
        let is_in_reach =
            position.empty_squares().len() <= PROVABLE_EMPTIES || position.turn().is_none();
        is_in_reach.then(|| self.solved_values(position))?
    }

    /// Tries any position, for as long as a claim may take.
    pub(crate) fn solved_values(&self, position: &Position) -> Option<Valuation> {
        let question = format!("scores {}", write_position(position));
        let stored: Option<Vec<(String, i32)>> = self.answer(question, || {
            let scored = Solver::new().score_moves(position, Budget::PROOF).ok()?;
            Some(scored.iter().map(|one| (one.square().to_string(), one.score())).collect())
        });
        Some(Valuation::read(position, &stored?, true))
    }
}
