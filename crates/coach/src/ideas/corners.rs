//! Corners given away or passed up, and the discs that they make safe.

use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{corner_beside, corners_offered, stable_of};
use outflank_words::say;

use super::finding::{Finding, Idea};
use crate::comparison::Comparison;

/// With fewer empty squares, who gets a corner is only part of the count.
const FEWEST_EMPTIES: u32 = 5;
/// Within this many moves, a loss can be laid at the door of the move that began the line.
const SOON: usize = 5;
/// The least gain in stable discs that is worth a sentence.
const STABLE_DISCS: u32 = 6;

/// The corners that the opponent takes after the move, but not after the better one, each with
/// the number of moves that it takes.
pub(super) fn lost(comparison: &Comparison) -> impl Iterator<Item = (Square, usize)> {
    let (_, opponent, played, better) = comparison.parts();
    let matters = comparison.empties() >= FEWEST_EMPTIES;
    (1..).zip(&played.line).filter_map(move |(moves, later)| {
        let corner = later.square();
        let taken = later.side() == opponent && SquareSet::CORNERS.contains(corner);
        let anyway = better.until(opponent, corner.into()).is_some();
        (matters && taken && !anyway).then_some((corner, moves))
    })
}

/// `X` or `C`, if the square is one of this corner's.
fn risky_kind(square: Square, corner: Square) -> Option<char> {
    let kind = if SquareSet::X_SQUARES.contains(square) { 'X' } else { 'C' };
    (corner_beside(square) == Some(corner)).then_some(kind)
}

/// The move lets the opponent play a corner now, which the better move does not, and they take it.
pub(super) fn given_at_once(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let open = corners_offered(&played.first) - corners_offered(&better.first);
    let evidence = played.until(opponent, open)?;
    let corner = played.line[evidence - 1].square();
    // A corner that the opponent leaves for long, or soon gets either way, is not the point.
    let soon_anyway = better.until(opponent, corner.into()).is_some_and(|moves| moves <= SOON);
    if comparison.empties() < FEWEST_EMPTIES || evidence > SOON || soon_anyway {
        return None;
    }
    let (idea, reason) = match risky_kind(played.square(), corner) {
        _ if comparison.before.moves_for(opponent).contains(corner) => {
            (Idea::LostCorner, say!("coach-leaves-corner-open", played, corner, opponent))
        }
        Some(kind) => {
            (Idea::RiskySquare, say!("coach-risky-opens-corner", kind, played, corner, opponent))
        }
        None => (Idea::LostCorner, say!("coach-opens-corner", played, corner, opponent)),
    };
    let contrast = if better.square() == corner {
        say!("coach-takes-corner-first", better)
    } else {
        say!("coach-keeps-corner-shut", better, opponent, corner)
    };
    Some(
        Finding::new(idea, reason, contrast)
            .naming([corner])
            .marking([corner])
            .resting_on(evidence),
    )
}

/// The line loses a corner: the one beside the move, or any within a few moves.
pub(super) fn given_later(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let (corner, later) = lost(comparison)
        .find(|&(corner, _)| corner_beside(played.square()) == Some(corner))
        .or_else(|| lost(comparison).find(|&(_, moves)| moves <= SOON))?;
    let perfect = played.perfect;
    let (idea, reason) = match risky_kind(played.square(), corner) {
        Some(kind) => (
            Idea::RiskySquare,
            say!("coach-risky-loses-corner", played, kind, corner, perfect, opponent, later),
        ),
        None => {
            (Idea::LostCorner, say!("coach-loses-corner", played, perfect, opponent, corner, later))
        }
    };
    let contrast = say!("coach-keeps-corner", better, opponent, corner);
    Some(Finding::new(idea, reason, contrast).naming([corner]).marking([corner]).resting_on(later))
}

/// The better move is a corner, and the chance does not keep.
pub(super) fn missed(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let (corner, answer) = (better.square(), played.reply()?);
    let is_corner = |square| SquareSet::CORNERS.contains(square);
    let gone = !answer.after().moves_for(mover).contains(corner);
    (is_corner(corner) && !is_corner(played.square()) && gone).then(|| {
        let reply = answer.square();
        let reason = say!("coach-misses-corner", played, reply, mover);
        let contrast = say!("coach-takes-corner", better);
        Finding::new(Idea::MissedCorner, reason, contrast).naming([reply]).resting_on(1)
    })
}

/// The opponent soon has many more stable discs than after the better move, and stays ahead by them.
pub(super) fn stable_run(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let stable = |after: &Move| stable_of(&after.after(), opponent).len();
    let gains =
        |(worse, otherwise): (&Move, &Move)| stable(worse) >= stable(otherwise) + STABLE_DISCS;
    let mut pairs = played.line.iter().zip(&better.line);
    let index = pairs.clone().take(SOON).position(gains)?;
    let lasts = pairs.next_back().is_some_and(gains);
    (lasts && comparison.empties() > 2 * SOON as u32).then(|| {
        let (perfect, discs, later) = (played.perfect, stable(&played.line[index]), index + 1);
        let reason = say!("coach-allows-stable", played, opponent, perfect, discs, later);
        let contrast =
            say!("coach-allows-fewer-stable", better, discs = stable(&better.line[index]));
        Finding::new(Idea::StableDiscs, reason, contrast).resting_on(later)
    })
}
