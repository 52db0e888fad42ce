//! Signs drawn over a board for study. Each has a shape or a letter of its own, so none depends on
//! colour. Lesson boards never call this, and so do not carry it.

use outflank_engine::Color;

use super::svg::{SIZE, centre};
use super::{Cell, Frame, escape, svg};
use crate::put;

const INK: &str = "#1b1d1f";
const PAPER: &str = "#fffefb";
const KEY_HEIGHT: u32 = 24;

/// Something said about one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// How many discs a move flips. It steps `aside` into a corner to make room for a value.
    Flips { count: u32, aside: bool },
    /// A move's worth in discs: on a solid plate if `exact`, else slanted on a dashed one.
    Value { discs: i32, exact: bool, best: bool },
    /// A dashed ring on a disc.
    Frontier,
    /// A square on a disc.
    Stable,
    /// A letter in the square's upper left.
    Letter(char),
    /// Part of a region's outline, solid if the region is odd. One square of it is `tagged`.
    Region { number: usize, size: u32, tagged: bool },
}

/// One line of a legend: a sign, on a disc if it needs one, and what it means.
#[derive(Clone, Debug)]
pub struct Key {
    pub sign: Sign,
    pub words: String,
}

/// Signs, each with the index of its cell in a frame.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub signs: Vec<(usize, Sign)>,
    pub legend: Vec<Key>,
}

impl Overlay {
    /// Draws the signs on the picture of `frame` in some markup.
    pub fn over(&self, markup: &str, frame: &Frame) -> String {
        let mut layer = String::from(r#"<g class="overlay" font-weight="700">"#);
        for (index, sign) in &self.signs {
            let cell = &frame.cells[*index];
            let (x, y) = centre(frame, cell.column, cell.row);
            put!(layer, r#"<g transform="translate({x} {y})">"#);
            let disc = cell.piece.map(|piece| piece.color);
            draw(&mut layer, sign, disc, self.open_sides(frame, cell, sign));
            layer += "</g>";
        }
        markup.replacen("</svg>", &(layer + "</g></svg>"), 1)
    }

    /// The legend, for a page.
    pub fn legend_html(&self) -> String {
        let mut out = String::from(r#"<ul class="legend" aria-label="Legend">"#);
        for key in &self.legend {
            put!(
                out,
                r#"<li><svg viewBox="-20 -20 40 40" text-anchor="middle" aria-hidden="true">{}</svg>{}</li>"#,
                swatch(&key.sign),
                escape(&key.words)
            );
        }
        out + "</ul>"
    }

    /// A picture that can stand alone as a file: the board, its signs, a caption and the legend.
    pub fn picture(&self, frame: &Frame, caption: &str) -> String {
        let board = self.over(&svg(frame, ""), frame);
        let board = board.replacen("<svg ", &format!(r#"<svg width="{SIZE}" height="{SIZE}" "#), 1);
        let height = SIZE + KEY_HEIGHT * (1 + self.legend.len() as u32) + 6;
        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE}" height="{height}" viewBox="0 0 {SIZE} {height}" font-family="system-ui,sans-serif" font-size="11" role="img"><title>{caption}</title><desc>{}</desc><rect width="{SIZE}" height="{height}" rx="9" fill="{PAPER}"/>{board}<text x="8" y="{}" fill="{INK}" font-weight="600">{caption}</text>"#,
            escape(&frame.describe()),
            SIZE + 18,
            caption = escape(caption),
        );
        for (row, key) in (1..).zip(&self.legend) {
            let y = SIZE + row * KEY_HEIGHT + 14;
            put!(
                out,
                r#"<g transform="translate(19 {y})scale(.55)" text-anchor="middle">{}</g><text x="36" y="{}" fill="{INK}">{}</text>"#,
                swatch(&key.sign),
                y + 4,
                escape(&key.words)
            );
        }
        out + "</svg>\n"
    }

    /// The sides of a square, clockwise from the top as shown, on which its region ends.
    fn open_sides(&self, frame: &Frame, cell: &Cell, sign: &Sign) -> [bool; 4] {
        let Sign::Region { number, .. } = *sign else { return [true; 4] };
        let (column, row) = frame.place(cell.column, cell.row);
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(right, down)| {
            let next = (column.wrapping_add_signed(right), row.wrapping_add_signed(down));
            !self.signs.iter().any(|(index, sign)| {
                let other = &frame.cells[*index];
                matches!(sign, Sign::Region { number: it, .. } if *it == number)
                    && frame.place(other.column, other.row) == next
            })
        })
    }
}

fn swatch(sign: &Sign) -> String {
    let mut out = String::from(
        r##"<g font-weight="700"><rect x="-20" y="-20" width="40" height="40" rx="4" fill="#2b7d55"/>"##,
    );
    let disc = matches!(sign, Sign::Frontier | Sign::Stable).then_some(Color::Black);
    if disc.is_some() {
        put!(out, r#"<circle r="16" fill="{INK}"/>"#);
    }
    match sign {
        Sign::Letter(letter) => {
            put!(out, r##"<text y="9" font-size="24" fill="#ffe08a">{letter}</text>"##)
        }
        _ => draw(&mut out, sign, disc, [true; 4]),
    }
    out + "</g>"
}

/// Draws a sign around the origin.
fn draw(out: &mut String, sign: &Sign, disc: Option<Color>, open_sides: [bool; 4]) {
    let ink = if disc == Some(Color::White) { INK } else { PAPER };
    match *sign {
        Sign::Flips { count, aside } => {
            let place = if aside { "translate(12.5 -12.5)scale(.66)" } else { "" };
            put!(
                *out,
                r##"<g class="flips" transform="{place}"><circle r="10" fill="#10301f" stroke="{PAPER}"/><text y="4.5" font-size="13" fill="{PAPER}">{count}</text></g>"##
            );
        }
        Sign::Value { discs, exact, best } => value(out, discs, exact, best),
        Sign::Frontier => put!(
            *out,
            r#"<circle class="frontier" r="12.5" fill="none" stroke="{ink}" stroke-width="2" stroke-dasharray="3.3 3.245"/>"#
        ),
        Sign::Stable => put!(
            *out,
            r#"<path class="stable" d="M-6-6H6V6H-6z" fill="none" stroke="{ink}" stroke-width="2.5"/>"#
        ),
        Sign::Letter(letter) => put!(
            *out,
            r##"<text class="letter" x="-13" y="-8.5" font-size="11" fill="#ffe08a" stroke="#10301f" stroke-width="2.5" paint-order="stroke">{letter}</text>"##
        ),
        Sign::Region { size, tagged, .. } => region(out, size, tagged, open_sides),
    }
}

/// A lead as it is printed: `+4`, `0`, `−4`.
pub fn signed(discs: i32) -> String {
    match discs {
        0 => "0".into(),
        1.. => format!("+{discs}"),
        _ => format!("−{}", -discs),
    }
}

fn value(out: &mut String, discs: i32, exact: bool, best: bool) {
    let number = signed(discs);
    let (class, plate, ink, style) = if exact {
        ("exact", format!(r#"fill="{PAPER}""#), INK, "normal")
    } else {
        (
            "estimate",
            format!(r##"fill="#10301f" stroke="{PAPER}" stroke-dasharray="2 2""##),
            PAPER,
            "italic",
        )
    };

    put!(
        *out,
        r#"<g class="value {class}"><rect x="-17.5" y="-8" width="35" height="17" rx="4" {plate}/><text y="5" font-size="13" font-style="{style}" fill="{ink}">{number}</text></g>"#
    );
    if best {
        *out += r##"<path class="best" d="M0-19.5l1.9 3.9 4.3.6-3.1 3 .7 4.3-3.8-2-3.8 2 .7-4.3-3.1-3 4.3-.6z" fill="#ffc83d" stroke="#10301f" stroke-width=".8"/>"##;
    }
}

fn region(out: &mut String, size: u32, tagged: bool, open_sides: [bool; 4]) {
    let (parity, colour, dashes) =
        if size % 2 == 1 { ("odd", "#ffd9a0", "none") } else { ("even", "#bfe3ff", "5 3") };
    let sides = ["M-20-19H20", "M19-20V20", "M-20 19H20", "M-19-20V20"];
    let outline: String =
        sides.into_iter().zip(open_sides).filter_map(|(side, open)| open.then_some(side)).collect();
    put!(
        *out,
        r#"<path class="region {parity}" d="{outline}" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>"#
    );
    if tagged {
        put!(
            *out,
            r#"<rect x="-19" y="9.5" width="38" height="10" fill="{colour}"/><text y="17.5" font-size="8.5" fill="{INK}">{size} {parity}</text>"#
        );
    }
}
