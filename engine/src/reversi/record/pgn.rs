//! Portable Game Notation, as Reversi programs borrow it from chess.

use outflank_words::{Message, narrow, say};

use super::builder::{Builder, larger_board_squares};
use super::game_record::{Found, Record};
use super::line::{Line, is_result};
use super::{board, ggf};
use crate::files::tagged::{self, Dialect, Item, TaggedGame};
use crate::files::{Notes, excerpt, is_square};
use crate::reversi::{Position, Setup};

pub(super) fn read(text: &str, found: Found<'_>) {
    tagged::split(text, Dialect { is_result, is_prose }).for_each(|game| found(read_game(game)));
}

fn is_prose(text: &str) -> bool {
    let line = Line::among_words(text.split('{').next().unwrap_or(text));
    let plain = narrow(text);
    let is_numbered = plain.starts_with(|c: char| c.is_ascii_digit())
        && (line.count > 0 || plain.split(' ').next().is_some_and(|first| first.contains('.')));
    !is_numbered && line.words > 0 && !line.is_game()
}

fn read_game(mut game: TaggedGame<'_>) -> Record {
    let mut builder = Builder::on_line(game.line);
    match start(&game.notes) {
        Ok(setup) => setup.into_iter().for_each(|setup| builder.start_from(setup)),
        Err(cause) => builder.fail(cause),
    }
    *builder.notes() = std::mem::take(&mut game.notes);
    builder.tag("FEN", "");
    // What Edax writes for a date and a time that it does not know.
    for (name, unknown) in [("Date", "0.0.0"), ("Time", "255.0.0")] {
        if builder.notes().tag(name) == Some(unknown) {
            builder.tag(name, "");
        }
    }
    for item in &game.items {
        match item {
            Item::Word(word, line) => {
                builder.line = Some(*line);
                // A move number that lost its dot, or the dots that stand in for Black's move.
                let is_number = narrow(word).bytes().all(|b| b.is_ascii_digit() || b == b'.');
                // No move can follow the last, so a word there is not a mistyped one.
                let is_remark = builder.is_over() && Line::among_words(word).count == 0;
                if !is_number && !is_remark {
                    builder.play_text(word);
                }
            }
            Item::Comment(text) => builder.comment(text),
            Item::Fault(error) => builder.refuse(error.clone()),
        }
    }
    builder.line = Some(game.line);
    if builder.failed_at_once() && game.words().filter(|word| is_chess_move(word)).count() > 1 {
        builder.fail_whole(say!("record-chess"));
    } else if builder.failed_at_once() {
        builder.blame_board_size(game.words().map(larger_board_squares).sum());
    }
    builder.finish()
}

fn start(notes: &Notes) -> Result<Option<Setup>, Message> {
    let size = ["Size", "BoardSize"].into_iter().find_map(|name| notes.tag(name));
    let size = size.and_then(|size| size.split(['x', '×']).next()?.parse::<usize>().ok());
    let variant = notes.tag("Variant").filter(|name| name.to_ascii_lowercase().contains("anti"));
    if let Some(size) = size.filter(|&size| size != 8) {
        return Err(say!("record-other-size", size));
    } else if let Some(text) = variant.or(notes.tag("TY").filter(|kind| ggf::is_anti(kind))) {
        return Err(say!("record-anti", text = excerpt(text)));
    }
    let setup = notes.tag("FEN").map(board::parse_fen).transpose();
    setup.map_err(|cause| say!("record-in-fen", cause))
}

/// `Nf3`, `Bxc6+` or `O-O`.
fn is_chess_move(word: &str) -> bool {
    let word = word.rsplit('.').next().unwrap_or(word).trim_end_matches(['+', '#']);
    match word.as_bytes() {
        [b'K' | b'Q' | b'R' | b'B' | b'N', b'x', square @ ..]
        | [b'K' | b'Q' | b'R' | b'B' | b'N', square @ ..] => is_square(square),
        castling => castling.starts_with(b"O-O"),
    }
}

pub(super) fn write(record: &Record) -> String {
    let start = record.game.start();
    let fen = (start != Position::opening()).then(|| board::write(&start, 'X', ""));
    let mut turns = Vec::new();
    for played in record.game.moves() {
        turns.push((played.square().to_string(), true));
        turns.extend(played.skipped().map(|_| ("--".to_owned(), false)));
    }
    for (number, (turn, _)) in (1..).zip(turns.iter_mut().step_by(2)) {
        *turn = format!("{number}. {turn}");
    }
    // Braces have no escape, but a comment may also run from `;` to the end of its line.
    let comment =
        |text: &str| if text.contains('}') { format!("; {text}\n") } else { format!("{{{text}}}") };
    let result = record.notes.tag("Result").filter(|result| is_result(result));
    tagged::write(&record.notes, fen.as_deref(), &turns, comment, result.unwrap_or("*"))
}
