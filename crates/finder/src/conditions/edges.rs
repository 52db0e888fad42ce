//! Shapes along an edge, and the traps that they allow.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, SquareSet};
use outflank_features::{Edge, attacked_edge, stoner_trap, wedged_between};

use crate::condition::Measure::{Lookahead, Played, Side};
use crate::condition::{Condition, flag, some};
use crate::evidence::Evidence;
use crate::words::words;

pub(super) const ALL: &[Condition] = &[
    flag(
        "edge",
        words!("find-edge"),
        Played(|_, played| SquareSet::EDGES.contains(played.square()).into()),
    )
    .hint(words!("find-edge-hint")),
    flag("wedge", words!("find-wedge"), Played(|_, played| some(wedged_between(played))))
        .hint(words!("find-wedge-hint"))
        .shown(|_, played, shown| shown.squares(&played.after(), wedged_between(played))),
    flag(
        "balanced-edge",
        words!("find-balanced-edge"),
        Side(|board, side| Edge::ALL.iter().any(|edge| edge.is_balanced(board, side)).into()),
    )
    .seen(|board, side, shown| show_edges(board, side, Edge::is_balanced, shown)),
    flag(
        "unbalanced-edge",
        words!("find-unbalanced-edge"),
        Side(|board, side| Edge::ALL.iter().any(|edge| edge.is_unbalanced(board, side)).into()),
    )
    .seen(|board, side, shown| show_edges(board, side, Edge::is_unbalanced, shown)),
    flag("attacks-edge", words!("find-attacks-edge"), Played(|_, played| some(attacked(played))))
        .hint(words!("find-attacks-edge-hint"))
        .shown(|_, played, shown| shown.squares(&played.after(), attacked(played))),
    flag(
        "stoner-trap",
        words!("find-stoner-trap"),
        Lookahead(|_, played| Some(stoner_trap(played).is_some().into())),
    )
    .hint(words!("find-stoner-trap-hint"))
    .shown(|_, played, shown| {
        if let Some((corner, within)) = stoner_trap(played) {
            shown.takes(played, corner.into(), within);
        }
    }),
];

fn attacked(played: &Move) -> SquareSet {
    attacked_edge(played).map(Edge::squares).unwrap_or_default()
}

fn show_edges(
    board: &Position,
    side: Color,
    has_shape: fn(Edge, &Position, Color) -> bool,
    shown: &mut Evidence,
) {
    for edge in Edge::ALL.into_iter().filter(|&edge| has_shape(edge, board, side)) {
        shown.squares(board, edge.squares());
    }
}
