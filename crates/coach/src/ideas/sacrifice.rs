//! What a better move gets for the corner that it opens.

use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{corners_opened, region_of, safe_moves, wedged_between};
use outflank_words::{Message, say};

use crate::comparison::Comparison;

/// In a larger region, the last move is too far off to be the point.
const SMALL_REGION: u32 = 5;

/// A corner that the better move opens, and the wedge beside it that would answer its capture.
pub(super) fn offer(comparison: &Comparison) -> Option<(Square, Square)> {
    let (mover, opponent, _, better) = comparison.parts();
    corners_opened(&comparison.before, &better.first).iter().find_map(|corner| {
        let taken = better.after().play(corner).ok()?.after();
        let is_wedge = |next: &Move| next.side() == mover && wedged_between(next).contains(corner);
        let gap = taken.moves().find(is_wedge)?.square();
        // If the corner goes and no wedge follows, that was not the point.
        (better.until(opponent, corner).is_none() || better.until(mover, gap).is_some())
            .then_some((corner, gap))
    })
}

/// Why the better move can afford to open this corner.
pub(crate) fn compensation(comparison: &Comparison, corner: Square) -> Message {
    let (mover, opponent, played, better) = comparison.parts();
    let is_taken = better.until(opponent, corner).is_some();
    let is_won = |&other: &Square| {
        better.until(mover, other).is_some()
            && played.moves().all(|own| (own.side(), own.square()) != (mover, other))
    };
    let region = region_of(&comparison.before, corner);
    let last = (better.line.iter().rfind(|later| region.contains(later.square())))
        .filter(|last| better.perfect && last.side() == mover && region.len() <= SMALL_REGION);
    let perfect = better.perfect;
    if let Some((_, gap)) = offer(comparison).filter(|&(offered, _)| offered == corner) {
        say!("coach-offers-for-wedge", better, corner, opponent, mover, gap)
    } else if let Some(other) = SquareSet::CORNERS.iter().find(is_won).filter(|_| is_taken) {
        say!("coach-trades-corner", better, corner, perfect, mover, other)
    } else if let Some(last) = last.filter(|_| is_taken) {
        say!("coach-offers-for-last-move", better, corner, mover, last = last.square())
    } else if is_taken && played.until(opponent, corner).is_some() {
        say!("coach-corner-goes-anyway", better, corner, opponent, perfect, played)
    } else if safe_moves(&comparison.before, mover).is_empty() {
        say!("coach-must-risk-corner", better, corner, mover)
    } else if !is_taken {
        say!("coach-corner-is-declined", better, corner, perfect, opponent)
    } else {
        say!("coach-sacrifices-corner", better, corner, opponent)
    }
}
