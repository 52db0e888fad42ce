//! The coach's word on one move of a game.

use outflank_engine::reversi::{Move, Position, Square};
use serde::{Deserialize, Serialize};

use crate::comparison::{Branch, Comparison};
use crate::ideas::findings;
use crate::{Effort, Idea, Loss, Value, values};

/// A line is shown this far, unless the reason rests on more of it.
const SHOWN: usize = 4;
/// Perfect play is shown to the end if that is this near.
const SHOWN_TO_THE_END: usize = 9;

/// A second, longer look at a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// Every legal move's value, best first.
    pub values: Vec<Value>,
    /// `None` if the move is not clearly worse than the best.
    pub mistake: Option<Mistake>,
}

/// Why a move is worse than the best. Moves and squares are separated by spaces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// `None` where no known idea explains the loss.
    pub idea: Option<Idea>,
    /// What is wrong with the move, without offering the better one.
    pub reason: String,
    /// What the better move does instead. Empty without an `idea`.
    pub contrast: String,
    /// The squares that the reason is about.
    pub marks: String,
    /// The play that follows the move.
    pub punishment: String,
    /// The play that follows the better move.
    pub alternative: String,
}

/// Studies a legal move.
pub fn judge(position: &Position, played: Square) -> Verdict {
    let values = values(position, Effort::Study);
    let loss = position.turn().and_then(|side| Loss::of(side, played, &values));
    let comparison = loss.filter(Loss::is_clear).and_then(|loss| Comparison::new(position, &loss));
    Verdict { values, mistake: comparison.as_ref().map(explain) }
}

fn explain(comparison: &Comparison) -> Mistake {
    let finding = findings(comparison).next();
    let evidence = finding.as_ref().map_or(0, |finding| finding.evidence);
    let [punishment, alternative] = [&comparison.played, &comparison.better]
        .map(|branch| spaced(shown(branch, evidence).iter().map(Move::square)));
    match finding {
        Some(finding) => Mistake {
            idea: Some(finding.idea),
            reason: finding.reason,
            contrast: finding.contrast,
            marks: spaced(finding.marks),
            punishment,
            alternative,
        },
        None => Mistake {
            idea: None,
            reason: format!(
                "No simple idea explains what is wrong with {}; the search finds it worse.",
                comparison.played.square()
            ),
            contrast: String::new(),
            marks: String::new(),
            punishment,
            alternative,
        },
    }
}

/// The part of a line that is worth watching, which is at least its first `evidence` moves.
pub(crate) fn shown(branch: &Branch, evidence: usize) -> &[Move] {
    let whole = branch.perfect && branch.line.len() <= SHOWN_TO_THE_END;
    branch.line.get(..evidence.max(SHOWN)).filter(|_| !whole).unwrap_or(&branch.line)
}

pub(crate) fn spaced(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}
