//! Reviewing whole games in Chromium: how long it takes, and whether the page stays responsive.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use outflank_engine::reversi::{Game, Level, Player};

use super::measure::{Run, table};

/// Weak games have the most mistakes to study, and close ones the hardest endgames.
const LEVELS: [u8; 3] = [2, 4, 6];
const GAMES_A_LEVEL: usize = 2;

pub(super) fn run(outflank: &Path) -> Result<()> {
    let mut node = Command::new("node");
    node.arg("crates/lab/review-time.js").env("OUTFLANK_BIN", outflank);
    for level in LEVELS.into_iter().filter_map(Level::new) {
        let full = (0..).map(|seed| self_play(level, seed)).filter(|game| game.moves().len() == 60);
        node.args(full.take(GAMES_A_LEVEL).map(|game| format!("level {}:{game}", level.number())));
    }
    table(&[
        "game",
        "graph drawn s",
        "review done s",
        "CPU s",
        "longest frame gap ms",
        "slowest step ms",
    ]);
    print!("{}", Run::of(&mut node)?.stdout);
    Ok(())
}

fn self_play(level: Level, seed: u64) -> Game {
    let (mut player, mut game) = (Player::new(level, seed), Game::default());
    while player.choose(&game.position()).is_some_and(|choice| game.play(choice.square()).is_ok()) {
    }
    game
}
