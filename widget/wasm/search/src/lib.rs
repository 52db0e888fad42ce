//! The browser module that searches. It runs in a worker, and holds the evaluation's weights.
//!
//! A request is a JSON object with a `kind`. To add a kind, write a function from one serde type
//! to another, name it in [`answer`], and describe it in `widget/js/search/requests.js`.

mod coach;
mod moves;

use outflank_engine::reversi::{Position, Solver};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// Leaves the module well within what a phone gives a page.
const TABLE_BYTES: usize = 32 << 20;

/// Answers a request with JSON, or throws with what is wrong with it.
#[wasm_bindgen]
pub fn answer(kind: &str, request: &str) -> Result<String, JsError> {
    let reply = match kind {
        "analyze" => handle(request, moves::analyze),
        "choose" => handle(request, moves::choose),
        "coach" => handle(request, coach::answer),
        "solve" => handle(request, moves::solve),
        _ => Err(format!("`{kind}` is not a kind of request")),
    };
    reply.map_err(|cause| JsError::new(&cause))
}

fn handle<Request: DeserializeOwned, Reply: Serialize>(
    json: &str,
    work: fn(Request) -> Result<Reply, String>,
) -> Result<String, String> {
    let request = serde_json::from_str(json).map_err(|error| error.to_string())?;
    serde_json::to_string(&work(request)?).map_err(|error| error.to_string())
}

/// Each request gets a new solver, so that its answer does not depend on what was asked before.
fn solver() -> Solver {
    Solver::new().with_memory(TABLE_BYTES)
}

/// Reads 64 of `X`, `O` and `-`, then the side to move. OBF's space and semicolon are allowed.
fn read_position(text: &str) -> Result<Position, String> {
    let compact: String = text.chars().filter(|letter| !matches!(letter, ' ' | ';')).collect();
    let setup = outflank_scenario::reversi::read_setup(&compact)
        .ok_or("a position is 64 of X, O and -, then X or O for the side to move")?;
    Position::from_setup(setup).map_err(|error| error.to_string())
}
