//! Move generation at full speed, once for each instruction set. Every kernel gives the same
//! results, so a search visits the same nodes whichever one runs it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(target_arch = "wasm32")]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;
pub(super) use portable::{Portable, last_flips};
#[cfg(target_arch = "wasm32")]
pub(super) use simd128::Simd128;

use super::board::Board;

/// The evaluation's 16-bit numbers, a whole number of vector registers.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [u16; Self::COUNT]);

impl Lanes {
    pub(super) const COUNT: usize = 48;
}

pub(super) trait Kernel: Copy {
    /// [`Lanes`] held in registers. No lane of a sum or a difference may overflow.
    type Vector: Copy;

    /// Calls `work` in a function that may use this kernel's instructions. Only code inlined into
    /// it gains them, so every recursive function wraps its body in this.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn moves(self, board: Board) -> u64;

    /// The discs that a move on this empty square turns.
    fn flips(self, board: Board, square: u32) -> u64;

    fn load(self, lanes: &Lanes) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Lanes;
    fn add(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn subtract(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
}

/// The kernel chosen at run time.
#[derive(Clone, Copy, Debug)]
pub(super) enum AnyKernel {
    #[cfg(any(test, not(target_arch = "wasm32")))]
    Portable,
    #[cfg(target_arch = "wasm32")]
    Simd128,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl AnyKernel {
    #[cfg(target_arch = "wasm32")]
    pub(super) fn fastest() -> Self {
        Self::Simd128
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }
}

/// Evaluates an expression that is generic over the kernel.
macro_rules! with_kernel {
    ($any:expr, |$kernel:ident| $work:expr) => {
        match $any {
            #[cfg(target_arch = "wasm32")]
            $crate::reversi::kernel::AnyKernel::Simd128 => {
                let $kernel = $crate::reversi::kernel::Simd128;
                $work
            }
            #[cfg(any(test, not(target_arch = "wasm32")))]
            $crate::reversi::kernel::AnyKernel::Portable => {
                let $kernel = $crate::reversi::kernel::Portable;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            $crate::reversi::kernel::AnyKernel::Avx2($kernel) => $work,
        }
    };
}
pub(super) use with_kernel;

/// Starts to bring this into the processor's cache.
#[inline(always)]
pub(super) fn prefetch<T>(_soon_needed: &T) {
    #[cfg(target_arch = "x86_64")]
    avx2::prefetch(_soon_needed);
}

/// The squares beyond one square: four rays towards h8, and their opposites towards a1.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    up: [u64; 4],
    down: [u64; 4],
}

static RAYS: [Rays; 64] = {
    const fn ray(square: usize, right: i32, down: i32) -> u64 {
        let (mut column, mut row, mut ray) = (square as i32 % 8, square as i32 / 8, 0);
        loop {
            (column, row) = (column + right, row + down);
            if column < 0 || column > 7 || row < 0 || row > 7 {
                return ray;
            }
            ray |= 1 << (row * 8 + column);
        }
    }
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut at = 0;
    while at < 64 {
        rays[at].up = [ray(at, 1, 0), ray(at, 0, 1), ray(at, -1, 1), ray(at, 1, 1)];
        rays[at].down = [ray(at, -1, 0), ray(at, 0, -1), ray(at, 1, -1), ray(at, -1, -1)];
        at += 1;
    }
    rays
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::bits;

    // `cargo xtask test wasm` runs these where the fastest kernel is `Simd128`.
    #[test]
    fn every_kernel_adds_and_subtracts_each_lane() {
        let mut rng = fastrand::Rng::with_seed(1);
        for any in [AnyKernel::Portable, AnyKernel::fastest()] {
            let [start, more, less] = [10_000..30_000, 0..30_000, 0..10_000]
                .map(|range| Lanes(std::array::from_fn(|_| rng.u16(range.clone()))));
            let result = with_kernel!(any, |kernel| {
                let sum = kernel.add(kernel.load(&start), kernel.load(&more));
                kernel.store(kernel.subtract(sum, kernel.load(&less)))
            });
            assert_eq!(result.0, std::array::from_fn(|at| start.0[at] + more.0[at] - less.0[at]));
        }
    }

    #[test]
    fn every_kernel_agrees_with_the_plain_rules() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let (filled, colours) = (rng.u64(..) | rng.u64(..), rng.u64(..) & rng.u64(..));
            let board = Board { mover: filled & colours, opponent: filled & !colours };
            for any in [AnyKernel::Portable, AnyKernel::fastest()] {
                assert_eq!(with_kernel!(any, |kernel| kernel.moves(board)), board.moves());
                for square in bits::each(board.empty()) {
                    let flips = with_kernel!(any, |kernel| kernel.flips(board, square));
                    assert_eq!(flips, bits::flips(board.mover, board.opponent, square));
                }
            }
            for square in bits::each(board.empty()) {
                let flips = bits::flips(board.mover, !board.mover ^ (1 << square), square);
                assert_eq!(last_flips(board.mover, square), flips.count_ones() as i32);
            }
        }
    }
}
