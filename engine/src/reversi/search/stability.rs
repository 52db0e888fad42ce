//! A ceiling on the score, from the opponent's discs that can never flip. This test finds fewer
//! than `stable_discs` does, in a small part of the time.

use crate::reversi::SquareSet;
use crate::reversi::board::Board;

const RIM: u64 = SquareSet::EDGES.0;
const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const SIDES: u64 = 0x8181_8181_8181_8181;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// The most that the mover can finish ahead, in discs, if that is no more than `bar`.
#[inline(always)]
pub(super) fn ceiling(board: Board, bar: i32) -> Option<i32> {
    let ceiling_with = |lost: u64| 64 - 2 * lost.count_ones() as i32;
    // With many squares empty, few of the opponent's discs are stable yet.
    let hopeful = ceiling_with(board.opponent) + 3 * board.empties() as i32 <= bar;
    if !hopeful && bar < 64 {
        return None;
    }
    Some(ceiling_with(stable(board.opponent, !board.empty()))).filter(|&ceiling| ceiling <= bar)
}

/// The squares whose diagonal has no gap. `wrapped` is where a step up would land by wrapping.
#[inline(always)]
fn full_diagonals(filled: u64, shift: u32, wrapped: u64) -> u64 {
    let (mut up, mut down) = (!filled, !filled);
    let (mut up_lands, mut down_lands) = (!wrapped, !wrapped.reverse_bits());
    for step in [shift, 2 * shift, 4 * shift] {
        up |= (up << step) & up_lands;
        down |= (down >> step) & down_lands;
        up_lands &= up_lands << step;
        down_lands &= down_lands >> step;
    }
    !(up | down)
}

#[inline(always)]
fn stable(discs: u64, filled: u64) -> u64 {
    let rows = [1, 2, 4].into_iter().fold(filled, |full, step| full & (full >> step));
    let columns = [8, 16, 32].into_iter().fold(filled, |full, step| full & full.rotate_left(step));
    // The squares that cannot be trapped along each axis, whatever their neighbours are.
    let safe = [
        (1, ((rows & COLUMN_A) * 0xff) | SIDES),
        (8, columns | TOP_AND_BOTTOM),
        (7, full_diagonals(filled, 7, COLUMN_A << 7) | RIM),
        (9, full_diagonals(filled, 9, COLUMN_A) | RIM),
    ];
    let mut stable = 0;
    loop {
        let held =
            |all, (shift, safe): (u32, u64)| all & (safe | stable << shift | stable >> shift);
        let grown = safe.into_iter().fold(discs, held);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}
