//! A strong reply: how the move allows it, why it is strong, and how the better move prevents it.

use std::iter::successors;

use outflank_engine::reversi::{Move, Position, Ray, SquareSet};
use outflank_features::{replies, with_turn};
use outflank_words::{Message, all, say, sentences};

use super::edges::with_edge;
use super::finding::Finding;
use super::merit::{LESSER, own_merit, prizes, reply_merit, shut_corner};
use crate::comparison::Comparison;
use crate::idea::Idea;

/// What a reply is worth at least, and one that wins something outright.
pub(super) const STRONG: i32 = 5;
const PRIZE: i32 = 10;

/// The reply, unless it is a corner, which has ideas of its own.
pub(super) fn plain_reply(comparison: &Comparison) -> Option<&Move> {
    comparison.played.reply().filter(|reply| !SquareSet::CORNERS.contains(reply.square()))
}

/// Adds what is strong about the reply. One that has no plain merit is no reason.
pub(super) fn explained(comparison: &Comparison, found: Finding) -> Option<Finding> {
    let (strength, named) = reply_merit(comparison)?;
    let is_lesser = LESSER.contains(&strength.id());
    let found = weighed(comparison, found.adding(strength, None).naming(named))?;
    Some(
        found
            .seen_after(2 * usize::from(is_lesser))
            .slight_if(is_lesser && comparison.extra_replies() < 0),
    )
}

/// Gives a finding about the reply its weight, and the edge that goes with it.
pub(super) fn weighed(comparison: &Comparison, found: Finding) -> Option<Finding> {
    let (played, reply) = (&comparison.played, comparison.played.reply()?);
    let is_prize = prizes(&played.after(), reply).next().is_some();
    let found = found.worth_at_least(if is_prize { PRIZE } else { STRONG });
    let is_risky = !is_prize
        && reply.square() != comparison.better.square()
        && !played.safe_replies().contains(reply.square());
    let found = match shut_corner(&played.after(), reply) {
        Some((shut, corner)) => found.adding(shut, None).naming(corner),
        None => found.slight_if(is_risky),
    };
    let found = found.punished_by(reply.square()).resting_on(1).seen_after(0);
    // With perfect play it can be seen whether anything changes hands there.
    let there =
        reply.flips() | SquareSet::from(reply.square()).neighbours() | reply.square().into();
    let is_idle = comparison.is_perfect() && comparison.discs_lost(there) <= 0;
    let found = found.slight_if(is_idle || comparison.comes_anyway(reply.square()));
    Some(with_edge(comparison, found, reply.square()))
}

/// How the move comes to allow the reply, and the discs that it flips to do so.
fn allowance(comparison: &Comparison, answer: &Move) -> (Message, SquareSet) {
    let (_, opponent, played, _) = comparison.parts();
    let reply = answer.square();
    let was_open = comparison.before.moves_for(opponent).contains(reply);
    let discs = answer.flips() & played.first.flips();
    if was_open || discs.is_empty() || answer.flips().contains(played.square()) {
        (say!("coach-gives-access", played, opponent, reply, was_open), SquareSet::EMPTY)
    } else {
        (say!("coach-flip-opens-reply", played, discs = all(discs), opponent, reply), discs)
    }
}

/// The discs from the far end of each line that a move flips, up to the next empty square.
fn beyond(before: &Position, played: &Move) -> SquareSet {
    let rest = |ray: Ray| {
        successors(Some(ray.anchor()), move |disc| disc.step(ray.direction()))
            .take_while(|&disc| before.disc_at(disc).is_some())
    };
    played.rays().flat_map(rest).collect()
}

/// The better move denies the opponent the reply.
pub(super) fn denied(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let answer = plain_reply(comparison)?;
    let (reply, allowed) = (answer.square(), replies(&better.first));
    if allowed.contains(reply) || reply == better.square() || comparison.comes_anyway(reply) {
        return None;
    }
    let (reason, bridge) = allowance(comparison, answer);
    let earlier = with_turn(&comparison.before, opponent).and_then(|turn| turn.play(reply).ok());
    let (contrast, discs) = if let Some(earlier) = earlier {
        let discs = beyond(&comparison.before, &earlier) & better.first.flips();
        (say!("coach-flips-support", better, discs = all(discs), opponent, reply), discs)
    } else if !bridge.is_empty() && (bridge & better.first.flips()).is_empty() {
        (say!("coach-leaves-alone", better, discs = all(bridge), opponent, reply), bridge)
    } else {
        (say!("coach-denies-access", better, opponent, reply, was_open = false), SquareSet::EMPTY)
    };
    let finding = Finding::new(Idea::Access, played.reply_lead(allowed), reason, contrast);
    explained(comparison, finding.about(bridge).contrasting(discs | reply.into()))
}

/// The reply is on the square of the better move.
pub(super) fn contested(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let answer = plain_reply(comparison).filter(|reply| reply.square() == better.square())?;
    let reply = answer.square();
    // There is no race for a square that only the move opens.
    let (idea, (reason, bridge)) = if comparison.before.moves_for(opponent).contains(reply) {
        (Idea::KeySquare, (say!("coach-leaves-square", played, opponent, reply), SquareSet::EMPTY))
    } else {
        (Idea::Access, allowance(comparison, answer))
    };
    // Where the reply shows why the square is wanted, the better move need not.
    let theirs = reply_merit(comparison);
    let own = own_merit(comparison).filter(|_| theirs.is_none());
    // If each move is answered on the other's square, the race alone says nothing.
    let is_swap = better.reply().is_some_and(|other| other.square() == played.square());
    if theirs.is_none() && (own.is_none() || is_swap) {
        return None;
    }
    let contrast = [say!("coach-takes-square-first", better, opponent)].into_iter().chain(own);
    let gain = played.reply_lead(SquareSet::ALL).max(PRIZE);
    let finding = Finding::new(idea, gain, reason, sentences(contrast)).about(bridge);

    match theirs {
        Some(_) => explained(comparison, finding),

        None => Some(weighed(comparison, finding)?.seen_after(2)),
    }
}
