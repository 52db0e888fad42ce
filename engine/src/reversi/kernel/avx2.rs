//! The kernel for x86-64 with AVX2: the four axes side by side in one register.
#![expect(unsafe_code, reason = "instructions that are chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Kernel, Lanes, RAYS};
use crate::reversi::bits::AXES;
use crate::reversi::board::Board;

/// Proof that this processor has every feature that `enter` enables.
#[derive(Clone, Copy, Debug)]
pub(in crate::reversi) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    fn lanes(self, [a, b, c, d]: [u64; 4]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64) }
    }

    #[inline(always)]
    fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }
}

#[inline(always)]
pub(super) fn prefetch<T>(soon_needed: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(soon_needed).cast()) }
}

const SHIFTS: [u64; 4] = [AXES[0].0 as u64, AXES[1].0 as u64, AXES[2].0 as u64, AXES[3].0 as u64];
const TRAPPABLE: [u64; 4] = [AXES[0].1, AXES[1].1, AXES[2].1, AXES[3].1];

impl Kernel for Avx2 {
    type Vector = [__m256i; 3];

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        use {_mm256_and_si256 as and, _mm256_or_si256 as or};
        use {_mm256_sllv_epi64 as shl, _mm256_srlv_epi64 as shr};
        let (mover, one) = (self.lanes([board.mover; 4]), self.lanes(SHIFTS));
        // SAFETY: `self` proves AVX2.
        let ends = unsafe {
            let two = _mm256_add_epi64(one, one);
            let run = and(self.lanes([board.opponent; 4]), self.lanes(TRAPPABLE));
            let pairs_up = and(run, shl(run, one));
            let pairs_down = shr(pairs_up, one);
            let (mut up, mut down) = (and(run, shl(mover, one)), and(run, shr(mover, one)));
            up = or(up, and(run, shl(up, one)));
            down = or(down, and(run, shr(down, one)));
            for _ in 0..2 {
                up = or(up, and(pairs_up, shl(up, two)));
                down = or(down, and(pairs_down, shr(down, two)));
            }
            or(shl(up, one), shr(down, one))
        };
        self.union(ends) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        use {_mm256_add_epi64 as add, _mm256_cmpeq_epi64 as equal, _mm256_srlv_epi64 as shr};
        use {_mm256_and_si256 as and, _mm256_andnot_si256 as not_and, _mm256_or_si256 as or};
        let rays = &RAYS[square as usize % 64];
        let (mover, opponent) = (self.lanes([board.mover; 4]), self.lanes([board.opponent; 4]));
        let (up, down, one) = (self.lanes(rays.up), self.lanes(rays.down), self.lanes(SHIFTS));
        // SAFETY: `self` proves AVX2.
        let flips = unsafe {
            // Upwards, a borrow finds everything as far as the first square not the opponent's.
            let stops = not_and(opponent, up);
            let reached = and(_mm256_xor_si256(stops, add(stops, self.lanes([u64::MAX; 4]))), up);
            let run = not_and(mover, reached);
            let upwards = not_and(equal(run, reached), run);

            // Downwards, that square is smeared along the ray to blot out what lies beyond it.
            let two = add(one, one);
            let mut beyond = not_and(opponent, down);
            beyond = or(beyond, shr(beyond, one));
            beyond = or(beyond, shr(beyond, two));
            beyond = or(beyond, shr(beyond, add(two, two)));
            let run = not_and(beyond, down);
            let anchor = and(shr(run, one), and(mover, down));
            or(upwards, not_and(equal(anchor, _mm256_setzero_si256()), run))
        };
        self.union(flips)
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
    fn add(self, [a, b, c]: Self::Vector, [x, y, z]: Self::Vector) -> Self::Vector {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_add_epi16(a, x), _mm256_add_epi16(b, y), _mm256_add_epi16(c, z)] }
    }

    #[inline(always)]
    fn subtract(self, [a, b, c]: Self::Vector, [x, y, z]: Self::Vector) -> Self::Vector {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_sub_epi16(a, x), _mm256_sub_epi16(b, y), _mm256_sub_epi16(c, z)] }
    }
}
