//! The requests about one position. Scores are for the side that moves, after any forced skip.

use outflank_engine::reversi::{Budget, Level, MoveValue, Player};
use serde::{Deserialize, Serialize};

use crate::{read_position, solver};

/// About a tenth of a second.
const ANALYSIS_NODES: u64 = 1_500_000;
const GAME_OVER: &str = "the game is over";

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
    position: String,
    level: u8,
    seed: u32,
}

pub(crate) fn choose(Choose { position, level, seed }: Choose) -> Result<Valued, String> {
    let level = Level::new(level).ok_or_else(|| format!("there is no level {level}"))?;
    let position = read_position(&position)?;
    // One seed serves a whole game, so each move must draw differently from it.
    let seed = u64::from(seed) << 8 | u64::from(position.empty_squares().len());
    Ok(Player::new(level, seed).choose(&position).ok_or(GAME_OVER)?.into())
}

#[derive(Deserialize)]
pub(crate) struct Search {
    position: String,
    nodes: Option<u64>,
}

pub(crate) fn analyze(Search { position, nodes }: Search) -> Result<Vec<Valued>, String> {
    let budget = Budget::nodes(nodes.unwrap_or(ANALYSIS_NODES));
    Ok(solver().analyze(&read_position(&position)?, budget).into_iter().map(Valued::from).collect())
}

#[derive(Serialize)]
pub(crate) struct Solved {
    r#move: String,
    score: i32,
    nodes: u64,
}

pub(crate) fn solve(Search { position, nodes }: Search) -> Result<Solved, String> {
    let budget = nodes.map_or(Budget::PROOF, Budget::nodes);
    let solution =
        solver().solve(&read_position(&position)?, budget).map_err(|error| error.to_string())?;
    let best = solution.best_move().ok_or(GAME_OVER)?;
    Ok(Solved { r#move: best.to_string(), score: solution.score(), nodes: solution.nodes() })
}
