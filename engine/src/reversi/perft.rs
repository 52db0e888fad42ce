use super::board::Board;
use super::kernel::{AnyKernel, Kernel, with_kernel};
use super::{Position, bits};

/// Counts the move sequences of a given length, the usual check on a move generator. As in the
/// published counts, a skip uses one ply and a game that ends early is one sequence.
///
/// ```
/// use outflank_engine::reversi::{Position, perft};
///
/// assert_eq!(perft(&Position::opening(), 4), 244);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    with_kernel!(AnyKernel::fastest(), |kernel| count(kernel, Board::of(position), depth))
}

fn count(kernel: impl Kernel, board: Board, depth: u32) -> u64 {
    kernel.enter(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth == 1 {
                return moves.count_ones().max(1).into();
            }
            if moves == 0 {
                let over = kernel.moves(board.passed()) == 0;
                return if over { 1 } else { count(kernel, board.passed(), depth - 1) };
            }
            let mut total = 0;
            for square in bits::each(moves) {
                let child = board.after(square, kernel.flips(board, square));
                total += match depth {
                    2 => kernel.moves(child).count_ones().max(1).into(),
                    _ => count(kernel, child, depth - 1),
                };
            }
            total
        },
    )
}
