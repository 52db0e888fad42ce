//! The browser module behind a Checkers lesson board.

use outflank_bindings::Reading;
use outflank_scenario::checkers::Checkers;
use wasm_bindgen::prelude::*;

/// Replays a story from its JSON, or throws with the place where it and the rules disagree.
#[wasm_bindgen]
pub fn open(json: &str, root: String) -> Result<Reading, JsError> {
    Reading::open::<Checkers>(json, root)
}
