//! Plays games and labels their positions.

use fastrand::Rng;
use outflank_engine::reversi::training::{self, Candidate};
use outflank_engine::reversi::{Position, Solver};
use rayon::prelude::*;

use super::Round;
use super::sample::Sample;

/// A batch has its own seed and solver, so that the result is the same on any number of threads.
const GAMES_PER_BATCH: u32 = 100;

pub(super) fn play(round: Round, weights: Candidate, seed: u64) -> Vec<Sample> {
    let batch = |number: u32| {
        let (mut rng, mut solver) = (Rng::with_seed(seed + u64::from(number)), weights.solver());
        (0..GAMES_PER_BATCH).flat_map(move |_| game(round, &mut solver, &mut rng))
    };
    (0..round.games / GAMES_PER_BATCH).into_par_iter().flat_map_iter(batch).collect()
}

struct Turn {
    sample: Sample,
    /// Turns the next position's label into this mover's terms. `None` where the game that
    /// followed says nothing more: after a random move, or when the value is exact.
    sign_of_next: Option<f32>,
}

fn game(round: Round, solver: &mut Solver, rng: &mut Rng) -> Vec<Sample> {
    let random_until = 60 - rng.u32(2..=10);
    // In most games only the side that is ahead strays, which keeps them close.
    let close = rng.u32(..3) != 0;
    let (mut position, mut turns) = (Position::opening(), Vec::new());
    while let Some(side) = position.turn()
        && let Some(best) = training::search(solver, &position, round.depth, round.exact_from)
    {
        let percent = if !close {
            5
        } else if best.discs() > 3.0 {
            14
        } else {
            1
        };
        let strays = position.empty_squares().len() > random_until || rng.u32(..100) < percent;
        let moves = position.legal_moves();
        let random = moves.iter().nth(rng.u32(..moves.len()) as usize).filter(|_| strays);
        let square = random.unwrap_or(best.square());
        let after = position.play(square).expect("the move is one of the legal moves").after();
        let [mover, opponent] =
            [side, side.opponent()].map(|side| position.squares_of(side).bits());
        let sign = if after.turn() == Some(side) { 1.0 } else { -1.0 };
        turns.push(Turn {
            sample: Sample { mover, opponent, label: best.discs() as f32 },
            sign_of_next: (square == best.square() && !best.is_exact()).then_some(sign),
        });
        position = after;
    }
    for index in (1..turns.len()).rev() {
        let (next, turn) = (turns[index].sample.label, &mut turns[index - 1]);
        if let Some(sign) = turn.sign_of_next {
            turn.sample.label += round.hindsight * (sign * next - turn.sample.label);
        }
    }
    turns.into_iter().map(|turn| turn.sample).collect()
}
