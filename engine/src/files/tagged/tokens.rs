//! How far a tag, a comment or a variation runs.

use crate::files::notes::is_in_name;

/// Whether a line opens with a tag, whole or not.
pub(crate) fn opens_with_tag(line: &str) -> bool {
    line.trim_start().strip_prefix('[').is_some_and(|inside| {
        let after_name = inside.trim_start().trim_start_matches(is_in_name);
        after_name.len() < inside.len() && after_name.trim_start().starts_with(['"', '“'])
    })
}

pub(super) fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// The tag at the start of the text, and its length.
pub(super) fn tag(text: &str) -> Option<(&str, String, usize)> {
    let is_space = |character: char| character.is_whitespace() && character != '\n';
    let inside = text[1..].trim_start_matches(is_space);
    let (name, after_name) = inside.split_at(inside.find(|c| !is_in_name(c))?);
    let mut rest = after_name.trim_start_matches(is_space).strip_prefix(['"', '“'])?.chars();
    let mut value = String::new();
    let closing = if after_name.trim_start().starts_with('"') { '"' } else { '”' };
    loop {
        match rest.next().filter(|&character| character != '\n')? {
            '\\' if rest.as_str().starts_with(['"', '\\']) => value.extend(rest.next()),
            // Few programs escape the quotes of a nickname, so only `"]` ends the value.
            quote if quote == closing => {
                match rest.as_str().trim_start_matches(' ').strip_prefix(']') {
                    Some(after) => return Some((name, value, text.len() - after.len())),
                    None => value.push(quote),
                }
            }
            character => value.push(character),
        }
    }
}

/// The length of the comment at the start. If it never closes, the length up to the next game.
pub(super) fn comment_length(text: &str) -> Result<usize, usize> {
    for (at, character) in text.char_indices() {
        match character {
            '}' => return Ok(at + 1),
            '\n' if opens_with_tag(first_line(&text[at + 1..])) => return Err(at),
            _ => {}
        }
    }
    Err(text.len())
}

pub(super) fn variation_length(text: &str) -> Result<usize, usize> {
    let (mut depth, mut in_comment) = (0_usize, false);
    for (at, character) in text.char_indices() {
        match character {
            '{' | '}' => in_comment = character == '{',
            '(' if !in_comment => depth += 1,
            ')' if !in_comment && depth == 1 => return Ok(at + 1),
            ')' if !in_comment => depth -= 1,
            '\n' if opens_with_tag(first_line(&text[at + 1..])) => return Err(at),
            _ => {}
        }
    }
    Err(text.len())
}
