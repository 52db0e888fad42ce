//! Numbers that can be read off a position.

use outflank_engine::Color;
use outflank_engine::reversi::{Position, SquareSet};
use outflank_features::{longest_wall, stable_of};
use outflank_scenario::claims::{DISCS, FRONTIER, LEGAL, STABLE};

use crate::condition::Measure::{Board, Side};
use crate::condition::{Condition, count, size};
use crate::words::words;

pub(super) const ALL: &[Condition] = &[
    count("empties", words!("find-empties"), Board(|board| size(board.empty_squares()))),
    count("move", words!("find-move"), Board(|board| 61 - size(board.empty_squares()))),
    count("legal", words!("find-legal"), Board(|board| size(board.legal_moves())))
        .seen(|board, _, shown| shown.claim(LEGAL.is(board.legal_moves()))),
    count("discs", words!("find-discs"), Side(|board, side| size(board.squares_of(side))))
        .seen(|board, side, shown| shown.claim(DISCS.of(side, board.discs()[side]))),
    count("lead", words!("find-lead"), Side(lead)).seen(|board, _, shown| shown.discs(board)),
    count("mobility", words!("find-mobility"), Side(|board, side| size(board.moves_for(side))))
        .seen(|board, side, shown| shown.mobility(board, side)),
    count("frontier", words!("find-frontier"), Side(|board, side| size(board.frontier(side))))
        .seen(|board, side, shown| {
            shown.claim(FRONTIER.of(side, board.frontier(side).len()));
            shown.mark |= board.frontier(side);
        }),
    count("wall", words!("find-wall"), Side(|board, side| size(longest_wall(board, side))))
        .seen(|board, side, shown| shown.squares(board, longest_wall(board, side))),
    count("corners", words!("find-corners"), Side(|board, side| size(corners(board, side))))
        .seen(|board, side, shown| shown.squares(board, corners(board, side))),
    count("stable", words!("find-stable"), Side(|board, side| size(stable_of(board, side))))
        .seen(|board, side, shown| shown.point_out(&STABLE, stable_of(board, side))),
];

fn lead(board: &Position, side: Color) -> i32 {
    size(board.squares_of(side)) - size(board.squares_of(side.opponent()))
}

fn corners(board: &Position, side: Color) -> SquareSet {
    board.squares_of(side) & SquareSet::CORNERS
}
