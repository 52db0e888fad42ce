//! The browser module behind the drills, the page of progress, and today's suggestions.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_training::{Drills, Progress, Today};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn drills(seed: u32, words: &str) -> Bridge {
    Bridge::new(Drills::new(seed), catalogue(words))
}

#[wasm_bindgen]
pub fn progress(site: &str, words: &str) -> Bridge {
    Bridge::new(Progress::new(site), catalogue(words))
}

#[wasm_bindgen]
pub fn today(site: &str, words: &str) -> Bridge {
    Bridge::new(Today::new(site), catalogue(words))
}
