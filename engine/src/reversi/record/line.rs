//! A line of text or a table's cell, taken apart: a number, a label, moves, a result, a remark.

use std::ops::Range;

use outflank_words::{narrow, narrow_char};

use super::builder::{Builder, larger_board_squares};
use super::runs::{self, Kind, SURELY_A_GAME, Word};
use crate::Color;
use crate::files::is_square;
use crate::reversi::parse_moves;

/// Whether the first word, after any number, is a move.
pub(super) fn opens_with_move(text: &str) -> bool {
    let first = runs::words(text).find(|word| word.kind != Kind::Number);
    first.is_some_and(|word| word.moves() > 0)
        && parse_moves(text).next().is_some_and(|first| first.is_ok())
}

/// `47-17`, `1-0` or `1/2-1/2`.
pub(super) fn is_result(word: &str) -> bool {
    let is_score = |part: &str| matches!(part, "1/2" | "½") || part.parse::<u8>().is_ok();
    word.split_once(['-', ':', '–', 'ー'])
        .is_some_and(|(black, white)| is_score(black) && is_score(white))
}

pub(super) fn is_moves_heading(text: &str) -> bool {
    let heading = narrow(text).trim().trim_matches(['"', ':']).to_ascii_lowercase();
    let words = || heading.split(['_', ' ']);
    words().count() <= 2
        && !heading.contains(|c: char| c.is_ascii_digit())
        && words().any(|word| matches!(word, "moves" | "transcript" | "movelist" | "棋譜"))
}

#[derive(Debug, Default)]
pub(super) struct Line<'a> {
    /// The number that it opens with.
    pub(super) number: Option<usize>,
    /// The words before the moves.
    pub(super) label: &'a str,
    moves: String,
    /// How many moves there seem to be, mistyped ones included.
    pub(super) count: usize,
    /// Logistello writes `+` before each of Black's moves, and `-` before White's.
    signed: Option<&'a str>,
    pub(super) result: Option<String>,
    /// The words after the moves.
    after: &'a str,
    /// How many words stand before and after the moves.
    pub(super) words: usize,
    /// What follows `#` or `%`.
    comment: &'a str,
}

impl<'a> Line<'a> {
    /// For where only moves belong, so that the first word must be one.
    pub(super) fn plain(text: &'a str) -> Self {
        Self::parse(text, false)
    }

    pub(super) fn among_words(text: &'a str) -> Self {
        Self::parse(text, true)
    }

    fn parse(text: &'a str, may_have_label: bool) -> Self {
        let (text, comment) = split_comment(text);
        if let Some(result) = result(text) {
            return Self { result: Some(result), comment, ..Self::default() };
        }
        let mut words: Vec<Word> = runs::words(text).collect();
        let number = words.first().and_then(|first| leading_number(text, first));
        words.drain(..usize::from(number.is_some()));
        let mut line = Self { number, comment, words: words.len(), ..Self::default() };
        let found = runs::moves_among(text, &words, |rest| legal_from_opening(&spaced(rest)) > 2);
        let found = match found {
            found if may_have_label => found,
            found => words.first().map(|_| 0..found.map_or(1, |found| found.end)),
        };
        if let Some(found) = found {
            line.take(text, &words, found);
        }
        line
    }

    fn take(&mut self, text: &'a str, words: &[Word], mut found: Range<usize>) {
        self.count = words[found.clone()].iter().map(Word::moves).sum();
        let is_spaced = words[found.clone()].iter().all(|word| word.moves() < 3);
        let mut after;
        (self.result, after) = split_result(&text[words[found.end - 1].span.end..]);
        // One more word, hard by the moves, is a mistyped move unless it looks like a name.
        if let Some(last) = runs::words(after).next().filter(|_| self.count < 60)
            && matches!(&*narrow(&after[..last.span.start]), " " | "," | ", " | ";" | "\t" | "-")
            && after[last.span.end..].trim().is_empty()
            && match last.kind {
                Kind::Short => true,
                Kind::Number => is_spaced,
                _ => is_spaced && found.start == 0 && after.trim().starts_with(is_small_letter),
            }
            && words.get(found.end).is_some_and(|next| next.kind == last.kind)
        {
            (found.end, after) = (found.end + 1, "");
        }
        let span = words[found.start].span.start..words[found.end - 1].span.end;
        let label_start = words.first().map_or(0, |first| first.span.start);
        self.label = text[label_start..span.start].trim();
        self.after = after.trim_matches(|c: char| c.is_whitespace() || "\"',;:.|-–—".contains(c));
        self.words = found.start + runs::words(self.after).count();
        self.moves = spaced(&text[span.clone()]);
        self.signed = (span.start.checked_sub(1))
            .and_then(|sign| text.get(sign..span.end))
            .filter(|moves| moves.starts_with('+'))
            .filter(|moves| moves.get(3..).is_some_and(|next| next.trim_start().starts_with('-')));
    }

    /// Whether the line holds a game by itself, and does not only mention some squares.
    pub(super) fn is_game(&self) -> bool {
        let is_introduced = self.label.is_empty() || narrow(self.label).ends_with(':');
        let is_short = self.number.is_some() || self.words <= 1 || self.count > 2;
        let is_run_together = self.count > 1 && !self.moves.contains([' ', ',']);
        // Three legal moves are no accident, and two are none when something else points to a game.
        let enough = if is_introduced || is_run_together || self.count > 3 { 2 } else { 3 };
        self.count > 0
            && (self.count >= SURELY_A_GAME.min(2 * self.words)
                || (self.label.is_empty() && is_short)
                || is_moves_heading(self.label)
                || (is_introduced && self.after.is_empty() && self.count > 2)
                || self.legal_from_opening() >= enough)
    }

    /// Whether the only word before the moves is likelier a mistyped move than a label. No second
    /// move can open a game, but a later one can.
    pub(super) fn has_stray_word(&self, is_later: bool) -> bool {
        let enough = if is_later { self.count.min(3) } else { 1 };
        let is_spaced = self.moves.contains([' ', ',']);
        runs::words(self.label).count() == 1
            && !narrow(self.label).ends_with(':')
            && ((is_spaced && self.legal_from_opening() < enough)
                || (is_later && self.count == 1 && self.after.is_empty()))
    }

    pub(super) fn legal_from_opening(&self) -> usize {
        legal_from_opening(&self.moves)
    }

    /// How many of its words read as moves, legal or not, before one does not.
    pub(super) fn written_moves(&self) -> usize {
        if self.count == 0 { 0 } else { parse_moves(&self.moves).flatten().count() }
    }

    /// How many of its moves can be played after these, and whether that is all of them.
    pub(super) fn fit(&self, game: &Builder) -> (usize, bool) {
        let mut trial = game.trial();
        trial.play_text(&self.moves);
        (trial.moves() - game.moves(), !trial.has_failed())
    }

    pub(super) fn add_to(&self, builder: &mut Builder) {
        let is_first = builder.moves() == 0;
        if !is_moves_heading(self.label) {
            builder.comment(self.label.trim_end_matches(|c: char| c.is_ascii_punctuation()));
        }
        match self.signed {
            Some(moves) => play_signed(moves, builder),
            None => builder.play_text(&self.moves),
        }
        builder.blame_board_size(larger_board_squares(&self.moves));
        // Lists of openings give each line's name after it.
        let is_name = is_first && self.label.is_empty() && self.result.is_none();
        let is_name = is_name && self.count < 40 && !builder.is_over() && !builder.has_failed();
        if is_name && self.after.starts_with(|c: char| c.is_ascii_uppercase() || c >= 'À') {
            builder.tag("Opening", self.after);
        } else if self.signed.is_none() && runs::words(self.after).next().is_some() {
            builder.comment(self.after);
        }
        builder.comment(self.comment);
        if let Some(result) = self.result.as_ref().filter(|&result| result != "*") {
            builder.tag("Result", result);
        }
    }
}

const fn is_small_letter(character: char) -> bool {
    narrow_char(character).is_ascii_lowercase()
}

fn legal_from_opening(moves: &str) -> usize {
    let mut trial = Builder::default();
    trial.play_text(moves);
    trial.moves()
}

fn play_signed(moves: &str, builder: &mut Builder) {
    let signs = moves.chars().filter(|sign| matches!(sign, '+' | '-'));
    for (sign, word) in signs.zip(moves.split(['+', '-']).skip(1)) {
        builder.play_word(word.trim(), Some(if sign == '+' { Color::Black } else { Color::White }));
    }
}

/// A comment starts a line or follows a move. `Game #3: f5d6c3` has none.
fn split_comment(text: &str) -> (&str, &str) {
    let is_mark = |character: char| matches!(narrow_char(character), '#' | '%');
    let has_square = |text: &str| narrow(text).as_bytes().windows(2).any(is_square);
    let is_bare = |text: &str| text.trim().is_empty() || result(text).is_some();
    (text.split_once(is_mark))
        .filter(|(before, _)| has_square(before) || is_bare(before))
        .unwrap_or((text, ""))
}

fn leading_number(text: &str, first: &Word) -> Option<usize> {
    let mut after = text[first.span.end..].chars().map(narrow_char);
    let mark = after.next().filter(|&mark| ".):,;|\t …。".contains(mark))?;
    let is_time = mark == ':' && after.next().is_some_and(|next| next.is_ascii_digit());
    let is_numbered = first.kind == Kind::Number && !is_time;
    narrow(&text[first.span.clone()]).parse().ok().filter(|_| is_numbered)
}

fn result(word: &str) -> Option<String> {
    let word = narrow(word);
    let word = word.trim_matches(|c: char| c.is_whitespace() || "()\"',;.".contains(c));
    let is_margin = word.starts_with(['+', '-']) && word.parse::<i8>().is_ok();
    (word == "*" || is_margin || is_result(word)).then(|| word.to_owned())
}

/// Takes a result from either end of what follows the moves.
fn split_result(after: &str) -> (Option<String>, &str) {
    let trimmed = after.trim_start_matches(|c: char| c.is_whitespace() || ":,;\"".contains(c));
    let (first, rest) = trimmed.split_once(char::is_whitespace).unwrap_or((trimmed, ""));
    let (before, last) = after.trim_end().rsplit_once(char::is_whitespace).unwrap_or(("", ""));
    match (result(first), result(last)) {
        (_, Some(result)) => (Some(result), before),
        (Some(result), None) => (Some(result), rest),
        (None, None) => (None, after),
    }
}

/// `f5-d6`, `f5→d6` and `f5! d6?` are two moves each, but `--` is a pass.
fn spaced(text: &str) -> String {
    let text = narrow(text);
    let is_gap = |(at, character): (usize, char)| match character {
        '-' => !text[..at].ends_with('-') && !text[at..].starts_with("--"),
        _ => "!?\"|/>–—ー・→●○".contains(character),
    };
    text.char_indices().map(|found| if is_gap(found) { ' ' } else { found.1 }).collect()
}
