//! Edge shapes that the opponent goes on to attack.

use outflank_engine::reversi::Square;
use outflank_features::{Edge, flanking, wedged_between};
use outflank_words::say;

use super::corners;
use super::finding::{Finding, Idea};
use crate::comparison::Comparison;

fn edges_through(square: Square) -> impl Iterator<Item = Edge> {
    Edge::ALL.into_iter().filter(move |edge| edge.squares().contains(square))
}

/// The move leaves a gap of one, the opponent plays into it, and a corner of that edge follows.
pub(super) fn wedge(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    edges_through(played.square()).find_map(|edge| {
        let mut onward = edge.in_order().into_iter().skip_while(|&other| other != played.square());
        let (gap, beyond) = (onward.nth(1)?, onward.next()?);
        let wedged = played.until(opponent, gap.into())?;
        let (corner, evidence) = corners::lost(comparison)
            .find(|&(corner, moves)| edge.squares().contains(corner) && moves > wedged)?;
        let fits = !flanking(&played.after(), gap, mover).is_empty()
            && !wedged_between(&played.line[wedged - 1]).is_empty();
        fits.then(|| {
            let perfect = played.perfect;
            let reason = say!("coach-allows-wedge", played, gap, beyond, perfect, opponent, corner);
            Finding::new(Idea::Wedge, reason, say!("coach-keeps-corner", better, opponent, corner))
                .naming([gap, beyond, corner])
                .marking([gap, corner])
                .resting_on(evidence)
        })
    })
}

/// The move makes five discs from a C-square, and the opponent attacks them from the X-square.
pub(super) fn unbalanced(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    edges_through(played.square()).find_map(|edge| {
        let evidence = played.until(opponent, edge.x_squares()[1])?;
        let attack = played.line[evidence - 1];
        let unbalanced = [played.after(), attack.after(), better.after()]
            .map(|position| edge.is_unbalanced(&position, mover));
        (unbalanced == [true, true, false]).then(|| {
            let [_, first, .., last, _, _] = edge.in_order();
            let (perfect, attack) = (played.perfect, attack.square());
            let reason = say!(
                "coach-unbalances-edge",
                played,
                mover,
                first,
                last,
                perfect,
                opponent,
                attack
            );
            Finding::new(Idea::UnbalancedEdge, reason, say!("coach-keeps-balance", better))
                .naming([first, last, attack])
                .marking(edge.unbalanced_run())
                .resting_on(evidence)
        })
    })
}
