//! The editor as markup, in the parts that its page has places for.

mod board;
mod claims;
mod exercise;
mod facts;
mod form;
mod outline;
mod problems;
mod screen;
mod start;
mod step;

use maud::{Markup, html};
use outflank_bridge::Drawing;
use outflank_scenario::Severity;
use outflank_view::{Control, with_code};
use outflank_words::{Message, say};

use self::form::Form;
pub(crate) use self::screen::{Notice, Screen};
use crate::action::{Action, Field, Pane};

/// How the scenario as it stands has fared with the verifier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Checking,
    Proved,
    Faulty,
    /// The worker did.
    Failed,
}

impl State {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Checking => "checking",
            Self::Proved => "proved",
            Self::Faulty => "faulty",
            Self::Failed => "failed",
        }
    }
}

impl Screen<'_> {
    pub(crate) fn draw(&self) -> Drawing {
        let (scene, has_form) = (self.sheet.scene(), self.sheet.draft.is_read());
        let if_open = |draw: &dyn Fn() -> Markup| if has_form { draw() } else { Markup::default() };
        let form = || {
            let mut form = Form::new(self);
            let fields = match self.sheet.step() {
                Some(step) => step::fields(&mut form, step, &scene),
                None => start::fields(&mut form, &scene),
            };
            // Problems that belong to no field come first, so that none is hidden.
            html! { (form.problems("")) (fields) }
        };
        let parts = vec![
            ("tabs", self.tabs()),
            ("news", self.news()),
            (
                "dialog-news",
                html! { @if let Some(notice) = self.notice { (self.marked(&notice.said)) } },
            ),
            (
                "caution",
                html! { @if let Some(caution) = self.caution() { (self.marked(&caution)) } },
            ),
            ("standing", self.standing()),
            ("outline", if_open(&|| outline::html(self))),
            ("form", if_open(&form)),
            (
                "reader-waits",
                html! { @if self.state() == State::Faulty { (self.text(say!("editor-reader-waits"))) } },
            ),
            ("text", self.yaml()),
            ("problem-list", problems::list(self)),
        ];
        Drawing { board: if_open(&|| board::html(self, &scene)), reel: Vec::new(), parts }
    }

    pub(crate) fn state(&self) -> State {
        match self.check {
            _ if self.is_checking => State::Checking,
            Some(check) if check.html.is_some() => State::Proved,
            Some(_) => State::Faulty,
            None => State::Failed,
        }
    }

    fn marked(&self, message: &Message) -> Markup {
        with_code(message, self.words)
    }

    fn verdict(&self) -> Message {
        let Some(check) = self.check.filter(|_| !self.is_checking) else {
            return if self.is_checking {
                say!("editor-checking")
            } else {
                say!("editor-check-failed")
            };
        };
        match (check.count(Severity::Error), check.count(Severity::Warning)) {
            (0, 0) if self.sheet.draft.is_blank() => say!("editor-nothing-to-prove"),
            (0, 0) if check.has_estimates => say!("editor-proved-but-estimates"),
            (0, 0) => say!("editor-proved"),
            (0, warnings) => say!("editor-proved-with-warnings", warnings),
            (errors, 0) => say!("editor-faulty", errors),
            (errors, warnings) => say!("editor-faulty-with-warnings", errors, warnings),
        }
    }

    fn standing(&self) -> Markup {
        let (history, verdict) = (&self.sheet.history, self.text(self.verdict()));
        html! {
            p.editor-verdict data-key="verdict" data-part="verdict" data-state=(self.state().key()) aria-hidden="true" { (verdict) }
            p.visually-hidden role="status" { @if !self.is_checking { (verdict) } }
            (problems::first(self))
            (self.button(Control::new(Action::Undo, say!("undo")).enabled(history.can_undo())))
            (self.button(Control::new(Action::Redo, say!("editor-redo")).enabled(history.can_redo())))
        }
    }

    fn tabs(&self) -> Markup {
        let tabs = [
            (Pane::Edit, say!("editor-pane-edit")),
            (Pane::Reader, say!("editor-pane-reader")),
            (Pane::Text, say!("editor-pane-text")),
        ];
        html! {
            @for (pane, label) in tabs {
                @let is_shut = pane != Pane::Text && !self.sheet.draft.is_read();
                button type="button" data-action=(Action::Pane(pane)) aria-pressed=(pane == self.pane)
                    aria-disabled=[is_shut.then_some("true")] { (self.text(label)) }
            }
        }
    }

    fn news(&self) -> Markup {
        let Some(Notice { said, way_back }) = self.notice else { return Markup::default() };
        html! {
            p { (self.marked(said)) }
            @if let Some(title) = way_back {
                (self.button(Control::new(Action::Return, say!("editor-return", title))))
            }
            button.editor-dismiss type="button" data-action=(Action::Dismiss)
                aria-label=(self.text(say!("editor-dismiss"))) { "×" }
        }
    }

    fn yaml(&self) -> Markup {
        // The parser drops a text area's first line break, so it is given one to drop.
        html! {
            label for="yaml" { (self.text(say!("editor-yaml"))) }
            textarea #yaml data-part="yaml" data-typing=(form::typing(Field::Yaml)) rows="18" wrap="off"
                autocapitalize="none" autocomplete="off" spellcheck="false" { "\n" (self.sheet.draft.yaml()) }
        }
    }

    fn caution(&self) -> Option<Message> {
        match &self.sheet.draft.verbatim {
            Some(text) if !text.is_read => Some(say!("editor-form-shut")),
            Some(text) if text.comments > 0 => Some(say!("editor-comments", count = text.comments)),
            _ => None,
        }
    }
}
