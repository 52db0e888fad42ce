//! Good squares that the mover loses, or leaves or opens to the opponent.

use outflank_engine::reversi::{Position, SquareSet};
use outflank_features::{is_quiet, region_of, regions, replies, safe_moves};
use outflank_words::{all, say, sentences};

use super::finding::Finding;
use super::merit::{merit, own_merit, prizes, with_merit};
use crate::comparison::{Branch, Comparison, SHOWN};
use crate::idea::Idea;

/// What it is worth to be first to a hole, and to have a strong move ready.
const HOLE: i32 = 7;
const FOLLOW_UP: i32 = 6;
/// What it is worth to be let into a region.
const NEW_REGION: i32 = 7;
/// With fewer empty squares, the discs that a move takes matter more than the squares that it opens.
const FEWEST_EMPTIES: u32 = 10;
/// A larger region is not seen as one place.
const LARGEST_REGION: u32 = 8;

/// The move opens squares that the opponent soon uses, and the better one opens none or far fewer.
pub(super) fn new_moves(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let [new, fewer] = [played, better].map(|branch| comparison.opened(branch));
    let extra = new.len().checked_sub(fewer.len())?;
    let only_here = new - replies(&better.first) - SquareSet::CORNERS;
    let (evidence, used) = comparison.first_use(only_here)?;
    let fits = extra >= if fewer.is_empty() { 1 } else { 2 }
        && comparison.empties() >= FEWEST_EMPTIES
        && replies(&played.first).len() > replies(&better.first).len();
    fits.then(|| {
        let used = used.square();
        let reason = say!("coach-opens-moves", played, opponent, moves = all(new), used);
        let contrast = say!("coach-opens-fewer", better, opponent, moves = all(fewer));
        let discs = 4 + 2 * extra.cast_signed();
        let finding = Finding::new(Idea::Access, discs, reason, contrast).about(new);
        let finding = finding.punished_by(used).contrasting(fewer).resting_on(evidence);
        let finding = finding.seen_after(1 + evidence / 3);
        if evidence == 1 { with_merit(comparison, finding) } else { finding }
    })
}

/// The move lets the opponent into a region where they had no move, and the better one does not.
pub(super) fn new_region(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let otherwise = comparison.before.moves_for(opponent) | replies(&better.first);
    regions(&comparison.before).find_map(|region| {
        let is_shut = (region & otherwise).is_empty() && !region.contains(better.square());
        let region = region - played.square().into();
        let (evidence, used) = comparison
            .first_use(region & replies(&played.first))
            .filter(|_| is_shut && (2..=LARGEST_REGION).contains(&region.len()))?;
        let used = used.square();
        let reason = say!("coach-opens-region", played, opponent, squares = all(region), used);
        let contrast = say!("coach-keeps-region-shut", better, opponent);
        let finding = Finding::new(Idea::Access, NEW_REGION, reason, contrast).about(region);
        Some(finding.punished_by(used).contrasting(region).resting_on(evidence).seen_after(1))
    })
}

/// The better move gives the mover a strong next move, or keeps one, and this one does not.
pub(super) fn own_access(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let (_, ready) = better.in_turn(1)?;
    let follow_up = better.line.get(1)?;
    let next = follow_up.square();
    let can_play = |position: Position| position.moves_for(mover).contains(next);
    let fits = can_play(better.after())
        && !can_play(played.after())
        && !can_play(played.answered())
        && next != played.square()
        && played.until(mover, next).is_none_or(|moves| moves > SHOWN)
        && safe_moves(&ready, mover).contains(next);
    let (strength, _) =
        merit((&ready, follow_up), Some((&comparison.before, &played.first)), SquareSet::EMPTY)
            .filter(|_| fits)?;
    let was_open = can_play(comparison.before);
    let reason = say!("coach-lacks-access", was_open, played, mover, next);
    let contrast = sentences([say!("coach-has-access", was_open, better, mover, next), strength]);
    let finding = Finding::new(Idea::Access, FOLLOW_UP, reason, contrast).about([next]);
    let is_plain = prizes(&ready, follow_up).next().is_some() || is_quiet(follow_up);
    Some(finding.contrasting([next]).seen_after(2).slight_if(!is_plain))
}

/// The better move is a hole, or has a merit of its own, and the opponent now gets that square.
pub(super) fn left(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let is_hole = |branch: &Branch| region_of(&comparison.before, branch.square()).len() == 1;
    let square = better.square();
    let is_open = replies(&played.first).contains(square) && !SquareSet::CORNERS.contains(square);
    let evidence = played.until(opponent, square).filter(|&moves| is_open && moves > 1)?;
    let first = say!("coach-takes-square-first", better, opponent);
    let finding = if is_hole(better) && !is_hole(played) {
        Finding::new(
            Idea::KeySquare,
            HOLE,
            say!("coach-leaves-hole", played, square, opponent),
            first,
        )
    } else {
        // It is no race if the opponent gets the other square after the better move.
        let is_race = evidence <= SHOWN + 1
            && better.until(opponent, played.square()).is_none_or(|later| later > SHOWN + 1);
        let contrast = sentences([first, own_merit(comparison).filter(|_| is_race)?]);
        let reason = say!("coach-leaves-square-for-later", played, square, opponent);
        Finding::new(Idea::KeySquare, HOLE, reason, contrast).slight_if(true)
    };
    Some(finding.punished_by(square).resting_on(evidence).seen_after(2))
}
