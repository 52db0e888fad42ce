//! The syntax that PGN and PDN share: `[Name "value"]` tags, then words, `{comments}` and
//! `(variations)`, then perhaps a result. Variations are passed over.

use super::notes::is_in_name;
use super::{Notes, RecordError, excerpt};

/// One game, before anything is known of its moves.
#[derive(Debug, Default)]
pub(crate) struct TaggedGame<'a> {
    pub(crate) line: usize,
    pub(crate) notes: Notes,
    pub(crate) items: Vec<Item<'a>>,
    first_tag: Option<&'a str>,
    has_words: bool,
    has_result: bool,
}

#[derive(Debug)]
pub(crate) enum Item<'a> {
    /// Anything between spaces, and its line.
    Word(&'a str, usize),
    Comment(&'a str),
    Fault(RecordError),
}

/// Whether a line opens with a tag, whole or not.
pub(crate) fn opens_with_tag(line: &str) -> bool {
    line.trim_start().strip_prefix('[').is_some_and(|inside| {
        let after_name = inside.trim_start().trim_start_matches(is_in_name);
        after_name.len() < inside.len() && after_name.trim_start().starts_with(['"', '“'])
    })
}

/// Cuts a file into games. `is_result` knows the words that end one.
pub(crate) fn split(text: &str, is_result: fn(&str) -> bool) -> Vec<TaggedGame<'_>> {
    let mut games = Vec::new();
    let mut game = TaggedGame::default();
    let (mut rest, mut line) = (text, 1);
    while let Some(first) = rest.chars().next() {
        let fault = |cause: &str| Item::Fault(RecordError::new(cause).on_line(line));
        let begin = |game: &mut TaggedGame<'_>| {
            if game.line == 0 {
                game.line = line;
            }
        };
        let length = match first {
            _ if first.is_whitespace() => first.len_utf8(),
            '%' | '#' => first_line(rest).len(),
            ';' => {
                game.items.push(Item::Comment(&first_line(rest)[1..]));
                first_line(rest).len()
            }
            '{' | '(' => {
                let closed =
                    if first == '{' { comment_length(rest) } else { variation_length(rest) };
                match closed {
                    Ok(length) if first == '{' => {
                        game.items.push(Item::Comment(&rest[1..length - 1]))
                    }
                    Ok(_) => {}
                    Err(_) => {
                        begin(&mut game);
                        game.has_words = true;
                        game.items.push(fault(&format!(
                            "the game is cut off: this `{first}` never closes"
                        )));
                    }
                }
                closed.unwrap_or_else(|length| length)
            }
            '[' => {
                let tag = tag(rest);
                let name = tag.as_ref().map(|tag| tag.0);
                if game.has_words || (name.is_some() && name == game.first_tag) {
                    games.push(std::mem::take(&mut game));
                }
                begin(&mut game);
                game.first_tag = game.first_tag.or(name);
                if let Some((name, value, length)) = tag {
                    game.notes.set_tag(name, &value);
                    length
                } else {
                    let (written, shown) = (first_line(rest), excerpt(first_line(rest)));
                    game.items.push(fault(&if written.contains(']') {
                        format!("`{shown}` is not a tag such as [Black \"Name\"]")
                    } else {
                        format!("the tag `{shown}` is cut off")
                    }));
                    written.len()
                }
            }
            _ => {
                let end = rest.find(|c: char| c.is_whitespace() || matches!(c, '{' | '(' | '['));
                let written = &rest[..end.unwrap_or(rest.len())];
                if game.has_result {
                    games.push(std::mem::take(&mut game));
                }
                begin(&mut game);
                game.add_word(written, line, is_result);
                written.len()
            }
        };
        line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        rest = &rest[length..];
    }
    if game.line != 0 {
        games.push(game);
    }
    games
}

impl<'a> TaggedGame<'a> {
    fn add_word(&mut self, word: &'a str, line: usize, is_result: fn(&str) -> bool) {
        self.has_words = true;
        if word == "*" || is_result(word) {
            self.has_result = true;
            if word != "*" && self.notes.tag("Result").is_none() {
                self.notes.set_tag("Result", word);
            }
        } else if !word.starts_with('$') {
            // `$4` and `??` are a commentator's marks.
            self.items.push(Item::Word(word.trim_end_matches(['!', '?']), line));
        }
    }
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// The tag at the start of the text, and its length.
fn tag(text: &str) -> Option<(&str, String, usize)> {
    let inside = text[1..].trim_start_matches([' ', '\t']);
    let (name, after_name) = inside.split_at(inside.find(|c| !is_in_name(c) || c == '“')?);
    let mut rest = after_name.trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?.chars();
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
fn comment_length(text: &str) -> Result<usize, usize> {
    for (at, character) in text.char_indices() {
        match character {
            '}' => return Ok(at + 1),
            '\n' if opens_with_tag(first_line(&text[at + 1..])) => return Err(at),
            _ => {}
        }
    }
    Err(text.len())
}

fn variation_length(text: &str) -> Result<usize, usize> {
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

/// Writes one game. `turns` holds each turn's text, and whether it is a move rather than a skip.
pub(crate) fn write(
    notes: &Notes,
    start: Option<&str>,
    turns: &[(String, bool)],
    result: &str,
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

    // Braces have no escape, but a comment may also run from `;` to the end of its line.
    let comments = |moves| {
        let written =
            |c: &str| if c.contains('}') { format!("; {c}\n") } else { format!("{{{c}}}") };
        notes.comments_after(moves).map(written)
    };
    let mut words: Vec<String> = comments(0).collect();
    let mut moves = 0;
    for (index, (turn, is_move)) in turns.iter().enumerate() {
        words.push(if index % 2 == 0 {
            format!("{}. {turn}", index / 2 + 1)
        } else {
            turn.clone()
        });
        if *is_move {
            moves += 1;
            words.extend(comments(moves));
        }
    }
    words.push(format!("{result}\n"));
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
