//! Games that look like real play, and that differ from one another.

use fastrand::Rng;
use outflank_engine::reversi::{Game, Level, Player, SquareSet};

/// Each game opens with up to this many moves by chance; the stronger levels would repeat theirs.
const LOOSE_MOVES: u32 = 6;

/// The computer against itself.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    level: Level,
    pub(crate) opening: Game,
}

impl SelfPlay {
    /// Every game begins with the moves of `opening`.
    pub fn new(level: Level, opening: Game) -> Self {
        Self { level, opening }
    }

    /// One game, played until only `empties` squares are left.
    pub(crate) fn game(&self, rng: &mut Rng, empties: u32) -> Game {
        let mut game = self.opening.clone();
        // A player that remembered other games would make this one depend on their order.
        let mut player = Player::new(self.level, rng.u64(..));
        let loose = rng.u32(2..=LOOSE_MOVES) as usize;
        while game.position().empty_squares().len() > empties {
            let position = game.position();
            let square = if game.moves().len() < loose {
                let sensible = position.legal_moves() - SquareSet::X_SQUARES - SquareSet::EDGES;
                sensible.iter().nth(rng.u32(..sensible.len().max(1)) as usize)
            } else {
                None
            };
            let square = square.or_else(|| Some(player.choose(&position)?.square()));
            if square.is_none_or(|square| game.play(square).is_err()) {
                break;
            }
        }
        game
    }
}
