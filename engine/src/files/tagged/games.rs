//! Cutting a file into games.

use outflank_words::{Message, narrow, say};

use super::tokens::{comment_length, first_line, tag, variation_length};
use crate::files::{Notes, RecordError, excerpt, newlines};

/// Far more than any game has. It bounds the memory that a file of anything else can take.
const MOST_ITEMS: usize = 100_000;

/// What differs between PGN and PDN.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// Whether a word ends a game.
    pub(crate) is_result: fn(&str) -> bool,
    /// Whether a line is somebody's words with no game in them.
    pub(crate) is_prose: fn(&str) -> bool,
}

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

/// The games of a text, each read when it is asked for.
pub(crate) fn split(text: &str, dialect: Dialect) -> impl Iterator<Item = TaggedGame<'_>> {
    let mut reader = Reader { rest: text, line: 1, last_line: 0, examined: 0, dialect };
    std::iter::from_fn(move || reader.game())
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
    /// The last line that held anything.
    last_line: usize,
    /// The last line that was looked at for prose.
    examined: usize,
    dialect: Dialect,
}

impl<'a> Reader<'a> {
    fn game(&mut self) -> Option<TaggedGame<'a>> {
        let mut game = TaggedGame::default();
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            let (rest, line) = (self.rest, self.line);
            let Some(first) = rest.chars().next() else { return (game.line != 0).then_some(game) };
            let length = match first {
                '%' | '#' => first_line(rest).len(),
                ';' => {
                    game.add(Item::Comment(&first_line(rest)[1..]), line);
                    first_line(rest).len()
                }
                '{' | '(' => game.add_bracketed(rest, first, line),
                _ if self.skips_prose(&game) => continue,
                '[' => {
                    let tag = tag(rest);
                    let name = tag.as_ref().map(|tag| tag.0);
                    if game.has_words || (name.is_some() && name == game.first_tag) {
                        return Some(game);
                    }
                    game.add_tag(tag, rest, line)
                }
                _ if game.has_result => return Some(game),
                _ => {
                    let end = rest.find(|c: char| c.is_whitespace() || "{([".contains(c));
                    let word = &rest[..end.unwrap_or(rest.len())];
                    game.add_word(word, line, self.dialect);
                    word.len()
                }
            };
            self.advance(length);
            self.last_line = self.line;
        }
    }

    /// Passes over the words of a message around the games: before the first, after a result, or
    /// after a blank line. A label such as `Moves:` goes too.
    fn skips_prose(&mut self, game: &TaggedGame<'_>) -> bool {
        let after_blank = game.has_words && self.line > self.last_line + 1;
        if self.examined == self.line || !(game.line == 0 || game.has_result || after_blank) {
            return false;
        }
        self.examined = self.line;
        let line = first_line(self.rest);
        let is_prose = |text: &str| !text.starts_with(['[', '*']) && (self.dialect.is_prose)(text);
        let label = || line.find(": ").filter(|&end| is_prose(&line[..end])).map(|end| end + 1);
        let length = if is_prose(line) { Some(line.len()) } else { label() };
        self.advance(length.unwrap_or(0));
        length.is_some()
    }

    fn advance(&mut self, length: usize) {
        self.line += newlines(&self.rest[..length]);
        self.rest = &self.rest[length..];
    }
}

impl<'a> TaggedGame<'a> {
    pub(crate) fn words(&self) -> impl Iterator<Item = &'a str> {
        (self.items.iter())
            .filter_map(|item| if let Item::Word(word, _) = item { Some(*word) } else { None })
    }

    const fn begin(&mut self, line: usize) {
        if self.line == 0 {
            self.line = line;
        }
    }

    fn add(&mut self, item: Item<'a>, line: usize) {
        if self.items.len() < MOST_ITEMS {
            self.items.push(item);
        } else if self.items.len() == MOST_ITEMS {
            let cause = say!("record-too-many-words", limit = MOST_ITEMS);
            self.items.push(Item::Fault(RecordError::new(cause).on_line(line)));
        }
    }

    fn add_fault(&mut self, cause: Message, line: usize) {
        self.begin(line);
        self.add(Item::Fault(RecordError::new(cause).on_line(line)), line);
    }

    /// Takes the comment or the variation at the start of the text, and returns its length.
    fn add_bracketed(&mut self, text: &'a str, bracket: char, line: usize) -> usize {
        let closed = if bracket == '{' { comment_length(text) } else { variation_length(text) };
        match closed {
            Ok(length) if bracket == '{' => self.add(Item::Comment(&text[1..length - 1]), line),
            Ok(_) => {}
            Err(_) => {
                self.has_words = true;
                self.add_fault(say!("record-never-closes", bracket), line);
            }
        }
        closed.unwrap_or_else(|length| length)
    }

    /// Takes what [`tag`] made of the text, and returns its length.
    fn add_tag(&mut self, tag: Option<(&'a str, String, usize)>, text: &str, line: usize) -> usize {
        self.begin(line);
        let Some((name, value, length)) = tag else {
            let written = first_line(text);
            let cause = if written.contains(']') {
                say!("record-no-tag", text = excerpt(written))
            } else {
                say!("record-tag-cut", text = excerpt(written))
            };
            self.add_fault(cause, line);
            return written.len();
        };
        self.first_tag.get_or_insert(name);
        if let Err(cause) = self.notes.read_tag(name, &value) {
            self.add_fault(cause, line);
        }
        length
    }

    fn add_word(&mut self, word: &'a str, line: usize, dialect: Dialect) {
        self.begin(line);
        self.has_words = true;
        let plain = narrow(word);
        if plain == "*" || (dialect.is_result)(&plain) {
            self.has_result = true;
            if plain != "*" && self.notes.tag("Result").is_none() {
                self.notes.set_tag("Result", &plain);
            }
        } else if !word.starts_with('$') {
            // `$4` and `??` are a commentator's marks.
            self.add(Item::Word(word.trim_end_matches(['!', '?', '！', '？']), line), line);
        }
    }
}
