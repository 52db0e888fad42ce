//! Move lists as lines of text, alone or among the words of a message. A game may be one line or
//! several, and only the moves can tell.

use super::builder::Builder;
use super::fields::{self, Fields};
use super::game_record::Found;
use super::line::{Line, is_moves_heading, opens_with_move};
use super::{board, link, obf};

pub(super) fn read(text: &str, found: Found<'_>) {
    let mut reader = Reader {
        found,
        game: None,
        fields: Fields::default(),
        number: None,
        is_closed: true,
        is_apart: false,
        is_wrapped: false,
        has_prose: false,
    };
    let mut lines = (1..).zip(text.lines()).peekable();
    while let Some((at, text)) = lines.next() {
        reader.read_line(at, text, lines.peek().map_or("", |next| next.1));
    }
    if let Some(mut last) = reader.game {
        reader.fields.give_to(&mut last);
        (reader.found)(last.finish());
    }
}

struct Reader<'a> {
    found: Found<'a>,
    /// The last game, which may have more lines to come.
    game: Option<Builder>,
    fields: Fields,
    /// The number that the last line of moves opened with.
    number: Option<usize>,
    /// Whether a blank line or a result has followed the last game.
    is_closed: bool,
    /// Whether a blank line has.
    is_apart: bool,
    /// Whether the last game runs over several lines.
    is_wrapped: bool,
    /// Whether the file is more than a list of games.
    has_prose: bool,
}

impl Reader<'_> {
    fn read_line(&mut self, at: usize, text: &str, next: &str) {
        if text.trim_matches(|c: char| c.is_whitespace() || c == '>').is_empty() {
            (self.is_closed, self.is_apart) = (true, true);
        } else if board::opens_with_board(text) {
            self.begin(obf::game(obf::read_line(at, text)));
            self.is_closed = true;
        } else if let Some(link) = link::find(text) {
            self.begin(link::game(at, link));
            self.is_closed = true;
        } else if let Some(fields) = fields::parse(text) {
            for field in fields {
                self.fields.add(field, self.game.as_mut(), self.is_apart);
            }
            self.has_prose = true;
        } else {
            let line = Line::among_words(text);
            if self.has_slip(&line, text, next) {
                self.add(at, &Line::plain(text));
            } else if self.holds_moves(&line) {
                self.add(at, &line);
            } else if line.words > 0 && !is_moves_heading(text) {
                self.has_prose = true;
            }
        }
    }

    fn open_game(&self) -> Option<&Builder> {
        self.game.as_ref().filter(|game| !self.is_closed && !game.is_over())
    }

    /// Whether the line opens with a word where only a move can stand.
    fn has_slip(&self, line: &Line<'_>, text: &str, next: &str) -> bool {
        let is_going_on = self.is_wrapped && self.open_game().is_some();
        if line.count > 0 {
            line.has_stray_word() && (line.is_game() || line.number.is_some() || is_going_on)
        } else if line.number.is_some() {
            let is_next = self.number.is_some_and(|last| line.number == last.checked_add(1));
            is_next && self.open_game().is_some() && matches!(line.words, 1 | 2)
        } else {
            let is_in_list = self.game.is_some() && !self.is_apart && !self.has_prose;
            line.words == 1
                && !is_moves_heading(text)
                && ((is_going_on && text.trim().chars().count() <= 3)
                    || (is_in_list && opens_with_move(next)))
        }
    }

    fn holds_moves(&self, line: &Line<'_>) -> bool {
        if line.count == 0 {
            return line.result.is_some() && !self.is_closed;
        }
        // The last moves of a game may share their line with the next sentence.
        let goes_on = |game| self.is_wrapped || (line.count > 1 && line.fit(game).1);
        line.is_game() || (line.label.is_empty() && self.open_game().is_some_and(goes_on))
    }

    fn add(&mut self, at: usize, line: &Line<'_>) {
        let is_open = (!self.is_closed || line.number.is_some()) && line.label.is_empty();
        let is_result = line.count == 0 && line.result.is_some();
        let continues = |game| is_result || (is_open && self.continues(game, line));
        if self.game.as_ref().is_some_and(continues) {
            self.is_wrapped = true;
        } else {
            self.begin(Builder::on_line(at));
        }
        if let Some(game) = &mut self.game {
            game.line = Some(at);
            line.add_to(game);
        }
        (self.number, self.is_closed, self.is_apart) = (line.number, line.result.is_some(), false);
    }

    fn continues(&self, game: &Builder, line: &Line<'_>) -> bool {
        if line.number == Some(1) || (game.is_over() && line.number.is_none()) {
            return false;
        }
        let (as_new, is_game) = line.fit(&Builder::default());
        let (as_rest, is_rest) = line.fit(game);
        match (line.number, self.is_wrapped) {
            // The numbers count moves, unless they count whole games.
            (Some(_), _) => as_new < 3 || as_rest >= as_new,
            (None, true) => is_rest || (as_new < 3 && (game.has_failed() || as_rest >= as_new)),
            (None, false) => is_rest && !is_game,
        }
    }

    fn begin(&mut self, mut game: Builder) {
        self.fields.give_to(&mut game);
        if let Some(last) = self.game.replace(game) {
            (self.found)(last.finish());
        }
        (self.number, self.is_apart, self.is_wrapped) = (None, false, false);
    }
}
