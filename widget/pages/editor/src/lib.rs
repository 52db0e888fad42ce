//! The visual scenario editor, without the browser.
//!
//! An [`Editor`] holds a `draft` and a `cursor` in it. [`Editor::act`] takes what a control sends
//! (`actions`), and [`Editor::view`] gives the markup to show (`view`). Nothing here searches:
//! the view carries questions for a worker, which calls [`answer`], and [`Editor::learn`] takes
//! the replies (`questions`).
//!
//! This crate serves the editor's browser module. It is not for outside use.

mod actions;
mod cursor;
mod draft;
mod history;
mod offers;
mod questions;
mod scene;
mod view;

use outflank_scenario::Message;
use outflank_scenario::source::Step;
pub use questions::answer;
use serde::{Deserialize, Serialize};
pub use view::View;

use crate::actions::Tool;
use crate::cursor::Cursor;
use crate::draft::Draft;
use crate::history::History;
use crate::questions::Knowledge;

/// One scenario being edited.
#[derive(Debug)]
pub struct Editor {
    draft: Draft,
    cursor: Cursor,
    history: History<Snapshot>,
    tool: Tool,
    /// The folded parts of the form that are open.
    unfolded: Vec<String>,
    known: Knowledge,
    aside: Aside,
}

/// What the last action brought up. The next one clears it.
#[derive(Debug, Default)]
struct Aside {
    message: Option<Message>,
    /// The squares of a move that takes several touches.
    held: Vec<String>,
    /// The name of the field that should get the focus.
    focus: String,
}

/// What undo goes back to, and what the browser stores.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Snapshot {
    #[serde(flatten)]
    draft: Draft,
    cursor: Cursor,
}

impl Default for Editor {
    fn default() -> Self {
        Self::with(Draft::default())
    }
}

impl Editor {
    fn with(draft: Draft) -> Self {
        let (history, tool, unfolded, known, aside) = Default::default();
        let cursor = Cursor::first().settled(&draft.source);
        Self { draft, cursor, history, tool, unfolded, known, aside }
    }

    /// Opens a scenario's text, however faulty. A bare list of moves starts a scenario from them.
    pub fn open(text: &str, file_name: &str) -> Self {
        let text = unfenced(text);
        let moves = Draft::linked("", text).ok().filter(|draft| draft.source.from.is_some());
        Self::with(moves.unwrap_or_else(|| Draft::of_text(text, file_name)))
    }

    /// Starts from a link's `board` and `moves`, either of which may be empty.
    pub fn linked(board: &str, moves: &str) -> Result<Self, String> {
        Draft::linked(board, moves).map(Self::with)
    }

    /// The draft and the place in it, as JSON.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.snapshot()).unwrap_or_default()
    }

    /// The inverse of [`save`](Self::save).
    pub fn restore(saved: &str) -> Result<Self, String> {
        let Snapshot { draft, cursor } = serde_json::from_str(saved)
            .map_err(|error| format!("this draft cannot be read ({error})"))?;
        Ok(Self { cursor: cursor.settled(&draft.source), ..Self::with(draft) })
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { draft: self.draft.clone(), cursor: self.cursor.clone() }
    }

    fn step(&self) -> Option<&Step> {
        self.cursor.step(&self.draft.source)
    }

    fn step_mut(&mut self) -> Option<&mut Step> {
        self.cursor.step_mut(&mut self.draft.source)
    }
}

/// A scenario copied from a lesson comes with the fence around it.
fn unfenced(text: &str) -> &str {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|inside| inside.split_once('\n')).map_or(text, |(_, body)| body)
}
