//! How games end: wipe-outs, the last move of a region, skips and counting.

use std::cmp::Ordering;

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{region_of, regions, wipes_out};
use outflank_words::{Message, all, commas, say, sentences};

use super::finding::Finding;
use crate::comparison::{Branch, Comparison};
use crate::idea::Idea;

/// A larger region is too open for its parity to be the reason.
const LARGEST_REGION: u32 = 7;
/// In one of this size, a player can see how the moves will fall.
const SMALL_REGION: u32 = 5;

/// A person can count this many empty squares to the end.
const COUNTABLE: u32 = 8;
const EASILY_COUNTED: u32 = 5;
/// With no more than this, counting is the whole lesson.
const AT_A_GLANCE: u32 = 3;
/// A reader can follow fewer moves than this to a skip, and foresee fewer than this.
const FURTHEST_SKIP: usize = 7;
const NEAR_SKIP: usize = 4;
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

fn enters(branch: &Branch, region: SquareSet) -> Option<Color> {
    branch.moves().find(|later| region.contains(later.square())).map(Move::side)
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

/// The move enters an even region or passes over an odd one, and loses the last move and discs there.
pub(super) fn parity(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let own = [played, better].map(|branch| region_of(&comparison.before, branch.square()));
    let even = Some(own[0]).filter(|region| region.len().is_multiple_of(2));
    let odd = Some(own[1]).filter(|region| !region.len().is_multiple_of(2));
    let overall = last_moves(comparison)?;
    // Where both moves are in one region, its size does not tell them apart.
    even.into_iter().chain(odd).filter(|_| own[0] != own[1]).find_map(|region| {
        let ((evidence, lost), (_, kept)) = (last_in(played, region)?, last_in(better, region)?);
        let fits = (2..=LARGEST_REGION).contains(&region.len())
            && (lost.side(), kept.side()) == (opponent, mover)
            && (region != own[0] || enters(better, region) == Some(opponent))
            && comparison.discs_lost(region.neighbours()) > i32::from(overall.is_ge());
        fits.then(|| {
            let (is_even, squares, last) =
                (region.len().is_multiple_of(2), all(region), lost.square());
            let reason = if is_even {
                say!("coach-enters-even-region", played, squares, opponent, last)
            } else {
                say!("coach-leaves-odd-region", played, squares, opponent, last)
            };
            let contrast = say!("coach-keeps-parity", better, mover, last = kept.square());
            let finding = Finding::new(Idea::Parity, LAST_MOVE, reason, contrast)
                .about(region)
                .punished_by(last);
            finding
                .contrasting(region)
                .resting_on(evidence)
                .seen_after(1 + region.len() as usize / 2)
                .slight_if(
                    region.len() > SMALL_REGION
                        || played.lead_on(region) == better.lead_on(region) && !is_even,
                )
        })
    })
}

/// How many moves of the line come before a side is first skipped.
fn first_skip(branch: &Branch, side: Color) -> Option<usize> {
    branch.moves().position(|played| played.skipped() == Some(side))
}

/// The same with the move that follows, if it is soon, the other line has no such skip, and no skip
/// of the side's rival evens it out.
fn only_skip(branch: &Branch, other: &Branch, side: Color) -> Option<(usize, Square)> {
    let is_alone = first_skip(other, side).or(first_skip(branch, side.opponent())).is_none();
    let later = first_skip(branch, side).filter(|&later| is_alone && later < FURTHEST_SKIP)?;
    Some((later, branch.line.get(later)?.square()))
}

/// The mover runs out of moves.
pub(super) fn skipped(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (later, again) = only_skip(played, better, mover)?;
    let line = all(played.opening(later));
    let reason = say!("coach-runs-out", played, mover, line, opponent, again);
    let contrast = say!("coach-not-skipped", better, mover);
    let finding = Finding::new(Idea::Skip, SKIP, reason, contrast).naming(played.opening(later));
    let finding = finding.punished_by(played.reply()?.square()).about([again]);
    Some(finding.resting_on(later + 1).seen_after(later).slight_if(later >= NEAR_SKIP))
}

/// The better move would have run the opponent out of moves.
pub(super) fn missed_skip(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (later, again) = only_skip(better, played, opponent)?;
    let reason = say!("coach-misses-skip", played, opponent);
    let line = all(better.opening(later));
    let contrast = say!("coach-runs-opponent-out", better, line, opponent, mover, again);
    let finding = Finding::new(Idea::Skip, SKIP, reason, contrast).contrasting([again]);
    Some(finding.resting_on(later + 1).seen_after(later).slight_if(later >= NEAR_SKIP))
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
    // Two long lines teach nothing without the flip that they turn on.
    let decisive = decisive_flip(comparison);
    let is_shown = empties <= EASILY_COUNTED || decisive.is_some();
    (comparison.is_perfect() && empties <= COUNTABLE && differ && is_shown).then(|| {
        let reason = say!("coach-can-be-counted", empties, ending = ending(played));
        let [reason, contrast] = [(reason, played), (ending(better), better)]
            .map(|(words, branch)| sentences([words].into_iter().chain(turns(branch))));
        let contrast = sentences([contrast].into_iter().chain(decisive));
        Finding::new(Idea::Counting, EVERYTHING, reason, contrast)
            .slight_if(empties > EASILY_COUNTED)
            .naming(played.line.iter().map(Move::square))
            .punished_by(played.line.first().map_or(played.square(), Move::square))
            .resting_on(played.line.len())
            .seen_after(if empties > AT_A_GLANCE { empties as usize } else { 0 })
    })
}

/// Whose moves are whose, in a line that cannot be followed by taking turns.
fn turns(branch: &Branch) -> Option<Message> {
    let side = branch.moves().find_map(Move::skipped)?.opponent();
    let moves = all(branch.moves().filter(|later| later.side() == side).map(Move::square));
    Some(say!("coach-line-has-skip", other = side.opponent(), side, moves))
}

/// The mover's move in the better line that wins most of the discs by which the two endings differ.
fn decisive_flip(comparison: &Comparison) -> Option<Message> {
    let (mover, opponent, played, better) = comparison.parts();
    let won =
        (better.moves().enumerate().filter(|(_, own)| own.side() == mover)).map(|(later, own)| {
            (own.square(), better.for_good(later) & played.end().squares_of(opponent))
        });
    let (key, discs) =
        won.max_by_key(|(_, discs)| discs.len()).filter(|(_, discs)| discs.len() > 1)?;
    Some(say!("coach-decisive-flip", mover, key, discs = all(discs), opponent))
}
