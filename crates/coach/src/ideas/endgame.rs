//! Ideas that rest on perfect play to the end of the game.

use outflank_engine::reversi::SquareSet;

use super::{Finding, Idea};
use crate::comparison::{Branch, Comparison};

/// A larger region is too open for its parity to be the reason.
const LARGEST_REGION: u32 = 6;
/// A person can count this many empty squares to the end.
const COUNTABLE: u32 = 7;

/// The move goes first into an even region, and the last move there changes hands.
pub(super) fn parity(it: &Comparison) -> Option<Finding> {
    let (square, empty) = (it.played.square(), it.before.empty_squares());
    let region = empty.regions().find(|region| region.contains(square))?;
    let size = region.len();
    if !it.is_endgame() || region == empty || size % 2 == 1 || size > LARGEST_REGION {
        return None;
    }
    let last_in = |branch: &Branch| {
        let index = branch.line.iter().rposition(|played| region.contains(played.square()))?;
        Some((index + 1, branch.line[index]))
    };
    let ((evidence, last), (_, otherwise)) = (last_in(&it.played)?, last_in(&it.better)?);
    let Comparison { mover, opponent, .. } = *it;
    (last.side() == opponent && otherwise.side() == mover).then(|| Finding {
        idea: Idea::Parity,
        reason: format!(
            "{square} gives away the last move in a region of {size} empty squares: with perfect \
             play, {opponent} gets it, at {}.",
            last.square()
        ),
        contrast: format!(
            "After {} and perfect play, {mover} moves last in that region, at {}.",
            it.better.square(),
            otherwise.square()
        ),
        marks: region,
        evidence,
    })
}

/// So few squares are left that the two endings can be counted.
pub(super) fn counting(it: &Comparison) -> Option<Finding> {
    let empties = it.before.empty_squares().len();
    let Comparison { mover, opponent, .. } = *it;
    let ending = |branch: &Branch| {
        let (square, discs) = (branch.square(), branch.end().discs());
        format!("{square} ends at {mover} {}, {opponent} {}.", discs[mover], discs[opponent])
    };
    // Endings that differ only in who is given the empty squares would read the same.
    let differ = it.played.end().discs() != it.better.end().discs();
    (it.is_endgame() && empties <= COUNTABLE && differ).then(|| Finding {
        idea: Idea::Counting,
        reason: format!(
            "With {empties} squares left, perfect play can be counted out: {}",
            ending(&it.played)
        ),
        contrast: ending(&it.better),
        marks: SquareSet::EMPTY,
        evidence: it.played.line.len(),
    })
}
