//! The coach's word on one move of a game.

use outflank_engine::reversi::{Position, Square, SquareSet};
use outflank_words::{Message, say};
use serde::{Deserialize, Serialize};

use crate::comparison::Comparison;
use crate::ideas::{Idea, findings};
use crate::notation::squares;
use crate::worth::{Effort, Loss, Worth, values};

/// What the search makes of a position, and of one move from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// Every legal move's worth, best first.
    pub values: Vec<Worth>,
    /// `None` if the move is not clearly worse than the best.
    pub mistake: Option<Mistake>,
}

/// Why a move is worse than the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// `None` where no known idea explains the loss.
    pub idea: Option<Idea>,
    /// What is wrong with the move, without offering the better one.
    pub reason: Message,
    /// What the better move does instead, where there is an `idea`.
    pub contrast: Option<Message>,
    /// The squares that the reason is about.
    #[serde(with = "squares")]
    pub marks: SquareSet,
    /// The play that follows the move.
    #[serde(with = "squares")]
    pub punishment: Vec<Square>,
    /// The play that follows the better move.
    #[serde(with = "squares")]
    pub alternative: Vec<Square>,
}

/// Takes a second, longer look at a legal move.
pub fn judge(position: &Position, played: Square) -> Assessment {
    let values = values(position, Effort::Study);
    let loss = position.turn().and_then(|side| Loss::of(side, played, &values));
    let comparison = loss.filter(Loss::is_clear).and_then(|loss| Comparison::new(position, &loss));
    Assessment { values, mistake: comparison.as_ref().map(explain) }
}

fn explain(comparison: &Comparison) -> Mistake {
    let Comparison { played, better, .. } = comparison;
    let finding = findings(comparison).next();
    let evidence = finding.as_ref().map_or(0, |finding| finding.evidence);
    let (punishment, alternative) = (played.shown(evidence), better.shown(evidence));
    let (idea, reason, contrast, marks) = match finding {
        Some(found) => (Some(found.idea), found.reason, Some(found.contrast), found.marks),
        None => (None, say!("coach-unexplained", played), None, SquareSet::EMPTY),
    };
    Mistake { idea, reason, contrast, marks, punishment, alternative }
}
