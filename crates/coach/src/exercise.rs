//! The coach's answer to a wrong move in an exercise that is still open.

use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::replies;
use outflank_words::{Message, commas, say, sentences};

use crate::comparison::Comparison;
use crate::ideas::{Finding, findings, likeliest};
use crate::mistake::answer;
use crate::playout::Playouts;
use crate::worth::{Effort, Loss, values};

/// A reader who was asked something else is not told of a smaller estimated loss.
const REAL_LOSS: i32 = 7;

/// What is wrong with an answer. No part gives the right one away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub words: Message,
    /// The play that punishes it.
    pub line: Vec<Square>,
    /// The squares that the words are about.
    pub marks: SquareSet,
}

/// `None` unless both moves are legal.
///
/// An exercise need not be about winning. So unless `wrong` is really worse than `right`, the
/// words say only what it did, and there is no line. `is_costed` says that the reader has been told
/// its cost, from a deeper search: then it is known to be worse, and no second figure is given.
pub fn remark(
    position: &Position,
    wrong: Square,
    right: Square,
    is_costed: bool,
) -> Option<Remark> {
    let played = position.play(wrong).ok()?;
    let values = values(position, Effort::Look);
    let worth = |square| values.iter().copied().find(|worth| worth.square == square);
    let loss = Loss { side: played.side(), played: worth(wrong)?, better: worth(right)? };
    if loss.discs() < if is_costed || loss.is_exact() { 1 } else { REAL_LOSS } {
        return Some(Remark {
            words: what_it_did(&played),
            line: Vec::new(),
            marks: SquareSet::EMPTY,
        });
    }

    let comparison = Comparison::new(&Playouts::new(position, &loss)?)?;
    let branch = &comparison.played;
    let spoils = |later: &Move| later.side() == played.side() && later.square() == right;
    let safe = branch.line.iter().position(spoils).unwrap_or(branch.line.len());
    let is_discreet =
        |finding: &Finding| finding.evidence <= safe && !finding.named.contains(right);
    let (reason, told, marks, evidence) =
        match likeliest(findings(&comparison).filter(is_discreet), loss.discs()) {
            Some(found) => {
                (found.reason, found.replies, found.marks - right.into(), found.evidence)
            }
            None => (what_it_did(&played), SquareSet::EMPTY, SquareSet::EMPTY, 0),
        };
    let mut line = branch.shown(evidence);
    line.truncate(safe);
    let cost = (!is_costed).then(|| loss.message());
    let words = [reason].into_iter().chain(answer(branch, told, right.into())).chain(cost);
    Some(Remark { words: sentences(words), line, marks })
}

fn what_it_did(played: &Move) -> Message {
    let (count, flipped) = (played.flips().len(), commas(played.flips()));
    let opponent = played.side().opponent();
    sentences([
        say!("coach-flips", played = played.square(), count, flipped),
        match played.after().turn() {
            None => say!("coach-ends-game"),
            Some(_) => say!("coach-leaves-moves", opponent, moves = replies(played).len()),
        },
    ])
}
