use outflank_engine::{Color, Outcome, checkers};
use outflank_scenario::checkers::Checkers;

use super::{Level, Playable};

const DESCRIPTIONS: [&str; 3] = [
    "Looks only at its own move, and often misjudges it.",
    "Looks two moves ahead for each side.",
    "Looks a long way ahead, and rarely gives a piece away.",
];

impl Playable for Checkers {
    const KEY: &str = "checkers";
    const PAGE: &str = "play/checkers/";
    const DEFAULT_LEVEL: u8 = 1;
    const HINT_LEVEL: u8 = 3;

    fn levels() -> Vec<Level> {
        let levels = checkers::Level::ALL.iter().zip(DESCRIPTIONS);
        levels.map(|(level, description)| Level { name: level.name(), description }).collect()
    }

    fn think(&self, level: u8, seed: u32) -> Option<String> {
        let level = *checkers::Level::ALL.get(usize::from(level).checked_sub(1)?)?;
        checkers::choose_move(self.game(), level, seed.into()).map(|chosen| chosen.to_string())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn last_move_name(&self) -> Option<String> {
        self.game().moves().last().map(ToString::to_string)
    }

    fn squares(name: &str) -> Vec<String> {
        name.split(['-', 'x']).map(Into::into).collect()
    }

    fn pack(moves: &[String]) -> String {
        moves.join("_")
    }

    fn unpack(text: &str) -> Vec<String> {
        text.split_terminator('_').map(Into::into).collect()
    }

    fn rotation(side: Color) -> u8 {
        if side == Color::Black { 2 } else { 0 }
    }
}
