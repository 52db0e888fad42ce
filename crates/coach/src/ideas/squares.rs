//! The opponent's best reply: allowed, left to them, or not spoilt.

use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{corners_offered, exposed, is_quiet, replies, safe_moves};
use outflank_words::{Message, all, say, sentences};

use super::finding::Finding;
use super::merit::merit;
use crate::comparison::{Branch, Comparison};
use crate::idea::Idea;

/// The least that a reply must gain over the others, when it is plain why and when it is not.
const PLAIN_LEAD: i32 = 2;
const CLEAR_LEAD: i32 = 4;
/// What it is worth to be first to a square that the reply would take.
const CONTESTED: i32 = 7;
/// A smaller swing in safe moves does not show that a reply is strong.
const SAFE_MOVES: u32 = 3;

/// A reason that turns on the reply, with what is strong about that. Failing that it gives the safe
/// moves that are lost by it. With neither it gives only the search's margin, and counts for less.
fn on_reply(comparison: &Comparison, found: Finding) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let reply = played.reply()?;
    let found = found.punished_by(reply.square()).resting_on(1);
    if let Some((strength, named)) = merit(&played.after(), reply) {
        return Some(found.adding(strength, None).naming(named).seen_after(0));
    }
    let [[own, other], [more, fewer]] = [played, better]
        .map(|branch| [mover, opponent].map(|side| safe_moves(&branch.answered(), side).len()));
    let is_costly = own < more && other >= fewer && more + other >= own + fewer + SAFE_MOVES;
    Some(match better.reply().filter(|_| comparison.is_middle_game() && is_costly) {
        Some(instead) => {
            let cost = say!(
                "coach-reply-costs-moves",
                reply = reply.square(),
                mover,
                own,
                opponent,
                other
            );
            let line = all([instead.square()]);
            let kept =
                say!("coach-keeps-moves", better, line, mover, own = more, opponent, other = fewer);
            found.adding(cost, Some(kept))
        }
        None => margin(played)
            .into_iter()
            .fold(found, |found, said| found.adding(said, None))
            .seen_after(6),
    })
}

/// How far the reply is ahead of the next best, if that is worth saying.
fn margin(played: &Branch) -> Option<Message> {
    let (reply, discs) = (played.reply()?, played.reply_lead(SquareSet::ALL));
    let (reply, opponent) = (reply.square(), reply.side());
    (discs >= PLAIN_LEAD).then(|| say!("coach-reply-margin", reply, discs, opponent))
}

/// What the opponent gains by a reply that the other move would not allow.
fn allowed_gain(branch: &Branch, other: &Branch) -> i32 {
    let allowed = replies(&other.first);
    let is_denied = |square| !allowed.contains(square) && square != other.square();
    branch
        .reply()
        .filter(|reply| is_denied(reply.square()))
        .map_or(0, |_| branch.reply_lead(allowed))
}

/// What the opponent's best reply gains, if the better move denies it them and gives less away.
fn denied_gain(comparison: &Comparison) -> Option<i32> {
    let (mover, _, played, better) = comparison.parts();
    let (gain, otherwise) = (allowed_gain(played, better), allowed_gain(better, played));
    let reply = played.reply()?;
    let (stands_out, is_paid_for) = (comparison.reply_stands_out(), comparison.is_paid_for());
    let fits = if comparison.is_middle_game() {
        let is_plain = is_quiet(reply) || otherwise <= 0 || stands_out;
        let least = if is_plain && !is_paid_for { PLAIN_LEAD } else { CLEAR_LEAD };
        gain - otherwise >= least && (stands_out || !is_paid_for)
    } else {
        // Near the end every move opens something, so the square or its discs must change hands.
        let is_lost_there =
            comparison.discs_lost(reply.flips() | SquareSet::from(reply.square()).neighbours()) > 0;
        let changes_hands = is_lost_there || better.until(mover, reply.square()).is_some();
        gain - otherwise >= CLEAR_LEAD && stands_out && changes_hands
    };
    fits.then_some(gain)
}

/// What it gains, if it is on the square of the better move.
fn contested_gain(comparison: &Comparison) -> Option<i32> {
    let (.., played, better) = comparison.parts();
    let takes =
        |branch: &Branch, other: &Branch| branch.reply().map(Move::square) == Some(other.square());
    let is_one_way =
        comparison.is_middle_game() && !comparison.is_paid_for() && !takes(better, played);
    let gain = played.reply_lead(SquareSet::ALL);
    let fits = gain >= PLAIN_LEAD && (is_one_way || comparison.reply_stands_out())
        || comparison.is_borne_out();
    (takes(played, better) && fits).then_some(gain.max(PLAIN_LEAD))
}

/// What it gains, if getting that one square is the point.
pub(super) fn decisive_gain(comparison: &Comparison) -> Option<i32> {
    denied_gain(comparison).or_else(|| contested_gain(comparison))
}

/// The reply's square, unless it is a corner, which has ideas of its own.
fn plain_reply(played: &Branch) -> Option<Square> {
    played.reply().map(Move::square).filter(|&reply| !SquareSet::CORNERS.contains(reply))
}

/// The opponent's best reply is one that the better move denies them.
pub(super) fn access(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let (reply, gain) = (plain_reply(played)?, denied_gain(comparison)?);
    let was_open = comparison.before.moves_for(opponent).contains(reply);
    let reason = say!("coach-gives-access", played, opponent, reply, was_open);
    let contrast = say!("coach-denies-access", better, opponent, reply, was_open);
    on_reply(comparison, Finding::new(Idea::Access, gain, reason, contrast).contrasting([reply]))
}

/// The opponent's best reply, by some way, is on the square of the better move.
pub(super) fn key_square(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let (reply, gain) = (plain_reply(played)?, contested_gain(comparison)?);
    // There is no race for a square that only the move opens.
    let (idea, reason) = if comparison.before.moves_for(opponent).contains(reply) {
        (Idea::KeySquare, say!("coach-leaves-square", played, opponent, reply))
    } else {
        (Idea::Access, say!("coach-gives-access", played, opponent, reply, was_open = false))
    };
    let theirs = merit(&played.after(), played.reply()?);
    let own = merit(&comparison.before, &better.first).map(|(words, _)| words);
    let own = own.filter(|own| theirs.is_none_or(|(theirs, _)| theirs.id() != own.id()));
    let contrast = [say!("coach-takes-square-first", better, opponent)].into_iter().chain(own);
    on_reply(comparison, Finding::new(idea, gain.max(CONTESTED), reason, sentences(contrast)))
}

/// The opponent's best reply is possible after both moves, but the better one spoils it.
pub(super) fn poison(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (answer, gain) = (played.reply()?, played.reply_lead(SquareSet::ALL));
    let reply = answer.square();
    let is_played_anyway = better.reply()?.square() == reply;
    if gain <= PLAIN_LEAD && !is_played_anyway {
        return None;
    }
    let spoilt = better.after().play(reply).ok()?;
    let extra = spoilt.flips() - answer.flips();
    let uses_extra = |next: &Move| next.side() == mover && !(next.flips() & extra).is_empty();
    let opened: SquareSet =
        spoilt.after().moves().filter(uses_extra).map(|next| next.square()).collect();
    // What the better move makes playable by itself is no doing of the reply's.
    let anyway = replies(answer) | better.after().moves_for(mover);
    let opened = opened - anyway - played.square().into();
    let stands_out = gain >= CLEAR_LEAD
        && comparison.reply_stands_out()
        && (comparison.is_middle_game() || !comparison.is_paid_for());
    let [loud, softer] = [&spoilt, answer].map(exposed);
    let corner = (corners_offered(&spoilt) - anyway).iter().next();
    let is_for_nothing = !comparison.is_paid_for();
    let (contrast, marks, distance) =
        if let Some(corner) = corner.filter(|_| stands_out && is_for_nothing) {
            (say!("coach-poison-corner", better, reply, mover, corner), corner.into(), 0)
        } else if !opened.is_empty() && is_for_nothing && !is_played_anyway {
            let (discs, moves) = (all(extra), all(opened));
            (say!("coach-poison-opens", better, reply, discs, mover, moves), extra, 1)
        } else if (stands_out || is_played_anyway && is_for_nothing)
            && plain_reply(played).is_some()
            && loud.len() > softer.len()
        {
            let (discs, fewer) = (all(loud), softer.len());
            (say!("coach-poison-exposes", better, reply, discs, fewer), loud, 3)
        } else {
            return None;
        };
    let (strength, named) = merit(&played.after(), answer).unzip();
    let strength = strength.or_else(|| margin(played));
    let reason =
        [say!("coach-leaves-strong-move", played, opponent, reply)].into_iter().chain(strength);
    let finding = Finding::new(Idea::Poison, gain.max(CLEAR_LEAD), sentences(reason), contrast)
        .punished_by(reply);
    let finding = finding.naming(named.unwrap_or_default()).contrasting(marks | reply.into());
    Some(finding.resting_on(1).seen_after(distance))
}
