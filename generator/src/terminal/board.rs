//! A [`Frame`] in characters. Without colour, letters tell the sides apart.

use anstyle::{Ansi256Color, Style};
use outflank_engine::Color;
use outflank_scenario::put;
use outflank_view::{Cell, Frame, Look, Piece};

const FELT: [u8; 2] = [29, 28];
const LIGHT_SQUARE: u8 = 223;
const DARK_SQUARE: u8 = 94;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GOLD: u8 = 220;

/// How a side is drawn without colour, for the line below the board.
pub(super) fn key(look: Look, color: Color) -> String {
    let [man, king] = [false, true].map(|king| letter(look, Piece { color, king }));
    if look == Look::Felt { format!(" ({man})") } else { format!(" ({man}, king {king})") }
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
        (0..8).for_each(|column| put!(out, "  {}", char::from(b'a' + order(column))));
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
            let parts = cell.map_or(vec![("     ".into(), GOLD)], |it| square(frame, it, coloured));
            for (text, ink) in parts {
                let style = Ansi256Color(ink).on(Ansi256Color(ground));
                let style = if coloured { style } else { Style::new() };
                put!(line, "{style}{text}{style:#}");
            }
        }
        put!(out, "{}\n", line.trim_end());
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
