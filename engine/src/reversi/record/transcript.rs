//! Move lists as lines of text. A game may be one line or several, and only the moves can tell.

use super::builder::{Builder, larger_board_squares};
use super::{Record, RecordError, board, obf, pgn, table};
use crate::reversi::parse_moves;

pub(super) fn opens_with_move(text: &str) -> bool {
    parse_moves(text).next().is_some_and(|first| first.is_ok())
}

/// A line or a table's cell, taken apart.
pub(super) struct Line<'a> {
    /// The number that it opens with.
    number: Option<usize>,
    pub(super) moves: String,
    result: Option<&'a str>,
    remark: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let (text, remark) = text.split_once(['#', '%']).unwrap_or((text, ""));
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"',;".contains(c));
        let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = after_number.starts_with(['.', ')', ':', ' ', '\t', ',', ';']);
        let number = text[..text.len() - after_number.len()].parse().ok().filter(|_| is_numbered);
        let text = number.map_or(text, |_| after_number.trim_start_matches(['.', ')', ':']));

        let (before, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        let last = last.trim_matches(['(', ')']);
        let is_margin = last.starts_with(['+', '-']) && last.parse::<i8>().is_ok();
        let result = (last == "*" || is_margin || pgn::is_result(last)).then_some(last);
        let text = if result.is_some() { before } else { text };

        // `f5-d6` and `f5! d6?` are two moves each, but `--` is a pass.
        let mut moves = String::with_capacity(text.len());
        for (at, character) in text.char_indices() {
            let is_dash =
                character == '-' && !text[..at].ends_with('-') && !text[at..].starts_with("--");
            let is_mark = matches!(character, '!' | '?') && at > 0;
            moves.push(if is_dash || is_mark || character == '"' { ' ' } else { character });
        }
        Self { number, moves, result, remark }
    }

    pub(super) fn add_to(&self, builder: &mut Builder) {
        builder.play_text(&self.moves);
        builder.blame_board_size(larger_board_squares(&self.moves));
        builder.comment(self.remark);
        if let Some(result) = self.result.filter(|&result| result != "*") {
            builder.notes().set_tag("Result", result);
        }
    }

    /// How many of its moves can be played after these, and whether that is all of them.
    fn fit(&self, game: &Builder) -> (usize, bool) {
        let mut trial = game.clone();
        trial.play_text(&self.moves);
        (trial.moves() - game.moves(), !trial.has_failed())
    }

    /// Whether the line carries on a game, which may already be `wrapped` over several lines.
    fn continues(&self, game: &Builder, wrapped: bool) -> bool {
        let is_over = game.record.game.position().turn().is_none();
        if self.number == Some(1) || (is_over && self.number.is_none()) {
            return false;
        }
        let (as_new, is_game) = self.fit(&Builder::default());
        let (as_rest, is_rest) = self.fit(game);
        match (self.number, wrapped) {
            // The numbers count moves, unless they count whole games.
            (Some(_), _) => as_new < 3 || as_rest >= as_new,
            (None, true) => is_rest || (as_new < 3 && (game.has_failed() || as_rest >= as_new)),
            (None, false) => is_rest && !is_game,
        }
    }
}

/// The heading of a single column of games, or of a score sheet's two columns of moves.
fn is_heading(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let names_sides = lower.contains("black") && lower.contains("white");
    table::is_moves_heading(text) || (names_sides && !text.contains(|c: char| c.is_ascii_digit()))
}

pub(super) fn read(text: &str) -> Vec<Record> {
    let mut games: Vec<Builder> = Vec::new();
    // Whether the last game has been closed by a blank line or a result, and whether it is wrapped.
    let (mut closed, mut wrapped) = (true, false);
    for (number, text) in (1..).zip(text.lines()) {
        if board::opens_with_board(text) {
            let position = obf::read_line(number, text);
            let position = position.map_err(|cause| RecordError::new(cause).on_line(number));
            games.push(Builder::from_position(position));
            closed = true;
            continue;
        }
        let line = Line::parse(text);
        let is_empty = line.moves.trim().is_empty();
        if (is_empty && (closed || line.result.is_none())) || is_heading(text) {
            closed |= text.trim().is_empty();
            continue;
        }
        let is_open = !closed || line.number.is_some();
        wrapped =
            games.last().is_some_and(|game| is_empty || is_open && line.continues(game, wrapped));
        if !wrapped {
            games.push(Builder::on_line(number));
        }
        if let Some(game) = games.last_mut() {
            game.line = Some(number);
            line.add_to(game);
        }
        closed = line.result.is_some();
    }
    games.into_iter().map(|game| game.record).collect()
}
