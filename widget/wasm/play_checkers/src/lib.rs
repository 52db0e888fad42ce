//! The browser module behind playing Checkers. The page runs it, and so does its worker.

use outflank_play::browser::Door;
use outflank_play::{Opponent, Playable, Sitting};
use outflank_scenario::checkers::Checkers;
use wasm_bindgen::prelude::*;

/// Opens a room. `root` is the site's whole address.
#[wasm_bindgen]
pub fn enter(root: String, embedded: bool, seed: u64) -> Door {
    Door::new::<Checkers>(root, embedded, seed)
}

/// The computer's move after these.
#[wasm_bindgen]
pub fn think(moves: Vec<String>, level: u8, seed: u32) -> Option<String> {
    Sitting::<Checkers>::replay(Opponent::Beside {}, &moves).ok()?.table().think(level, seed)
}
