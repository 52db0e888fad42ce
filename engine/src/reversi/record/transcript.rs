//! Move lists as lines of text, alone or among the words of a message. A game may be one line or
//! several, and only the moves can tell.

use std::borrow::Cow;

use super::builder::Builder;
use super::fields::{self, Fields};
use super::game_record::Found;
use super::line::{Line, is_moves_heading, opens_with_move};
use super::runs::SURELY_A_GAME;
use super::{board, link, obf};
use crate::files::is_square;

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
        let mut text = Cow::from(text);
        while let Some((_, rest)) = lines.next_if(|next| is_cut_in_a_move(&text, next.1)) {
            let whole = text.to_mut();
            whole.truncate(whole.trim_end_matches('=').len());
            *whole += rest.trim_start();
        }
        reader.read_line(at, &text, lines.peek().map_or("", |next| next.1));
    }
    if let Some(mut last) = reader.game {
        reader.fields.give_to(&mut last);
        (reader.found)(last.finish());
    }
}

/// Mail wraps a long word wherever the margin falls, and may mark the place with `=`.
fn is_cut_in_a_move(line: &str, next: &str) -> bool {
    match (line.trim_end_matches('=').as_bytes(), next.trim_start().as_bytes()) {
        (&[.., a, b, column], &[row, ref after @ ..]) => {
            let goes_on = after.get(..2).map_or(after.is_empty(), is_square);
            is_square(&[a, b]) && is_square(&[column, row]) && goes_on
        }
        _ => false,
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
        if text.trim().is_empty() {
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
        let is_next = self.number.is_some_and(|last| line.number == last.checked_add(1))
            && self.open_game().is_some();
        if line.count > 0 {
            let is_later = is_next || is_going_on;
            line.has_stray_word(is_later) && (is_later || line.number.is_some() || line.is_game())
        } else if line.number.is_some() {
            is_next && matches!(line.words, 1 | 2)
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
        let goes_on =
            |game| self.is_wrapped || ((line.count > 1 || line.is_game()) && line.fit(game).1);
        let is_mention = self.has_prose && line.count == 1 && line.words > 0;
        let is_mention = is_mention && line.number.is_none() && line.legal_from_opening() == 0;
        (line.is_game() && !is_mention)
            || (line.label.is_empty() && self.open_game().is_some_and(goes_on))
    }

    fn add(&mut self, at: usize, line: &Line<'_>) {
        let is_open = (!self.is_closed || line.number.is_some()) && line.label.is_empty();
        let is_result = line.count == 0 && line.result.is_some();
        // A game may be broken into paragraphs, but so many moves fit another one by no chance.
        let is_long = line.count >= SURELY_A_GAME && line.label.is_empty();
        let is_paragraph = |game| is_long && line.legal_from_opening() < 3 && line.fit(game).1;
        let continues = |game| {
            is_result || if is_open { self.continues(game, line) } else { is_paragraph(game) }
        };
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
