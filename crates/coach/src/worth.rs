//! What moves are worth, and how much worse one is than another.

use outflank_engine::Color;
use outflank_engine::reversi::{Budget, MoveValue, Position, Solver, Square};
use outflank_words::{Message, say};
use serde::{Deserialize, Serialize};

/// Estimates this close together cannot be told apart.
pub const NOISE: i32 = 2;
/// An estimated loss is called a mistake from here on.
const CLEAR_LOSS: i32 = 4;

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effort {
    /// Enough to draw something at once.
    Glance,
    /// For every position of a game.
    Look,
    /// For the few positions that the coach speaks about.
    Study,
    /// For one position that the reader lingers on.
    Ponder,
}

impl Effort {
    /// Whether a proof is within reach with so many empty squares.
    pub const fn proves(self, empties: u32) -> bool {
        let most = match self {
            Self::Glance => 10,
            Self::Look => 17,
            Self::Study => 18,
            Self::Ponder => 22,
        };
        empties <= most
    }

    /// A proof gets more nodes than an estimate would.
    fn budget(self, empties: u32) -> Budget {
        let (estimate, proof) = match self {
            Self::Glance => (10_000, 50_000),
            Self::Look => (250_000, 4_000_000),
            Self::Study => (1_000_000, 10_000_000),
            Self::Ponder => (6_000_000, 150_000_000),
        };
        Budget::nodes(if self.proves(empties) { proof } else { estimate })
    }
}

/// A move, and the mover's final lead in discs with best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth {
    #[serde(with = "crate::notation::square")]
    pub square: Square,
    pub discs: i32,
    /// Whether `discs` is proved. Otherwise it is an estimate.
    pub exact: bool,
}

pub(crate) fn solver() -> Solver {
    Solver::new().with_memory(16 << 20)
}

/// Every legal move's value, best first.
pub fn values(position: &Position, effort: Effort) -> Vec<Worth> {
    worths(&solver().analyze(position, effort.budget(position.empty_squares().len())))
}

pub(crate) fn worths(found: &[MoveValue]) -> Vec<Worth> {
    // One proved move among estimates does not say which is best, so all count as estimates.
    let exact = found.iter().all(|value| value.is_exact());
    (found.iter())
        .map(|value| Worth { square: value.square(), discs: value.discs().round() as i32, exact })
        .collect()
}

/// One move beside a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub side: Color,
    pub played: Worth,
    pub better: Worth,
}

impl Loss {
    /// A move beside the best of a position's `values`.
    pub fn of(side: Color, played: Square, values: &[Worth]) -> Option<Self> {
        let played = *values.iter().find(|value| value.square == played)?;
        Some(Self { side, played, better: *values.first()? })
    }

    pub fn discs(&self) -> i32 {
        self.better.discs - self.played.discs
    }

    pub fn is_exact(&self) -> bool {
        self.played.exact && self.better.exact
    }

    /// Whether the move is as good as the better one, as far as the search can tell.
    pub fn is_nothing(&self) -> bool {
        if self.is_exact() { self.discs() <= 0 } else { self.discs() <= NOISE }
    }

    /// Whether the move is really worse. A small estimated loss is neither this nor nothing.
    pub fn is_clear(&self) -> bool {
        if self.is_exact() { self.discs() > 0 } else { self.discs() >= CLEAR_LOSS }
    }

    /// Whether this is an estimate that a proof overturns, where two moves are still quickly solved.
    pub(crate) fn is_disproved(&self, before: &Position) -> bool {
        let (effort, empties) = (Effort::Ponder, before.empty_squares().len());
        if self.is_exact() || !effort.proves(empties) {
            return false;
        }
        let mut solver = solver();
        let [played, better] = [self.played, self.better].map(|worth| {
            let after = before.play(worth.square).ok()?.after();
            Some(solver.solve(&after, effort.budget(empties)).ok()?.discs()[self.side])
        });
        played.zip(better).is_some_and(|(played, better)| played >= better)
    }

    /// What it cost, in a sentence that names neither move.
    pub fn message(&self) -> Message {
        let [from, to] =
            [self.better, self.played].map(|Worth { discs, .. }| match (self.is_exact(), discs) {
                (true, 1..) => say!("coach-win-by", discs),
                (true, 0) => say!("coach-draw"),
                (true, _) => say!("coach-loss-by", discs = -discs),
                (false, 1..) => say!("coach-ahead", discs),
                (false, 0) => say!("coach-level"),
                (false, _) => say!("coach-behind", discs = -discs),
            });
        if self.is_exact() {
            say!("coach-loss-exact", from, to, mover = self.side)
        } else {
            say!("coach-loss-estimated", mover = self.side, from, to)
        }
    }
}
