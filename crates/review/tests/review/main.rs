//! The listing, on made-up values, and the exports, on real ones.

mod exports;
mod listing;

use fastrand::Rng;
use outflank_engine::reversi::Game;

/// Random moves, until so many squares are empty or the game ends.
fn random_game(mut game: Game, empties: u32, rng: &mut Rng) -> Game {
    while game.position().empty_squares().len() > empties
        && let Some(square) = rng.choice(Vec::from_iter(game.position().legal_moves()))
    {
        game.play(square).unwrap();
    }
    game
}
