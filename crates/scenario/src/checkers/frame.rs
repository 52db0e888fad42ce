use outflank_engine::Color;
use outflank_engine::checkers::{Game, Progress, Square, SquareSet};

use crate::render::{Cell, Frame, Look, Piece};
use crate::{put, words};

const NAMES: [&str; 32] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32",
];

fn index(square: Square) -> usize {
    usize::from(square.number()) - 1
}

/// The game's current position, with the last move's path if it came after the first `since`.
/// A move in progress, `held`, is shown instead as far as it has come.
pub(super) fn frame(game: &Game, since: usize, held: &[Square]) -> Frame {
    let position = game.position();
    let cell = |square: Square| Cell {
        name: NAMES[index(square)],
        column: square.column(),
        row: square.row(),
        piece: position.piece_at(square).map(|piece| Piece { color: piece.side, king: piece.king }),
        ..Cell::default()
    };
    let mut cells: Vec<Cell> = SquareSet::ALL.iter().map(cell).collect();
    // A piece is known by the square that it started the game on, so the same one slides.
    let mut origins: Vec<Square> = SquareSet::ALL.iter().collect();
    for played in game.moves() {
        origins[index(played.to())] = origins[index(played.from())];
    }
    for (cell, origin) in cells.iter_mut().zip(origins) {
        cell.piece_key = Some(origin.number());
    }

    let mut legal: SquareSet = game.legal_moves().iter().map(|option| option.from()).collect();
    if let (Some(&from), Some(&at), Ok(Progress::Partial(partial))) =
        (held.first(), held.last(), game.enter(held))
    {
        let lifted = (cells[index(from)].piece.take(), cells[index(from)].piece_key);
        let cell = &mut cells[index(at)];
        (cell.piece, cell.piece_key) = lifted;
        (cell.changed, cell.note) = (Some(0), "picked up".into());
        trace(&mut cells, held, partial.jumped());
        legal = partial.next();
    } else if let Some(last) = game.moves().get(since..).and_then(<[_]>::last) {
        cells[index(last.to())].last = true;
        trace(&mut cells, last.path(), last.captured());
    }
    legal.iter().for_each(|square| cells[index(square)].legal = true);
    Frame { look: Look::Chequered, cells, rotation: 0, turn: game.turn(), shows_legal: true }
}

fn trace(cells: &mut [Cell], path: &[Square], jumped: SquareSet) {
    for hop in path.windows(2) {
        cells[index(hop[0])].changed = Some(0);
        cells[index(hop[1])].reached_from.push((hop[0].column(), hop[0].row()));
    }
    jumped.iter().for_each(|square| cells[index(square)].crossed = true);
}

/// The position in plain text, beside the squares' numbers.
pub fn text_board(game: &Game) -> String {
    let (position, mut text) = (game.position(), String::new());
    for row in 0..8 {
        let squares = (0..8).map(|column| Square::at(column, row));
        for square in squares.clone() {
            text +=
                match square.map(|square| position.piece_at(square).map(|it| (it.side, it.king))) {
                    Some(Some((Color::Black, false))) => "b ",
                    Some(Some((Color::Black, true))) => "B ",
                    Some(Some((Color::White, false))) => "w ",
                    Some(Some((Color::White, true))) => "W ",
                    Some(None) => ". ",
                    None => "  ",
                };
        }
        text += "   ";
        squares.for_each(|square| {
            put!(text, "{:>2}", square.map_or(String::new(), |it| it.to_string()))
        });
        text.truncate(text.trim_end().len());
        text += "\n";
    }
    let (pieces, standing) = (position.pieces(), words::standing(game.turn(), game.outcome()));
    put!(
        text,
        "Black (b) {}, White (w) {}; capitals are kings. {standing}.",
        pieces.black,
        pieces.white
    );
    text
}
