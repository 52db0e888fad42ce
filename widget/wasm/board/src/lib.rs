//! The browser module behind a Reversi lesson board.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::Bridge;
use outflank_games::reversi::Reversi;
use outflank_lesson::{LessonBoard, Tracer};
use wasm_bindgen::prelude::*;

// A sixth of the default's size, which counts in the module that every lesson loads.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Replays a story from its JSON, or throws the place where it and the rules disagree.
#[wasm_bindgen]
pub fn open(story: &str, root: String, words: &str) -> Result<Bridge, String> {
    Bridge::open(LessonBoard::<Reversi>::open(story, root), words)
}

/// Opens the recursive flip on a square of the position after some moves.
#[wasm_bindgen]
pub fn trace(moves: &str, square: &str, words: &str) -> Result<Bridge, String> {
    Bridge::open(
        Tracer::new(moves.split_ascii_whitespace().map(Into::into).collect(), square),
        words,
    )
}
