//! One open scenario, and all that the board and the form do to it. An edit that makes no sense
//! here does nothing.

mod board;
mod exercise;
mod fields;
mod start;
mod steps;

pub(crate) use exercise::{judging, listed_answers};
use outflank_games::Aside;
use outflank_scenario::source::{Claims, Step};
use outflank_words::{Message, say};
use serde::{Deserialize, Serialize};

use crate::action::{Backed, Field, Tool};
use crate::cursor::Cursor;
use crate::draft::Draft;
use crate::history::History;
use crate::scene::Scene;

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) draft: Draft,
    pub(crate) cursor: Cursor,
    pub(crate) history: History,
    pub(crate) tool: Tool,
    /// What the last touch of the board brought up.
    pub(crate) aside: Aside,
    /// What the last edit in the form has to tell. The board may be out of sight from there.
    pub(crate) notice: Option<Message>,
    /// Where the last edit wants the focus.
    pub(crate) focus: Option<String>,
    /// A list of claims as it was, while the author does nothing but tick and untick.
    pub(crate) before_unticking: Option<(Backed, Claims)>,
}

/// A sheet as the browser stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    history: History,
    cursor: Cursor,
}

impl Sheet {
    pub(crate) fn new(draft: Draft, cursor: Cursor) -> Self {
        Self::with(History::new(draft.json()), draft, cursor)
    }

    pub(crate) fn restore(Saved { history, cursor }: Saved) -> Option<Self> {
        let draft = serde_json::from_str(history.present()).ok()?;
        Some(Self::with(history, draft, cursor))
    }

    fn with(history: History, draft: Draft, cursor: Cursor) -> Self {
        let (tool, aside, notice, focus, before_unticking) = Default::default();
        let mut sheet =
            Self { draft, cursor, history, tool, aside, notice, focus, before_unticking };
        sheet.go(sheet.cursor.clone());
        sheet
    }

    pub(crate) fn save(&self) -> Saved {
        Saved { history: self.history.for_storage(), cursor: self.cursor.clone() }
    }

    pub(crate) fn scene(&self) -> Scene {
        Scene::at(&self.draft.source, &self.cursor)
    }

    pub(crate) fn step(&self) -> Option<&Step> {
        self.cursor.step(&self.draft.source)
    }

    fn step_mut(&mut self) -> Option<&mut Step> {
        self.cursor.step_mut(&mut self.draft.source)
    }

    pub(crate) fn go(&mut self, cursor: Cursor) {
        // Text that cannot be read has no steps, but may have them again at the next key.
        self.cursor =
            if self.draft.is_read() { cursor.settled(&self.draft.source) } else { cursor };
        self.choose(Tool::default());
    }

    /// Takes up a tool, or else the first that makes sense here.
    pub(crate) fn choose(&mut self, tool: Tool) {
        let tools = self.tools();
        self.tool = if tools.contains(&tool) { tool } else { tools[0] };
    }

    /// Makes an edit so that it can be undone, and says whether it changed anything. `field` is
    /// the one being typed in.
    pub(crate) fn edit(
        &mut self,
        field: Option<Field>,
        change: impl FnOnce(&mut Self) -> Option<()>,
    ) -> bool {
        let is_text = field == Some(Field::Yaml);
        if !is_text && !self.draft.is_read() {
            return false;
        }
        let (before, cursor) = (self.draft.json(), self.cursor.clone());
        change(self);
        self.choose(self.tool);
        if self.draft.json() == before {
            return false;
        }
        self.draft.verbatim.take_if(|_| !is_text);
        self.history.record(self.draft.json(), cursor, field);
        true
    }

    /// Undoes or redoes, and says whether it could.
    pub(crate) fn travel(&mut self, is_back: bool) -> bool {
        let mut history = self.history.clone();
        let Some(cursor) = history.travel(is_back, self.cursor.clone()) else { return false };
        let Ok(draft) = serde_json::from_str(history.present()) else { return false };
        *self = Self::with(history, draft, cursor);
        self.aside = if is_back { say!("editor-undone") } else { say!("editor-redone") }.into();
        true
    }
}

/// Adds a name or takes it out, and says whether it is now there.
fn toggle(names: &mut Vec<String>, name: &str) -> bool {
    let is_new = !names.iter().any(|other| other == name);
    names.retain(|other| other != name);
    names.extend(is_new.then(|| name.into()));
    is_new
}
