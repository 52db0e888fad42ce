//! The coach's answer to a wrong move in an exercise that is still open.

use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::replies;
use outflank_words::{Message, commas, say, sentences};

use crate::comparison::Comparison;
use crate::ideas::{Finding, findings, gift, likeliest};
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
/// words say only how it differs or what it did, and there is no line. `is_costed` says that the reader has been told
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
        // Where a cost has been told, the question was for the best move, and a kind would betray it.
        let words = wrong_kind(wrong, right).filter(|_| !is_costed);
        let words = words.unwrap_or_else(|| what_it_did(&played));
        return Some(Remark { words, line: Vec::new(), marks: SquareSet::EMPTY });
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
            None => match corner_given(&comparison, right) {
                Some((words, corner)) => (words, corner.into(), corner.into(), 0),
                None => (what_it_did(&played), SquareSet::EMPTY, SquareSet::EMPTY, 0),
            },
        };
    let mut line = branch.shown(evidence);
    line.truncate(safe);
    let cost = (!is_costed).then(|| loss.message());
    let words = [reason].into_iter().chain(answer(&comparison, told, right.into())).chain(cost);
    Some(Remark { words: sentences(words), line, marks })
}

/// The corner that the reply takes, and how the move allows it. It may not be why the move loses, but
/// it is what the reader sees next.
fn corner_given(comparison: &Comparison, right: Square) -> Option<(Message, Square)> {
    let corner = comparison.played.reply()?.square();
    let is_told = SquareSet::CORNERS.contains(corner) && corner != right;
    Some((gift(comparison, corner).filter(|_| is_told)?.1, corner))
}

/// A question that is not about winning often asks for a kind of square.
fn wrong_kind(played: Square, right: Square) -> Option<Message> {
    let is_diagonal = |square: &Square| [square.row(), 7 - square.row()].contains(&square.column());
    let kinds = [
        ("corner", SquareSet::CORNERS),
        ("X", SquareSet::X_SQUARES),
        ("C", SquareSet::C_SQUARES),
        ("edge", SquareSet::EDGES),
        ("diagonal", SquareSet::ALL.iter().filter(is_diagonal).collect()),
    ];
    let (kind, squares) = kinds.into_iter().find(|(_, squares)| squares.contains(right))?;
    (!squares.contains(played)).then(|| say!("coach-wrong-kind", played, kind))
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
