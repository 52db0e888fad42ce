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
    let Some(side) = position.turn() else { return 1 };
    count(position.squares_of(side).0, position.squares_of(side.opponent()).0, depth)
}

fn count(mover: u64, opponent: u64, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut moves = bits::legal_moves(mover, opponent);
    if moves == 0 {
        let over = bits::legal_moves(opponent, mover) == 0;
        return if over { 1 } else { count(opponent, mover, depth - 1) };
    }
    if depth == 1 {
        return moves.count_ones().into();
    }
    let mut total = 0;
    while moves != 0 {
        let square = moves.trailing_zeros();
        moves &= moves - 1;
        let flips = bits::flips(mover, opponent, square);
        total += count(opponent ^ flips, mover | flips | (1 << square), depth - 1);
    }
    total
}
