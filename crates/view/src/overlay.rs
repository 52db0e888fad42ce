//! Signs drawn over a board for study. Each has a shape or a letter of its own, so none depends on
//! colour. Lesson boards never call this, and so do not carry it.

use maud::{Markup, html};
use outflank_engine::Color;
use outflank_words::{Catalogue, Message, say};

use crate::svg::{self, INK, SIZE, centre};
use crate::{Cell, Frame};

const PAPER: &str = "#fffefb";
const SHADE: &str = "#10301f";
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
pub struct LegendLine {
    pub sign: Sign,
    pub meaning: Message,
}

/// Signs, each with the index of its cell in a frame.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub signs: Vec<(usize, Sign)>,
    pub legend: Vec<LegendLine>,
}

impl Overlay {
    /// The signs, for [`Stage::html_under`](crate::Stage::html_under).
    pub fn layer(&self, frame: &Frame, words: &Catalogue) -> Markup {
        html! {
            g.overlay font-weight="700" {
                @for (index, sign) in &self.signs {
                    @let cell = &frame.cells[*index];
                    @let (x, y) = centre(frame, cell.column, cell.row);
                    g transform={ "translate(" (x) " " (y) ")" } {
                        (draw(sign, cell.piece.map(|piece| piece.color), self.open_sides(frame, cell, sign), words))
                    }
                }
            }
        }
    }

    /// The legend, for a page.
    pub fn legend_html(&self, words: &Catalogue) -> Markup {
        html! {
            ul.legend aria-label=(words.text(&say!("overlay-legend"))) {
                @for key in &self.legend {
                    li {
                        svg viewBox="-20 -20 40 40" text-anchor="middle" aria-hidden="true" { (swatch(&key.sign, words)) }
                        (words.text(&key.meaning))
                    }
                }
            }
        }
    }

    /// A picture that can stand alone as a file: the board, its signs, a caption and the legend.
    pub fn file(&self, frame: &Frame, caption: &str, words: &Catalogue) -> Markup {
        let height = SIZE + KEY_HEIGHT * (1 + self.legend.len() as u32) + 6;
        html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(SIZE) height=(height) viewBox={ "0 0 " (SIZE) " " (height) }
                font-family="system-ui,sans-serif" font-size="11" role="img" {
                title { (caption) }
                desc { (words.text(&frame.describe())) }
                rect width=(SIZE) height=(height) rx="9" fill=(PAPER) {}
                svg width=(SIZE) height=(SIZE) { (svg::live(frame, &self.layer(frame, words))) }
                text x="8" y=(SIZE + 18) fill=(INK) font-weight="600" { (caption) }
                @for (row, key) in (1..).zip(&self.legend) {
                    @let y = SIZE + row * KEY_HEIGHT + 14;
                    g transform={ "translate(19 " (y) ")scale(.55)" } text-anchor="middle" { (swatch(&key.sign, words)) }
                    text x="36" y=(y + 4) fill=(INK) { (words.text(&key.meaning)) }
                }
            }
            "\n"
        }
    }

    /// The sides of a square, clockwise from the top as shown, on which its region ends.
    fn open_sides(&self, frame: &Frame, cell: &Cell, sign: &Sign) -> [bool; 4] {
        let Sign::Region { number: region, .. } = *sign else { return [true; 4] };
        let (column, row) = frame.place(cell.column, cell.row);
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(right, down)| {
            let next = (column.wrapping_add_signed(right), row.wrapping_add_signed(down));
            !self.signs.iter().any(|(index, sign)| {
                let other = &frame.cells[*index];
                matches!(sign, Sign::Region { number, .. } if *number == region)
                    && frame.place(other.column, other.row) == next
            })
        })
    }
}

fn swatch(sign: &Sign, words: &Catalogue) -> Markup {
    let disc = matches!(sign, Sign::Frontier | Sign::Stable).then_some(Color::Black);
    html! {
        g font-weight="700" {
            rect x="-20" y="-20" width="40" height="40" rx="4" fill="#2b7d55" {}
            @if disc.is_some() { circle r="16" fill=(INK) {} }
            @if let Sign::Letter(letter) = sign {
                text y="9" font-size="24" fill="#ffe08a" { (letter) }
            } @else {
                (draw(sign, disc, [true; 4], words))
            }
        }
    }
}

/// Draws a sign around the origin.
fn draw(sign: &Sign, disc: Option<Color>, open_sides: [bool; 4], words: &Catalogue) -> Markup {
    let ink = if disc == Some(Color::White) { INK } else { PAPER };
    match *sign {
        Sign::Flips { count, aside } => html! {
            g.flips transform=[aside.then_some("translate(12.5 -12.5)scale(.66)")] {
                circle r="10" fill=(SHADE) stroke=(PAPER) {}
                text y="4.5" font-size="13" fill=(PAPER) { (count) }
            }
        },
        Sign::Value { discs, exact, best } => value(discs, exact, best),
        Sign::Frontier => html! {
            circle.frontier r="12.5" fill="none" stroke=(ink) stroke-width="2" stroke-dasharray="3.3 3.245" {}
        },
        Sign::Stable => {
            html! { path.stable d="M-6-6H6V6H-6z" fill="none" stroke=(ink) stroke-width="2.5" {} }
        }
        Sign::Letter(letter) => html! {
            text.letter x="-13" y="-8.5" font-size="11" fill="#ffe08a" stroke=(SHADE) stroke-width="2.5"
                paint-order="stroke" { (letter) }
        },
        Sign::Region { size, tagged, .. } => region(size, tagged, open_sides, words),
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

fn value(discs: i32, exact: bool, best: bool) -> Markup {
    let (class, plate, ink, style) =
        if exact { ("exact", PAPER, INK, "normal") } else { ("estimate", SHADE, PAPER, "italic") };
    html! {
        g.value.(class) {
            rect x="-17.5" y="-8" width="35" height="17" rx="4" fill=(plate)
                stroke=[(!exact).then_some(PAPER)] stroke-dasharray="2 2" {}
            text y="5" font-size="13" font-style=(style) fill=(ink) { (signed(discs)) }
        }
        @if best {
            path.best d="M0-19.5l1.9 3.9 4.3.6-3.1 3 .7 4.3-3.8-2-3.8 2 .7-4.3-3.1-3 4.3-.6z"
                fill="#ffc83d" stroke=(SHADE) stroke-width=".8" {}
        }
    }
}

fn region(size: u32, tagged: bool, open_sides: [bool; 4], words: &Catalogue) -> Markup {
    let (parity, colour, dashes) =
        if size % 2 == 1 { ("odd", "#ffd9a0", "none") } else { ("even", "#bfe3ff", "5 3") };
    let sides = ["M-20-19H20", "M19-20V20", "M-20 19H20", "M-19-20V20"];
    let outline: String =
        sides.into_iter().zip(open_sides).filter_map(|(side, open)| open.then_some(side)).collect();
    html! {
        path.region.(parity) d=(outline) stroke=(colour) stroke-width="2" stroke-dasharray=(dashes) {}
        @if tagged {
            rect x="-19" y="9.5" width="38" height="10" fill=(colour) {}
            text y="17.5" font-size="8.5" fill=(INK) { (words.text(&say!("overlay-region", size, parity))) }
        }
    }
}
