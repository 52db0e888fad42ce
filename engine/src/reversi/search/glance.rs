//! The last two moves before the evaluation, where a table or sorting would cost more than it saves.

use super::tree::{INFINITE, Search, Window};
use crate::reversi::board::Board;
use crate::reversi::eval::Features;
use crate::reversi::kernel::Kernel;
use crate::reversi::{SquareSet, bits};

const BESIDE_CORNERS: u64 = SquareSet::X_SQUARES.0 | SquareSet::C_SQUARES.0;
const CORNERS: u64 = SquareSet::CORNERS.0;
const LIKELY_FIRST: [u64; 3] = [CORNERS, !(CORNERS | BESIDE_CORNERS), BESIDE_CORNERS];

impl Search<'_> {
    #[inline(always)]
    pub(super) fn glance(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        features: &Features,
        window: Window,
        depth: u8,
    ) -> i32 {
        match depth {
            0 => self.evaluate(kernel, board, features),
            1 => self.look_ahead::<false>(kernel, board, features, window),
            _ => self.look_ahead::<true>(kernel, board, features, window),
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        features: &Features,
    ) -> i32 {
        self.nodes += 1;
        kernel.enter(
            #[inline(always)]
            || self.weights.evaluate(kernel, board, features),
        )
    }

    fn look_ahead<const TWO_MOVES: bool>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        features: &Features,
        window: Window,
    ) -> i32 {
        kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let moves = kernel.moves(board);
                if moves == 0 {
                    if kernel.moves(board.passed()) == 0 {
                        return self.evaluate(kernel, board, features);
                    }
                    let (board, features) = (board.passed(), features.passed(kernel));
                    return -self.look_ahead::<TWO_MOVES>(
                        kernel,
                        board,
                        &features,
                        window.flipped(),
                    );
                }
                let mut best = -INFINITE;
                for group in LIKELY_FIRST {
                    for square in bits::each(moves & group) {
                        let flips = kernel.flips(board, square);
                        let (child, features) =
                            (board.after(square, flips), features.after(kernel, square, flips));
                        best = best.max(-if TWO_MOVES {
                            let rest = Window { alpha: window.alpha.max(best), ..window };
                            self.look_ahead::<false>(kernel, child, &features, rest.flipped())
                        } else {
                            self.evaluate(kernel, child, &features)
                        });
                        if best >= window.beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }
}
