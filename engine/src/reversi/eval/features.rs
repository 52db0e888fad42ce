//! The numbers under every placement, kept up to date from move to move.

use super::patterns::{LAYOUT, MOBILITIES, MOBILITY_SLOTS, PLACEMENTS};
use crate::reversi::bits;
use crate::reversi::board::Board;
use crate::reversi::kernel::{Kernel, Lanes};

static DIGITS: [Lanes; 64] = LAYOUT.digits;

/// A digit is 2 for the mover, 1 for an empty square and 0 for the opponent, so changing sides is
/// one subtraction.
#[derive(Clone, Copy)]
pub(in crate::reversi) struct Features(Lanes);

/// The digits' place values, summed over these squares.
#[inline(always)]
fn weigh<K: Kernel>(kernel: K, squares: u64) -> K::Vector {
    let mut sum = kernel.load(&Lanes([0; Lanes::COUNT]));
    for square in bits::each(squares) {
        sum = kernel.add(sum, kernel.load(&DIGITS[square as usize % 64]));
    }
    sum
}

impl Features {
    #[inline(always)]
    pub(in crate::reversi) fn of(kernel: impl Kernel, board: Board) -> Self {
        let own = kernel.add(kernel.load(&LAYOUT.middle), weigh(kernel, board.mover));
        Self(kernel.store(kernel.subtract(own, weigh(kernel, board.opponent))))
    }

    #[inline(always)]
    fn turned_round<K: Kernel>(kernel: K, numbers: K::Vector) -> Self {
        let middle = kernel.load(&LAYOUT.middle);
        Self(kernel.store(kernel.subtract(kernel.add(middle, middle), numbers)))
    }

    #[inline(always)]
    pub(in crate::reversi) fn passed(&self, kernel: impl Kernel) -> Self {
        Self::turned_round(kernel, kernel.load(&self.0))
    }

    #[inline(always)]
    pub(in crate::reversi) fn after(&self, kernel: impl Kernel, square: u32, flips: u64) -> Self {
        let placed = kernel.add(kernel.load(&self.0), kernel.load(&DIGITS[square as usize % 64]));
        let flipped = weigh(kernel, flips);
        Self::turned_round(kernel, kernel.add(placed, kernel.add(flipped, flipped)))
    }

    /// Visits every slot that counts towards the evaluation.
    #[inline(always)]
    pub(super) fn each_slot(&self, empties: u32, moves: [u64; 2], mut visit: impl FnMut(usize)) {
        // Written out, each table's start is a constant and no index needs checking.
        macro_rules! lanes {
            ($($lane:literal)*) => {
                const _: () = assert!([$($lane),*].len() == PLACEMENTS);
                $(visit(const { LAYOUT.first_slot[$lane] } + usize::from(self.0.0[$lane]));)*
            };
        }
        lanes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30
            31 32 33 34 35 36 37 38 39 40 41 42 43 44 45);
        for (side, moves) in moves.into_iter().enumerate() {
            let mobility = (moves.count_ones() as usize).min(MOBILITIES - 1);
            visit(MOBILITY_SLOTS + (2 * side + empties as usize % 2) * MOBILITIES + mobility);
        }
    }
}
