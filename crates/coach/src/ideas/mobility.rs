//! How many safe moves each side is left with.

use outflank_engine::reversi::{Position, SquareSet};
use outflank_features::{replies, safe_moves};
use outflank_words::{all, say};

use super::finding::Finding;
use super::merit::with_merit;
use crate::comparison::Comparison;
use crate::idea::Idea;

/// A side with no more safe moves than this is short of them, and each one matters.
const FEW: u32 = 5;
/// With fewer empty squares, running out of safe moves is simply how games end.
const FEWEST_EMPTIES: u32 = 10;
/// Between two different replies, a smaller swing in safe moves shows nothing.
const WIDE_SWING: u32 = 4;

/// In discs, what it is worth to have `more` safe moves and not `fewer`. The first few count most.
pub(super) fn worth_of_moves(fewer: u32, more: u32) -> i32 {
    let tenths = |had: u32| (192 / (had + 2)).min(64);
    ((fewer..more).map(tenths).sum::<u32>() / 10).cast_signed()
}

/// The more moves a side has, the larger a difference must be to matter.
const fn is_plainly_more(more: u32, fewer: u32) -> bool {
    more > fewer + fewer / FEW
}

/// The move leaves the opponent safe moves that the better one denies them.
pub(super) fn given(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let [safe, otherwise] = [played, better].map(|branch| branch.safe_replies());
    let extra = safe - replies(&better.first) - better.square().into();
    let (moves, fewer) = (safe.len(), otherwise.len());
    let fits = comparison.empties() >= FEWEST_EMPTIES && is_plainly_more(moves, fewer);
    // A corner has ideas of its own.
    (fits && !(extra - SquareSet::CORNERS).is_empty()).then(|| {
        let reason = say!("coach-gives-moves", played, opponent, extra = all(extra), moves);
        let contrast = match extra.len() {
            1 => say!("coach-denies-one-move", better, opponent, extra = all(extra), moves = fewer),
            extra => say!("coach-denies-moves", better, opponent, extra, moves = fewer),
        };
        let finding = Finding::new(Idea::Mobility, worth_of_moves(fewer, moves), reason, contrast);
        let finding = finding.about(extra).contrasting(otherwise);
        // A thin count tells only if the opponent makes use of it.
        let is_thin = 4 * moves < 5 * fewer + 6;
        let finding = finding.slight_if(is_thin && comparison.first_use(extra).is_none());
        match played.reply().filter(|reply| extra == reply.square().into()) {
            Some(reply) => with_merit(comparison, finding.punished_by(reply.square())),
            None => finding,
        }
    })
}

/// The move takes safe moves away from the mover, who is short of them. The better one keeps them.
pub(super) fn spent(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let [left, kept] = [played, better].map(|branch| safe_moves(&branch.after(), mover));
    let gone = (safe_moves(&comparison.before, mover) & kept)
        - played.after().moves_for(mover)
        - played.answered().moves_for(mover)
        - played.square().into();
    let fits = comparison.empties() >= FEWEST_EMPTIES
        && left.len() <= FEW + 1
        && kept.len() >= left.len() + 2
        && (better.until(mover, gone).is_some() || gone.len() > 1);
    fits.then(|| {
        let reason =
            say!("coach-spends-moves", played, mover, gone = all(gone), moves = left.len());
        let contrast =
            say!("coach-spares-moves", better, gone = all(gone), mover, moves = kept.len());
        let discs = worth_of_moves(left.len(), kept.len());
        Finding::new(Idea::Mobility, discs, reason, contrast)
            .about(gone)
            .contrasting(gone)
            .seen_after(4)
    })
}

/// The reply leaves the mover short of safe moves. After the better move, the same reply would not.
pub(super) fn short(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let (same, reply) = (comparison.same_reply()?, played.reply()?.square());
    let [left, kept, best] = [played.answered(), same.after(), better.answered()]
        .map(|position| safe_moves(&position, mover));
    let is_same = better.reply() == Some(&same);
    let extra = kept - played.answered().moves_for(mover) - played.square().into();
    let fits = comparison.empties() >= FEWEST_EMPTIES
        && kept.len() > left.len() + u32::from(left.len() > 2 || !left.is_empty() && !is_same)
        && best.len() > left.len()
        && 2 * extra.len() > kept.len() - left.len();
    fits.then(|| {
        let reason = if left.len() <= FEW {
            say!("coach-reply-takes-moves", played, mover, reply, moves = all(left))
        } else {
            say!("coach-same-reply-moves", played, mover, reply, own = left.len())
        };
        let contrast =
            say!("coach-keeps-more-moves", better, mover, own = kept.len(), moves = all(extra));
        let discs = worth_of_moves(left.len(), kept.len());
        let finding = Finding::new(Idea::Mobility, discs, reason, contrast).about(left);
        let finding = finding.punished_by(reply).contrasting(extra).resting_on(1).seen_after(2);
        with_merit(comparison, finding.slight_if(left.len() > FEW && !is_same))
    })
}

/// Once each move has had its reply, the count of safe moves has swung far against the mover.
pub(super) fn lost(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let count =
        |position: Position| [mover, opponent].map(|side| safe_moves(&position, side).len());
    let ((line, worse), (instead, otherwise)) = (played.in_turn(1)?, better.in_turn(1)?);
    let ([own, other], [more, fewer]) = (count(worse), count(otherwise));
    let lost = more.checked_sub(own)?;
    let swing = (lost + other).saturating_sub(fewer);
    let fits = if comparison.is_middle_game() {
        swing >= WIDE_SWING - u32::from(own <= FEW) && (own < other || swing > WIDE_SWING)
    } else {
        comparison.empties() >= FEWEST_EMPTIES && lost > 1 && swing > 1 && own < other
    };
    fits.then(|| {
        let discs = worth_of_moves(own, more) + worth_of_moves(fewer, other) / 2;
        let (reply, is_given) = (line[0], swing > 2 * lost);
        let line = all(line);
        let reason = say!("coach-costs-moves", played, is_given, mover, line, own, opponent, other);
        let (line, own, other) = (all(instead), more, fewer);
        let contrast = say!("coach-keeps-moves", better, line, mover, own, opponent, other);
        let finding = Finding::new(Idea::Mobility, discs, reason, contrast).punished_by(reply);
        with_merit(comparison, finding.resting_on(1).seen_after(5).slight_if(true))
    })
}
