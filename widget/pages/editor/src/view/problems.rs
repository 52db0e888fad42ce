//! The lists of problems. Each item leads to its place.

use outflank_scenario::put;
use outflank_scenario::render::escape;

use crate::Editor;
use crate::questions::Finding;

/// The verifier's message, with what it puts in backticks as code.
pub(super) fn words(Finding { message, is_error }: &Finding) -> String {
    let mut html = format!("<strong>{}:</strong> ", if *is_error { "Problem" } else { "Warning" });
    for (index, piece) in escape(message).split('`').enumerate() {
        if index % 2 == 1 { put!(html, "<code>{piece}</code>") } else { html += piece }
    }
    html + if message.ends_with(['?', '.']) { "" } else { "." }
}

pub(super) fn by_field(editor: &Editor) -> String {
    let problems = editor.known.check.iter().flat_map(|check| &check.in_form);
    list(problems.map(|it| {
        let target = format!(r#"data-action="go:{}/{}""#, it.cursor, escape(&it.field));
        (target, it.cursor.name(&editor.draft.source), &it.finding)
    }))
}

pub(super) fn by_line(editor: &Editor) -> String {
    let problems = editor.known.check.iter().flat_map(|check| &check.in_text);
    list(problems.map(|(line, it)| (format!(r#"data-line="{line}""#), format!("Line {line}"), it)))
}

fn list<'a>(items: impl Iterator<Item = (String, String, &'a Finding)>) -> String {
    let mut html = String::new();
    for (target, place, finding) in items {
        let (place, words) = (escape(&place), words(finding));
        put!(
            html,
            r#"<li><button type="button" class="button" {target}>{place}</button><p>{words}</p></li>"#
        );
    }
    html
}
