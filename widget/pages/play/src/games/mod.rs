//! What a whole game needs beyond a [`Table`].

mod checkers;
mod reversi;

use outflank_engine::{Color, Outcome};
use outflank_scenario::{Start, Table};

/// One of the computer's levels.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub name: &'static str,
    pub description: &'static str,
}

/// A game that can be played from its opening position to its end. Levels count from 1.
pub trait Playable: Table {
    /// The game's name in stored data and to the match server.
    const KEY: &str;
    /// Its page, from the site's root.
    const PAGE: &str;
    const DEFAULT_LEVEL: u8;
    const HINT_LEVEL: u8;

    /// Weakest first.
    fn levels() -> Vec<Level>;

    /// The computer's move. A browser leaves this to a worker.
    fn think(&self, level: u8, seed: u32) -> Option<String>;

    /// The best move, where the game has a solver and the proof is within its reach.
    fn perfect_move(&self) -> Option<String> {
        None
    }

    fn outcome(&self) -> Option<Outcome>;

    /// The last move, spelt as in [`Table::legal_moves`] however it was entered.
    fn last_move_name(&self) -> Option<String>;

    /// The squares to touch, in order, to make a move.
    fn squares(name: &str) -> Vec<String>;

    /// Moves as they stand in a link. They hold no dot.
    fn pack(moves: &[String]) -> String;

    /// The inverse of [`pack`](Self::pack).
    fn unpack(text: &str) -> Vec<String>;

    /// Quarter turns that put this side's home at the bottom.
    fn rotation(_side: Color) -> u8 {
        0
    }

    /// The page that reviews this game for one side, from the site's root.
    fn review_path(&self, _side: Option<Color>) -> Option<String> {
        None
    }

    fn opening() -> Self {
        Self::begin(&Start::default()).expect("every game has an opening position")
    }

    fn level(number: u8) -> Option<Level> {
        Self::levels().get(usize::from(number).checked_sub(1)?).copied()
    }
}
