use outflank_engine::reversi::{self, Budget, Player, Solver};
use outflank_engine::{Color, Outcome};
use outflank_scenario::reversi::Reversi;

use super::{Level, Playable};

impl Playable for Reversi {
    const KEY: &str = "reversi";
    const PAGE: &str = "play/";
    const DEFAULT_LEVEL: u8 = 2;
    const HINT_LEVEL: u8 = 7;

    fn levels() -> Vec<Level> {
        reversi::Level::all()
            .map(|level| Level { name: level.name(), description: level.description() })
            .collect()
    }

    fn think(&self, level: u8, seed: u32) -> Option<String> {
        let mut player = Player::new(reversi::Level::new(level)?, seed.into());
        Some(player.choose(&self.game().position())?.square().to_string())
    }

    fn perfect_move(&self) -> Option<String> {
        let solution = Solver::new().solve(&self.game().position(), Budget::PROOF).ok()?;
        Some(solution.best_move()?.to_string())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().position().outcome()
    }

    fn last_move_name(&self) -> Option<String> {
        self.game().moves().last().map(|played| played.square().to_string())
    }

    fn squares(name: &str) -> Vec<String> {
        vec![name.into()]
    }

    fn pack(moves: &[String]) -> String {
        moves.concat()
    }

    fn unpack(text: &str) -> Vec<String> {
        text.as_bytes().chunks(2).map(|name| String::from_utf8_lossy(name).into()).collect()
    }

    fn review_path(&self, side: Option<Color>) -> Option<String> {
        let side = side.map_or_else(String::new, |side| format!("&side={}", side.key()));
        Some(format!("review/#moves={}{side}", self.game()))
    }
}
