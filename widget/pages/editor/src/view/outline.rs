//! The strip of steps in the current line.

use maud::{Markup, html};
use outflank_scenario::Severity;
use outflank_scenario::source::Step;
use outflank_words::{Argument, Message, say};

use super::screen::Screen;
use crate::action::{Action, StepEdit};
use crate::cursor::Cursor;

/// The stylesheet cuts a caption shorter still; this spares a screen reader the rest.
const SHOWN_CHARACTERS: usize = 40;

pub(super) fn html(screen: &Screen<'_>) -> Markup {
    let (source, here) = (&screen.sheet.draft.source, &screen.sheet.cursor);
    html! {
        @match here.parent() {
            Some((parent, _)) => {
                @let gist = say!("editor-chip-back-to", number = parent.index().unwrap_or(0) + 1);
                (chip(screen, &parent, say!("editor-chip-back"), gist, None))
            }
            None => {
                @let flag = flag(screen, &Cursor::START);
                (chip(screen, &Cursor::START, say!("editor-start"), say!("editor-chip-start"), flag))
            }
        }
        @for (index, step) in here.line(source).iter().enumerate() {
            @let cursor = here.at(index);
            (chip(screen, &cursor, head(index + 1, step), gist(step), flag(screen, &cursor)))
        }
        li data-key="add" {
            button.editor-add type="button" data-action=(Action::Step(StepEdit::Add)) {
                (screen.text(say!("editor-add-step")))
            }
        }
    }
}

fn head(number: usize, step: &Step) -> Message {
    let moves: Vec<_> = step.play.iter().flat_map(|play| play.words()).collect();
    let first = moves.first().map_or("", |first| first.value);
    say!("editor-chip", number, first, moves = moves.len())
}

fn gist(step: &Step) -> Message {
    let gist = match (&step.ask, &step.say) {
        (Some(_), _) => say!("editor-exercise"),
        (_, Some(say)) => {
            Argument::from(String::from_iter(say.value.chars().take(SHOWN_CHARACTERS))).into()
        }
        _ => say!("editor-chip-silent"),
    };
    if step.variations.is_some() { say!("editor-chip-branches", gist) } else { gist }
}

/// Whether all that is wrong with a step and its variations is a warning, if anything is.
fn flag(screen: &Screen<'_>, cursor: &Cursor) -> Option<bool> {
    let within = screen.form_problems().iter().filter(|found| cursor.contains(&found.cursor));
    within.map(|found| found.problem.severity == Severity::Warning).min()
}

fn chip(
    screen: &Screen<'_>,
    cursor: &Cursor,
    head: Message,
    gist: Message,
    flag: Option<bool>,
) -> Markup {
    html! {
        li data-key=(cursor) {
            button type="button" data-action=(Action::go(cursor.clone(), ""))
                aria-current=[(*cursor == screen.sheet.cursor).then_some("step")] {
                strong { (screen.text(head)) } " " span { (screen.text(gist)) }
                @if let Some(is_warning) = flag {
                    span.editor-flag.warning[is_warning] role="img"
                        aria-label=(screen.text(say!("editor-chip-flag", is_warning))) {
                        @if is_warning { "?" } @else { "!" }
                    }
                }
            }
        }
    }
}
