//! Shapes along an edge, and the traps that they allow.

use outflank_engine::Color;
use outflank_engine::reversi::{self, Direction, Square, SquareSet};

use super::Condition;
use super::Measure::{Lookahead, Move, Position};
use super::diagonals::controlled;
use super::flips::replies;
use crate::spot::{Spot, can_force};
use crate::symmetry::images;

/// Shapes on the top edge, with a1 as the lowest bit.
const EDGE: u64 = 0b1111_1111;
const BALANCED: u64 = 0b0111_1110;
const UNBALANCED: u64 = 0b0011_1110;
/// The attack, one spare move for an answer to a forcing reply, and the corner.
const STONER_MOVES: u32 = 3;

pub(super) const ALL: &[Condition] = &[
    Condition::new(
        "edge",
        "is on an edge",
        Move(|_, played| SquareSet::EDGES.contains(played.square()).into()),
    )
    .hint("Look along the edges."),
    Condition::new(
        "wedge",
        "wedges between two of {opponent}'s edge discs",
        Move(|_, played| (!wedged_between(played).is_empty()).into()),
    )
    .hint("Look for a gap between two of {opponent}'s discs on an edge.")
    .shown(|_, played, shown| shown.squares(&played.after(), wedged_between(played))),
    Condition::new(
        "balanced-edge",
        "{side} has a balanced edge",
        Position(|position, side| edges_with(position, side, BALANCED).next().is_some().into()),
    )
    .seen(|position, side, shown| {
        edges_with(position, side, BALANCED).for_each(|edge| shown.squares(position, edge));
    }),
    Condition::new(
        "unbalanced-edge",
        "{side} has an unbalanced edge",
        Position(|position, side| edges_with(position, side, UNBALANCED).next().is_some().into()),
    )
    .seen(|position, side, shown| {
        edges_with(position, side, UNBALANCED).for_each(|edge| shown.squares(position, edge));
    }),
    Condition::new(
        "attacks-edge",
        "attacks an unbalanced edge from the X-square at its open end",
        Move(|spot, played| attacked_edge(spot, played).is_some().into()),
    )
    .hint("Offer a corner, so that you can wedge in beside it.")
    .shown(|spot, played, shown| {
        shown.squares(&played.after(), attacked_edge(spot, played).unwrap_or_default());
    }),
    Condition::new(
        "stoner-trap",
        "sets a Stoner trap",
        Lookahead(|spot, played| stoner_prize(spot, played).is_some().into()),
    )
    .hint("Take an X-square while you hold its diagonal. The attack on the edge comes next.")
    .shown(|spot, played, shown| {
        if let Some(corner) = stoner_prize(spot, played) {
            shown.takes(&played.after(), spot.mover, corner, STONER_MOVES);
        }
    }),
];

fn wedged_between(played: &reversi::Move) -> SquareSet {
    let theirs = played.after().squares_of(played.side().opponent()) & SquareSet::EDGES;
    let square = played.square();
    let along = match (square.column(), square.row()) {
        (_, 0 | 7) => Direction::Right,
        (0 | 7, _) => Direction::Down,
        _ => return SquareSet::EMPTY,
    };
    let pair: SquareSet =
        [along, along.opposite()].into_iter().filter_map(|way| square.step(way)).collect();
    if (pair & theirs).len() == 2 { pair } else { SquareSet::EMPTY }
}

/// Sets of squares, given for the top edge, as they lie on each edge from each of its ends.
fn on_each_edge<const N: usize>(sets: [u64; N]) -> impl Iterator<Item = [SquareSet; N]> {
    let turned = sets.map(|bits| images(SquareSet::from_bits(bits)));
    (0..8).map(move |symmetry| turned.map(|all| all[symmetry]))
}

fn holds_only(position: &reversi::Position, side: Color, edge: SquareSet, run: SquareSet) -> bool {
    position.squares_of(side) & edge == run && edge - position.empty_squares() == run
}

fn edges_with(
    position: &reversi::Position,
    side: Color,
    shape: u64,
) -> impl Iterator<Item = SquareSet> {
    on_each_edge([EDGE, shape])
        .filter(move |&[edge, run]| holds_only(position, side, edge, run))
        .map(|[edge, _]| edge)
}

fn attacked_edge(spot: &Spot, played: &reversi::Move) -> Option<SquareSet> {
    const G2: u64 = 1 << 14;
    let attacked = |&[edge, run, x_square]: &[SquareSet; 3]| {
        x_square.contains(played.square()) && holds_only(&spot.position, spot.opponent(), edge, run)
    };
    on_each_edge([EDGE, UNBALANCED, G2]).find(attacked).map(|[edge, ..]| edge)
}

/// The corner that a Stoner trap wins. On the top edge, the move is b2, the opponent's weak run
/// reaches g1, and the prize is h1.
fn stoner_prize(spot: &Spot, played: &reversi::Move) -> Option<SquareSet> {
    let (after, square) = (played.after(), played.square());
    if !SquareSet::X_SQUARES.contains(square) || !controlled(&after, spot.mover).contains(square) {
        return None;
    }
    let (empty, theirs) = (after.empty_squares(), after.squares_of(spot.opponent()));
    let is_trap = |&[edge, x_square, near, weak, prize]: &[SquareSet; 5]| {
        x_square.contains(square)
            && ((near | prize) - empty).is_empty()
            && (weak - theirs).is_empty()
            && (replies(played) & near).is_empty()
            && (after.moves_for(spot.mover) & prize).is_empty()
            && after.moves().any(|reply| has_attack(&reply.after(), square, edge, prize))
            && can_force(&after, spot.mover, prize, STONER_MOVES)
    };
    on_each_edge([EDGE, 1 << 9, 1, 1 << 6, 1 << 7]).find(is_trap).map(|[.., prize]| prize)
}

/// Whether an edge move threatens the prize, and capturing that disc would flip the X-square.
fn has_attack(
    position: &reversi::Position,
    x_square: Square,
    edge: SquareSet,
    prize: SquareSet,
) -> bool {
    position.moves().filter(|attack| edge.contains(attack.square())).any(|attack| {
        let both = SquareSet::from_iter([attack.square(), x_square]);
        !(attack.after().moves_for(attack.side()) & prize).is_empty()
            && (attack.after().moves())
                .any(|capture| edge.contains(capture.square()) && capture.flips() & both == both)
    })
}
