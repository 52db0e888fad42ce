//! How games end: wipe-outs, the last move of a region, skips and counting.

use std::cmp::Ordering;

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{region_of, regions, wipes_out};
use outflank_words::{all, commas, say};

use super::finding::Finding;
use crate::comparison::{Branch, Comparison};
use crate::idea::Idea;

/// A larger region is too open for its parity to be the reason.
const LARGEST_REGION: u32 = 8;

/// A person can count this many empty squares to the end.
const COUNTABLE: u32 = 8;
/// Nobody sees a skip coming from further off than this many moves.
const FURTHEST_SKIP: usize = 13;
/// What these are worth, in discs.
const EVERYTHING: i32 = 128;
const LAST_MOVE: i32 = 8;
const SKIP: i32 = 10;

/// The line ends with the mover off the board.
pub(super) fn wipe_out(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let is_wiped_out = |branch: &Branch| branch.end().squares_of(mover).is_empty();
    if !is_wiped_out(played) || is_wiped_out(better) {
        return None;
    }
    let later = played.line.len();
    let reply = played.line.first().filter(|_| later == 1).map(Move::square);
    let reason = match reply {
        Some(reply) => say!("coach-wiped-out-at-once", played, opponent, reply, mover),
        None => say!("coach-wiped-out", played, perfect = played.perfect, mover, later),
    };
    let contrast = say!("coach-stays-on-board", better, mover);
    let finding = Finding::new(Idea::WipeOut, EVERYTHING, reason, contrast);
    Some(
        reply
            .into_iter()
            .fold(finding, Finding::punished_by)
            .resting_on(later)
            .seen_after(later / 3),
    )
}

/// The better move takes the opponent off the board, at once or in its line.
pub(super) fn missed_wipe_out(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let wins = |branch: &Branch| branch.end().squares_of(opponent).is_empty();
    let later = better.line.len();
    let (reason, contrast) = if wipes_out(&better.first) && !wipes_out(&played.first) {
        (say!("coach-misses-wipe-out", played, opponent), say!("coach-wipes-out", better))
    } else if wins(better) && !wins(played) {
        let contrast =
            say!("coach-wipes-out-later", better, perfect = better.perfect, opponent, later);
        (say!("coach-misses-later-wipe-out", played, opponent), contrast)
    } else {
        return None;
    };
    let finding = Finding::new(Idea::MissedWipeOut, EVERYTHING, reason, contrast);
    Some(finding.resting_on(later).seen_after(later / 2))
}

/// The last move in a region, and how many moves of the line come before it and with it.
fn last_in(branch: &Branch, region: SquareSet) -> Option<(usize, &Move)> {
    branch.moves().enumerate().filter(|(_, later)| region.contains(later.square())).last()
}

/// Whether perfect play gives the mover the last move in fewer regions, or in as many.
fn last_moves(comparison: &Comparison) -> Option<Ordering> {
    let (mover, _, played, better) = comparison.parts();
    let count = |branch: &Branch| {
        let lasts = regions(&comparison.before).filter_map(|region| last_in(branch, region));
        lasts.filter(|(_, last)| last.side() == mover).count()
    };
    comparison.is_perfect().then(|| count(played).cmp(&count(better)))
}

/// The last move in a region changes hands, and takes discs there with it.
pub(super) fn parity(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let own = [played, better].map(|branch| region_of(&comparison.before, branch.square()));
    let mut regions = own.into_iter().chain(regions(&comparison.before));
    let overall = last_moves(comparison).filter(|overall| overall.is_le())?;
    regions.find_map(|region| {
        let ((evidence, lost), (_, kept)) = (last_in(played, region)?, last_in(better, region)?);
        let fits = (2..=LARGEST_REGION).contains(&region.len())
            && (lost.side(), kept.side()) == (opponent, mover)
            && comparison.discs_lost(region.neighbours()) > if overall.is_lt() { 1 } else { 2 }
            && (overall.is_lt() || own.contains(&region));
        fits.then(|| {
            let (is_even, squares, last) =
                (region.len().is_multiple_of(2), all(region), lost.square());
            let (discs, reason) = match (region.contains(played.square()), is_even) {
                (true, true) => {
                    (LAST_MOVE, say!("coach-enters-even-region", played, squares, opponent, last))
                }
                (false, false) if region == own[1] => {
                    (LAST_MOVE, say!("coach-leaves-odd-region", played, squares, opponent, last))
                }
                _ => {
                    (LAST_MOVE - 2, say!("coach-loses-last-move", played, squares, opponent, last))
                }
            };
            let contrast = say!("coach-keeps-parity", better, mover, last = kept.square());
            let finding =
                Finding::new(Idea::Parity, discs, reason, contrast).about(region).punished_by(last);
            finding
                .contrasting(region)
                .resting_on(evidence)
                .seen_after(evidence / 2 + if own.contains(&region) { 1 } else { 6 })
        })
    })
}

/// The opponent gets more of the moves in the region of one of the two, and discs there with them.
pub(super) fn region_share(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    last_moves(comparison).filter(|overall| overall.is_le())?;
    [played, better].into_iter().find_map(|branch| {
        let region = region_of(&comparison.before, branch.square());
        let [theirs, otherwise] = [played, better].map(|branch| {
            let there = branch.moves().filter(|later| later.side() == opponent).map(Move::square);
            region & there.collect()
        });
        let fits = (2..=LARGEST_REGION).contains(&region.len())
            && theirs.len() > otherwise.len()
            && comparison.discs_lost(region.neighbours()) > 1;
        let (evidence, _) = last_in(played, theirs).filter(|_| fits)?;
        let reason = say!(
            "coach-loses-region",
            played,
            squares = all(region),
            opponent,
            moves = all(theirs)
        );
        let contrast = say!("coach-keeps-region", better, opponent, moves = all(otherwise));
        let finding = Finding::new(Idea::Parity, LAST_MOVE - 2, reason, contrast).about(region);
        Some(finding.contrasting(region).resting_on(evidence).seen_after(3 + evidence / 4))
    })
}

/// The last move of the whole game changes hands.
pub(super) fn last_move(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let ((evidence, lost), (_, kept)) =
        (last_in(played, SquareSet::ALL)?, last_in(better, SquareSet::ALL)?);
    let fits = (lost.side(), kept.side()) == (opponent, mover);
    (fits && last_moves(comparison) == Some(Ordering::Less)).then(|| {
        let reason = say!("coach-loses-final-move", played, opponent, last = lost.square());
        let contrast = say!("coach-keeps-final-move", better, mover, last = kept.square());
        let finding =
            Finding::new(Idea::Parity, LAST_MOVE - 2, reason, contrast).about([lost.square()]);
        finding.contrasting([kept.square()]).resting_on(evidence).seen_after(1 + evidence / 2)
    })
}

/// Each time that a side is skipped: the moves before and after, and how far the line has got.
fn skips(branch: &Branch, side: Color) -> impl Iterator<Item = ([Square; 2], usize)> {
    let pairs = branch.moves().zip(&branch.line).zip(1..);
    pairs.filter_map(move |((first, second), later)| {
        (first.skipped() == Some(side)).then_some(([first.square(), second.square()], later))
    })
}

/// The first skip of a side in one line, if the other has none, and no skip of its rival evens it out.
fn only_skip(branch: &Branch, other: &Branch, side: Color) -> Option<([Square; 2], usize)> {
    let evens_out = skips(branch, side.opponent()).next().is_some();
    let is_alone = skips(other, side).next().is_none() && !evens_out;
    skips(branch, side).next().filter(|&(_, later)| is_alone && later <= FURTHEST_SKIP)
}

/// The mover runs out of moves.
pub(super) fn skipped(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let ([first, second], later) = only_skip(played, better, mover)?;
    let perfect = played.perfect;
    let reason = say!("coach-gets-skipped", played, perfect, mover, opponent, first, second);
    let contrast = say!("coach-not-skipped", better, mover);
    let finding =
        Finding::new(Idea::Skip, SKIP, reason, contrast).punished_by(first).about([second]);
    Some(finding.resting_on(later).seen_after(later - 1))
}

/// The better move would have run the opponent out of moves.
pub(super) fn missed_skip(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let ([first, second], later) = only_skip(better, played, opponent)?;
    let reason = say!("coach-misses-skip", played, opponent);
    let contrast =
        say!("coach-forces-skip", better, perfect = better.perfect, opponent, mover, first, second);
    let finding = Finding::new(Idea::Skip, SKIP, reason, contrast).contrasting([first, second]);
    Some(finding.resting_on(later).seen_after(later - 1))
}

/// So few squares are left that the two endings can be counted.
pub(super) fn counting(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let empties = comparison.empties();
    let ending = |branch: &Branch| {
        let [own, other] = [mover, opponent].map(|side| branch.end().discs()[side]);
        let line = commas(branch.moves().map(Move::square));
        say!("coach-line-ends-at", line, mover, own, opponent, other)
    };
    // Endings that differ only in who is given the empty squares would read the same.
    let differ = comparison.discs_lost(SquareSet::ALL) > 0;
    (comparison.is_perfect() && empties <= COUNTABLE && differ).then(|| {
        let reason = say!("coach-can-be-counted", empties, ending = ending(played));
        Finding::new(Idea::Counting, EVERYTHING, reason, ending(better))
            .naming(played.line.iter().map(Move::square))
            .punished_by(played.line.first().map_or(played.square(), Move::square))
            .resting_on(played.line.len())
            .seen_after(empties as usize)
    })
}
