//! The exact search of the last ten squares, where nearly all of a proof's time goes.
//!
//! It only asks whether the score is above a `bar`. Scores are in discs and even, the bar is odd,
//! and the answer is a bound on the same side of the bar as the true score.

use super::last_squares::{self, NO_SCORE, QUADRANTS};
use super::ordering::weighted_mobility;
use super::stability;
use crate::reversi::board::Board;
use crate::reversi::kernel::{Kernel, prefetch};
use crate::reversi::{SquareSet, bits};

/// The most empty squares that this search takes on.
pub(super) const MOST_EMPTIES: u32 = 10;
/// With fewer empty squares than this, sorting the moves costs more than it saves.
const SORTED_FROM: u32 = 6;
const MEMO_BITS: u32 = 14;
const MOST_MOVES: usize = MOST_EMPTIES as usize;

#[derive(Clone, Copy, Default)]
struct Memo {
    board: Board,
    lower: i8,
    upper: i8,
    best: u8,
}

/// One thread's small table, which stays in the processor's cache. The alignment keeps two
/// threads' node counts out of one cache line, which they would fight over.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Endgame {
    memos: Vec<Memo>,
    nodes: u64,
}

impl Endgame {
    pub(super) fn prepare(&mut self, empties: u32) {
        let wanted = 1 << empties.clamp(4, MEMO_BITS);
        if self.memos.len() < wanted {
            self.memos = vec![Memo::default(); wanted];
        }
    }

    #[inline(always)]
    pub(super) fn solve(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        bar: i32,
        nodes: &mut u64,
    ) -> i32 {
        let is_odd = |quadrant: &u64| (quadrant & board.empty()).count_ones() % 2 == 1;
        let odd = [0, 7, 56, 63].map(|corner| QUADRANTS[corner]).into_iter().filter(is_odd).sum();
        let score = self.sorted(kernel, board, kernel.moves(board), bar, odd);
        *nodes += std::mem::take(&mut self.nodes);
        score
    }

    #[inline(always)]
    fn slot(&self, board: Board) -> usize {
        (board.hash() >> 40) as usize & (self.memos.len() - 1)
    }

    /// Tries first the moves that leave the fewest replies. `odd` covers the quadrants with an odd
    /// number of empty squares, where the mover can hope to have the last word.
    fn sorted(&mut self, kernel: impl Kernel, board: Board, moves: u64, bar: i32, odd: u64) -> i32 {
        kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return match kernel.moves(board.passed()) {
                        0 => board.final_score(),
                        replies => -self.sorted(kernel, board.passed(), replies, -bar, odd),
                    };
                }
                let slot = self.slot(board);
                let mut memo = self.memos[slot];
                if memo.board != board {
                    memo = Memo { board, lower: -64, upper: 64, best: 64 };
                }
                if i32::from(memo.lower) > bar {
                    return memo.lower.into();
                }
                if i32::from(memo.upper) < bar {
                    return memo.upper.into();
                }
                if let Some(ceiling) = stability::ceiling(board, bar) {
                    return ceiling;
                }
                let empties = board.empties();

                // A key holds a move's rating, its square and its place in `children`.
                let (mut children, mut keys, mut count) =
                    ([(0, 0); MOST_MOVES], [0; MOST_MOVES], 0);
                for square in bits::each(moves) {
                    let flips = kernel.flips(board, square);
                    let child = board.after(square, flips);
                    if empties > SORTED_FROM {
                        prefetch(&self.memos[self.slot(child)]);
                    }
                    let replies = kernel.moves(child);
                    let rating = if square == u32::from(memo.best) {
                        0
                    } else {
                        rating(child, replies, square, odd)
                    };
                    children[count] = (flips, replies);
                    keys[count] = rating << 10 | square << 4 | count as u32;
                    count += 1;
                }
                let mut best = NO_SCORE;
                for index in 0..count {
                    // One pass of a selection sort, without a branch to mispredict.
                    let mut key = keys[index];
                    for other in &mut keys[index + 1..count] {
                        (key, *other) = (key.min(*other), key.max(*other));
                    }
                    let (square, (flips, replies)) = (key >> 4 & 63, children[key as usize & 15]);
                    let (child, odd) =
                        (board.after(square, flips), odd ^ QUADRANTS[square as usize]);
                    best = best.max(-if empties == SORTED_FROM {
                        self.five(kernel, child, replies, -bar, odd)
                    } else {
                        self.sorted(kernel, child, replies, -bar, odd)
                    });
                    if best > bar {
                        self.memos[slot] = Memo { lower: best as i8, best: square as u8, ..memo };
                        return best;
                    }
                }
                self.memos[slot] = Memo { upper: best as i8, ..memo };
                best
            },
        )
    }

    /// With five squares empty, parity and corners are order enough.
    fn five(&mut self, kernel: impl Kernel, board: Board, moves: u64, bar: i32, odd: u64) -> i32 {
        kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves == 0 {
                    return match kernel.moves(board.passed()) {
                        0 => board.final_score(),
                        replies => -self.five(kernel, board.passed(), replies, -bar, odd),
                    };
                }
                if let Some(ceiling) = stability::ceiling(board, bar) {
                    return ceiling;
                }
                let (mut best, mut moves) = (NO_SCORE, moves);
                while moves != 0 && best < bar {
                    let group = preferring(preferring(moves, odd), SquareSet::CORNERS.0);
                    let square = group.trailing_zeros();
                    moves ^= 1 << square;
                    let child = board.after(square, kernel.flips(board, square));
                    let odd = odd ^ QUADRANTS[square as usize % 64];
                    best = best.max(-last_squares::four(kernel, child, -bar, odd, &mut self.nodes));
                }
                best
            },
        )
    }
}

/// The squares that are among the `preferred`, or all of them if none is.
#[inline(always)]
pub(super) fn preferring(squares: u64, preferred: u64) -> u64 {
    std::hint::select_unpredictable(squares & preferred == 0, squares, squares & preferred)
}

/// Lower is tried sooner. Never zero.
#[inline(always)]
fn rating(child: Board, replies: u64, square: u32, odd: u64) -> u32 {
    let within = |squares: u64| (squares >> square & 1) as i32;
    let openings = (bits::neighbours(child.opponent) & child.empty()).count_ones() as i32;
    let rating = 256 + 16 * weighted_mobility(replies) + 4 * openings
        - 8 * within(odd)
        - 10 * within(SquareSet::CORNERS.0)
        + 4 * within(SquareSet::X_SQUARES.0);
    rating as u32
}
