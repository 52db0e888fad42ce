//! The browser module behind a Checkers lesson board.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::Bridge;
use outflank_games::checkers::Checkers;
use outflank_lesson::LessonBoard;
use wasm_bindgen::prelude::*;

/// Replays a story from its JSON, or throws the place where it and the rules disagree.
#[wasm_bindgen]
pub fn open(story: &str, root: String, words: &str) -> Result<Bridge, String> {
    Bridge::open(LessonBoard::<Checkers>::open(story, root), words)
}
