//! The one renderer. Colours are attributes, so a diagram saved as a file needs no stylesheet.
//! Layers keep their order and pieces carry a key, so a live board can be patched in place.

use outflank_engine::Color;

use super::{Cell, Frame, Look, escape};
use crate::put;

const SQUARE: u32 = 40;
/// The border that holds the coordinates. The stylesheet insets the live squares by the same.
const BORDER: u32 = 16;
pub(super) const SIZE: u32 = 8 * SQUARE + 2 * BORDER;
const MARK: &str = "#ffc83d";

/// Draws a frame. With an empty `label`, the picture is hidden from screen readers.
pub fn svg(frame: &Frame, label: &str) -> String {
    let mut out = String::with_capacity(8192);
    put!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="diagram" viewBox="0 0 {SIZE} {SIZE}" font-family="system-ui,sans-serif" text-anchor="middle" "#
    );
    if label.is_empty() {
        out += r#"aria-hidden="true">"#;
    } else {
        put!(out, r#"role="img" aria-label="{}">"#, escape(label));
    }
    match frame.look {
        Look::Felt => felt(&mut out, frame),
        Look::Chequered => chequers(&mut out, frame),
    }
    pieces(&mut out, frame);
    annotations(&mut out, frame);
    if frame.look == Look::Chequered {
        square_numbers(&mut out, frame);
    }
    out + "</svg>"
}

pub(super) fn centre(frame: &Frame, column: u8, row: u8) -> (u32, u32) {
    let (column, row) = frame.place(column, row);
    let along = |index: u8| BORDER + u32::from(index) * SQUARE + SQUARE / 2;
    (along(column), along(row))
}

/// One path that repeats a shape, drawn from the centre of each chosen cell.
fn stamp(
    out: &mut String,
    frame: &Frame,
    style: &str,
    shape: &str,
    chosen: &dyn Fn(&Cell) -> bool,
) {
    put!(*out, r#"<path {style} d=""#);
    for cell in frame.cells.iter().filter(|cell| chosen(cell)) {
        let (x, y) = centre(frame, cell.column, cell.row);
        put!(*out, "M{x} {y}{shape}");
    }
    *out += r#""/>"#;
}

const WHOLE_SQUARE: &str = "m-20-20h40v40h-40z";

fn felt(out: &mut String, frame: &Frame) {
    put!(
        *out,
        r##"<rect class="rim" width="{SIZE}" height="{SIZE}" rx="9" fill="#17402e"/><rect class="felt" x="16" y="16" width="320" height="320" rx="2" fill="#2b7d55"/><path stroke="#0c2b1d" stroke-opacity=".55" d=""##
    );
    for at in (1..8).map(|line| BORDER + line * SQUARE) {
        put!(*out, "M{at} 16v320M16 {at}h320");
    }
    *out += r##""/><path stroke="#1a4d35" stroke-width="5" stroke-linecap="round" d="M96 96h0M256 96h0M96 256h0M256 256h0"/><g fill="#dcebe1" font-size="11">"##;
    let sideways = frame.rotation % 2 == 1;
    for index in 0..8 {
        let (x, y) = centre(frame, index, index);
        let (letter, digit) = (char::from(b'a' + index), char::from(b'1' + index));
        let (top, left) = if sideways { (digit, letter) } else { (letter, digit) };
        put!(*out, r#"<text x="{x}" y="11.5">{top}</text><text x="8" y="{}">{left}</text>"#, y + 4);
    }
    *out += "</g>";
}

fn chequers(out: &mut String, frame: &Frame) {
    put!(
        *out,
        r##"<rect width="{SIZE}" height="{SIZE}" rx="9" fill="#43301f"/><rect x="16" y="16" width="320" height="320" fill="#ecdcbb"/>"##
    );
    stamp(out, frame, r##"fill="#8a6240""##, WHOLE_SQUARE, &|_| true);
    *out += r##"<path stroke="#fff3cf" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 6" d=""##;
    for cell in &frame.cells {
        for &(column, row) in &cell.reached_from {
            let (from, to) = (centre(frame, column, row), centre(frame, cell.column, cell.row));
            put!(*out, "M{} {}L{} {}", from.0, from.1, to.0, to.1);
        }
    }
    *out += r#""/>"#;
}

/// Drawn over everything else, since captions name the very squares that they mark.
fn square_numbers(out: &mut String, frame: &Frame) {
    *out += r##"<g fill="#fff" stroke="#43301f" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke" font-size="10.5" text-anchor="start">"##;
    for cell in &frame.cells {
        let (x, y) = centre(frame, cell.column, cell.row);
        put!(*out, r#"<text x="{}" y="{}">{}</text>"#, x - 19, y - 11, cell.name);
    }
    *out += "</g>";
}

fn pieces(out: &mut String, frame: &Frame) {
    let radius = if frame.look == Look::Felt { 16 } else { 14 };
    let tint = r##"class="changed" fill="#fff6c2" fill-opacity=".24""##;
    stamp(out, frame, tint, WHOLE_SQUARE, &|cell| cell.last || cell.changed.is_some());
    let shadow = format!(
        r##"stroke="#000" stroke-opacity=".3" stroke-width="{}" stroke-linecap="round""##,
        2 * radius + 1
    );
    stamp(out, frame, &shadow, "m.5 1.8h0", &|cell| cell.piece.is_some());

    *out += r#"<g class="pieces">"#;
    for cell in &frame.cells {
        let Some(piece) = cell.piece else { continue };
        let (x, y) = centre(frame, cell.column, cell.row);
        let paint = match piece.color {
            Color::Black => r##"class="black" fill="#1b1d1f" stroke="#000""##,
            Color::White => r##"class="white" fill="#f7f5ee" stroke="#c4c0b2""##,
        };
        let key = cell.piece_key.map_or_else(|| cell.name.clone(), |key| key.to_string());
        put!(*out, r#"<circle data-key="{key}" {paint} cx="{x}" cy="{y}" r="{radius}""#);
        if let Some(order) = cell.changed {
            put!(*out, r#" style="--order:{order}""#);
        }
        *out += "/>";
    }
    *out += "</g>";
    let sheen = r##"fill="none" stroke="#fff" stroke-opacity=".17" stroke-width="2" stroke-linecap="round""##;
    stamp(out, frame, sheen, "m-11-3a11.5 11.5 0 0 1 8-8", &|cell| cell.piece.is_some());
    if frame.look == Look::Chequered {
        let red = r##"stroke="#ff8a70" stroke-width="4" stroke-linecap="round""##;
        stamp(out, frame, red, "m-8-8l16 16m0-16l-16 16", &|cell| cell.crossed);
        let crown = "m-8 6l-1.5-11 5.5 4.5 4-7 4 7 5.5-4.5-1.5 11z";
        let gold = r##"fill="#e8b530" stroke="#5c4300" stroke-linejoin="round""##;
        stamp(out, frame, gold, crown, &|cell| cell.piece.is_some_and(|piece| piece.king));
    }
}

fn annotations(out: &mut String, frame: &Frame) {
    let offered = |cell: &Cell| frame.shows_legal && cell.legal;
    // Outlined, so that Black's are not taken for star points.
    let dot = match frame.turn {
        Some(Color::White) => {
            r##"class="legal" fill="#f7f5ee" stroke="#0c2b1d" stroke-width="1.5""##
        }
        _ => r##"class="legal" fill="#1b1d1f" stroke="#c9f2da" stroke-width="1.5""##,
    };
    stamp(out, frame, dot, "m-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0", &|cell| {
        offered(cell) && cell.piece.is_none() && cell.label.is_empty()
    });
    let ring = r##"class="legal" fill="none" stroke="#9ff0c0" stroke-width="2""##;
    stamp(out, frame, ring, "m-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0", &|cell| {
        offered(cell) && cell.piece.is_some()
    });

    let newest = r##"class="last" stroke="#e5533d" stroke-width="8" stroke-linecap="round""##;
    stamp(out, frame, newest, "h0", &|cell| {
        cell.last && cell.label.is_empty() && !cell.piece.is_some_and(|piece| piece.king)
    });
    let mark = format!(
        r#"class="mark" fill="none" stroke="{MARK}" stroke-width="3" stroke-linejoin="round""#
    );
    stamp(out, frame, &mark, "m-18.5-18.5h37v37h-37z", &|cell| cell.marked);

    *out += r#"<g class="labels" font-size="15" font-weight="600">"#;
    for cell in frame.cells.iter().filter(|cell| !cell.label.is_empty()) {
        let (x, y) = centre(frame, cell.column, cell.row);
        let on_white = cell.piece.is_some_and(|piece| piece.color == Color::White);
        let ink = if on_white { "#1b1d1f" } else { "#fff" };
        put!(*out, r#"<text x="{x}" y="{}" fill="{ink}">{}</text>"#, y + 5, escape(&cell.label));
    }
    *out += "</g>";
}
