//! The board, its tools, and a line on what a touch will do.

use maud::{Markup, html};
use outflank_games::{Table, either};
use outflank_scenario::source::Step;
use outflank_view::{Control, Frame, Stage};
use outflank_words::{Message, say};

use super::screen::Screen;
use crate::action::{Action, Tool};
use crate::scene::Scene;
use crate::sheet::{Sheet, listed_answers};

pub(super) fn html(screen: &Screen<'_>, scene: &Scene) -> Markup {
    let (table, is_true) = screen.sheet.table(scene);
    either!(table, table => draw(screen, scene, table, is_true))
}

fn draw<T: Table>(screen: &Screen<'_>, scene: &Scene, table: &T, is_true: bool) -> Markup {
    let (sheet, tools) = (screen.sheet, screen.sheet.tools());
    // Numbering every move of a long opening would hide the position.
    let since = match sheet.step() {
        Some(_) => either!(&scene.before, before => before.ply()),
        None => table.ply().saturating_sub(1),
    };
    let mut frame = table.frame(since, &sheet.aside.held);
    if !is_true || !sheet.tool.plays() {
        frame.lock();
    }
    if let Some(step) = sheet.step().filter(|_| is_true) {
        annotate::<T>(&mut frame, step, scene, sheet.tool);
    }
    sheet.aside.mark(&mut frame);
    frame.rotate(screen.rotation);
    let told = || if is_true { table.narrate(since) } else { say!("editor-unreached").into() };
    html! {
        (Stage { score: Some(table.score()), frame }.html(screen.words))
        .editor-tools data-key="tools" role="group" aria-label=(screen.text(say!("editor-tools"))) {
            @for &tool in tools.iter().filter(|_| tools.len() > 1) {
                @let label = say!("editor-tool", tool = tool.to_string());
                (screen.button(Control::new(Action::Tool(tool), label).pressed(tool == sheet.tool)))
            }
        }
        .editor-status data-key="status" role="status" {
            (sheet.aside.narration().unwrap_or_else(told).html(screen.words))
            p.editor-help { (screen.text(guidance(sheet, scene))) }
        }
    }
}

fn annotate<T: Table>(frame: &mut Frame, step: &Step, scene: &Scene, tool: Tool) {
    if !tool.is_for_the_question() {
        return frame.mark(&scene.squares(step.mark.as_ref()));
    }
    frame.mark(&scene.squares(step.ask_mark.as_ref()));
    let replies = step.replies.iter().flat_map(|replies| &replies.0);
    let wrong = replies.map(|(name, _)| scene.usual_name(&name.value)).collect();
    let kinds = [
        (listed_answers(step, scene), "✓", say!("editor-square-right")),
        (wrong, "✗", say!("editor-square-replied")),
    ];
    for (moves, label, note) in kinds {
        // A Checkers move is shown where it ends.
        let ends: Vec<_> = moves.iter().filter_map(|name| T::touches(name).pop()).collect();
        for cell in frame.cells.iter_mut().filter(|cell| ends.iter().any(|end| end == cell.name)) {
            cell.label = label.into();
            cell.notes.push(note.clone());
        }
    }
}

fn guidance(sheet: &Sheet, scene: &Scene) -> Message {
    match (sheet.tool, sheet.step()) {
        (Tool::Play, None) => say!("editor-guide-start"),
        (Tool::Play, Some(step)) if step.ask.is_some() && scene.moves.is_empty() => {
            say!("editor-guide-answer")
        }
        (tool, _) => say!("editor-guide", tool = tool.to_string()),
    }
}
