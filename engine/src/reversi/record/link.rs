//! A link to the explorer, or any other that has `moves=`.

use outflank_words::say;

use super::board;
use super::builder::Builder;

/// The fields of the first such link in a line.
pub(super) fn find(line: &str) -> Option<&str> {
    let is_ours = |field: &str| field.starts_with("moves=") || field.starts_with("board=");
    let words = line.split(|c: char| c.is_whitespace() || "<>\"".contains(c));
    let mut links = words.map(|word| word.rsplit(['#', '?']).next().unwrap_or(word));
    let link = links.find(|fields| fields.split('&').any(is_ours))?;
    Some(link.trim_end_matches(['.', ',', '!', ')']))
}

/// The main line, with its start and its names.
pub(super) fn game(line: usize, link: &str) -> Builder {
    let mut builder = Builder::on_line(line);
    let mut moves = String::new();
    for (name, value) in form_urlencoded::parse(link.as_bytes()) {
        match &*name {
            "v" if value != "1" => builder.fail(say!("record-newer-link")),
            "board" => match board::parse(&value) {
                Ok((setup, _)) => builder.start_from(setup),
                Err(cause) => builder.fail(cause),
            },
            "moves" => moves = main_line(&value),
            "black" => builder.tag("Black", &value),
            "white" => builder.tag("White", &value),
            "event" => builder.tag("Event", &value),
            _ => {}
        }
    }
    builder.play_text(&moves);
    builder
}

fn main_line(moves: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |character: &char| {
        depth += usize::from(*character == '(');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(*character == ')'));
        is_outside
    };
    moves.chars().filter(is_outside).collect()
}
