//! Corners given away and corners passed up.

use outflank_engine::reversi::{Square, SquareSet};

use super::{Finding, Idea};
use crate::comparison::Comparison;
use crate::words::count;

/// With fewer empty squares, who gets a corner is only part of the count.
const FEWEST_EMPTIES: u32 = 5;

/// The corners that the opponent takes after the move, but not after the better one, each with
/// the number of moves that it takes.
pub(super) fn lost(it: &Comparison) -> impl Iterator<Item = (Square, usize)> {
    let matters = it.before.empty_squares().len() >= FEWEST_EMPTIES;
    (1..).zip(&it.played.line).filter_map(move |(moves, played)| {
        let corner = played.square();
        let taken = played.side() == it.opponent && SquareSet::CORNERS.contains(corner);
        let anyway = it.better.until(it.opponent, corner.into()).is_some();
        (matters && taken && !anyway).then_some((corner, moves))
    })
}

/// `X-square` or `C-square`, if the move is one of this corner's.
fn risky_name(square: Square, corner: Square) -> Option<&'static str> {
    let name = if SquareSet::X_SQUARES.contains(square) { "X-square" } else { "C-square" };
    SquareSet::from(corner).neighbours().contains(square).then_some(name)
}

/// The move lets the opponent play a corner now, which the better move does not, and they take it.
pub(super) fn given_at_once(it: &Comparison) -> Option<Finding> {
    let Comparison { opponent, played, better, .. } = it;
    let open = played.after().moves_for(*opponent) - better.after().moves_for(*opponent);
    let evidence = played.until(*opponent, open & SquareSet::CORNERS)?;
    let corner = played.line[evidence - 1].square();
    // A corner that the opponent leaves for long, or soon gets either way, is not the point.
    let soon_anyway = better.until(*opponent, corner.into()).is_some_and(|moves| moves <= 5);
    if it.before.empty_squares().len() < FEWEST_EMPTIES || evidence > 5 || soon_anyway {
        return None;
    }
    let square = played.square();
    let was_open = it.before.moves_for(*opponent).contains(corner);
    let (idea, reason) = match risky_name(square, corner) {
        _ if was_open => {
            (Idea::LostCorner, format!("{square} leaves the corner {corner} open to {opponent}."))
        }
        Some(name) => (
            Idea::RiskySquare,
            format!("The {name} {square} opens the corner {corner} to {opponent}."),
        ),
        None => (Idea::LostCorner, format!("{square} opens the corner {corner} to {opponent}.")),
    };
    let contrast = if better.square() == corner {
        format!("{corner} takes the corner first.")
    } else {
        format!("After {}, {opponent} cannot play {corner}.", better.square())
    };
    Some(Finding { idea, reason, contrast, marks: corner.into(), evidence })
}

/// The line loses a corner: the one beside the move, or any within a few moves.
pub(super) fn given_later(it: &Comparison) -> Option<Finding> {
    let (square, opponent, in_the_line) = (it.played.square(), it.opponent, it.in_the_line());
    let beside = lost(it).find(|&(corner, _)| risky_name(square, corner).is_some());
    let (corner, evidence) = beside.or_else(|| lost(it).find(|&(_, moves)| moves <= 5))?;
    let later = count(evidence as u32, "move");
    let (idea, reason) = match risky_name(square, corner) {
        Some(name) => (
            Idea::RiskySquare,
            format!(
                "{square} is the {name} beside the empty corner {corner}, and {in_the_line} \
                 {opponent} takes that corner {later} later."
            ),
        ),
        None => (
            Idea::LostCorner,
            format!(
                "{square} loses a corner: {in_the_line}, {opponent} takes {corner} {later} later."
            ),
        ),
    };
    let contrast =
        format!("In the line after {}, {opponent} does not get {corner}.", it.better.square());
    Some(Finding { idea, reason, contrast, marks: corner.into(), evidence })
}

/// The better move is a corner, and the chance does not keep.
pub(super) fn missed(it: &Comparison) -> Option<Finding> {
    let (square, corner, mover) = (it.played.square(), it.better.square(), it.mover);
    let reply = it.played.reply()?;
    let is_corner = |square| SquareSet::CORNERS.contains(square);
    let gone = !reply.after().moves_for(mover).contains(corner);
    (is_corner(corner) && !is_corner(square) && gone).then(|| Finding {
        idea: Idea::MissedCorner,
        reason: format!(
            "{square} passes up a corner, and after the reply {} {mover} can no longer play it.",
            reply.square()
        ),
        contrast: format!("{corner} takes the corner, where a disc can never flip."),
        marks: SquareSet::EMPTY,
        evidence: 1,
    })
}
