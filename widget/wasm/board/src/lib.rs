//! The browser module behind a Reversi lesson board.

mod recursion;

use outflank_bindings::Reading;
use outflank_scenario::reversi::Reversi;
use wasm_bindgen::prelude::*;

pub use recursion::Tracer;

/// Replays a story from its JSON, or throws with the place where it and the rules disagree.
#[wasm_bindgen]
pub fn open(json: &str, root: String) -> Result<Reading, JsError> {
    Reading::open::<Reversi>(json, root)
}
