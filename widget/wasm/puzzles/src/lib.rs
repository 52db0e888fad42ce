//! The browser module behind the puzzles page. It plays the page's Reversi boards too, since a
//! second module for them would repeat a third of this one.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_games::reversi::Reversi;
use outflank_lesson::LessonBoard;
use outflank_training::Trainer;
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Replays a story from its JSON, or throws the place where it and the rules disagree.
#[wasm_bindgen]
pub fn open(story: &str, root: String, words: &str) -> Result<Bridge, String> {
    Bridge::open(LessonBoard::<Reversi>::open(story, root), words)
}

#[wasm_bindgen]
pub fn trainer(course: &str, root: String, seed: u32, words: &str) -> Bridge {
    Bridge::new(Trainer::new(course, root, seed), catalogue(words))
}
