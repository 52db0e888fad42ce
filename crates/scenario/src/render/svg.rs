//! The one renderer. Colours are attributes, so a diagram saved as a file needs no stylesheet.

use outflank_engine::Color;

use super::layers::Layers;
use super::{Frame, Look, escape};
use crate::put;

const SQUARE: u32 = 40;
/// The border that holds the coordinates. The stylesheet insets the live squares by the same.
const BORDER: u32 = 16;
pub(super) const SIZE: u32 = 8 * SQUARE + 2 * BORDER;

const DOT: &str = "h0";
const WHOLE_SQUARE: &str = "m-20-20h40v40h-40z";

/// Draws a frame for a live board: layers keep their order and each piece is an element with a
/// key, so that it can be patched in place. With no `label`, screen readers pass it by.
pub fn svg(frame: &Frame, label: &str) -> String {
    draw(String::with_capacity(4096), frame, label, true)
}

fn draw(mut out: String, frame: &Frame, label: &str, is_live: bool) -> String {
    out += r#"<svg xmlns="http://www.w3.org/2000/svg" class="diagram" viewBox="0 0 352 352" font-family="system-ui,sans-serif" text-anchor="middle" "#;
    if label.is_empty() {
        out += r#"aria-hidden="true">"#;
    } else {
        out.extend([r#"role="img" aria-label=""#, &escape(label), r#"">"#]);
    }
    let mut picture = Picture { out, frame, layers: Layers::of(frame), is_live };
    match frame.look {
        Look::Felt => picture.felt(),
        Look::Chequered => picture.chequers(),
    }
    picture.pieces();
    picture.pointers();
    if is_live || picture.layers.labelled != 0 {
        picture.labels();
    }
    if frame.look == Look::Chequered {
        picture.square_numbers();
    }
    picture.out + "</svg>"
}

pub(super) fn centre(frame: &Frame, column: u8, row: u8) -> (u32, u32) {
    let (column, row) = frame.place(column, row);
    let along = |index: u8| BORDER + u32::from(index) * SQUARE + SQUARE / 2;
    (along(column), along(row))
}

struct Picture<'a> {
    out: String,
    frame: &'a Frame,
    layers: Layers,
    is_live: bool,
}

impl Picture<'_> {
    /// One path that repeats a shape, drawn from the centre of each chosen square.
    fn stamp(&mut self, style: &str, shape: &str, mut chosen: u64) {
        if !self.is_live && chosen == 0 {
            return;
        }
        self.out.extend(["<path ", style, r#" d=""#]);
        let mut pen = None;
        while chosen != 0 {
            let at = chosen.trailing_zeros() as usize;
            chosen &= chosen - 1;
            // A dot leaves the pen where it was, so its neighbour is a short step away.
            if pen == Some(at) && !at.is_multiple_of(8) {
                self.out += "m40 0h0";
            } else {
                self.out.push('M');
                self.along(at % 8);
                self.out.push(' ');
                self.along(at / 8);
                self.out += shape;
            }
            pen = (shape == DOT).then_some(at + 1);
        }
        self.out += r#""/>"#;
    }

    /// Writes the middle of a column or a row, without the cost of formatting a number.
    fn along(&mut self, index: usize) {
        let centre = BORDER as usize + index * SQUARE as usize + SQUARE as usize / 2;
        let digit = |unit: usize| char::from(b'0' + (centre / unit % 10) as u8);
        if centre >= 100 {
            self.out.push(digit(100));
        }
        self.out.push(digit(10));
        self.out.push(digit(1));
    }

    fn felt(&mut self) {
        let (top, left) = match self.frame.rotation % 4 {
            0 => ("abcdefgh", "12345678"),
            1 => ("87654321", "abcdefgh"),
            2 => ("hgfedcba", "87654321"),
            _ => ("12345678", "hgfedcba"),
        };
        self.out.extend([
            r##"<rect class="rim" width="352" height="352" rx="9" fill="#17402e"/><rect class="felt" x="16" y="16" width="320" height="320" rx="2" fill="#2b7d55"/>"##,
            r##"<path stroke="#0c2b1d" stroke-opacity=".55" d="M56 16v320M96 16v320M136 16v320M176 16v320M216 16v320M256 16v320M296 16v320M16 56h320M16 96h320M16 136h320M16 176h320M16 216h320M16 256h320M16 296h320"/>"##,
            r##"<path stroke="#1a4d35" stroke-width="5" stroke-linecap="round" d="M96 96h0M256 96h0M96 256h0M256 256h0"/>"##,
            r##"<g class="coordinates" fill="#dcebe1" font-size="11"><text x="36 76 116 156 196 236 276 316" y="11.5">"##,
            top,
            r#"</text><text x="8 8 8 8 8 8 8 8" y="40 80 120 160 200 240 280 320">"#,
            left,
            "</text></g>",
        ]);
    }

    fn chequers(&mut self) {
        self.out += r##"<rect width="352" height="352" rx="9" fill="#43301f"/><rect x="16" y="16" width="320" height="320" fill="#ecdcbb"/>"##;
        self.stamp(r##"fill="#8a6240""##, WHOLE_SQUARE, self.layers.in_use);
        self.out += r##"<path stroke="#fff3cf" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 6" d=""##;
        for cell in &self.frame.cells {
            for &(column, row) in &cell.reached_from {
                let (from, to) =
                    (centre(self.frame, column, row), centre(self.frame, cell.column, cell.row));
                put!(self.out, "M{} {}L{} {}", from.0, from.1, to.0, to.1);
            }
        }
        self.out += r#""/>"#;
    }

    fn pieces(&mut self) {
        let is_felt = self.frame.look == Look::Felt;
        let (layers, tint) = (self.layers, r##"fill="#fff6c2" fill-opacity=".24""##);
        self.stamp(tint, WHOLE_SQUARE, layers.last | layers.changed);
        let (radius, width) = if is_felt { (16, "33\"") } else { (14, "29\"") };
        let shadow = r##"class="shadow" stroke="#000" stroke-opacity=".3" transform="translate(.5 1.8)" stroke-linecap="round" stroke-width=""##;
        self.stamp(&[shadow, width].concat(), DOT, layers.pieces());
        if self.is_live {
            self.keyed_pieces(radius);
        } else {
            self.out.extend([r#"<g stroke-linecap="round" stroke-width=""#, width, ">"]);
            self.stamp(r##"stroke="#1b1d1f""##, DOT, layers.black);
            self.stamp(r##"stroke="#f7f5ee""##, DOT, layers.white);
            self.out += "</g>";
        }
        if !is_felt {
            let red = r##"stroke="#ff8a70" stroke-width="4" stroke-linecap="round""##;
            self.stamp(red, "m-8-8l16 16m0-16l-16 16", layers.crossed);
            let crown = "m-8 6l-1.5-11 5.5 4.5 4-7 4 7 5.5-4.5-1.5 11z";
            let gold = r##"fill="#e8b530" stroke="#5c4300" stroke-linejoin="round""##;
            self.stamp(gold, crown, layers.kings);
        }
    }

    fn keyed_pieces(&mut self, radius: u32) {
        self.out += r#"<g class="pieces">"#;
        for cell in &self.frame.cells {
            let Some(piece) = cell.piece else { continue };
            let (x, y) = centre(self.frame, cell.column, cell.row);
            let paint = match piece.color {
                Color::Black => r##"class="black" fill="#1b1d1f" stroke="#000""##,
                Color::White => r##"class="white" fill="#f7f5ee" stroke="#c4c0b2""##,
            };
            let key = cell.piece_key.map_or_else(|| cell.name.into(), |key| key.to_string());
            put!(self.out, r#"<circle data-key="{key}" {paint} cx="{x}" cy="{y}" r="{radius}""#);
            if let Some(order) = cell.changed {
                put!(self.out, r#" style="--order:{order}""#);
            }
            self.out += "/>";
        }
        self.out += "</g>";
        let sheen = r##"fill="none" stroke="#fff" stroke-opacity=".17" stroke-width="2" stroke-linecap="round""##;
        self.stamp(sheen, "m-11-3a11.5 11.5 0 0 1 8-8", self.layers.pieces());
    }

    /// The legal moves, the last move and the marks.
    fn pointers(&mut self) {
        let layers = self.layers;
        let ring = r##"fill="none" stroke="#9ff0c0" stroke-width="2""##;
        self.stamp(
            ring,
            "m-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0",
            layers.offered & layers.pieces(),
        );
        // Outlined, so that Black's are not taken for star points.
        let (outline, dot) = match self.frame.turn {
            Some(Color::White) => (
                r##"stroke="#0c2b1d" stroke-width="12.5""##,
                r##"stroke="#f7f5ee" stroke-width="9.5""##,
            ),
            _ => (
                r##"stroke="#c9f2da" stroke-width="12.5""##,
                r##"stroke="#1b1d1f" stroke-width="9.5""##,
            ),
        };
        let dotted = layers.offered & !layers.pieces() & !layers.labelled;
        self.out += r#"<g stroke-linecap="round">"#;
        self.stamp(outline, DOT, dotted);
        self.stamp(dot, DOT, dotted);
        self.stamp(
            r##"stroke="#e5533d" stroke-width="8""##,
            DOT,
            layers.last & !layers.labelled & !layers.kings,
        );
        self.out += "</g>";
        let mark = r##"class="mark" fill="none" stroke="#ffc83d" stroke-width="3" stroke-linejoin="round""##;
        self.stamp(mark, "m-18.5-18.5h37v37h-37z", layers.marked);
    }

    fn labels(&mut self) {
        self.out += r#"<g font-size="15" font-weight="600">"#;
        for cell in self.frame.cells.iter().filter(|cell| !cell.label.is_empty()) {
            let (x, y) = centre(self.frame, cell.column, cell.row);
            let on_white = cell.piece.is_some_and(|piece| piece.color == Color::White);
            let ink = if on_white { "#1b1d1f" } else { "#fff" };
            put!(
                self.out,
                r#"<text x="{x}" y="{}" fill="{ink}">{}</text>"#,
                y + 5,
                escape(&cell.label)
            );
        }
        self.out += "</g>";
    }

    /// These go over everything else, since captions name the very squares that they mark.
    fn square_numbers(&mut self) {
        self.out += r##"<g fill="#fff" stroke="#43301f" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke" font-size="10.5" text-anchor="start">"##;
        for cell in &self.frame.cells {
            let (x, y) = centre(self.frame, cell.column, cell.row);
            put!(self.out, r#"<text x="{}" y="{}">{}</text>"#, x - 19, y - 11, cell.name);
        }
        self.out += "</g>";
    }
}
