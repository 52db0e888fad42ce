use outflank_engine::Color;
use outflank_engine::reversi::{Game, Position, Square, SquareSet};

use super::{name, narrate};
use crate::put;
use crate::render::{Cell, Frame, Look, Piece};

/// The game's current position. It shows what the last move turned if that move came after the
/// first `since`; several such moves are numbered, as in a book. Cells are in square order.
pub fn frame(game: &Game, since: usize) -> Frame {
    let mut frame = without_previews(game, since);
    for option in game.position().moves() {
        frame.cells[option.square().index()].would_turn = option.flips().iter().map(name).collect();
    }
    frame
}

pub(super) fn without_previews(game: &Game, since: usize) -> Frame {
    let position = game.position();
    let cell = |square: Square| Cell {
        name: name(square),
        column: square.column(),
        row: square.row(),
        piece: position.disc_at(square).map(|color| Piece { color, king: false }),
        ..Cell::default()
    };
    let mut cells: Vec<_> =
        (0..64).map(|index| Square::from_index(index).map_or_else(Cell::default, cell)).collect();
    position.legal_moves().iter().for_each(|square| cells[square.index()].legal = true);
    let recent = game.moves().get(since..).unwrap_or_default();
    if let Some(last) = recent.last() {
        cells[last.square().index()].last = true;
        for (ray_number, ray) in (0..).zip(last.rays()) {
            for (distance, disc) in (0..).zip(ray.discs()) {
                cells[disc.index()].changed = Some(2 * ray_number + distance);
            }
        }
    }
    if recent.len() > 1 {
        for (number, played) in (1..).zip(recent) {
            cells[played.square().index()].label = format!("{number}");
        }
    }
    Frame { look: Look::Felt, cells, rotation: 0, turn: position.turn(), shows_legal: true }
}

/// The position in plain text, with `+` on the legal squares.
pub fn text_board(position: &Position) -> String {
    let mut text = String::from("  a b c d e f g h");
    for square in SquareSet::ALL {
        if square.column() == 0 {
            put!(text, "\n{}", square.row() + 1);
        }
        text += match position.disc_at(square) {
            Some(Color::Black) => " X",
            Some(Color::White) => " O",
            None if position.legal_moves().contains(square) => " +",
            None => " .",
        };
    }
    let (discs, standing) = (position.discs(), narrate::standing(position));
    put!(text, "\nBlack (X) {}, White (O) {}. {standing}", discs.black, discs.white);
    text + if position.turn().is_some() { " (+ is legal)." } else { "." }
}
