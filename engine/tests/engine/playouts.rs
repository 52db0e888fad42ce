//! Seeded positions for the search tests.

use outflank_engine::reversi::Position;

/// Plays at random until this many squares are empty, or the game ends.
pub(crate) fn random_position(seed: u64, empties: u32) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position = Position::opening();
    while position.empty_squares().len() > empties {
        let moves: Vec<_> = position.moves().collect();
        let Some(played) = rng.choice(moves) else { break };
        position = played.after();
    }
    position
}
