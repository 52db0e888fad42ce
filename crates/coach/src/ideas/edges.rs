//! Gaps on an edge, and discs that are won there or for good.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::{Edge, flanking, safe_moves};
use outflank_words::{all, say, sentences};

use super::finding::Finding;
use crate::comparison::{Branch, Comparison};
use crate::idea::Idea;

const WEDGE: i32 = 16;
/// The least loss on one edge, and on all together, that is worth a sentence.
const ON_ONE_EDGE: i32 = 3;
const ON_ALL_EDGES: i32 = 2;
/// A reader can follow this many moves to the capture of an edge.
const FURTHEST_SWEEP: usize = 7;
/// With no such capture there is only the final count, which is the last resort.
const FAR_OFF: usize = 10;

/// The move leaves a gap of one beside itself, and the opponent can and does play there.
pub(super) fn wedge(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    // In the ending, good moves leave gaps too.
    if !comparison.is_middle_game() || comparison.is_paid_for() || !comparison.reply_stands_out() {
        return None;
    }
    safe_moves(&played.after(), opponent).iter().find_map(|gap| {
        let sides = flanking(&played.after(), gap, mover);
        let beyond = (sides - played.square().into()).iter().next()?;
        let is_gap = |position: &Position| {
            position.disc_at(gap).is_none() && !flanking(position, gap, mover).is_empty()
        };
        let evidence = played.until(opponent, gap)?;
        (sides.contains(played.square()) && !is_gap(&better.after())).then(|| {
            let reason = say!("coach-leaves-gap", played, gap, beyond, opponent);
            let contrast = if better.square() == gap {
                say!("coach-takes-square-first", better, opponent)
            } else {
                say!("coach-leaves-no-gap", better, gap, mover)
            };
            let finding = Finding::new(Idea::Wedge, WEDGE, reason, contrast).naming([beyond]);
            finding.punished_by(gap).resting_on(evidence).seen_after(evidence / 4)
        })
    })
}

/// Perfect play leaves the opponent much more of one edge, and the others do not make up for it.
pub(super) fn lost(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let edge = Edge::ALL.into_iter().min_by_key(|edge| -comparison.discs_lost(edge.squares()))?;
    let (squares, [first, .., last]) = (edge.squares(), edge.in_order());
    let lost = comparison.discs_lost(squares);
    if !comparison.is_perfect()
        || lost < ON_ONE_EDGE
        || comparison.discs_lost(SquareSet::EDGES)
            < ON_ALL_EDGES + if comparison.is_paid_for() { ON_ONE_EDGE } else { 0 }
    {
        return None;
    }
    let [held, otherwise] =
        [played, better].map(|branch| branch.end().squares_of(opponent) & squares);
    let (discs, kept) = (held.len(), otherwise.len());
    let keeps = say!("coach-keeps-edge", better, opponent, discs = kept);
    let until = |branch: &Branch, later: usize| all(branch.line[..later].iter().map(Move::square));
    let theirs = sweep(played, opponent, squares);
    let own = sweep(better, mover, squares)
        .filter(|own| theirs.is_none_or(|theirs| theirs.0 > own.0.max(2)));
    let finding = |reason, contrast| {
        let finding = Finding::new(Idea::StableDiscs, 2 * lost, reason, contrast);
        finding
            .naming([first, last])
            .marking(squares)
            .contrasting(squares)
            .resting_on(played.line.len())
    };
    Some(match (theirs, own) {
        (_, Some((later, key, gain))) => {
            let reason = say!("coach-misses-edge", played, first, last, opponent, discs);
            let line = until(better, later.saturating_sub(1));
            let wins = match later {
                0 => say!("coach-takes-edge", better, gain),
                _ => say!("coach-wins-edge", better, line, mover, key, gain),
            };
            finding(reason, sentences([wins, keeps])).seen_after(2 + later / 2)
        }
        (Some((later, key, gain)), None) => {
            let line = until(played, later - 1);
            let reason =
                say!("coach-loses-edge-to", played, first, last, line, opponent, discs, key, gain);
            let told = played.line[..later].iter().map(Move::square);
            let found = finding(reason, keeps).naming(told).punished_by(key);
            found.punished_by(played.line[0].square()).seen_after(1 + later / 2)
        }
        (None, None) => {
            let reason = say!("coach-loses-edge", played, first, last, opponent, discs);
            finding(reason, keeps).seen_after(FAR_OFF)
        }
    })
}

/// The first move of a side that wins much of an edge for good, if it comes soon: how many moves
/// precede it, its square, and how many squares of the edge it takes.
fn sweep(branch: &Branch, side: Color, edge: SquareSet) -> Option<(usize, Square, u32)> {
    let held = branch.end().squares_of(side);
    branch.moves().take(FURTHEST_SWEEP + 1).enumerate().find_map(|(later, played)| {
        let taken = (played.flips() | played.square().into()) & edge;
        (played.side() == side && (taken & held).len() >= ON_ONE_EDGE.unsigned_abs())
            .then(|| (later, played.square(), taken.len()))
    })
}

/// The reply flips discs along an edge, as the reply to the better move does not.
pub(super) fn captured(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let on_edge = |reply: &Move| reply.flips() & SquareSet::EDGES;
    let (answer, instead) = (played.reply()?, better.reply()?);
    let (reply, discs, gain) =
        (answer.square(), on_edge(answer), played.reply_lead(SquareSet::ALL));
    let fits = !discs.is_empty()
        && on_edge(instead).is_empty()
        && !SquareSet::CORNERS.contains(reply)
        && (gain > better.reply_lead(SquareSet::ALL) + 2 || comparison.is_borne_out())
        && if comparison.is_middle_game() {
            !comparison.is_paid_for()
        } else {
            comparison.discs_lost(discs) > 0
        };
    let is_spared = better.after().play(reply).ok().is_none_or(|same| on_edge(&same).is_empty());
    (fits && is_spared).then(|| {
        let reason = say!("coach-gives-edge-discs", played, opponent, reply, discs = all(discs));
        let contrast = if better.square() == reply {
            say!("coach-takes-square-first", better, opponent)
        } else {
            say!("coach-spares-edge-discs", better, opponent, reply)
        };
        let worth = gain.max(2 * discs.len().cast_signed() + 3) + 1;
        let finding = Finding::new(Idea::StableDiscs, worth, reason, contrast).about(discs);
        finding.punished_by(reply).resting_on(1).seen_after(0)
    })
}

/// The reply flips discs that the opponent keeps, and that would have been the mover's.
pub(super) fn kept(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let answer =
        played.reply().filter(|_| comparison.is_perfect() && comparison.reply_stands_out())?;
    let for_good =
        played.line[1..].iter().fold(answer.flips(), |discs, later| discs - later.flips());
    let (reply, discs) = (answer.square(), for_good & better.end().squares_of(mover));
    (discs.len() >= 3).then(|| {
        let is_corner = SquareSet::CORNERS.contains(reply);
        let reason =
            say!("coach-gives-discs", is_corner, played, opponent, reply, discs = all(discs));
        let contrast = say!("coach-keeps-discs", better, mover);
        let finding =
            Finding::new(Idea::StableDiscs, 2 * discs.len().cast_signed(), reason, contrast);
        finding
            .about(discs)
            .contrasting(discs)
            .punished_by(reply)
            .resting_on(played.line.len())
            .seen_after(1)
    })
}
