//! The browser module behind the scenario editor, and behind each of its workers.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_editor::{CourseSettings, Editor, perform, problems_in_words};
use outflank_scenario::{Proofs, Reader, Strictness};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// `strict` is the page's `data-strict`.
#[wasm_bindgen]
pub fn open(root: String, strict: Option<String>, words: &str) -> Bridge {
    let (words, strictness) = (catalogue(words), Strictness::of_page(strict.as_deref()));
    Bridge::new(Editor::new(CourseSettings { root, strictness }, &words), words)
}

/// Performs an editor's tasks, and remembers the costly proofs. It answers in JSON.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Prover(Proofs, Reader<'static>);

#[wasm_bindgen]
impl Prover {
    /// Takes over what another prover's `proofs` gave.
    #[wasm_bindgen(constructor)]
    pub fn new(proofs: &[u8], words: &str) -> Self {
        // A worker has one prover for its whole life.
        Self(Proofs::from_bytes(proofs), Reader::new(Box::leak(Box::new(catalogue(words)))))
    }

    pub fn proofs(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    pub fn perform(&self, task: &str) -> String {
        serde_json::to_string(&perform(task, &self.0, &self.1)).unwrap_or_default()
    }

    pub fn check(&self, yaml: &str, strict: Option<String>) -> String {
        let strictness = Strictness::of_page(strict.as_deref());
        let [errors, warnings] = problems_in_words(yaml, strictness, &self.0, &self.1);
        json!({ "errors": errors, "warnings": warnings }).to_string()
    }
}
