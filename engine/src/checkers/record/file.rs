//! Telling draughts from Reversi, and reading its games.

use outflank_words::narrow;

use super::game_record::Record;
use super::moves::{play, routes};
use super::notation::{is_result, lettered_row, numbers, words};
use super::start::{game_type, start};
use crate::checkers::Game;
use crate::checkers::notation::is_joiner;
use crate::files::tagged::{self, Dialect, Item, TaggedGame};
use crate::files::{RecordError, decode, head, is_square, tidy};

const PDN: Dialect = Dialect { is_result, is_prose };

/// Whether a file holds draughts rather than Reversi. PDN and PGN differ only in what they say.
pub fn is_pdn(bytes: &[u8]) -> bool {
    holds_draughts(&tidy(&decode(&bytes[..bytes.len().min(1 << 17)])))
}

pub(crate) fn holds_draughts(text: &str) -> bool {
    let text = head(text);
    let (mut draughts, mut other) = (0, 0);
    for game in tagged::split(text, Dialect { is_prose: |_| false, ..PDN }) {
        let has_fen = game.notes.tag("FEN").is_some_and(|fen| fen.contains(':'));
        let has_type = game_type(&game.notes).is_some_and(|number| (20..50).contains(&number));
        draughts += usize::from(has_fen || has_type);
        let words = words(&game);
        let squares = |word: &str| word.as_bytes().windows(2).filter(|p| is_square(p)).count();
        // No game of Reversi keeps to the dark squares.
        let mut lettered = words.iter().filter(|word| squares(&word.text) > 0);
        if has_type || lettered.all(|word| lettered_row(&word.text).is_some()) {
            let is_move =
                |text: &str| lettered_row(text).is_some() && (has_type || text.contains(is_joiner));
            let moves = words.iter().filter(|word| is_move(&word.text)).count();
            draughts += if moves > 1 { moves } else { 0 };
        } else {
            other += words.iter().map(|word| squares(&word.text)).sum::<usize>();
        }
        let is_move = |text: &str| is_numbered_move(text) && game.notes.tag("Result") != Some(text);
        draughts += words.iter().filter(|word| is_move(&word.text)).count();
    }
    draughts > other && !text.contains('\0') && tagged::split(text, PDN).next().is_some()
}

/// A Reversi game may end with a score such as `34-30`.
fn is_numbered_move(word: &str) -> bool {
    let squares = numbers(word);
    !matches!(squares.iter().sum::<u32>(), 0 | 64) && squares.iter().all(|n| (1..=50).contains(n))
}

fn is_prose(line: &str) -> bool {
    let line = narrow(line).to_ascii_lowercase();
    let is_move = |word: &&str| !numbers(word).is_empty() || lettered_row(word).is_some();
    let (moves, words): (Vec<_>, Vec<_>) = line.split_whitespace().partition(is_move);
    let opens_with_move = moves.first().is_some_and(|first| line.starts_with(first));
    let is_labelled = matches!(words[..], [label, ..] if label.ends_with(':')) && moves.len() > 1;
    let is_numbered = line.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '/'));
    !(is_numbered || opens_with_move || is_labelled || moves.len() > 2)
}

/// Reads every game of a file. A bad game keeps its good moves, and does not stop the others.
pub fn read(bytes: &[u8]) -> Vec<Record> {
    let mut records = Vec::new();
    read_each(bytes, &mut |record| records.push(record));
    records
}

/// Like [`read`], but hands over each game as soon as it is read, and keeps none.
pub fn read_each(bytes: &[u8], found: &mut dyn FnMut(Record)) {
    for game in tagged::split(&tidy(&decode(bytes)), PDN) {
        let mut record = Record::new(Game::default(), game.notes.clone());
        record.notes.set_tag("FEN", "");
        record.line = Some(game.line);
        record.error = replay(&game, &mut record).err();
        found(record);
    }
}

fn replay(game: &TaggedGame<'_>, record: &mut Record) -> Result<(), RecordError> {
    let words = words(game);
    let (position, lettering) =
        start(&game.notes, &words).map_err(|cause| RecordError::new(cause).on_line(game.line))?;
    record.game = Game::new(position);
    let routes: Vec<_> = (words.iter())
        .flat_map(|word| routes(word, lettering).into_iter().map(move |route| (word, route)))
        .collect();
    let mut next = routes.iter();
    for (index, item) in game.items.iter().enumerate() {
        match item {
            Item::Comment(text) => record.notes.add_comment(record.game.moves().len(), text),
            Item::Fault(error) => return Err(error.clone()),
            Item::Word(..) => {
                while let Some((word, route)) = next.clone().next().filter(|r| r.0.item == index) {
                    next.next();
                    let later = next.clone().map_while(|(_, route)| route.as_ref().ok());
                    let number = record.game.moves().len() + 1;
                    (route.clone().and_then(|route| play(&mut record.game, &route, later)))
                        .map_err(|cause| {
                            RecordError::new(cause).at_move(number).on_line(word.line)
                        })?;
                }
            }
        }
    }
    Ok(())
}
