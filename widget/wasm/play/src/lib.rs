//! The browser module behind playing Reversi. The computer's moves come from the search worker.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_games::reversi::Reversi;
use outflank_play::Room;
use wasm_bindgen::prelude::*;

/// Opens a room. `root` is the site's whole address.
#[wasm_bindgen]
pub fn open(root: String, is_embedded: bool, seed: u64, words: &str) -> Bridge {
    Bridge::new(Room::<Reversi>::new(root, is_embedded, seed), catalogue(words))
}
