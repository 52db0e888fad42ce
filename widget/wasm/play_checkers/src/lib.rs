//! The browser module behind playing Checkers. The page runs it, and so does its worker.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_games::checkers::Checkers;
use outflank_games::{Start, Table};
use outflank_play::{Playable, Room};
use wasm_bindgen::prelude::*;

/// Opens a room. `root` is the site's whole address.
#[wasm_bindgen]
pub fn open(root: String, is_embedded: bool, seed: u64, words: &str) -> Bridge {
    Bridge::new(Room::<Checkers>::new(root, is_embedded, seed), catalogue(words))
}

/// The computer's move after these.
#[wasm_bindgen]
pub fn think(moves: Vec<String>, level: u8, seed: u32) -> Option<String> {
    Checkers::begin(&Start { moves, ..Start::default() }).ok()?.think(level, seed)
}
