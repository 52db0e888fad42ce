//! What makes a move strong, where a reason turns on one square.

use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::{
    corner_beside, exposed, is_quiet, region_of, replies, risky_squares, safe_moves, swindle,
    wedged_between, with_turn,
};
use outflank_words::{Message, all, say};

use super::finding::Finding;
use crate::comparison::{Comparison, SHOWN};

/// A side with no more safe moves than this is short of them.
const FEW_MOVES: u32 = 2;
const MANY_DISCS: u32 = 4;
/// With fewer empty squares most moves are quiet, and few are safe.
pub(super) const FEWEST_EMPTIES: u32 = 14;

/// A move with one of the greater merits has no need of the lesser ones.
const GREATER: [&str; 2] = ["coach-merit-quiet", "coach-merit-no-new-move"];
pub(super) const LESSER: [&str; 2] = ["coach-merit-nearly-quiet", "coach-merit-one-disc"];
/// These count the safe moves that are left.
const SQUEEZES: [&str; 2] = ["coach-merit-squeeze", "coach-merit-tempo"];

/// A sentence on a move, and the other squares that it names.
pub(crate) type Merit = (Message, SquareSet);

/// Why an X-square is not the blunder that it looks.
pub(crate) fn shut_corner(before: &Position, played: &Move) -> Option<Merit> {
    let (square, other) = (played.square(), played.side().opponent());
    let is_x_square = (risky_squares(before) & SquareSet::X_SQUARES).contains(square);
    let corner =
        corner_beside(square).filter(|&corner| is_x_square && !replies(played).contains(corner))?;
    Some((say!("coach-merit-diagonal", square, other, corner), corner.into()))
}

/// What a move wins outright, on an edge or at a corner.
pub(crate) fn prizes(before: &Position, played: &Move) -> impl Iterator<Item = Merit> + use<> {
    let (square, side, other) = (played.square(), played.side(), played.side().opponent());
    let (on_edge, wedged) = (played.flips() & SquareSet::EDGES, wedged_between(played));
    let plain = |words| (words, SquareSet::EMPTY);
    let prizes = [
        SquareSet::CORNERS.contains(square).then(|| plain(say!("coach-merit-corner", square))),
        played.skipped().map(|_| plain(say!("coach-merit-skip", side, square, other))),
        (!wedged.is_empty())
            .then(|| (say!("coach-merit-wedge", side, square, discs = all(wedged)), wedged)),
        (!on_edge.is_empty())
            .then(|| (say!("coach-merit-captures", side, square, discs = all(on_edge)), on_edge)),
        swindle(before, played).map(|second| {
            (say!("coach-merit-swindle", side, square, other, second), second.into())
        }),
    ];
    prizes.into_iter().flatten()
}

/// The capture that a move on an edge threatens there, if it is new: its square, and the discs.
fn attack(before: &Position, played: &Move) -> Option<(Square, SquareSet)> {
    let turn = with_turn(&played.after(), played.side())?;
    turn.moves().find_map(|next| {
        let ray = next.rays().find(|ray| ray.anchor() == played.square())?;
        let discs = SquareSet::from_iter(ray.discs().iter().copied()) & SquareSet::EDGES;
        let was = before.play(next.square()).is_ok_and(|was| !(was.flips() & discs).is_empty());
        let is_plain = !SquareSet::CORNERS.contains(next.square());
        (!discs.is_empty() && !was && is_plain).then_some((next.square(), discs))
    })
}

/// The good things that a move does, the plainest first. A threat counts only to `targets`.
fn merits(before: &Position, played: &Move, targets: SquareSet) -> Vec<Merit> {
    let (square, side, other) = (played.square(), played.side(), played.side().opponent());
    let (empties, flips) = (before.empty_squares().len(), played.flips());
    let is_early = empties >= FEWEST_EMPTIES;
    let (had, safe) = (safe_moves(before, other), safe_moves(&played.after(), other));
    let (opened, moves) = (replies(played) - before.moves_for(other), safe.len());
    let denied = had - replies(played) - square.into();
    let threats =
        (played.after().moves_for(side) - before.moves_for(side)) & targets & SquareSet::CORNERS;
    let is_squeeze = moves <= FEW_MOVES && empties >= FEWEST_EMPTIES / 2;
    let plain = |is_so: bool, words| is_so.then_some((words, SquareSet::EMPTY));
    let others = [
        (!threats.is_empty())
            .then(|| (say!("coach-merit-threat", side, square, corners = all(threats)), threats)),
        attack(before, played).filter(|&(next, _)| targets.contains(next)).map(|(next, discs)| {
            (
                say!("coach-merit-attack", side, square, next, discs = all(discs)),
                discs | next.into(),
            )
        }),
        plain(region_of(before, square).len() == 1, say!("coach-merit-last", side, square, other)),
        plain(
            is_squeeze && (safe - had).is_empty(),
            say!("coach-merit-tempo", side, square, other, moves),
        ),
        plain(
            !is_early && flips.len() >= MANY_DISCS,
            say!("coach-merit-discs", side, square, discs = flips.len()),
        ),
    ];
    let early = [
        plain(is_quiet(played), say!("coach-merit-quiet", side, square)),
        plain(opened.is_empty(), say!("coach-merit-no-new-move", side, square, other)),
        plain(is_squeeze, say!("coach-merit-squeeze", side, square, other, moves)),
        plain(
            exposed(played).len() == 1 && opened.len() == 1,
            say!("coach-merit-nearly-quiet", side, square, other),
        ),
        (flips.iter().next().filter(|_| flips.len() == 1 && opened.len() <= FEW_MOVES))
            .map(|disc| (say!("coach-merit-one-disc", side, square, disc), flips)),
        (denied.len() > 1 && moves < had.len()).then(|| {
            (say!("coach-merit-denies", side, square, other, moves = all(denied)), denied)
        }),
    ];
    let early = early.into_iter().filter(|_| is_early);
    prizes(before, played).chain(others.into_iter().chain(early).flatten()).collect()
}

/// The plainest merit of a move that its rival lacks. What both have is no reason to prefer one.
pub(super) fn merit(
    own: (&Position, &Move),
    rival: Option<(&Position, &Move)>,
    targets: SquareSet,
) -> Option<Merit> {
    let shared =
        rival.map(|(before, played)| merits(before, played, SquareSet::ALL)).unwrap_or_default();
    let is_shared = |words: &Message| {
        let is_outdone = |other: &str| {
            other == words.id() || LESSER.contains(&words.id()) && GREATER.contains(&other)
        };
        shared.iter().any(|(other, _)| is_outdone(other.id()))
    };
    merits(own.0, own.1, targets).into_iter().find(|(words, _)| !is_shared(words))
}

/// That of the better move, beside the move.
pub(super) fn own_merit(comparison: &Comparison) -> Option<Message> {
    let (mover, _, played, better) = comparison.parts();
    let targets = SquareSet::EDGES.iter().filter(|&target| better.until(mover, target).is_some());
    let [own, rival] = [better, played].map(|branch| (&comparison.before, &branch.first));
    Some(merit(own, Some(rival), targets.collect())?.0)
}

/// That of the reply, beside any reply that only the better move allows. It is no threat to aim at a
/// corner that falls in both lines or, in the ending, in neither.
pub(super) fn reply_merit(comparison: &Comparison) -> Option<Merit> {
    let (mover, opponent, played, better) = comparison.parts();
    let is_at_stake = |&corner: &Square| {
        better.until(opponent, corner).is_none()
            && (comparison.is_middle_game() || played.until(opponent, corner).is_some())
    };
    let corners: SquareSet = SquareSet::CORNERS.iter().filter(is_at_stake).collect();
    // A threat along the edge is real if it is carried out, or its square has to be taken.
    let soon = SquareSet::from_iter(played.opening(SHOWN + 1));
    let (targets, otherwise) = (corners | (soon - SquareSet::CORNERS), better.after());
    let is_allowed = |other: &&Move| !replies(&played.first).contains(other.square());
    let rival = better.reply().filter(is_allowed).map(|reply| (&otherwise, reply));
    let found = merit((&played.after(), played.reply()?), rival, targets)?;
    // Nor is it a squeeze, if the better line leaves as few safe moves.
    let [left, otherwise] =
        [played, better].map(|branch| safe_moves(&branch.answered(), mover).len());
    // Moves that it takes away must be on the board that the reader sees.
    let is_seen = found.0.id() != "coach-merit-denies"
        || (found.1 - comparison.before.legal_moves()).is_empty();
    (is_seen && (left < otherwise || !SQUEEZES.contains(&found.0.id()))).then_some(found)
}

/// Gives a count after the reply its cause: what that reply does.
pub(super) fn with_merit(comparison: &Comparison, found: Finding) -> Finding {
    // A squeeze would only repeat the count, and what the reply does anyway is no cause.
    let same = comparison.same_reply();
    let anyway = same
        .map(|same| merits(&comparison.better.after(), &same, SquareSet::ALL))
        .unwrap_or_default();
    let is_news = |merit: &Merit| !SQUEEZES.contains(&merit.0.id()) && !anyway.contains(merit);
    match reply_merit(comparison).filter(is_news) {
        Some((words, named)) => found.adding(words, None).naming(named),
        None => found,
    }
}
