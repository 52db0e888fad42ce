//! The computer opponent.

mod level;
mod style;

use fastrand::Rng;
pub use level::Level;
use style::Style;

use super::search::Plan;
use super::{MoveValue, Position, Solver};

/// Enough to say roughly what a move is worth, when the choice did not need a search.
const APPRAISAL: Plan = Plan::to_depth(2, 8);

/// A computer opponent. The same level and seed always play the same game against the same moves,
/// on every machine; another seed plays another.
///
/// ```
/// use outflank_engine::reversi::{Game, Level, Player};
///
/// let mut player = Player::new(Level::LOWEST, 7);
/// let mut game = Game::default();
/// while let Some(choice) = player.choose(&game.position()) {
///     game.play(choice.square())?;
/// }
/// assert!(game.position().outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Player {
    level: Level,
    rng: Rng,
    solver: Solver,
}

impl Player {
    /// A player that takes at most 32 MiB for remembered positions.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, rng: Rng::with_seed(seed), solver: Solver::new().with_memory(32 << 20) }
    }

    /// Its move and what it makes of it, or `None` once the game is over.
    pub fn choose(&mut self, position: &Position) -> Option<MoveValue> {
        let style = Style::of(self.level, position.empty_squares().len());
        let mut likings = Vec::new();
        for played in position.moves() {
            let liking = style.liking(position, &played, &mut self.rng);
            // Shuffled with 32-bit draws, which are the same in a browser.
            let place = self.rng.u32(..=likings.len() as u32) as usize;
            likings.insert(place, (played.square(), liking));
        }
        if style.plan.is_none() {
            likings = vec![likings.into_iter().max_by_key(|&(_, liking)| liking)?];
        }
        let forced = likings.len() == 1 && position.empty_squares().len() > 24;
        self.solver.choose(position, style.plan.filter(|_| !forced).unwrap_or(APPRAISAL), likings)
    }
}
