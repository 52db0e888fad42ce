//! The coach's word on one move of a game.

use outflank_engine::reversi::{Position, Square, SquareSet};
use outflank_words::{Message, say, sentences};
use serde::{Deserialize, Serialize};

use crate::comparison::Comparison;
use crate::idea::Idea;
use crate::ideas::findings;
use crate::notation::{maybe_square, square, squares};
use crate::playout::Playouts;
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
    #[serde(with = "square")]
    pub better: Square,
    /// The answer that punishes the move, unless the opponent has none.
    #[serde(with = "maybe_square")]
    pub reply: Option<Square>,
    /// The squares that the reason is about, on the board after the move.
    #[serde(with = "squares")]
    pub marks: SquareSet,
    /// The same for the contrast, on the board after the better move.
    #[serde(with = "squares")]
    pub better_marks: SquareSet,
    /// The play that follows the move.
    #[serde(with = "squares")]
    pub punishment: Vec<Square>,
    /// The play that follows the better move.
    #[serde(with = "squares")]
    pub alternative: Vec<Square>,
}

impl Mistake {
    /// The whole explanation: the reason, then the better move and what it does.
    pub fn message(&self) -> Message {
        let better = say!("coach-better", better = self.better);
        sentences([self.reason.clone(), better].into_iter().chain(self.contrast.clone()))
    }
}

/// Takes a second, longer look at a legal move.
pub fn judge(position: &Position, played: Square) -> Assessment {
    let values = values(position, Effort::Study);
    let loss = position.turn().and_then(|side| Loss::of(side, played, &values));
    Assessment { mistake: loss.and_then(|loss| explain(position, &loss)), values }
}

/// Why one move is worse than another whose value is known. `None` unless it clearly is.
pub fn explain(position: &Position, loss: &Loss) -> Option<Mistake> {
    loss.is_clear().then(|| Playouts::new(position, loss)?.mistake())?
}

impl Playouts {
    /// Every idea that holds against the move played, whatever the two moves are worth.
    pub fn ideas(&self) -> Vec<Idea> {
        let Some(comparison) = Comparison::new(self) else { return Vec::new() };
        let found = Vec::from_iter(findings(&comparison).map(|finding| finding.idea));
        Idea::ALL.into_iter().filter(|idea| found.contains(idea)).collect()
    }

    /// `None` if a move is not legal.
    pub fn mistake(&self) -> Option<Mistake> {
        let comparison = Comparison::new(self)?;
        let Comparison { played, better, .. } = &comparison;
        let finding = findings(&comparison).next();
        let evidence = finding.as_ref().map_or(0, |finding| finding.evidence);
        let (punishment, alternative) = (played.shown(evidence), better.shown(evidence));
        let (idea, reason, contrast, marks) = match finding {
            Some(found) => (Some(found.idea), found.reason, Some(found.contrast), found.marks),
            None => (None, say!("coach-unexplained", played), None, SquareSet::EMPTY),
        };
        let (better, reply) = (better.square(), played.reply().map(|reply| reply.square()));
        let better_marks = SquareSet::EMPTY;
        Some(Mistake {
            idea,
            reason,
            contrast,
            better,
            reply,
            marks,
            better_marks,
            punishment,
            alternative,
        })
    }
}
