//! A strong reply that the better move does not prevent, but spoils.

use outflank_engine::reversi::{Move, SquareSet};
use outflank_features::{corners_opened, exposed, is_quiet, replies, safe_moves};
use outflank_words::{all, say};

use super::finding::Finding;
use super::merit::FEWEST_EMPTIES;
use super::reply::{STRONG, explained, plain_reply, weighed};
use crate::comparison::Comparison;
use crate::idea::Idea;

/// A reply is spoilt if the better move puts it this far behind the best.
const SPOILT: i32 = 2;
/// A reply that flips more discs than this is not an easy one.
const FEW_DISCS: u32 = 3;

/// The reply and the same one after the better move, if that is a worse one, and what that is worth.
fn spoilt(comparison: &Comparison) -> Option<(&Move, Move, i32)> {
    let (answer, same) = (plain_reply(comparison)?, comparison.same_reply()?);
    let drop = comparison.better.shortfall(answer.square())?;
    let gain = comparison.played.reply_lead(SquareSet::ALL);
    (drop >= SPOILT).then_some((answer, same, gain.min(drop + gain / 2)))
}

/// The reply captures on an edge. After the better move it would not.
pub(super) fn captures(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let (answer, same, gain) = spoilt(comparison)?;
    let (reply, discs) = (answer.square(), answer.flips() & SquareSet::EDGES);
    if discs.is_empty() || !(same.flips() & SquareSet::EDGES).is_empty() {
        return None;
    }
    let reason = say!("coach-gives-edge-discs", played, opponent, reply, discs = all(discs));
    let contrast = say!("coach-spares-edge-discs", better, opponent, reply);
    weighed(comparison, Finding::new(Idea::StableDiscs, gain, reason, contrast).about(discs))
}

/// The reply is quiet. After the better move it would not be.
pub(super) fn quiet(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let (answer, same, gain) = spoilt(comparison)?;
    let (reply, discs) = (answer.square(), exposed(&same));
    // Discs that it flips after both moves differ only by which square has been filled.
    let is_louder =
        !(discs - answer.flips()).is_empty() && corners_opened(&better.after(), &same).is_empty();
    if comparison.empties() < FEWEST_EMPTIES || !is_quiet(answer) || !is_louder {
        return None;
    }
    let reason = say!("coach-leaves-quiet-move", played, opponent, reply);
    let contrast = say!("coach-poisons", better, reply, discs = all(discs));
    let finding = Finding::new(Idea::QuietMove, gain + 1, reason, contrast);
    weighed(comparison, finding.contrasting(discs))
}

/// After the better move the reply would give something away, or could be answered.
pub(super) fn poisoned(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (answer, same, gain) = spoilt(comparison)?;
    let reply = answer.square();
    // Discs that it would flip in place of the others are not flipped as well.
    let flips_more = (answer.flips() - same.flips()).is_empty();
    let extra = if flips_more { same.flips() - answer.flips() } else { SquareSet::EMPTY };
    let new = Vec::from_iter(same.after().moves().filter(|next| {
        next.side() == mover && !(replies(answer) | played.square().into()).contains(next.square())
    }));
    // What the better move makes playable by itself is no doing of the reply's.
    let given = |fits: &dyn Fn(&Move) -> bool| -> SquareSet {
        SquareSet::from_iter(new.iter().filter(|next| fits(next)).map(Move::square))
            - better.after().moves_for(mover)
    };
    let corner = given(&|next| SquareSet::CORNERS.contains(next.square())).iter().next();
    let safe = safe_moves(&same.after(), mover);
    let opened = given(&|next| !(next.flips() & extra).is_empty()) & safe;
    let parry = new
        .iter()
        .filter(|next| safe.contains(next.square()))
        .find(|next| (next.flips() & SquareSet::EDGES).contains(reply));
    let loud = exposed(&same) & extra;
    let (contrast, marks, is_slight) = if let Some(corner) = corner {
        (say!("coach-poison-corner", better, reply, mover, corner), corner.into(), false)
    } else if let Some(next) = parry.map(Move::square) {
        (say!("coach-has-answer", better, mover, reply, next, played), next.into(), false)
    } else if !opened.is_empty() {
        let (discs, moves) = (all(extra), all(opened));
        (say!("coach-poison-opens", better, reply, discs, mover, moves), extra, false)
    } else if comparison.is_middle_game()
        && !loud.is_empty()
        && exposed(&same).len() > exposed(answer).len()
    {
        (say!("coach-poison-flips", better, reply, discs = all(loud)), loud, true)
    } else {
        return None;
    };
    let finding = |reason| {
        let finding = Finding::new(Idea::Poison, gain, reason, contrast.clone());
        finding.slight_if(is_slight).contrasting(marks | reply.into())
    };
    let strong = finding(say!("coach-leaves-strong-move", played, opponent, reply));
    let found = explained(comparison, strong).or_else(|| {
        let discs = Some(answer.flips())
            .filter(|discs| discs.len() <= FEW_DISCS && discs.len() < same.flips().len())?;
        let reason = say!("coach-leaves-easy-move", played, opponent, reply, discs = all(discs));
        weighed(comparison, finding(reason).about(discs))
    });
    Some(found?.seen_after(1))
}

/// The reply is quiet and safe. After the better move the opponent has no move that is both.
pub(super) fn only_quiet(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let reply = plain_reply(comparison).filter(|reply| is_quiet(reply))?.square();
    let safe = better.safe_replies();
    let fits = comparison.empties() >= FEWEST_EMPTIES
        && played.safe_replies().contains(reply)
        && !comparison.comes_anyway(reply)
        && !better.after().moves().any(|other| {
            is_quiet(&other) && (safe.contains(other.square()) || better.reply() == Some(&other))
        })
        && better.reply().is_some();
    if !fits {
        return None;
    }
    let reason = say!("coach-leaves-quiet-move", played, opponent, reply);
    let contrast = say!("coach-leaves-no-quiet-move", better, opponent);
    let finding = Finding::new(Idea::QuietMove, STRONG, reason, contrast);
    Some(weighed(comparison, finding)?.seen_after(2))
}
