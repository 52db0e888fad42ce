//! The browser module behind playing Reversi. The computer's moves come from the search worker.

use outflank_play::browser::Door;
use outflank_scenario::reversi::Reversi;
use wasm_bindgen::prelude::*;

/// Opens a room. `root` is the site's whole address.
#[wasm_bindgen]
pub fn enter(root: String, embedded: bool, seed: u64) -> Door {
    Door::new::<Reversi>(root, embedded, seed)
}
