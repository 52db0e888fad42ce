//! How hard a puzzle is, by how the panel does on it.

use outflank_engine::reversi::{Budget, Position, Solver, SquareSet};
use outflank_puzzles::Puzzle;

use crate::panel::{PANEL, View};

/// The panel cannot tell puzzles apart beyond these.
const EASIEST: u32 = 400;
const HARDEST: u32 = 2800;

/// Elo's formula: the share of such puzzles that such a solver gets right.
pub fn expected(solver: f64, puzzle: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((puzzle - solver) / 400.0))
}

/// How likely each player of the panel is to solve it. An endgame must be held to the end.
pub fn successes(puzzle: &Puzzle) -> [f64; PANEL.len()] {
    successes_with(puzzle, &mut Solver::new())
}

/// `prover` may remember the puzzle's proof. The players search apart from it.
pub(crate) fn successes_with(puzzle: &Puzzle, prover: &mut Solver) -> [f64; PANEL.len()] {
    successes_at(decisions(puzzle, prover))
}

/// The rating of an author's question, which any of the `right` moves settles.
pub fn of_one_move(position: &Position, right: SquareSet) -> u32 {
    of(&successes_at(vec![(*position, right)]))
}

fn successes_at(decisions: Vec<(Position, SquareSet)>) -> [f64; PANEL.len()] {
    let mut successes = [1.0; PANEL.len()];
    for (position, right) in decisions {
        let mut solver = Solver::new();
        let mut view = View::new(&position, &mut solver);
        for (success, player) in successes.iter_mut().zip(&PANEL) {
            *success *= view.success(player, right);
        }
    }
    successes
}

/// The likeliest rating, to the nearest ten: the one at which the panel's expected score is its
/// real one.
pub fn of(successes: &[f64; PANEL.len()]) -> u32 {
    let scored: f64 = successes.iter().sum();
    let is_too_low = |&rating: &u32| {
        let between = f64::from(rating + 5);
        PANEL.iter().map(|player| expected(player.rating.into(), between)).sum::<f64>() > scored
    };
    let ratings = Vec::from_iter((EASIEST..HARDEST).step_by(10));
    ratings.get(ratings.partition_point(is_too_low)).copied().unwrap_or(HARDEST)
}

/// Where the solver can go wrong on the way of perfect play, and the moves that do not.
fn decisions(puzzle: &Puzzle, prover: &mut Solver) -> Vec<(Position, SquareSet)> {
    let mut decisions = vec![(puzzle.position, puzzle.answer().into())];
    let mut next = puzzle.position.play(puzzle.answer()).ok().filter(|_| puzzle.is_proved());
    while let Some(position) = next.map(|played| played.after()) {
        let best = if position.turn() == Some(puzzle.mover()) {
            let scored = prover.score_moves(&position, Budget::PROOF).unwrap_or_default();
            let holding = scored.iter().filter(|one| one.score() >= puzzle.lead().signum());
            let holding: SquareSet = holding.map(|one| one.square()).collect();
            if holding != position.legal_moves() {
                decisions.push((position, holding));
            }
            scored.first().map(|one| one.square())
        } else {
            prover.solve(&position, Budget::PROOF).ok().and_then(|found| found.best_move())
        };
        next = best.and_then(|square| position.play(square).ok());
    }
    decisions
}
