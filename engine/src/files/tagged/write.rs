use crate::files::Notes;

/// Writes one game. `turns` holds each turn's text with any number before it, and whether it is a
/// move rather than a skip. `comment` puts a comment in its brackets.
pub(crate) fn write(
    notes: &Notes,
    start: Option<&str>,
    turns: &[(String, bool)],
    comment: fn(&str) -> String,
    ending: &str,
) -> String {
    let mut text = String::new();
    let mut tags: Vec<_> = notes.tags().filter(|tag| !tag.0.eq_ignore_ascii_case("FEN")).collect();
    tags.extend(start.map(|start| ("FEN", start)));
    if tags.is_empty() {
        tags.push(("Event", "?"));
    }
    for (name, value) in tags {
        text += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    }
    text.push('\n');

    let mut words: Vec<String> = notes.comments_after(0).map(comment).collect();
    let mut moves = 0;
    for (turn, is_move) in turns {
        words.push(turn.clone());
        if *is_move {
            moves += 1;
            words.extend(notes.comments_after(moves).map(comment));
        }
    }
    words.push(format!("{ending}\n"));
    let mut width = 0;
    for word in words {
        if width > 0 {
            let wraps = width + word.len() >= 80;
            text.push(if wraps { '\n' } else { ' ' });
            width = if wraps { 0 } else { width + 1 };
        }
        text += &word;
        width = if word.ends_with('\n') { 0 } else { width + word.len() };
    }
    text
}
