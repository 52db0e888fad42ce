//! The strip of steps in the current line.

use outflank_scenario::put;
use outflank_scenario::render::escape;
use outflank_scenario::source::Step;

use super::controls::joined;
use crate::Editor;
use crate::cursor::Cursor;

/// The stylesheet cuts a caption shorter still; this spares a screen reader the rest.
const SHOWN_CHARACTERS: usize = 40;

pub(super) fn html(editor: &Editor) -> String {
    let source = &editor.draft.source;
    let mut html = match editor.cursor.parent() {
        Some((parent, _)) => chip(
            editor,
            &parent,
            "← Back",
            &format!("to step {}", parent.index().unwrap_or(0) + 1),
            false,
        ),
        None => chip(editor, &Cursor::START, "Start", "Title, position", true),
    };
    for (index, step) in editor.cursor.line(source).iter().enumerate() {
        let moves = joined(step.play.as_ref(), " ");
        let mut moves = moves.split_whitespace();
        let (first, more) = (moves.next().unwrap_or_default(), moves.next().map_or("", |_| "…"));
        let head = format!("{}. {first}{more}", index + 1);
        html += &chip(editor, &editor.cursor.at(index), head.trim_end(), &gist(step), true);
    }
    html + r#"<li data-key="add"><button type="button" class="editor-add" data-action="step:add">Add a step</button></li>"#
}

fn gist(step: &Step) -> String {
    let words = match (&step.ask, &step.say) {
        (Some(_), _) => "Exercise",
        (_, Some(say)) => &say.value,
        _ => "No caption",
    };
    let branches = step.variations.as_ref().map_or("", |_| "Branches. ");
    branches.chars().chain(words.chars().take(SHOWN_CHARACTERS)).collect()
}

fn chip(editor: &Editor, cursor: &Cursor, head: &str, gist: &str, shows_problems: bool) -> String {
    let mut problems = editor.known.check.iter().flat_map(|check| &check.in_form);
    let current = if *cursor == editor.cursor { r#" aria-current="step""# } else { "" };
    let mut html = format!(
        r#"<li data-key="{cursor}"><button type="button" data-action="go:{cursor}"{current}><strong>{}</strong> <span>{}</span>"#,
        escape(head),
        escape(gist)
    );
    if shows_problems && problems.any(|problem| cursor.contains(&problem.cursor)) {
        put!(html, r#"<span class="editor-flag" role="img" aria-label="has a problem">!</span>"#);
    }
    html + "</button></li>"
}
