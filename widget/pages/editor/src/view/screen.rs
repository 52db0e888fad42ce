//! All that the editor's markup is made from.

use maud::Markup;
use outflank_scenario::source::Statement;
use outflank_view::Control;
use outflank_words::{Catalogue, Message};

use crate::action::{Action, Fold, Pane};
use crate::prover::{Check, FormProblem};
use crate::sheet::Sheet;

pub(crate) struct Screen<'a> {
    pub(crate) sheet: &'a Sheet,
    pub(crate) pane: Pane,
    /// In quarter turns.
    pub(crate) rotation: u8,
    pub(crate) unfolded: &'a [Fold],
    pub(crate) notice: Option<&'a Notice>,
    /// While `is_checking`, it is of an earlier text.
    pub(crate) check: Option<&'a Check>,
    pub(crate) is_checking: bool,
    /// The offers that take a search, once they have been found.
    pub(crate) searched: Option<&'a [Statement]>,
    pub(crate) words: &'a Catalogue,
}

/// A few words that stay in view until the next action.
#[derive(Debug)]
pub(crate) struct Notice {
    pub(crate) said: Message,
    /// The title of the scenario that has just been left.
    pub(crate) way_back: Option<String>,
}

impl<'a> Screen<'a> {
    pub(super) fn text(&self, message: Message) -> String {
        self.words.text(&message)
    }

    pub(super) fn button(&self, control: Control<Action>) -> Markup {
        control.html(self.words)
    }

    pub(super) fn form_problems(&self) -> &'a [FormProblem] {
        self.check.map_or(&[], |check| &check.in_form)
    }
}
