use super::builder::{Builder, larger_board_squares};
use super::{Record, board};
use crate::files::tagged::{self, Item, TaggedGame};
use crate::reversi::Position;

pub(super) fn read(text: &str) -> Vec<Record> {
    tagged::split(text, is_result).into_iter().map(read_game).collect()
}

/// `47-17`, `1-0` or `1/2-1/2`.
pub(super) fn is_result(word: &str) -> bool {
    let is_score = |part: &str| matches!(part, "1/2" | "½") || part.parse::<u8>().is_ok();
    word.split_once(['-', ':', '–'])
        .is_some_and(|(black, white)| is_score(black) && is_score(white))
}

fn read_game(game: TaggedGame<'_>) -> Record {
    let mut builder = Builder::on_line(game.line);
    let size = ["Size", "BoardSize"].into_iter().find_map(|name| game.notes.tag(name));
    let size = size.and_then(|size| size.split(['x', '×']).next()?.parse().ok());
    match (size, game.notes.tag("FEN").map(board::parse)) {
        (Some(size), _) if size != 8 => builder.fail(&board::other_size(size)),
        (_, Some(Ok((setup, _)))) => builder.start_from(setup),
        (_, Some(Err(cause))) => builder.fail(&format!("in the FEN tag, {cause}")),
        (_, None) => {}
    }
    *builder.notes() = game.notes;
    builder.notes().set_tag("FEN", "");
    let mut off_board = 0;
    for item in game.items {
        match item {
            Item::Word(word, line) => {
                builder.line = Some(line);
                // A move number that lost its dot, or the dots that stand in for Black's move.
                if !word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
                    builder.play_text(word);
                }
                off_board += larger_board_squares(word);
            }
            Item::Comment(text) => builder.comment(text),
            Item::Fault(error) => drop(builder.record.error.get_or_insert(error)),
        }
    }
    builder.line = Some(game.line);
    builder.blame_board_size(off_board);
    builder.record
}

pub(super) fn write(record: &Record) -> String {
    let start = record.game.start();
    let fen = (start != Position::opening()).then(|| board::write(&start, 'X', ""));
    let mut turns = Vec::new();
    for played in record.game.moves() {
        turns.push((played.square().to_string(), true));
        turns.extend(played.skipped().map(|_| ("--".to_owned(), false)));
    }
    let result = record.notes.tag("Result").filter(|result| is_result(result));
    tagged::write(&record.notes, fen.as_deref(), &turns, result.unwrap_or("*"))
}
