//! Proofs of stability that need no search of the game.

use crate::reversi::board::Board;
use crate::reversi::{Position, SquareSet, bits};

const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
/// Each axis: its shift, and the squares that a step up and a step down can land on.
const AXES: [(u32, u64, u64); 4] =
    [(1, NOT_A, NOT_H), (8, u64::MAX, u64::MAX), (7, NOT_H, NOT_A), (9, NOT_A, NOT_H)];
/// Each edge: its first square, and the step to the next.
const EDGES: [(u32, u32); 4] = [(0, 1), (56, 1), (0, 8), (7, 8)];

/// Discs of either side that can never flip. Every disc named is stable; a few that are stable
/// only because of who can move where are missed, and [`fate`](super::fate) finds those.
///
/// ```
/// use outflank_engine::reversi::{Game, stable_discs};
///
/// let game: Game = "f5 f6 f7 g7 h7 h8 e6 h6".parse()?;
/// assert_eq!(stable_discs(&game.position()).to_string(), "h6, h7, h8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn stable_discs(position: &Position) -> SquareSet {
    let board = Board::of(position);
    if position.turn().is_none() {
        return SquareSet(!board.empty());
    }
    SquareSet(sheltered(board, stable_on_edges(board)))
}

/// The largest set of discs none of which can be the first of the set to flip, given that those
/// in `proved` never do.
pub(super) fn sheltered(board: Board, proved: u64) -> u64 {
    let mut stable = !board.empty();
    loop {
        let exposed = exposed(board, stable, proved) | exposed(board.passed(), stable, proved);
        if stable & exposed == 0 {
            return stable;
        }
        stable &= !exposed;
    }
}

/// The mover's discs that could be trapped while all of `fixed` keep their colours.
fn exposed(board: Board, fixed: u64, proved: u64) -> u64 {
    // What could be part of a trapped run, and what could close one.
    let run = !((fixed & board.opponent) | proved);
    let anchors = !(fixed & board.mover);
    let mut exposed = 0;
    for (shift, up_lands, down_lands) in AXES {
        let up = |from| reach(from, |squares| (squares << shift) & up_lands & run);
        let down = |from| reach(from, |squares| (squares >> shift) & down_lands & run);
        exposed |= (up(board.empty()) & down(anchors)) | (down(board.empty()) & up(anchors));
    }
    exposed & board.mover
}

fn reach(from: u64, step: impl Fn(u64) -> u64) -> u64 {
    (0..6).fold(0, |reached, _| step(from | reached))
}

/// The edge discs that survive every order in which either side could fill their edge.
pub(super) fn stable_on_edges(board: Board) -> u64 {
    let mut stable = 0;
    for (first, step) in EDGES {
        let gather = |discs: u64| (0..8).map(|n| (discs >> (first + n * step) & 1) << n).sum();
        let edge = Board { mover: gather(board.mover), opponent: gather(board.opponent) };
        let mut survivors = !edge.empty();
        fill_edge(edge, &mut survivors, &mut [0; 1 << 10]);
        stable |= bits::each(survivors).map(|n| 1 << (first + n * step)).sum::<u64>();
    }
    stable
}

fn fill_edge(edge: Board, survivors: &mut u64, seen: &mut [u64; 1 << 10]) {
    const BETWEEN_CORNERS: u64 = 0x7e;
    let key = (edge.mover << 8 | edge.opponent) as usize;
    if seen[key / 64] >> (key % 64) & 1 == 1 {
        return;
    }
    seen[key / 64] |= 1 << (key % 64);
    for square in bits::each(edge.empty() & 0xff) {
        for side in [edge, edge.passed()] {
            if *survivors & BETWEEN_CORNERS == 0 {
                return;
            }
            let flips = bits::flips(side.mover, side.opponent, square);
            *survivors &= !flips;
            fill_edge(side.after(square, flips), survivors, seen);
        }
    }
}
