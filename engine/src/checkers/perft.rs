use super::{Position, generate};

/// Counts the move sequences of a given length. As in the published counts, two jumps with the
/// same outcome count as two, and a game that ends early is not counted.
///
/// ```
/// use outflank_engine::checkers::{Position, perft};
///
/// assert_eq!(perft(&Position::opening(), 4), 1469);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => generate::count_moves(position).into(),
        _ => {
            let mut total = 0;
            generate::for_each_move(position, &mut |legal| {
                total += perft(&legal.after(), depth - 1)
            });
            total
        }
    }
}
