//! The browser module that makes an exercise of a saved mistake.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::catalogue;
use outflank_lesson::SavedMistake;
use wasm_bindgen::prelude::*;

/// The board for a record of the store, as HTML.
#[wasm_bindgen]
pub fn mistake_board(record: &str, root: &str, words: &str) -> Result<String, String> {
    let mistake = SavedMistake::read(record).map_err(|fault| fault.to_string())?;
    Ok(mistake.board(root, &catalogue(words)).into_string())
}
