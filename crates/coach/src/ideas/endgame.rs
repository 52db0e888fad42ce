//! Ideas that rest on perfect play to the end of the game.

use outflank_features::region_of;
use outflank_words::say;

use super::finding::{Finding, Idea};
use crate::comparison::{Branch, Comparison};

/// A larger region is too open for its parity to be the reason.
const LARGEST_REGION: u32 = 6;
/// A person can count this many empty squares to the end.
const COUNTABLE: u32 = 7;

/// The move goes first into an even region, and the last move there changes hands.
pub(super) fn parity(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let region = region_of(&comparison.before, played.square());
    let size = region.len();
    let is_alone = size == comparison.empties();
    if !comparison.is_endgame() || is_alone || size % 2 == 1 || size > LARGEST_REGION {
        return None;
    }
    let last_in = |branch: &Branch| {
        let index = branch.line.iter().rposition(|later| region.contains(later.square()))?;
        Some((index + 1, branch.line[index]))
    };
    let ((evidence, lost), (_, kept)) = (last_in(played)?, last_in(better)?);
    (lost.side() == opponent && kept.side() == mover).then(|| {
        let reason = say!("coach-gives-parity", played, size, opponent, last = lost.square());
        let contrast = say!("coach-keeps-parity", better, mover, last = kept.square());
        Finding::new(Idea::Parity, reason, contrast)
            .naming([lost.square()])
            .marking(region)
            .resting_on(evidence)
    })
}

/// So few squares are left that the two endings can be counted.
pub(super) fn counting(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let empties = comparison.empties();
    let ending = |branch: &Branch| {
        let [own, other] = [mover, opponent].map(|side| branch.end().discs()[side]);
        say!("coach-ends-at", square = branch, mover, own, opponent, other)
    };
    // Endings that differ only in who is given the empty squares would read the same.
    let differ = played.end().discs() != better.end().discs();
    (comparison.is_endgame() && empties <= COUNTABLE && differ).then(|| {
        let reason = say!("coach-can-be-counted", empties, ending = ending(played));
        Finding::new(Idea::Counting, reason, ending(better)).resting_on(played.line.len())
    })
}
