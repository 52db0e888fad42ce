//! The coach's answer to a wrong move in an exercise that is still open.

use outflank_engine::reversi::{Move, Position, Square};

use crate::comparison::Comparison;
use crate::ideas::findings;
use crate::mistake::{shown, spaced};
use crate::words::count;
use crate::{Effort, Loss, values};

/// A reader who was asked something else is not told of a smaller estimated loss.
const REAL_LOSS: i32 = 7;

/// The line that punishes `wrong`, and words about it. Neither gives `right` away.
///
/// An exercise need not be about winning. So unless `wrong` is really worse than `right`, the
/// words say only what it did, and there is no line.
pub fn remark(position: &Position, wrong: Square, right: Square) -> Option<(String, String)> {
    let played = position.play(wrong).ok()?;
    let values = values(position, Effort::Look);
    let value = |square| values.iter().copied().find(|value| value.square == square);
    let loss = Loss { side: played.side(), played: value(wrong)?, better: value(right)? };
    if !loss.is_clear() || (!loss.is_exact() && loss.discs() < REAL_LOSS) {
        return Some((String::new(), what_it_did(&played)));
    }

    let comparison = Comparison::new(position, &loss)?;
    let line = &comparison.played.line;
    let spoils = |later: &Move| later.side() == played.side() && later.square() == right;
    let safe = line.iter().position(spoils).unwrap_or(line.len());
    let finding = findings(&comparison)
        .find(|finding| finding.evidence <= safe && !finding.reason.contains(&right.to_string()));
    let (evidence, reason) = match finding {
        Some(finding) => (finding.evidence, finding.reason),
        None => (0, what_it_did(&played)),
    };
    let line = shown(&comparison.played, evidence).iter().take(safe).map(Move::square);
    Some((spaced(line), format!("{reason} {loss}")))
}

fn what_it_did(played: &Move) -> String {
    let (square, opponent) = (played.square(), played.side().opponent());
    let flips = format!("{}: {}", count(played.flips().len(), "disc"), played.flips());
    match played.after().turn() {
        None => format!("{square} flips {flips}. That ends the game."),
        Some(_) => {
            let replies = count(played.after().moves_for(opponent).len(), "move");
            format!("{square} flips {flips}. It leaves {opponent} {replies}.")
        }
    }
}
