//! The list of problems. Each item leads to its place.

use maud::{Markup, html};
use outflank_scenario::source::Source;
use outflank_scenario::{Problem, Severity};
use outflank_view::with_code;
use outflank_words::{Message, all, say};

use super::screen::Screen;
use crate::action::{Action, Pane};
use crate::cursor::Cursor;

pub(super) fn words(problem: &Problem, screen: &Screen<'_>) -> Markup {
    let is_warning = problem.severity == Severity::Warning;
    let label = if is_warning { say!("editor-warning") } else { say!("editor-problem") };
    html! {
        strong.warning[is_warning] { (screen.text(label)) } " " (with_code(&problem.message, screen.words))
        // The editor has a board of its own.
        @for note in problem.notes.iter().filter(|note| !note.id().starts_with("text-board")) {
            br; small { (with_code(note, screen.words)) }
        }
    }
}

pub(super) fn list(screen: &Screen<'_>) -> Markup {
    let (problems, links) = (placed(screen), screen.check.map_or(&[][..], |check| &check.links));
    html! {
        @if !problems.is_empty() || !links.is_empty() {
            section.editor-problems aria-labelledby="problems" {
                h2 #problems { (screen.text(say!("editor-problems"))) }
                ul data-part="problems" {
                    @for (action, place, problem) in problems {
                        li {
                            button.button type="button" data-action=(action) { (screen.text(place)) }
                            p { (words(problem, screen)) }
                        }
                    }
                    @if !links.is_empty() {
                        li { p { (screen.text(say!("editor-links", links = all(links)))) } }
                    }
                }
            }
        }
    }
}

/// A button that leads to the first error, or else to the first warning.
pub(super) fn first(screen: &Screen<'_>) -> Markup {
    let problems = placed(screen).into_iter();
    let first = problems.min_by_key(|(.., problem)| problem.severity == Severity::Warning);
    let Some((action, _, problem)) = first else { return Markup::default() };
    let label = say!("editor-show-first-label", is_warning = problem.severity == Severity::Warning);
    html! {
        button.button type="button" data-key="first" data-action=(action) aria-label=(screen.text(label)) {
            (screen.text(say!("editor-show-first")))
        }
    }
}

/// By field, unless the YAML is on show or has a problem that the form would not, as a comment can be.
fn placed<'a>(screen: &Screen<'a>) -> Vec<(Action, Message, &'a Problem)> {
    let Some(check) = screen.check else { return Vec::new() };
    if screen.pane == Pane::Text || check.in_form.len() != check.in_text.len() {
        let by_line = check.in_text.iter();
        return by_line
            .map(|(line, found)| (Action::Line(*line), say!("editor-line", line = *line), found))
            .collect();
    }
    let source = &screen.sheet.draft.source;
    let by_field = check.in_form.iter().map(|found| {
        (Action::go(found.cursor.clone(), &found.key), name(&found.cursor, source), &found.problem)
    });
    by_field.collect()
}

fn name(cursor: &Cursor, source: &Source) -> Message {
    match (cursor.index(), cursor.variation(source)) {
        (None, _) => say!("editor-start"),
        (Some(index), None) => say!("editor-step", number = index + 1),
        (Some(index), Some(line)) => {
            say!("editor-step-of", number = index + 1, title = &line.title.value)
        }
    }
}
