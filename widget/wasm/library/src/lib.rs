//! The browser module that reads game files. The readers and their tables of encodings are heavy,
//! so the explorer and the review load it only when something is opened.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_explorer::Library;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn library(words: &str) -> Bridge {
    Bridge::new(Library::default(), catalogue(words))
}

/// Whether a file is worth reading, by its size and that of all those brought with it.
#[wasm_bindgen]
pub fn accepts(size: f64, together: f64) -> bool {
    Library::accepts(size as u64, together as u64)
}
