//! The kernel for WebAssembly. Its vectors hold two words and shift both alike, which suits move
//! generation and the evaluation; flips are quicker without them.
#![expect(unsafe_code, reason = "lanes are reinterpreted as vectors")]

use std::arch::wasm32::*;
use std::mem::transmute;

use super::portable::ends_along;
use super::{Kernel, Lanes, Portable};
use crate::reversi::bits::AXES;
use crate::reversi::board::Board;

#[derive(Clone, Copy, Debug)]
pub(in crate::reversi) struct Simd128;

#[inline(always)]
fn second_upside_down(words: v128) -> v128 {
    u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(words, words)
}

impl Kernel for Simd128 {
    type Vector = [v128; 6];

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "simd128")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        enabled(work)
    }

    /// A shift down the board is a shift up the board's mirror image, so one does for both.
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        use {u64x2_shl as shl, v128_and as and, v128_or as or};
        let mover = second_upside_down(u64x2_splat(board.mover));
        let opponent = second_upside_down(u64x2_splat(board.opponent));
        let mut ends = u64x2_splat(0);
        for (shift, trappable) in [AXES[1], AXES[2], AXES[3]] {
            let run = and(opponent, u64x2_splat(trappable));
            let pairs = and(run, shl(run, shift));
            let mut reached = and(run, shl(mover, shift));
            reached = or(reached, and(run, shl(reached, shift)));
            reached = or(reached, and(pairs, shl(reached, 2 * shift)));
            reached = or(reached, and(pairs, shl(reached, 2 * shift)));
            ends = or(ends, shl(reached, shift));
        }
        let ends = second_upside_down(ends);
        let across_rows = u64x2_extract_lane::<0>(ends) | u64x2_extract_lane::<1>(ends);
        (across_rows | ends_along(board, AXES[0])) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        Portable.flips(board, square)
    }

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Self::Vector {
        // SAFETY: the two have one size, and any bits are valid for both.
        unsafe { transmute::<Lanes, Self::Vector>(*lanes) }
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector) -> Lanes {
        // SAFETY: as for `load`.
        unsafe { transmute::<Self::Vector, Lanes>(vector) }
    }

    #[inline(always)]
    fn add(self, mut left: Self::Vector, right: Self::Vector) -> Self::Vector {
        for index in 0..left.len() {
            left[index] = u16x8_add(left[index], right[index]);
        }
        left
    }

    #[inline(always)]
    fn subtract(self, mut left: Self::Vector, right: Self::Vector) -> Self::Vector {
        for index in 0..left.len() {
            left[index] = u16x8_sub(left[index], right[index]);
        }
        left
    }
}
