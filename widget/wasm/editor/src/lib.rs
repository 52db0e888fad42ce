//! The browser module behind the scenario editor, and behind each of its workers.
#![cfg(target_arch = "wasm32")]

use outflank_bridge::{Bridge, catalogue};
use outflank_editor::{CourseSettings, Editor, perform, problems_in_words};
use outflank_scenario::Proofs;
use outflank_words::Catalogue;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open(root: String, is_strict: bool, words: &str) -> Bridge {
    let words = catalogue(words);
    Bridge::new(Editor::new(CourseSettings { root, strictness: is_strict.into() }, &words), words)
}

/// Performs an editor's tasks, and remembers the costly proofs. It answers in JSON.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Prover(Proofs, Catalogue);

#[wasm_bindgen]
impl Prover {
    /// Takes over what another prover's `proofs` gave.
    #[wasm_bindgen(constructor)]
    pub fn new(proofs: &[u8], words: &str) -> Self {
        Self(Proofs::from_bytes(proofs), catalogue(words))
    }

    pub fn proofs(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    pub fn perform(&self, task: &str) -> String {
        serde_json::to_string(&perform(task, &self.0, &self.1)).unwrap_or_default()
    }

    pub fn check(&self, yaml: &str, is_strict: bool) -> String {
        let [errors, warnings] = problems_in_words(yaml, is_strict.into(), &self.0, &self.1);
        json!({ "errors": errors, "warnings": warnings }).to_string()
    }
}
