//! Moves that cost nothing: spent too soon, or left to the opponent.

use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{exposed, regions, replies, safe_moves};
use outflank_words::{all, say, sentences};

use super::finding::Finding;
use super::merit::{merit, own_merit};
use crate::comparison::{Branch, Comparison, SHOWN};
use crate::idea::Idea;

/// What a move in hand is worth.
const TEMPO: i32 = 6;
/// With fewer empty squares, the discs that a move takes matter more than the moves that it gives.
const FEWEST_EMPTIES: u32 = 10;

/// The move is one that only the mover has, and it would still be there after the better one.
pub(super) fn free_move(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (square, reply) = (played.square(), better.reply()?.square());
    let theirs = comparison.before.moves_for(opponent);
    let is_free = !(theirs | replies(&better.first)).contains(square)
        && safe_moves(&comparison.before, mover).contains(square)
        && safe_moves(&better.answered(), mover).contains(square);
    let is_corner = SquareSet::CORNERS.contains(square);
    let is_contested = theirs.contains(better.square());
    let taken =
        played.until(opponent, better.square()).filter(|&later| is_contested && later < SHOWN);
    // A move that gives new moves away is spare only beside one that is soon lost.
    let costs_nothing = is_corner || (replies(&played.first) - theirs).is_empty();
    let is_saved = is_contested
        || !comparison.opened(better).is_empty()
            && better.until(mover, square).is_some_and(|later| later > 2);
    (is_free && is_saved && (costs_nothing || taken.is_some())).then(|| {
        let reason = if is_corner {
            say!("coach-spends-corner", played, opponent)
        } else {
            say!("coach-spends-free-move", played, opponent)
        };
        let contrast = if is_contested {
            say!("coach-saves-free-move", better, opponent, reply, mover, played)
        } else {
            say!("coach-keeps-in-hand", better, reply, mover, played)
        };
        let gain = if taken == Some(1) { played.reply_lead(SquareSet::ALL) } else { 0 };
        let finding = Finding::new(Idea::Tempo, TEMPO.max(gain + 1), reason, contrast);
        let finding = finding.marking([square]).contrasting([square]);
        let is_slight =
            !is_contested || exposed(&played.first).len() > 2 || !costs_nothing && taken != Some(1);
        finding.seen_after(if taken.is_some() { 0 } else { 2 }).slight_if(is_slight)
    })
}

/// The better move leaves a hole that only the mover can play, and uses it later.
pub(super) fn spare_hole(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let spare = |branch: &Branch| {
        let holes: SquareSet =
            regions(&branch.after()).filter(|region| region.len() == 1).flatten().collect();
        (holes & branch.after().moves_for(mover)) - replies(&branch.first)
    };
    let is_used =
        |&hole: &Square| better.until(mover, hole).is_some() && played.until(mover, hole).is_none();
    let hole = (spare(better) - spare(played) - played.square().into()).iter().find(is_used)?;

    let reason = say!("coach-misses-spare-move", played, hole);
    let contrast = say!("coach-makes-spare-move", better, hole, mover, opponent);
    let finding = Finding::new(Idea::Tempo, TEMPO, reason, contrast).about([hole]);
    Some(finding.contrasting([hole]).slight_if(true))
}

/// The reply gives the mover nothing. After the better move it would, or the best one left does.
pub(super) fn free_reply(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (answer, instead) = (played.reply()?, better.reply()?);
    let given = |reply: &Move| safe_moves(&reply.after(), mover) - better.after().moves_for(mover);
    let reply = answer.square();
    if comparison.empties() < FEWEST_EMPTIES
        || !played.safe_replies().contains(reply)
        || SquareSet::CORNERS.contains(reply)
        || !(safe_moves(&answer.after(), mover) - safe_moves(&played.after(), mover)).is_empty()
    {
        return None;
    }
    let anyway = replies(answer) | played.square().into();
    let (contrast, marks) = if let Some(same) = comparison.same_reply() {
        let moves = Some(given(&same) - anyway).filter(|moves| !moves.is_empty())?;
        (say!("coach-spoils-free-move", better, reply, opponent, mover, moves = all(moves)), moves)
    } else {
        let next =
            better.line.get(1).map(Move::square).filter(|&next| given(instead).contains(next))?;
        (
            say!("coach-reply-gives-move", better, opponent, reply = instead.square(), mover, next),
            next.into(),
        )
    };
    let reason = say!("coach-leaves-free-move", played, opponent, reply, mover);
    let finding = Finding::new(Idea::Tempo, TEMPO, reason, contrast).punished_by(reply);
    Some(finding.contrasting(marks).resting_on(1).slight_if(true))
}

/// The better move first would have kept both. This way round, the move or its reply takes it away.
pub(super) fn wrong_order(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let (reply, other) = (played.reply()?.square(), better.reply()?.square());
    let fits = reply != better.square()
        && !played.answered().moves_for(mover).contains(better.square())
        && played.until(mover, better.square()).is_none_or(|later| later > SHOWN)
        && safe_moves(&better.answered(), mover).contains(played.square());

    fits.then(|| {
        let contrast = say!("coach-right-order", better, reply = other, mover, played);
        // Both moves are wanted, so it may share its merit with the move.
        let any = || merit((&comparison.before, &better.first), None, SquareSet::EMPTY);
        let strength = own_merit(comparison).or_else(|| Some(any()?.0));
        let is_idle = strength.is_none();
        let contrast = sentences([contrast].into_iter().chain(strength));
        let finding = if played.after().moves_for(mover).contains(better.square()) {
            let reason = say!("coach-wrong-order", played, reply, mover);
            Finding::new(Idea::Tempo, TEMPO, reason, contrast).punished_by(reply)
        } else {
            let discs = played.first.flips()
                & better.first.flips()
                & SquareSet::from(better.square()).neighbours();
            let reason = say!("coach-spoils-own-move", played, discs = all(discs), mover);
            Finding::new(Idea::Tempo, TEMPO, reason, contrast).about(discs)
        };
        finding.contrasting([played.square()]).resting_on(1).seen_after(2).slight_if(is_idle)
    })
}
