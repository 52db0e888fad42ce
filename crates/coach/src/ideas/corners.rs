//! Corners given away or passed up, and the discs that they make safe.

use outflank_engine::reversi::{Move, Square, SquareSet, stable_discs};

use super::{Finding, Idea};
use crate::comparison::Comparison;
use crate::words::count;

/// With fewer empty squares, who gets a corner is only part of the count.
const FEWEST_EMPTIES: u32 = 5;
/// Within this many moves, a loss can be laid at the door of the move that began the line.
const SOON: usize = 5;
/// The least gain in stable discs that is worth a sentence.
const STABLE_DISCS: u32 = 6;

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
    let soon_anyway = better.until(*opponent, corner.into()).is_some_and(|moves| moves <= SOON);
    if it.before.empty_squares().len() < FEWEST_EMPTIES || evidence > SOON || soon_anyway {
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
    let (corner, evidence) = beside.or_else(|| lost(it).find(|&(_, moves)| moves <= SOON))?;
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

/// The opponent soon has many more stable discs than after the better move, and stays ahead by them.
pub(super) fn stable_run(it: &Comparison) -> Option<Finding> {
    let (square, opponent) = (it.played.square(), it.opponent);
    let stable = |at: &Move| (stable_discs(&at.after()) & at.after().squares_of(opponent)).len();
    let gains =
        |(worse, otherwise): (&Move, &Move)| stable(worse) >= stable(otherwise) + STABLE_DISCS;
    let mut pairs = it.played.line.iter().zip(&it.better.line);
    let index = pairs.clone().take(SOON).position(gains)?;
    let lasts = pairs.next_back().is_some_and(gains);
    (lasts && it.before.empty_squares().len() > 2 * SOON as u32).then(|| Finding {
        idea: Idea::StableDiscs,
        reason: format!(
            "{square} lets {opponent} make discs safe: {}, {} {opponent} discs are sure never to \
             flip {} later.",
            it.in_the_line(),
            stable(&it.played.line[index]),
            count(index as u32 + 1, "move"),
        ),
        contrast: format!(
            "At the same point after {}, that is known of {}.",
            it.better.square(),
            count(stable(&it.better.line[index]), "disc")
        ),
        marks: SquareSet::EMPTY,
        evidence: index + 1,
    })
}
