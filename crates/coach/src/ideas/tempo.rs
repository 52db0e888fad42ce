//! Moves that could have waited.

use outflank_engine::reversi::SquareSet;
use outflank_features::{replies, safe_moves};
use outflank_words::{all, say, sentences};

use super::finding::Finding;
use super::merit::own_merit;
use crate::comparison::{Comparison, SHOWN};
use crate::idea::Idea;

/// What a move in hand is worth.
const TEMPO: i32 = 6;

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
    let is_saved = is_contested || better.until(mover, square).is_some_and(|later| later > 2);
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
        let is_slight = !is_contested || !costs_nothing && taken != Some(1);
        finding.seen_after(if taken.is_some() { 0 } else { 2 }).slight_if(is_slight)
    })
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
        let strength = own_merit(comparison);
        let is_idle = strength.is_none() && better.until(mover, played.square()).is_none();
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
