//! The pieces of the form. Each field brings along the problems that concern it.

use maud::{Markup, html};
use outflank_scenario::source::Values;
use outflank_scenario::yaml::Text;
use outflank_scenario::{Problem, Severity};
use outflank_view::Control;
use outflank_words::{Message, say};

use super::problems;
use super::screen::Screen;
use crate::action::{Action, Field, Fold, Typing};
use crate::prover::FormProblem;

pub(super) struct Form<'a> {
    pub(super) screen: &'a Screen<'a>,
    /// The problems of this step that no field has shown yet.
    unshown: Vec<&'a FormProblem>,
}

/// A field for text.
pub(super) struct Entry {
    field: Field,
    /// Its key's path in the step.
    key: String,
    label: Message,
    help: Option<Message>,
    beside: Markup,
}

impl Entry {
    pub(super) fn new(field: Field, key: &str, label: Message) -> Self {
        Self { field, key: key.into(), label, help: None, beside: Markup::default() }
    }

    pub(super) fn help(self, help: impl Into<Option<Message>>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub(super) fn beside(self, beside: Markup) -> Self {
        Self { beside, ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Notation,
    Line,
    Prose,
}

pub(super) fn typing(field: Field) -> Action {
    Action::Type(Typing { field, text: String::new() })
}

/// Values as one line of text.
pub(super) fn joined(values: Option<&Values>, between: &str) -> String {
    let items = values.iter().flat_map(|values| &values.items);
    items.map(|item| item.value.replace('\n', " ")).collect::<Vec<_>>().join(between)
}

pub(super) fn written(text: Option<&Text>) -> &str {
    text.map_or("", |text| &text.value)
}

impl<'a> Form<'a> {
    pub(super) fn new(screen: &'a Screen<'a>) -> Self {
        let here =
            screen.form_problems().iter().filter(|found| found.cursor == screen.sheet.cursor);
        Self { screen, unshown: here.collect() }
    }

    /// The problems of a key and of all under it, or with no key all that are left.
    pub(super) fn problems(&mut self, key: &str) -> Markup {
        let screen = self.screen;
        html! {
            @for found in self.unshown.extract_if(.., |found| is_under(found, key)) {
                p.editor-problem.warning[found.problem.severity == Severity::Warning] { (problems::words(&found.problem, screen)) }
            }
        }
    }

    pub(super) fn heading(&self, words: Message) -> Markup {
        html! { h2 tabindex="-1" { (self.screen.text(words)) } }
    }

    pub(super) fn help(&self, words: Message) -> Markup {
        html! { p.editor-help { (self.screen.text(words)) } }
    }

    pub(super) fn button(&self, action: Action, label: Message, is_enabled: bool) -> Markup {
        self.screen.button(Control::new(action, label).enabled(is_enabled))
    }

    /// A button that throws something away. The page lets no double tap reach it, or pass through it.
    pub(super) fn destructive(&self, action: Action, label: Message) -> Markup {
        html! {
            button.button type="button" data-key=(action) data-action=(action) data-destructive {
                (self.screen.text(label))
            }
        }
    }

    pub(super) fn notation(&mut self, entry: Entry, value: Option<&Values>) -> Markup {
        self.entry(entry, Shape::Notation, &joined(value, " "))
    }

    pub(super) fn line(&mut self, entry: Entry, value: &str) -> Markup {
        self.entry(entry, Shape::Line, value)
    }

    pub(super) fn prose(&mut self, entry: Entry, value: Option<&Text>) -> Markup {
        self.entry(entry, Shape::Prose, written(value))
    }

    fn entry(&mut self, entry: Entry, shape: Shape, value: &str) -> Markup {
        let Entry { field, key, label, help, beside } = entry;
        let mut errors =
            self.unshown.iter().filter(|found| found.problem.severity == Severity::Error);
        let invalid = errors.any(|found| is_under(found, &key)).then_some("true");
        let (id, notes) = (format!("field-{field}"), format!("notes-{field}"));
        // The verifier names the key to write the claim under, which the form does not show.
        let lacks_a_claim = (self.unshown.iter())
            .any(|found| is_under(found, &key) && asks_for_a_claim(&found.problem));
        let offer = field.backed().filter(|_| lacks_a_claim).map(Action::Offer);
        let is_notation = shape == Shape::Notation;
        html! {
            .editor-field data-key=(key) data-field=(key) {
                label for=(id) { (self.screen.text(label)) }
                .editor-row {
                    @if shape == Shape::Prose {
                        // The parser drops a text area's first line break, so it is given one to drop.
                        textarea id=(id) data-typing=(typing(field)) aria-describedby=(notes)
                            aria-invalid=[invalid] rows="2" { "\n" (value) }
                    } @else {
                        input id=(id) data-typing=(typing(field)) aria-describedby=(notes)
                            data-pasting=[(field == Field::From).then(|| typing(Field::Game))]
                            aria-invalid=[invalid] value=(value) autocomplete="off"
                            autocapitalize=[is_notation.then_some("none")]
                            spellcheck=[is_notation.then_some("false")];
                    }
                    (beside)
                }
                div id=(notes) { (self.problems(&key)) @if let Some(help) = help { (self.help(help)) } }
                @if let Some(offer) = offer { (self.button(offer, say!("editor-choose-claim"), true)) }
            }
        }
    }

    /// Controls under a legend, followed by what is left of a key's problems.
    pub(super) fn group(
        &mut self,
        key: &str,
        legend: Message,
        fill: impl FnOnce(&mut Self) -> Markup,
    ) -> Markup {
        html! {
            fieldset data-key=(key) data-field=(key) {
                legend { (self.screen.text(legend)) } (fill(self)) (self.problems(key))
            }
        }
    }

    /// `action` gives what ticking or unticking does.
    pub(super) fn tick(
        &self,
        action: impl Fn(bool) -> Action,
        label: Message,
        is_on: bool,
    ) -> Markup {
        self.tick_if(true, action, label, is_on)
    }

    pub(super) fn tick_if(
        &self,
        is_enabled: bool,
        action: impl Fn(bool) -> Action,
        label: Message,
        is_on: bool,
    ) -> Markup {
        html! {
            label.editor-choice data-key=(action(true)) {
                input type="checkbox" data-choice=(action(!is_on)) checked[is_on] disabled[!is_enabled];
                span { (self.screen.text(label)) }
            }
        }
    }

    pub(super) fn radio(&self, group: &str, action: Action, label: Message, is_on: bool) -> Markup {
        html! {
            label.editor-choice data-key=(action) {
                input type="radio" name=(group) data-choice=(action) checked[is_on];
                span { (self.screen.text(label)) }
            }
        }
    }

    pub(super) fn is_open(&self, fold: Fold) -> bool {
        self.screen.unfolded.contains(&fold)
    }

    /// The button that opens or shuts a part of the form.
    pub(super) fn fold(&self, fold: Fold, label: Message) -> Markup {
        let action = Action::Fold(fold);
        html! {
            button.editor-fold type="button" data-key=(action) data-action=(action)
                aria-expanded=(self.is_open(fold)) { (self.screen.text(label)) }
        }
    }
}

fn is_under(found: &FormProblem, key: &str) -> bool {
    let rest = found.key.strip_prefix(key);
    key.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn asks_for_a_claim(problem: &Problem) -> bool {
    problem.message.id() == "strict-unbacked"
        || problem.notes.iter().any(|note| note.id() == "words-advice-claim")
}
