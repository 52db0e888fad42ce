//! The browser module that searches. It runs in a worker, and holds the evaluation's weights.
//!
//! A request is a JSON object with a `kind`. To add a kind, write a function from one serde type
//! to another, name it in [`answer`], and describe it in `widget/js/search/requests.js`.

mod coach;
mod moves;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// Answers a request with JSON, or throws with what is wrong with it.
#[wasm_bindgen]
pub fn answer(kind: &str, request: &str) -> Result<String, JsError> {
    let reply = match kind {
        "analyze" => handle(request, moves::analyze),
        "choose" => handle(request, moves::choose),
        "coach" => handle(request, coach::assess),
        "remark" => handle(request, coach::remark),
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
