//! The computer player: alpha-beta search, deepened until its budget of positions runs out.

use super::evaluation::evaluate;
use super::history::History;
use super::{Game, Move, generate};
use crate::Outcome;

const WIN: i32 = 100_000;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Looks at its own move only, and often misjudges it.
    Easy,
    /// Looks two moves ahead for each side.
    Medium,
    /// Looks as far as 400,000 positions take it.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The level's name, for a menu.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    /// The deepest search in turns, the positions allowed, and the most that a move is misjudged by.
    const fn limits(self) -> (i32, u32, i32) {
        match self {
            Self::Easy => (1, 2_000, 90),
            Self::Medium => (4, 20_000, 10),
            Self::Hard => (40, 400_000, 1),
        }
    }
}

/// The computer's move, or `None` if the game is over. The same game, level and seed give the same
/// move on every machine.
pub fn choose_move(game: &Game, level: Level, seed: u64) -> Option<Move> {
    let (deepest, nodes, noise) = level.limits();
    let mut random = fastrand::Rng::with_seed(seed ^ (game.moves().len() as u64) << 32);
    let mut choices: Vec<_> =
        game.legal_moves().into_iter().map(|legal| (legal, random.i32(-noise..=noise))).collect();
    let mut search = Search { history: game.history.clone(), nodes, cutoffs: [[0; 32]; 32] };
    'deepening: for depth in (1..=deepest).take_while(|_| game.legal_moves().len() > 1) {
        let mut best = -2 * WIN;
        for index in 0..choices.len() {
            let (candidate, error) = choices[index];
            let to_beat = if best.abs() > WIN / 2 { best } else { best - error };
            let Some(score) = search.after(&candidate, depth - 1, 1, to_beat, 2 * WIN) else {
                break 'deepening;
            };
            // A win that has been seen is never misjudged, or it could be put off for ever.
            let score = if score.abs() > WIN / 2 { score } else { score + error };
            if score > best {
                best = score;
                choices[..=index].rotate_right(1);
            }
        }
        if best.abs() > WIN / 2 {
            break;
        }
    }
    choices.first().map(|choice| choice.0)
}

struct Search {
    history: History,
    nodes: u32,
    /// How well each from-and-to has refuted other moves, so that it is tried early.
    cutoffs: [[i32; 32]; 32],
}

impl Search {
    /// A move's worth to its player, or `None` once the budget is spent.
    fn after(&mut self, played: &Move, depth: i32, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.history.push(played);
        let score = self.score(depth, ply, -beta, -alpha);
        self.history.pop();
        Some(-score?)
    }

    fn score(&mut self, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes = self.nodes.checked_sub(1)?;
        let position = self.history.position();
        match self.history.ending().map(|ending| ending.outcome()) {
            Some(Outcome::Win(_)) => return Some(ply - WIN),
            Some(Outcome::Draw) => return Some(0),
            // What has been repeated once can be repeated again.
            None if self.history.repetitions() > 1 => return Some(0),
            None if depth <= 0 && !position.must_capture() => return Some(evaluate(&position)),
            None => {}
        }
        let mut moves = Vec::with_capacity(16);
        generate::for_each_move(&position, &mut |legal| moves.push(legal));
        let ends = |legal: &Move| (usize::from(legal.from().0), usize::from(legal.to().0));
        moves.sort_by_key(|legal| {
            let (from, to) = ends(legal);
            std::cmp::Reverse((legal.captured().len(), self.cutoffs[from][to]))
        });
        // A forced move costs no depth.
        let depth = depth - i32::from(moves.len() > 1 || !position.must_capture());
        let mut best = -WIN;
        for candidate in &moves {
            best = best.max(self.after(candidate, depth, ply + 1, alpha, beta)?);
            alpha = alpha.max(best);
            if alpha >= beta {
                let (from, to) = ends(candidate);
                self.cutoffs[from][to] += 1 + depth.max(0).pow(2);
                break;
            }
        }
        Some(best)
    }
}
