//! The pattern evaluation: an estimate of the final score, as a sum of learned weights.
//!
//! `weights.bin` holds each weight at a few points of the game, the knots. The table for a stage
//! of the game is interpolated from them when a search first reaches it.

mod features;
#[cfg(any(test, feature = "training"))]
mod file;
mod patterns;
#[cfg(feature = "training")]
pub mod training;

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

pub(super) use features::Features;
use patterns::SLOTS;

use super::board::Board;
use super::kernel::{Kernel, Portable};

/// Searches count in this fraction of a disc.
pub(super) const DISC: i32 = 64;
/// The best possible score. No estimate reaches it.
pub(super) const WIPE_OUT: i32 = 64 * DISC;

/// The numbers of empty squares at which weights are stored.
const KNOTS: [i32; 5] = [4, 16, 27, 39, 54];
/// A stored weight counts in this many parts of a [`DISC`].
const STORED_UNIT: i32 = 16;
const EMPTIES_PER_STAGE: u32 = 4;
const STAGES: usize = 64 / EMPTIES_PER_STAGE as usize + 1;
/// With room for any 16-bit number after any table's start, a lookup needs no bounds check.
const PADDED_SLOTS: usize = SLOTS + (1 << 16);

/// After its header, the file has for each knot a signed byte per class: the weight's change since
/// the knot before.
const HEADER: usize = 16;
const FILE: &[u8] = include_bytes!("weights.bin");

pub(super) const CHECKSUM: u64 = match FILE.split_at(HEADER).0.last_chunk() {
    Some(bytes) => u64::from_le_bytes(*bytes),
    None => panic!("weights.bin has no header"),
};

pub(super) static BUILT_IN: Weights = Weights::new(Cow::Borrowed(FILE));

pub(super) struct Weights {
    file: Cow<'static, [u8]>,
    classes: OnceLock<Vec<u32>>,
    stages: [OnceLock<Box<[i16; PADDED_SLOTS]>>; STAGES],
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}

/// The knot before this point of the game, and how far it is to the next, in 256ths.
fn between_knots(empties: u32) -> (usize, i32) {
    // The middle of the stage, doubled to stay whole.
    let point = (2 * (empties - empties % EMPTIES_PER_STAGE) + EMPTIES_PER_STAGE - 1) as i32;
    let knot = KNOTS[1..KNOTS.len() - 1].iter().filter(|&&knot| 2 * knot <= point).count();
    let share = 128 * (point - 2 * KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot]);
    (knot, share.clamp(0, 256))
}

impl Weights {
    const fn new(file: Cow<'static, [u8]>) -> Self {
        Self { file, classes: OnceLock::new(), stages: [const { OnceLock::new() }; STAGES] }
    }

    #[cold]
    fn interpolate(&self, empties: u32) -> Box<[i16; PADDED_SLOTS]> {
        let stored = &self.file[HEADER..];
        let (knot, share) = between_knots(empties);
        let mut by_class = vec![0; stored.len() / KNOTS.len()];
        for (index, changes) in stored.chunks(by_class.len()).enumerate().take(knot + 2) {
            let share = if index > knot { share } else { 256 };
            for (weight, &change) in by_class.iter_mut().zip(changes) {
                *weight += i32::from(change as i8) * share * STORED_UNIT;
            }
        }
        let mut table = vec![0; PADDED_SLOTS];
        for (slot, &class) in table.iter_mut().zip(self.classes.get_or_init(patterns::classes)) {
            *slot = ((by_class[class as usize] + 128) >> 8) as i16;
        }
        table.try_into().expect("the table was made with this length")
    }

    /// The mover's expected final lead. A finished game gets its true score.
    #[inline(always)]
    pub(super) fn evaluate(&self, kernel: impl Kernel, board: Board, features: &Features) -> i32 {
        match [kernel.moves(board), kernel.moves(board.passed())] {
            [0, 0] => board.final_score() * DISC,
            [0, replies] => -self.sum_after_pass(features, board.empties(), replies),
            moves => self.sum(features, board.empties(), moves),
        }
    }

    #[cold]
    fn sum_after_pass(&self, features: &Features, empties: u32, moves: u64) -> i32 {
        self.sum(&features.passed(Portable), empties, [moves, 0])
    }

    #[inline(always)]
    fn sum(&self, features: &Features, empties: u32, moves: [u64; 2]) -> i32 {
        let stage = &self.stages[(empties / EMPTIES_PER_STAGE) as usize];
        let table = stage.get_or_init(|| self.interpolate(empties));
        let mut sum = 0;
        features.each_slot(empties, moves, |slot| sum += i32::from(table[slot]));
        sum.clamp(DISC - WIPE_OUT, WIPE_OUT - DISC)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::bits;

    #[test]
    fn the_weights_fit_the_patterns() {
        assert!(file::is_whole(FILE));
        assert!(!file::is_whole(&FILE[..FILE.len() - 1]));
    }

    #[test]
    fn a_board_is_worth_the_same_however_it_is_turned_or_reached() {
        let value = |board| BUILT_IN.evaluate(Portable, board, &Features::of(Portable, board));
        let transposed = |discs| bits::each(discs).map(|at| 1 << (at % 8 * 8 + at / 8)).sum();
        let turns: [fn(u64) -> u64; 3] = [u64::swap_bytes, u64::reverse_bits, transposed];
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let (filled, colours) = (rng.u64(..) | (rng.u64(..) & rng.u64(..)), rng.u64(..));
            let board = Board { mover: filled & colours, opponent: filled & !colours };
            for turn in turns {
                let turned = Board { mover: turn(board.mover), opponent: turn(board.opponent) };
                assert_eq!(value(turned), value(board));
            }
            for square in bits::each(board.moves()) {
                let (flips, child) = (Portable.flips(board, square), board.play(square));
                let updated = Features::of(Portable, board).after(Portable, square, flips);
                assert_eq!(BUILT_IN.evaluate(Portable, child, &updated), value(child));
            }
        }
    }
}
