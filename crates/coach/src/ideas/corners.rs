//! Corners given away or passed up.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::{Chase, corner_beside, corners_offered, risky_squares};
use outflank_words::{Message, all, say, sentences};

use super::edges::with_edge;
use super::finding::Finding;
use crate::comparison::{Branch, Comparison, SHOWN};
use crate::idea::Idea;

/// With fewer empty squares, who gets a corner is only part of the count.
const FEWEST_EMPTIES: u32 = 5;
/// Within this many moves, a corner can be laid at the door of the move that began the line.
const SOON: usize = 7;
/// What a corner is worth, and one that is given or passed up in plain sight.
const CORNER: i32 = 12;
const PLAIN_CORNER: i32 = 24;

/// After how many moves the opponent takes a corner, unless the better line loses it nearly as soon.
fn falls(comparison: &Comparison, corner: Square) -> Option<usize> {
    let (_, opponent, played, better) = comparison.parts();
    let later = played.until(opponent, corner)?;
    let is_kept = better.until(opponent, corner).is_none_or(|moves| moves > later + SHOWN);
    (is_kept && comparison.empties() >= FEWEST_EMPTIES).then_some(later)
}

/// `X` or `C`, if the move stands beside this corner, which was shut until then.
fn risky_kind(comparison: &Comparison, corner: Square) -> Option<char> {
    let (_, opponent, played, _) = comparison.parts();
    let kind = if SquareSet::X_SQUARES.contains(played.square()) { 'X' } else { 'C' };
    let was_open = comparison.before.moves_for(opponent).contains(corner);
    (corner_beside(played.square()) == Some(corner) && !was_open).then_some(kind)
}

fn forces(position: &Position, side: Color, corner: Square, most: u32) -> Option<u32> {
    Chase { side, squares: corner.into() }.fewest_moves(position, most)
}

/// How the move lets the opponent play a corner, and the discs that this names. `None` if it does not.
pub(crate) fn gift(comparison: &Comparison, corner: Square) -> Option<(Idea, Message, SquareSet)> {
    let (_, opponent, played, _) = comparison.parts();
    let bridge = played.after().play(corner).ok()?.flips() & played.first.flips();
    Some(match risky_kind(comparison, corner) {
        _ if comparison.before.moves_for(opponent).contains(corner) => {
            let reason = say!("coach-leaves-corner-open", played, corner, opponent);
            (Idea::LostCorner, reason, SquareSet::EMPTY)
        }
        Some(kind) => {
            let reason = say!("coach-risky-opens-corner", kind, played, corner, opponent);
            (Idea::RiskySquare, reason, SquareSet::EMPTY)
        }
        None if bridge.is_empty() => {
            (Idea::LostCorner, say!("coach-opens-corner", played, corner, opponent), bridge)
        }
        None => {
            let reason =
                say!("coach-flip-opens-corner", played, discs = all(bridge), corner, opponent);
            (Idea::LostCorner, reason, bridge)
        }
    })
}

/// The move lets the opponent play a corner now, which the better move does not, and they take it.
pub(super) fn opened(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let open = corners_offered(&played.first) - corners_offered(&better.first);
    let (evidence, corner) =
        open.iter().filter_map(|corner| Some((falls(comparison, corner)?, corner))).min()?;
    let (idea, reason, named) = gift(comparison, corner)?;
    let contrast = if better.square() == corner {
        say!("coach-takes-corner-first", better)
    } else {
        say!("coach-keeps-corner-shut", better, opponent, corner)
    };
    let finding = Finding::new(idea, PLAIN_CORNER, reason, contrast).about(named);
    let finding = finding.punished_by(corner).contrasting([corner]).resting_on(evidence);
    let finding = finding
        .seen_after(evidence / 2)
        .slight_if(better.until(opponent, corner).is_some() && evidence > 1);
    Some(with_edge(comparison, finding, corner))
}

/// After the reply, no move keeps the opponent out of a corner.
pub(super) fn forced(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let reply = played.reply()?.square();
    let shut = SquareSet::CORNERS - corners_offered(&played.first);
    let (corner, evidence) = shut.iter().find_map(|corner| {
        let evidence = falls(comparison, corner)?;
        forces(&played.answered(), opponent, corner, 1)?;
        forces(&better.after(), opponent, corner, 2).is_none().then_some((corner, evidence))
    })?;
    let (idea, reason) = match risky_kind(comparison, corner) {
        Some(kind) => (
            Idea::RiskySquare,
            say!("coach-risky-forces-corner", kind, played, opponent, reply, corner),
        ),
        None => (Idea::LostCorner, say!("coach-forces-corner", played, opponent, reply, corner)),
    };
    let contrast = say!("coach-no-forced-corner", better, opponent);
    let finding =
        Finding::new(idea, PLAIN_CORNER, reason, contrast).about([corner]).punished_by(reply);
    Some(finding.resting_on(evidence).seen_after(1))
}

/// The move stands beside a corner that is shut for now, and the opponent takes that corner over it.
pub(super) fn lost_beside(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let corner = corner_beside(played.square())?;
    let (kind, later) = (risky_kind(comparison, corner)?, falls(comparison, corner)?);
    let capture = &played.line[later - 1];
    let fits = !corners_offered(&played.first).contains(corner)
        && better.until(opponent, corner).is_none()
        && capture.flips().contains(played.square())
        && (later <= SHOWN + 1 || comparison.is_middle_game() && (later <= SOON || kind == 'X'));
    fits.then(|| {
        let perfect = played.perfect;
        let reason =
            say!("coach-risky-loses-corner", played, kind, corner, perfect, opponent, later);
        let contrast = say!("coach-keeps-corner", better, opponent, corner);
        let finding = Finding::new(Idea::RiskySquare, PLAIN_CORNER, reason, contrast);
        let finding = finding.about([corner]).resting_on(later).seen_after(1 + later / 3);
        match way_in(&played.line[..later], played.square()) {
            Some((key, disc)) => finding
                .adding(
                    say!("coach-way-in", opponent, key, is_flip = key != disc, disc, played),
                    None,
                )
                .about([disc])
                .punished_by(key),
            None => finding,
        }
    })
}

/// The disc that traps the one on `square` in the last of these moves, after the move that got it.
fn way_in(line: &[Move], square: Square) -> Option<(Square, Square)> {
    let (capture, earlier) = line.split_last()?;
    let disc = capture.rays().find(|ray| ray.discs().contains(&square))?.anchor();
    let key = earlier.iter().rfind(|key| key.square() == disc || key.flips().contains(disc))?;
    Some((key.square(), disc))
}

/// An X- or C-square of an empty corner, so early that the corner may fall beyond the end of the line.
pub(super) fn early_risk(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let (risky, corner) = (risky_squares(&comparison.before), corner_beside(played.square())?);
    let x_squares = risky & SquareSet::X_SQUARES;
    let is_shut = risky.contains(played.square()) && risky_kind(comparison, corner).is_some();
    let finding = if !comparison.is_middle_game() || !is_shut {
        None
    } else if (corners_offered(&played.first) - corners_offered(&better.first)).contains(corner) {
        let (idea, reason, _) = gift(comparison, corner)?;
        let contrast = say!("coach-keeps-corner-shut", better, opponent, corner);
        Some(
            Finding::new(idea, CORNER, reason, contrast)
                .slight_if(played.until(opponent, corner).is_none()),
        )
    } else if x_squares.contains(played.square()) {
        let empties = played.after().empty_squares().len();
        let reason = say!("coach-early-x-square", played, corner, empties, opponent);
        (!x_squares.contains(better.square())).then(|| {
            Finding::new(Idea::RiskySquare, CORNER, reason, say!("coach-no-x-square", better))
        })
    } else {
        let reason = say!("coach-needless-c-square", played, corner, opponent);
        (!risky.contains(better.square())).then(|| {
            let contrast = say!("coach-no-risky-square", better);
            Finding::new(Idea::RiskySquare, CORNER / 2, reason, contrast).slight_if(true)
        })
    };
    Some(finding?.about([corner]).seen_after(2))
}

/// The better move is a corner.
pub(super) fn passed_up(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let corner = better.square();
    let is_corner = |square| SquareSet::CORNERS.contains(square);
    if !is_corner(corner) || is_corner(played.square()) || comparison.empties() < FEWEST_EMPTIES {
        return None;
    }
    // A corner that the line takes later was only put off.
    let taken = played.until(mover, corner);
    let shuts = |reply: &&Move| taken.is_none() && !reply.after().moves_for(mover).contains(corner);
    let reply = played.reply().filter(shuts).map(Move::square);
    let reason = match reply {
        Some(reply) => say!("coach-misses-corner", played, reply, mover),
        None => say!("coach-passes-up-corner", played),
    };
    let discs = if comparison.is_middle_game() || taken.is_none() { PLAIN_CORNER } else { CORNER };
    let finding =
        Finding::new(Idea::MissedCorner, discs, reason, say!("coach-takes-corner", better));
    let finding = reply.into_iter().fold(finding, Finding::punished_by).contrasting([corner]);
    let finding = finding.slight_if(taken.is_some() && !comparison.is_middle_game());
    Some(with_edge(comparison, finding, corner))
}

/// The better move forces a corner or threatens one, which the mover gets in that line alone.
pub(super) fn not_attacked(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let shut = SquareSet::CORNERS - comparison.before.legal_moves();
    shut.iter().filter(|&corner| played.until(mover, corner).is_none()).find_map(|corner| {
        let later = better.until(mover, corner).filter(|&later| later < SOON)?;
        let within = forces(&better.after(), mover, corner, 2)
            .filter(|_| forces(&played.after(), mover, corner, 2).is_none());
        let threatens = |branch: &Branch| branch.after().moves_for(mover).contains(corner);
        let (reason, contrast) = if let Some(within) = within {
            let sure = say!("coach-sure-of-corner", better, mover, corner, within, opponent);
            (say!("coach-misses-forced-corner", played, corner), sure)
        } else if !threatens(better) || threatens(played) {
            return None;
        } else {
            let line = all(better.opening(later - 1));
            let wins = say!("coach-wins-corner", better, line, mover, corner);
            let threat =
                say!("coach-merit-threat", side = mover, square = better, corners = all([corner]));
            (say!("coach-misses-threat", played, corner), sentences([threat, wins]))
        };
        let finding = Finding::new(Idea::MissedCorner, CORNER + CORNER / 2, reason, contrast);
        Some(finding.about([corner]).contrasting([corner]).resting_on(later).seen_after(later / 2))
    })
}
