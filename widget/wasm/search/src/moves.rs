//! The requests about one position. Scores are for the side that moves, after any forced skip.

use outflank_coach::notation::position;
use outflank_engine::reversi::{Budget, Level, MoveValue, Player, Position, Solver};
use serde::{Deserialize, Serialize};

/// Leaves the module well within what a phone gives a page.
const TABLE_BYTES: usize = 32 << 20;
/// About a tenth of a second.
const ANALYSIS_NODES: u64 = 1_500_000;
const GAME_OVER: &str = "the game is over";

/// Each request gets a new solver, so that its answer does not depend on what was asked before.
fn solver() -> Solver {
    Solver::new().with_memory(TABLE_BYTES)
}

#[derive(Serialize)]
pub(crate) struct Valued {
    r#move: String,
    score: f64,
    exact: bool,
}

impl From<MoveValue> for Valued {
    fn from(value: MoveValue) -> Self {
        Self { r#move: value.square().to_string(), score: value.discs(), exact: value.is_exact() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Choose {
    #[serde(with = "position")]
    position: Position,
    level: u8,
    seed: u32,
}

pub(crate) fn choose(Choose { position, level, seed }: Choose) -> Result<Valued, String> {
    let level = Level::new(level).ok_or_else(|| format!("there is no level {level}"))?;
    // One seed serves a whole game, so each move must draw differently from it.
    let seed = u64::from(seed) << 8 | u64::from(position.empty_squares().len());
    Ok(Player::new(level, seed).choose(&position).ok_or(GAME_OVER)?.into())
}

#[derive(Deserialize)]
pub(crate) struct Search {
    #[serde(with = "position")]
    position: Position,
    nodes: Option<u64>,
}

pub(crate) fn analyze(Search { position, nodes }: Search) -> Result<Vec<Valued>, String> {
    let budget = Budget::nodes(nodes.unwrap_or(ANALYSIS_NODES));
    Ok(solver().analyze(&position, budget).into_iter().map(Valued::from).collect())
}

#[derive(Serialize)]
pub(crate) struct Solved {
    r#move: String,
    score: i32,
    nodes: u64,
}

pub(crate) fn solve(Search { position, nodes }: Search) -> Result<Solved, String> {
    let budget = nodes.map_or(Budget::PROOF, Budget::nodes);
    let solution = solver().solve(&position, budget).map_err(|error| error.to_string())?;
    let best = solution.best_move().ok_or(GAME_OVER)?;
    Ok(Solved { r#move: best.to_string(), score: solution.score(), nodes: solution.nodes() })
}
