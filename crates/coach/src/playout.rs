//! The search's part of an explanation: two moves from one position, each played on.

use outflank_engine::reversi::{Budget, Position, Square, SquareSet};
use outflank_features::risky_squares;
use serde::{Deserialize, Serialize};

use crate::notation::{position, squares};
use crate::worth::{Loss, Worth, solver, worths};

/// An estimated line is not trusted further than this many moves.
const HORIZON: usize = 10;
/// An X-square often costs its corner only much later.
const X_SQUARE_HORIZON: usize = 18;
/// The reply matters most, and so gets the longer look.
const REPLY: Budget = Budget::nodes(150_000);
const LATER: Budget = Budget::nodes(20_000);
const TO_THE_END: Budget = Budget::nodes(20_000_000);

/// A move and the best play after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playout {
    pub worth: Worth,
    #[serde(with = "squares")]
    pub line: Vec<Square>,
    /// Whether `line` is perfect play to the end of the game.
    pub perfect: bool,
    /// What each next move is worth to the side that makes it, best first.
    pub answers: Vec<Worth>,
}

impl Playout {
    fn new(before: &Position, worth: Worth, exact: bool, horizon: usize) -> Option<Self> {
        let mut position = before.play(worth.square).ok()?.after();
        let mut solver = solver();
        let answers = worths(&solver.analyze(&position, REPLY));
        if exact && let Ok(line) = solver.principal_line(&position, TO_THE_END) {
            return Some(Self { worth, line, perfect: true, answers });
        }
        let (mut line, mut next) = (Vec::new(), answers.first().map(|best| best.square));
        while let Some(square) = next {
            position = position.play(square).ok()?.after();
            line.push(square);
            let values = (line.len() < horizon).then(|| solver.analyze(&position, LATER));
            next = values.and_then(|values| Some(values.first()?.square()));
        }
        let perfect = exact && position.turn().is_none() && line.is_empty();
        Some(Self { worth, line, perfect, answers })
    }
}

/// All that the ideas go by. They search no further, so a measurement can keep these and ask again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playouts {
    #[serde(with = "position")]
    pub before: Position,
    pub played: Playout,
    pub better: Playout,
}

impl Playouts {
    /// `None` unless both moves are legal.
    pub fn new(before: &Position, loss: &Loss) -> Option<Self> {
        let risky = risky_squares(before) & SquareSet::X_SQUARES;
        let is_risky = risky.contains(loss.played.square) || risky.contains(loss.better.square);
        let horizon = if is_risky { X_SQUARE_HORIZON } else { HORIZON };
        let playout = |worth| Playout::new(before, worth, loss.is_exact(), horizon);
        Some(Self { before: *before, played: playout(loss.played)?, better: playout(loss.better)? })
    }

    /// As if the better move were the mistake. An idea that holds as often then explains nothing.
    #[must_use]
    pub fn swapped(self) -> Self {
        Self { played: self.better, better: self.played, ..self }
    }
}
