//! A [`Frame`] in characters. Without colour, letters tell the sides apart.

use anstyle::{Ansi256Color, Style};
use outflank_engine::Color;
use outflank_view::{Cell, Frame, Look, Piece};
use outflank_words::{Message, say};

const FELT: [u8; 2] = [29, 28];
const LIGHT_SQUARE: u8 = 223;
const DARK_SQUARE: u8 = 94;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GOLD: u8 = 220;

/// A side's count, and without colour the letters that it is drawn with.
pub(super) fn key(look: Look, side: Color, count: u32, coloured: bool) -> Message {
    let [man, king] = [false, true].map(|king| letter(look, Piece { color: side, king }));
    match look {
        _ if coloured => say!("terminal-count", side, count),
        Look::Felt => say!("terminal-count-of-discs", side, count, letter = man),
        Look::Chequered => say!("terminal-count-of-pieces", side, count, man, king),
    }
}

fn letter(look: Look, piece: Piece) -> char {
    let capital = if piece.color == Color::Black { 'X' } else { 'O' };
    if look == Look::Felt || piece.king { capital } else { capital.to_ascii_lowercase() }
}

/// `+` is a legal square, `( )` the last move, and `[ ]` a square that is pointed out.
pub(super) fn draw(frame: &Frame, coloured: bool) -> String {
    let has_coordinates = frame.look == Look::Felt;
    let order = |index: u8| if frame.rotation == 2 { 7 - index } else { index };
    let mut out = String::new();
    if has_coordinates {
        out += "  ";
        out.extend((0..8).flat_map(|column| [' ', ' ', char::from(b'a' + order(column))]));
        out += "\n";
    }
    for row in (0..8).map(order) {
        let mut line = if has_coordinates { format!(" {} ", row + 1) } else { " ".into() };
        for column in (0..8).map(order) {
            let cell = frame.cells.iter().find(|cell| (cell.column, cell.row) == (column, row));
            let ground = match (frame.look, cell) {
                (Look::Felt, _) => FELT[usize::from((row + column) % 2)],
                (Look::Chequered, Some(_)) => DARK_SQUARE,
                (Look::Chequered, None) => LIGHT_SQUARE,
            };
            let blank = vec![("     ".into(), GOLD)];
            for (text, ink) in cell.map_or(blank, |cell| square(frame, cell, coloured)) {
                let style = Ansi256Color(ink).on(Ansi256Color(ground));
                let style = if coloured { style } else { Style::new() };
                line += &format!("{style}{text}{style:#}");
            }
        }
        out.extend([line.trim_end(), "\n"]);
    }
    out
}

/// A square's text in pieces, each with its ink.
fn square(frame: &Frame, cell: &Cell, coloured: bool) -> Vec<(String, u8)> {
    let ink = |side| if side == Some(Color::Black) { BLACK } else { WHITE };
    let (sign, ink) = match cell.piece {
        Some(piece) if coloured => (if piece.king { 'K' } else { '●' }, ink(Some(piece.color))),
        Some(piece) => (letter(frame.look, piece), GOLD),
        None if cell.legal && frame.shows_legal => ('+', GOLD),
        None => (if coloured { ' ' } else { '.' }, GOLD),
    };
    let [open, close] = match (cell.marked, cell.last) {
        (true, _) => ["[", "]"],
        (_, true) => ["(", ")"],
        _ => [" ", " "],
    };
    let number = if frame.look == Look::Felt { String::new() } else { format!("{:>2}", cell.name) };
    vec![(open.into(), GOLD), (number, LIGHT_SQUARE), (sign.into(), ink), (close.into(), GOLD)]
}
