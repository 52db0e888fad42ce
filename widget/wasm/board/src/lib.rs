//! The browser module behind a Reversi lesson board.
use wasm_bindgen as _;
