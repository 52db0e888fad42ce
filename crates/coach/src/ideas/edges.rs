//! Gaps on an edge, and discs that are won there or for good.

use outflank_engine::reversi::{Move, Position, SquareSet};
use outflank_features::{Edge, flanking, safe_moves};
use outflank_words::{all, say};

use super::finding::Finding;
use crate::comparison::Comparison;
use crate::idea::Idea;

const WEDGE: i32 = 16;
/// The least loss on one edge, and on all together, that is worth a sentence.
const ON_ONE_EDGE: i32 = 3;
const ON_ALL_EDGES: i32 = 2;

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
    let (_, opponent, played, better) = comparison.parts();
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
    let taken = |later: &Move| (later.flips() | later.square().into()) & squares;
    let gain = |later: &&Move| (taken(later) & held).len();
    let sweep = played.line.iter().filter(|later| later.side() == opponent).max_by_key(gain);
    let sweep = sweep.filter(|sweep| gain(sweep) >= ON_ONE_EDGE.unsigned_abs());
    let (discs, key) = (held.len(), sweep.map(|sweep| sweep.square()));
    let reason = match sweep {
        Some(sweep) => {
            let (key, gain) = (sweep.square(), taken(sweep).len());
            say!("coach-loses-edge-to", played, first, last, opponent, discs, key, gain)
        }
        None => say!("coach-loses-edge", played, first, last, opponent, discs),
    };
    let contrast = say!("coach-keeps-edge", better, opponent, discs = otherwise.len());
    let is_near = played.moves().take(2).any(|early| squares.neighbours().contains(early.square()));
    let finding = Finding::new(Idea::StableDiscs, 2 * lost, reason, contrast).naming([first, last]);
    let finding =
        key.into_iter().fold(finding, Finding::punished_by).marking(squares).contrasting(squares);
    Some(finding.resting_on(played.line.len()).seen_after(
        if key.is_some() && key == played.reply().map(Move::square) {
            1
        } else if is_near {
            4
        } else {
            9
        },
    ))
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
        && gain > better.reply_lead(SquareSet::ALL) + 2
        && if comparison.is_middle_game() {
            !comparison.is_paid_for()
        } else {
            comparison.discs_lost(discs) > 0
        };
    let is_spared = better.after().play(reply).ok().is_none_or(|same| on_edge(&same).is_empty());
    (fits && is_spared).then(|| {
        let reason = say!("coach-gives-edge-discs", played, opponent, reply, discs = all(discs));
        let contrast = say!("coach-spares-edge-discs", better, opponent, reply);
        let finding = Finding::new(Idea::StableDiscs, gain, reason, contrast).about(discs);
        finding.punished_by(reply).resting_on(1)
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
    (discs.len() >= 2).then(|| {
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
