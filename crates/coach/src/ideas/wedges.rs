//! Gaps of one square on an edge: left for the opponent, or not made for oneself.

use outflank_engine::reversi::{Position, SquareSet};
use outflank_features::{flanking, replies};
use outflank_words::say;

use super::edges::{lost_edge, with_edge};
use super::finding::Finding;
use super::sacrifice::offer;
use crate::comparison::{Comparison, SHOWN};
use crate::idea::Idea;

const WEDGE: i32 = 16;

/// The move leaves a gap of one beside itself, and the opponent plays there or can save it up.
pub(super) fn gap(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    played.safe_replies().iter().find_map(|gap| {
        let sides = flanking(&played.after(), gap, mover);
        let beyond = (sides - played.square().into()).iter().next()?;
        let is_gap = |position: &Position| {
            position.disc_at(gap).is_none() && !flanking(position, gap, mover).is_empty()
        };
        // In the middle game, a gap that the mover cannot fill is a spare move, and can wait.
        let is_spare = comparison.is_middle_game()
            && !replies(&better.first).contains(gap)
            && !(played.after().moves_for(mover) | played.answered().moves_for(mover))
                .contains(gap);
        let evidence = played.until(opponent, gap).or(is_spare.then_some(0))?;
        // Good moves leave gaps too. In the ending, this one must cost its edge.
        let matters = comparison.is_middle_game()
            || evidence <= SHOWN && lost_edge(comparison, gap).is_some();
        (matters
            && !comparison.comes_anyway(gap)
            && sides.contains(played.square())
            && !is_gap(&better.after()))
        .then(|| {
            let reason = if SquareSet::CORNERS.contains(played.square()) {
                say!("coach-hasty-corner", played, gap, beyond, opponent)
            } else {
                say!("coach-leaves-gap", played, gap, beyond, opponent)
            };
            let contrast = if better.square() == gap {
                say!("coach-takes-square-first", better, opponent)
            } else {
                say!("coach-leaves-no-gap", better, gap, mover)
            };
            let finding = Finding::new(Idea::Wedge, WEDGE, reason, contrast).naming([beyond]);
            let finding = finding
                .punished_by(gap)
                .resting_on(evidence)
                .seen_after(if evidence == 0 { 3 } else { evidence / 4 });
            with_edge(comparison, finding, gap)
        })
    })
}

/// The better move offers a corner for a wedge, and the wedge wins that edge.
pub(super) fn missed(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (corner, gap) = offer(comparison)?;
    let [first, .., last] = lost_edge(comparison, gap)?.in_order();
    better.until(mover, gap)?;
    let reason = say!("coach-misses-wedge", played, first, last);
    let contrast = say!("coach-offers-for-wedge", better, corner, opponent, mover, gap);
    let finding = Finding::new(Idea::Wedge, WEDGE, reason, contrast).about([first, last]);
    Some(with_edge(comparison, finding.contrasting([corner, gap]).seen_after(2), gap))
}
