//! The coach's word on one move of a game.

use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_words::{Message, say, sentences};
use serde::{Deserialize, Serialize};

use crate::asides::{advantage, caution, risk};
use crate::comparison::Comparison;
use crate::idea::Idea;
use crate::ideas::{Finding, facts, findings, likeliest, prizes};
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
    /// What is wrong with the move and how it is punished, without offering the better one.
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
    fn new(comparison: &Comparison, finding: Option<Finding>) -> Self {
        let Comparison { played, better, .. } = comparison;
        let squares = |of: fn(&Finding) -> SquareSet| finding.as_ref().map(of).unwrap_or_default();
        let evidence = finding.as_ref().map_or(0, |found| found.evidence);
        let fault = finding
            .as_ref()
            .map_or_else(|| say!("coach-unexplained", played), |found| found.reason.clone());
        let (risk, corner) = finding.as_ref().and_then(|found| risk(comparison, found)).unzip();
        let told = squares(|found| found.replies) | corner.into_iter().collect();
        let answer = answer(comparison, told, SquareSet::EMPTY);
        let reply = played.reply().map(Move::square);
        Self {
            idea: finding.as_ref().map(|found| found.idea),
            reason: sentences([fault].into_iter().chain(risk).chain(answer)),
            better: better.square(),
            reply,
            marks: squares(|found| found.marks) | reply.into_iter().collect(),
            better_marks: squares(|found| found.better_marks),
            punishment: played.shown(evidence),
            alternative: better.shown(evidence),
            contrast: finding.map(|found| contrast(comparison, found)),
        }
    }

    /// The whole explanation: the reason, then the better move and what it does.
    pub fn message(&self) -> Message {
        let better = say!("coach-better", better = self.better);
        sentences([self.reason.clone(), better].into_iter().chain(self.contrast.clone()))
    }
}

/// Takes a second, longer look at a legal move.
pub fn judge(position: &Position, played: Square) -> Assessment {
    let loss = |values: &[Worth]| Loss::of(position.turn()?, played, values);
    let mut found = values(position, Effort::Study);
    if loss(&found).is_some_and(|loss| loss.is_clear() && loss.is_disproved(position)) {
        found = values(position, Effort::Ponder);
    }
    Assessment { mistake: loss(&found).and_then(|loss| explain(position, &loss)), values: found }
}

/// Why one move is worse than another whose value is known. `None` unless it clearly is.
pub fn explain(position: &Position, loss: &Loss) -> Option<Mistake> {
    loss.is_clear().then(|| Playouts::new(position, loss)?.mistake())?
}

impl Playouts {
    /// The explanation that accounts for most of the loss. `None` if a move is not legal.
    pub fn mistake(&self) -> Option<Mistake> {
        let comparison = Comparison::new(self)?;
        let loss = self.better.worth.discs - self.played.worth.discs;
        Some(Mistake::new(&comparison, likeliest(findings(&comparison), loss)))
    }

    /// Every explanation that holds against the move played, whatever the two moves are worth.
    pub fn explanations(&self) -> Vec<Mistake> {
        let Some(comparison) = Comparison::new(self) else { return Vec::new() };
        findings(&comparison).map(|finding| Mistake::new(&comparison, Some(finding))).collect()
    }

    /// The ideas whose facts are true against the move played, whatever it gets in return.
    pub fn facts(&self) -> Vec<Idea> {
        let Some(comparison) = Comparison::new(self) else { return Vec::new() };
        facts(&comparison).map(|finding| finding.idea).collect()
    }
}

fn contrast(comparison: &Comparison, found: Finding) -> Message {
    let asides = [advantage(comparison, &found), caution(comparison, &found)];
    sentences([found.contrast].into_iter().chain(asides.into_iter().flatten()))
}

/// Names the punishing reply and what it wins, unless the reason has `told` of it. None of the
/// `secret` squares is named.
pub(crate) fn answer(comparison: &Comparison, told: SquareSet, secret: SquareSet) -> Vec<Message> {
    let branch = &comparison.played;
    let Some(reply) = branch.reply().filter(|reply| !(told | secret).contains(reply.square()))
    else {
        return Vec::new();
    };
    let (opponent, square) = (reply.side(), reply.square());
    // What the opponent soon gets after the better move too is no part of the difference.
    let comes_anyway = comparison.comes_anyway(square);
    let named = if comes_anyway && branch.perfect {
        say!("coach-best-answer", opponent, reply = square)
    } else {
        say!("coach-answer", perfect = branch.perfect, opponent, reply = square)
    };
    let same = comparison.same_reply();
    let anyway =
        Vec::from_iter(same.iter().flat_map(|same| prizes(&comparison.better.after(), same)));
    let prize = prizes(&branch.after(), reply)
        .next()
        .filter(|prize| !comes_anyway && !anyway.contains(prize) && (prize.1 & secret).is_empty());
    [named].into_iter().chain(prize.map(|(words, _)| words)).collect()
}
