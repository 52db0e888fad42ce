//! Discs that are won on an edge, or for good.

use outflank_engine::Color;
use outflank_engine::reversi::{Square, SquareSet};
use outflank_features::Edge;
use outflank_words::{all, say, sentences};

use super::finding::Finding;
use crate::comparison::{Branch, Comparison, SHOWN};
use crate::idea::Idea;

/// The least loss on one edge, and on all together, that is worth a sentence.
const ON_ONE_EDGE: i32 = 3;
const ON_ALL_EDGES: i32 = 2;
/// A reader can foresee the capture of an edge this many moves ahead.
const FURTHEST_SWEEP: usize = 4;
/// With more empty squares, nobody can tell which discs will stay.
const LAST_SQUARES: u32 = 12;

/// The edge through one of these squares on which the move loses most, if that is much.
pub(super) fn lost_edge(comparison: &Comparison, through: impl Into<SquareSet>) -> Option<Edge> {
    let through = through.into();
    let edges = Edge::ALL.into_iter().filter(|edge| !(edge.squares() & through).is_empty());
    let edge = edges.min_by_key(|edge| -comparison.discs_lost(edge.squares()))?;
    let is_lost = comparison.is_perfect()
        && comparison.discs_lost(edge.squares()) >= ON_ONE_EDGE
        && comparison.discs_lost(SquareSet::EDGES) >= ON_ALL_EDGES;
    is_lost.then_some(edge)
}

/// How many squares of an edge the opponent holds in the end, after each move.
fn held(comparison: &Comparison, edge: Edge) -> [u32; 2] {
    let (_, opponent, played, better) = comparison.parts();
    [played, better].map(|branch| (branch.end().squares_of(opponent) & edge.squares()).len())
}

/// Says what a square that the opponent gets is worth, if an edge goes with it.
pub(super) fn with_edge(comparison: &Comparison, found: Finding, square: Square) -> Finding {
    let (_, opponent, _, better) = comparison.parts();
    let Some(edge) = lost_edge(comparison, square) else { return found };
    let ([first, .., last], [discs, kept]) = (edge.in_order(), held(comparison, edge));
    let follows = say!("coach-edge-follows", opponent, discs, first, last);
    let keeps = say!("coach-keeps-that-edge", better, opponent, discs = kept);
    found.adding(follows, Some(keeps)).naming([first, last])
}

/// A capture soon leaves the opponent much more of one edge, and the others do not make up for it.
/// The moves that lead to it are on that edge or beside it, so that a reader sees the link.
pub(super) fn lost(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let edge = lost_edge(
        comparison,
        SquareSet::from_iter([played.square(), better.square()]).neighbours(),
    )?;
    let (squares, [first, .., last]) = (edge.squares(), edge.in_order());
    let [discs, kept] = held(comparison, edge);
    let keeps = say!("coach-keeps-edge", better, opponent, discs = kept);
    let finding = |reason, contrast| {
        Finding::new(Idea::StableDiscs, 2 * comparison.discs_lost(squares), reason, contrast)
            .naming([first, last])
            .marking(squares)
            .contrasting(squares)
            .resting_on(played.line.len())
    };
    let theirs = sweep(played, opponent, squares).map(|(later, key, gain)| {
        let line = all(played.opening(later - 1));
        let reason =
            say!("coach-loses-edge-to", played, first, last, line, opponent, discs, key, gain);
        let found = finding(reason, keeps.clone()).naming(played.opening(later)).punished_by(key);
        found.punished_by(played.line[0].square()).seen_after(1 + later)
    });
    theirs.or_else(|| {
        let (later, key, gain) = sweep(better, mover, squares)?;
        let reason = say!("coach-misses-edge", played, first, last, opponent, discs);
        let line = all(better.opening(later.saturating_sub(1)));
        let wins = match later {
            0 => say!("coach-takes-edge", better, gain),
            _ => say!("coach-wins-edge", better, line, mover, key, gain),
        };
        Some(finding(reason, sentences([wins, keeps])).seen_after(1 + later))
    })
}

/// The first move of a side that wins much of an edge for good, if it comes soon and the line begins
/// by that edge: how many moves precede it, its square, and how many squares of the edge it takes.
fn sweep(branch: &Branch, side: Color, edge: SquareSet) -> Option<(usize, Square, u32)> {
    let held = branch.end().squares_of(side);
    let is_near = edge.neighbours().contains(branch.square()) || edge.contains(branch.square());
    branch.moves().take(FURTHEST_SWEEP + 1).enumerate().find_map(|(later, played)| {
        let taken = (played.flips() | played.square().into()) & edge;
        (is_near && played.side() == side && (taken & held).len() >= ON_ONE_EDGE.unsigned_abs())
            .then(|| (later, played.square(), taken.len()))
    })
}

/// The better move captures on an edge, and the move leaves those discs to the opponent.
pub(super) fn not_captured(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let discs = better.first.flips() & SquareSet::EDGES;
    let fits = !discs.is_empty()
        && (played.first.flips() & SquareSet::EDGES).is_empty()
        && better.after().moves().all(|reply| (reply.flips() & discs).is_empty())
        && (!comparison.is_perfect() || comparison.discs_lost(discs) > 0)
        && played.until(mover, better.square()).is_none_or(|moves| moves > SHOWN);
    fits.then(|| {
        let reason = say!("coach-misses-capture", played, mover, discs = all(discs));
        let contrast = say!("coach-captures", better, opponent, discs = discs.len());
        let worth = 3 + 2 * discs.len().cast_signed();
        let finding = Finding::new(Idea::StableDiscs, worth, reason, contrast).about(discs);
        with_edge(comparison, finding.contrasting(discs).seen_after(2), better.square())
    })
}

/// The reply flips discs that the opponent keeps, and that would have been the mover's.
pub(super) fn kept(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let answer = played.reply().filter(|_| comparison.is_perfect())?;
    let (reply, discs) = (answer.square(), played.for_good(1) & better.end().squares_of(mover));
    let is_corner = SquareSet::CORNERS.contains(reply);
    (discs.len() >= 2
        && if is_corner {
            !comparison.comes_anyway(reply)
        } else {
            comparison.empties() <= LAST_SQUARES
        })
    .then(|| {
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
            .slight_if(discs.len() < 3)
    })
}

/// The better move flips discs for good that the opponent now keeps.
pub(super) fn left(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let discs = (better.for_good(0) - played.first.flips()) & played.end().squares_of(opponent);
    let fits = comparison.is_perfect()
        && comparison.empties() <= LAST_SQUARES
        && discs.len() >= 3.max(comparison.empties() / 2)
        && better.first.flips().len() > played.first.flips().len();
    fits.then(|| {
        let reason = say!("coach-leaves-discs", played, opponent, discs = all(discs));
        let contrast = say!("coach-takes-discs", better);
        let finding =
            Finding::new(Idea::StableDiscs, 2 * discs.len().cast_signed(), reason, contrast);
        finding.about(discs).contrasting(discs).resting_on(played.line.len()).seen_after(3)
    })
}
