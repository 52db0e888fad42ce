//! The form for one step.

use maud::{Markup, html};
use outflank_scenario::source::Step;
use outflank_words::{Argument, say};

use super::form::{Entry, Form};
use super::{claims, exercise, facts};
use crate::action::{Action, Field, Fold, StepEdit};
use crate::scene::Scene;

pub(super) fn fields(form: &mut Form<'_>, step: &Step, scene: &Scene) -> Markup {
    let (cursor, source) = (&form.screen.sheet.cursor, &form.screen.sheet.draft.source);
    let (number, variation) = (cursor.index().unwrap_or(0) + 1, cursor.variation(source));
    let edit = |form: &Form<'_>, edit, label, is_enabled| {
        form.button(Action::Step(edit), label, is_enabled)
    };
    let take_back = edit(
        form,
        StepEdit::TakeBack,
        say!("editor-take-back"),
        scene.is_played && !scene.moves.is_empty(),
    );
    html! {
        @if let Some(variation) = variation {
            (form.heading(say!("editor-step-of-variation", number)))
            @let entry = Entry::new(Field::Variation, "variation", say!("editor-variation-name"));
            (form.line(entry.help(say!("editor-variation-name-help")), &variation.title.value))
        } @else {
            (form.heading(say!("editor-step", number)))
        }
        @let help = step.ask.as_ref().map(|_| say!("editor-caption-help"));
        (form.prose(Entry::new(Field::Say, "say", say!("editor-caption")).help(help), step.say.as_ref()))
        (form.fold(Fold::Facts, say!("editor-facts")))
        @if form.is_open(Fold::Facts) { (facts::buttons(form, step, scene)) }
        (form.notation(Entry::new(Field::Play, "play", say!("editor-play")).beside(take_back), step.play.as_ref()))
        (exercise::fields(form, step, scene))
        (claims::of_caption(form, step, scene))
        (form.group("variations", say!("editor-variations"), |form| html! {
            .editor-buttons data-key="variations" {
                @for (index, other) in step.variations.iter().flatten().enumerate() {
                    @let title = other.title.value.trim();
                    @let label = if title.is_empty() { say!("editor-no-name") } else { Argument::from(title).into() };
                    (form.button(Action::go(cursor.enter(index), "heading"), label, true))
                }
                (edit(form, StepEdit::AddVariation, say!("editor-add-variation"), true))
            }
            (form.help(say!("editor-variations-help")))
        }))
        (form.group("order", say!("editor-order"), |form| html! {
            .editor-buttons data-key="order" {
                (edit(form, StepEdit::Earlier, say!("editor-earlier"), number > 1))
                (edit(form, StepEdit::Later, say!("editor-later"), number < cursor.line(source).len()))
                (form.destructive(Action::Step(StepEdit::Delete), say!("editor-delete-step")))
                @if variation.is_some() {
                    (form.destructive(Action::Step(StepEdit::DeleteVariation), say!("editor-delete-variation")))
                }
            }
        }))
    }
}
