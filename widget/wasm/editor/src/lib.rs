//! The browser module behind the scenario editor. The page holds an [`Editor`], and each of its
//! workers a [`Prover`]. Whatever has parts crosses as JSON.

use outflank_scenario::Proofs;
use wasm_bindgen::prelude::*;

/// One scenario being edited.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Editor(outflank_editor::Editor);

#[wasm_bindgen]
impl Editor {
    /// A scenario with nothing in it yet.
    pub fn blank() -> Self {
        Self(outflank_editor::Editor::default())
    }

    /// A scenario file's text, or just some moves to start from.
    pub fn open(text: &str, file_name: &str) -> Self {
        Self(outflank_editor::Editor::open(text, file_name))
    }

    /// Starts from a link's `board` and `moves`, either of which may be empty.
    pub fn linked(board: &str, moves: &str) -> Result<Self, JsError> {
        outflank_editor::Editor::linked(board, moves).map(Self).map_err(|it| JsError::new(&it))
    }

    /// The inverse of `save`.
    pub fn restore(saved: &str) -> Result<Self, JsError> {
        outflank_editor::Editor::restore(saved).map(Self).map_err(|it| JsError::new(&it))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Does what a control asks, and says whether the scenario changed.
    pub fn act(&mut self, action: &str, value: &str) -> bool {
        self.0.act(action, value)
    }

    /// Takes in a [`Prover`]'s answer.
    pub fn learn(&mut self, question: &str, answer: &str) {
        self.0.learn(question, answer);
    }

    pub fn view(&self) -> String {
        serde_json::json!(self.0.view()).to_string()
    }
}

/// Answers an editor's questions, and remembers the costly proofs.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Prover(Proofs);

#[wasm_bindgen]
impl Prover {
    /// Takes over what another prover's `proofs` gave.
    #[wasm_bindgen(constructor)]
    pub fn new(proofs: &[u8]) -> Self {
        Self(Proofs::from_bytes(proofs))
    }

    pub fn proofs(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    /// `root` leads from the page to the site's root.
    pub fn answer(&self, question: &str, root: &str) -> String {
        outflank_editor::answer(question, root, &self.0)
    }
}
