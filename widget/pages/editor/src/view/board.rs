//! The board, its tools, and a line on what a touch will do.

use outflank_scenario::put;
use outflank_scenario::render::{Frame, escape, message, surface};
use outflank_scenario::source::Step;

use crate::Editor;
use crate::actions::{Tool, listed_answers};
use crate::scene::Scene;

pub(super) fn html(editor: &Editor, scene: &Scene) -> String {
    let (table, is_true) = editor.tool.table(scene);
    // Numbering every move of a long opening would hide the position.
    let since =
        if editor.step().is_some() { scene.before.ply() } else { table.ply().saturating_sub(1) };
    let mut frame = table.frame(since, &editor.aside.held);
    if !is_true || matches!(editor.tool, Tool::Mark | Tool::AskMark | Tool::Place(_)) {
        frame.lock();
    }
    if let Some(step) = editor.step().filter(|_| is_true) {
        annotate(&mut frame, step, scene, editor.tool);
    }

    let mut tools = String::new();
    for tool in editor.tools().into_iter().filter(|_| editor.tools().len() > 1) {
        let ((name, words), is_on) = (tool.name_and_words(), tool == editor.tool);
        put!(
            tools,
            r#"<button type="button" class="button" data-key="{name}" data-action="tool:{name}" aria-pressed="{is_on}">{words}</button>"#
        );
    }
    let said = match &editor.aside.message {
        Some(said) => message(said),
        None if !is_true => message(
            &String::from(
                "A move up to here cannot be played. The board shows the position before it.",
            )
            .into(),
        ),
        None => message(&table.narrate(since)),
    };
    format!(
        r#"<div class="board-stage">{}{}</div><div class="editor-tools" data-key="tools" role="group" aria-label="What choosing a square does">{tools}</div><div class="editor-status" data-key="status" role="status">{said}<p class="editor-help">{}</p></div>"#,
        table.score_bar(),
        surface(&frame),
        escape(guidance(editor, scene)),
    )
}

fn annotate(frame: &mut Frame, step: &Step, scene: &Scene, tool: Tool) {
    let marks = if tool.is_for_the_question() { &step.ask_mark } else { &step.mark };
    frame.mark(&scene.after.squares(marks.as_ref()));
    if !tool.is_for_the_question() {
        return;
    }
    let right = listed_answers(step, scene);
    let replies = step.replies.iter().flat_map(|replies| &replies.0);
    let wrong: Vec<_> = replies.filter_map(|(name, _)| scene.before.resolve(&name.value)).collect();
    for (moves, label, note) in [(&right, "✓", "right answer"), (&wrong, "✗", "has a reply")] {
        // A Checkers move is shown where it ends.
        let ends: Vec<_> = moves.iter().filter_map(|name| name.rsplit(['-', 'x']).next()).collect();
        for cell in frame.cells.iter_mut().filter(|cell| ends.contains(&cell.name)) {
            (cell.label, cell.note) = (label.into(), note.into());
        }
    }
}

fn guidance(editor: &Editor, scene: &Scene) -> &'static str {
    match (editor.tool, editor.step()) {
        (Tool::Play, None) => "Play up to the position that your scenario starts from.",
        (Tool::Play, Some(step)) if step.ask.is_some() && scene.moves.is_empty() => {
            "Play the answer."
        }
        (Tool::Play, _) => "Each move that you play becomes a step.",
        (Tool::Extend, _) => "Moves that you play join this step, under one caption.",
        (Tool::Mark, _) => "Choose the squares that the caption points out.",
        (Tool::Right, _) => "This is what the reader is asked. Choose each right move.",
        (Tool::Wrong, _) => "Play a wrong move, to write a reply to it.",
        (Tool::AskMark, _) => "Choose the squares that the question points out.",
        (Tool::Place(_), _) => "Choose squares to set up the position.",
    }
}
