//! The squares that a text names.

use crate::markdown::{Segment, segments};
use crate::values::GameKind;

/// A word that names some squares.
pub(crate) struct Mention<'a> {
    pub(crate) word: &'a str,
    pub(crate) squares: Vec<String>,
    /// In ASCII and set apart from other letters. Format 1 first saw no others.
    pub(crate) is_plain: bool,
}

/// Among the words that the author vouches for: those outside facts and link addresses.
pub(crate) fn in_prose(game: GameKind, text: &str) -> impl Iterator<Item = Mention<'_>> {
    let own = segments(text)
        .filter_map(|segment| if let Segment::Words(words) = segment { Some(words) } else { None });
    own.flat_map(outside_addresses).flat_map(move |words| in_text(game, words))
}

pub(crate) fn in_text(game: GameKind, text: &str) -> impl Iterator<Item = Mention<'_>> {
    // Japanese and Chinese put no spaces around a square.
    let is_unspaced = |letter: char| letter >= '\u{2e80}' && !('－'..='ｚ').contains(&letter);
    runs_with_a_number(text)
        .flat_map(move |run| run.split(is_unspaced).map(move |word| (word, run)))
        .map(move |(word, run)| {
            let is_plain = run.chars().all(|letter| letter.is_ascii() || letter == '–');
            Mention { word, squares: squares_in(game, word), is_plain }
        })
        .filter(|mention| !mention.squares.is_empty())
}

/// Stretches of letters, numbers and dashes. Most words have no number, so that is sought first.
fn runs_with_a_number(mut text: &str) -> impl Iterator<Item = &str> {
    let is_in_run = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '–' | '－');
    std::iter::from_fn(move || {
        let (before, after) = text.split_at(first_numeral(text)?);
        let start = before.trim_end_matches(is_in_run).len();
        let run = &text[start..text.len() - after.trim_start_matches(is_in_run).len()];
        text = &text[start + run.len()..];
        Some(run)
    })
}

/// Where the first numeral of any script is.
pub fn first_numeral(text: &str) -> Option<usize> {
    let may_be_one = |byte: u8| byte.is_ascii_digit() | !byte.is_ascii();
    // With no early way out, the compiler checks many bytes at once.
    let is_bare =
        |bytes: &&[u8; 16]| !bytes.iter().fold(false, |found, &byte| found | may_be_one(byte));
    let skipped = 16 * text.as_bytes().as_chunks().0.iter().take_while(is_bare).count();
    Some(skipped + text[skipped..].find(char::is_numeric)?)
}

/// Those of a square, a run, a Checkers move, or moves run together.
fn squares_in(game: GameKind, word: &str) -> Vec<String> {
    let is_count = game == GameKind::Reversi && word.bytes().all(|byte| byte.is_ascii_digit());
    if is_count || !word.contains(char::is_numeric) {
        return Vec::new();
    }
    let read = |part: &str| game.squares(part).unwrap_or_default();
    let mut squares = read(word);
    if squares.is_empty() {
        for part in word.split(['-', '–', '－', 'x', 'X', 'ｘ', 'Ｘ']) {
            let moves = game.split_moves(part);
            if moves.len() > 1 && moves.iter().all(|(_, reading)| reading.is_ok()) {
                squares.extend(moves.into_iter().flat_map(|(span, _)| read(&part[span])));
            } else {
                squares.extend(read(part));
            }
        }
    }
    squares.into_iter().map(|(_, name)| name).collect()
}

fn outside_addresses(text: &str) -> impl Iterator<Item = &str> {
    let mut parts = text.split("](");
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| part.split_once(')').map_or(part, |(_, after)| after)))
}
