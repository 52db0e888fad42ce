//! What a reader will notice on the board, and would miss in an explanation that left it out.

use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{corner_beside, corners_offered, corners_opened, exposed, risky_squares};
use outflank_words::{Message, all, say};

use crate::comparison::{Branch, Comparison};
use crate::idea::Idea;
use crate::ideas::{Finding, compensation, shut_corner};

/// With fewer empty squares, the moves that are opened and the frontier no longer matter.
const FEWEST_EMPTIES: u32 = 12;
/// A smaller difference in a count is not worth a second sentence.
const PLAIN: u32 = 2;
/// A finding of more sentences than this has said enough.
const LONG: usize = 3;

/// The sentences that an aside would only repeat.
const TAKES_IT_FIRST: [&str; 3] =
    ["coach-takes-square-first", "coach-takes-corner-first", "coach-saves-free-move"];
const TAKES_A_CORNER: [&str; 3] =
    ["coach-takes-corner", "coach-takes-corner-first", "coach-merit-corner"];
const COUNTS_MOVES: [&str; 8] = [
    "coach-keeps-region-shut",
    "coach-merit-tempo",
    "coach-opens-fewer",
    "coach-exposes-fewer",
    "coach-keeps-moves",
    "coach-merit-squeeze",
    "coach-merit-no-new-move",
    "coach-merit-denies",
];

/// The corner that the move risks, whatever else is wrong with it.
pub(crate) fn risk(comparison: &Comparison, found: &Finding) -> Option<(Message, Square)> {
    let (_, opponent, played, better) = comparison.parts();
    if matches!(found.idea, Idea::RiskySquare | Idea::LostCorner | Idea::Counting) {
        return None;
    }
    let x_squares = risky_squares(&comparison.before) & SquareSet::X_SQUARES;
    let is_alone = x_squares.contains(played.square()) && !x_squares.contains(better.square());
    let falls = |&corner: &Square| {
        is_alone
            && played.until(opponent, corner).is_some()
            && better.until(opponent, corner).is_none()
    };
    if let Some(corner) = corner_beside(played.square()).filter(falls) {
        return Some((say!("coach-also-x-square", played, corner, opponent), corner));
    }
    let opened = corners_opened(&comparison.before, &played.first) - corners_offered(&better.first);
    // A corner that the reply takes is told with the reply.
    let corner = (opened - played.opening(1).into_iter().collect()).iter().next()?;
    Some((say!("coach-also-opens-corner", played, corner, opponent), corner))
}

/// A reader has learnt to guard the corners, so a better move that risks one comes with a word on it.
pub(crate) fn caution(comparison: &Comparison, found: &Finding) -> Option<Message> {
    let (.., played, better) = comparison.parts();
    let given = corners_opened(&comparison.before, &better.first) - corners_offered(&played.first);

    match given.iter().next() {
        _ if found.idea == Idea::Counting || found.tells(&["coach-offers-for-wedge"]) => None,
        Some(corner) => Some(compensation(comparison, corner)),
        // That has been said of the same square as the reply.
        None if is_raced(comparison) && matches!(found.idea, Idea::KeySquare | Idea::Access) => {
            None
        }

        None => shut_corner(&comparison.before, &better.first).map(|(shut, _)| shut),
    }
}

fn is_raced(comparison: &Comparison) -> bool {
    comparison.played.reply().map(Move::square) == Some(comparison.better.square())
}

/// The plainest other thing that the better move has over the move, seen without looking ahead.
pub(crate) fn advantage(comparison: &Comparison, found: &Finding) -> Option<Message> {
    let (_, opponent, played, better) = comparison.parts();
    let is_corner = |branch: &Branch| SquareSet::CORNERS.contains(branch.square());
    let is_wanted = comparison.before.moves_for(opponent).contains(better.square());
    if found.length() > LONG || matches!(found.idea, Idea::WipeOut | Idea::MissedWipeOut) {
        None
    } else if is_raced(comparison) && is_wanted && !found.tells(&TAKES_IT_FIRST) {
        Some(say!("coach-also-first", better, opponent))
    } else if is_corner(better) && !is_corner(played) {
        (!found.tells(&TAKES_A_CORNER)).then(|| say!("coach-takes-corner", better))
    } else if comparison.empties() >= FEWEST_EMPTIES {
        fewer_moves(comparison, found).or_else(|| quieter(comparison, found))
    } else {
        None
    }
}

fn fewer_moves(comparison: &Comparison, found: &Finding) -> Option<Message> {
    let (_, opponent, played, better) = comparison.parts();
    let [more, moves] = [played, better].map(|branch| branch.safe_replies().len());
    let [opened, fewer] = [played, better].map(|branch| comparison.opened(branch));
    if matches!(found.idea, Idea::Mobility | Idea::Wall) || found.tells(&COUNTS_MOVES) {
        None
    } else if 3 * more >= 4 * moves + PLAIN {
        Some(say!("coach-also-fewer-moves", better, opponent, moves, played, more))
    } else {
        (fewer.is_empty() && !(opened - found.replies - better.square().into()).is_empty())
            .then(|| say!("coach-also-no-new-move", better, opponent, played, moves = all(opened)))
    }
}

fn quieter(comparison: &Comparison, found: &Finding) -> Option<Message> {
    let (.., played, better) = comparison.parts();
    let [more, discs] = [played, better].map(|branch| exposed(&branch.first).len());
    let is_told = matches!(found.idea, Idea::QuietMove | Idea::Greed | Idea::Frontier)
        || found.tells(&["coach-merit-quiet"]);
    (comparison.is_middle_game() && !is_told && more >= discs + PLAIN)
        .then(|| say!("coach-also-quieter", better, discs, played, more))
}
