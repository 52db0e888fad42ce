//! Edge shapes that the opponent goes on to attack.

use outflank_engine::reversi::{Direction, Position, Square, SquareSet};

use super::{Finding, Idea, corners};
use crate::comparison::Comparison;

/// The edges through a square, each once from either corner.
fn edges_through(square: Square) -> impl Iterator<Item = Vec<Square>> {
    let ways = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    (SquareSet::CORNERS.iter())
        .flat_map(move |corner| ways.map(|way| [corner].into_iter().chain(corner.toward(way))))
        .map(Iterator::collect::<Vec<_>>)
        .filter(move |edge| edge.len() == 8 && edge.contains(&square))
}

/// The move leaves a gap of one, the opponent plays into it, and a corner of that edge follows.
pub(super) fn wedge(it: &Comparison) -> Option<Finding> {
    let (square, opponent) = (it.played.square(), it.opponent);
    edges_through(square).find_map(|edge| {
        let at = edge.iter().position(|&other| other == square)?;
        let (gap, beyond) = (*edge.get(at + 1)?, *edge.get(at + 2)?);
        let wedged = it.played.until(opponent, gap.into())?;
        let holds = |position: Position| {
            [square, beyond].iter().all(|&side| position.disc_at(side) == Some(it.mover))
        };
        let (corner, evidence) =
            corners::lost(it).find(|(corner, moves)| edge.contains(corner) && *moves > wedged)?;
        let between = holds(it.played.after()) && holds(it.played.line[wedged - 1].after());
        between.then(|| Finding {
            idea: Idea::Wedge,
            reason: format!(
                "{square} leaves a gap at {gap}, between {square} and {beyond}: {}, {opponent} \
                 wedges in there and goes on to take the corner {corner}.",
                it.in_the_line()
            ),
            contrast: format!(
                "In the line after {}, {opponent} does not get {corner}.",
                it.better.square()
            ),
            marks: [gap, corner].into_iter().collect(),
            evidence,
        })
    })
}

/// The move makes five discs from a C-square, and the opponent attacks them from the X-square.
pub(super) fn unbalanced(it: &Comparison) -> Option<Finding> {
    let (square, mover, opponent) = (it.played.square(), it.mover, it.opponent);
    edges_through(square).find_map(|edge| {
        let whole: SquareSet = edge.iter().copied().collect();
        let five: SquareSet = edge[1..6].iter().copied().collect();
        let is_unbalanced = |position: Position| {
            position.squares_of(mover) & whole == five && whole - position.empty_squares() == five
        };
        let x_square = SquareSet::from(edge[7]).neighbours() & SquareSet::X_SQUARES;
        let evidence = it.played.until(opponent, x_square)?;
        let stands = is_unbalanced(it.played.line[evidence - 1].after());
        (is_unbalanced(it.played.after()) && stands && !is_unbalanced(it.better.after())).then(
            || Finding {
                idea: Idea::UnbalancedEdge,
                reason: format!(
                    "{square} gives {mover} an unbalanced edge, five discs from {} to {}, and {} \
                     {opponent} attacks it at {x_square}.",
                    edge[1],
                    edge[5],
                    it.in_the_line()
                ),
                contrast: format!("{} does not make that edge.", it.better.square()),
                marks: five,
                evidence,
            },
        )
    })
}
