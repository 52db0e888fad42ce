//! The coach's answer to a wrong move in an exercise that is still open.

use outflank_engine::reversi::{Move, Position, Square};
use outflank_features::replies;
use outflank_words::{Message, commas, say, sentences};

use crate::comparison::Comparison;
use crate::ideas::findings;
use crate::playout::Playouts;
use crate::worth::{Effort, Loss, values};

/// A reader who was asked something else is not told of a smaller estimated loss.
const REAL_LOSS: i32 = 7;

/// What is wrong with an answer. Neither part gives the right one away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub words: Message,
    /// The play that punishes it.
    pub line: Vec<Square>,
}

/// `None` unless both moves are legal.
///
/// An exercise need not be about winning. So unless `wrong` is really worse than `right`, the
/// words say only what it did, and there is no line.
pub fn remark(position: &Position, wrong: Square, right: Square) -> Option<Remark> {
    let played = position.play(wrong).ok()?;
    let values = values(position, Effort::Look);
    let worth = |square| values.iter().copied().find(|worth| worth.square == square);
    let loss = Loss { side: played.side(), played: worth(wrong)?, better: worth(right)? };
    if !loss.is_clear() || (!loss.is_exact() && loss.discs() < REAL_LOSS) {
        return Some(Remark { words: what_it_did(&played), line: Vec::new() });
    }

    let comparison = Comparison::new(&Playouts::new(position, &loss)?)?;
    let line = &comparison.played.line;
    let spoils = |later: &Move| later.side() == played.side() && later.square() == right;
    let safe = line.iter().position(spoils).unwrap_or(line.len());
    let (evidence, reason) = findings(&comparison)
        .find(|finding| finding.evidence <= safe && !finding.named.contains(right))
        .map_or_else(|| (0, what_it_did(&played)), |finding| (finding.evidence, finding.reason));
    let mut line = comparison.played.shown(evidence);
    line.truncate(safe);
    Some(Remark { words: sentences([reason, loss.message()]), line })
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
