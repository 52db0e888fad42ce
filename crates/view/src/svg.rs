//! The one renderer. Colours are attributes, so a diagram saved as a file needs no stylesheet.

use maud::{Markup, Render, html};
use outflank_engine::Color;

use crate::layers::Layers;
use crate::{Frame, Look, Reserve};

const SQUARE: u32 = 40;
/// The border that holds the coordinates. The stylesheet insets the live squares by the same.
const BORDER: u32 = 16;
pub(crate) const SIZE: u32 = 8 * SQUARE + 2 * BORDER;

pub(crate) const INK: &str = "#1b1d1f";
const IVORY: &str = "#f7f5ee";

const USUAL_BYTES: usize = 2560;

const DOT: &str = "h0";
const WHOLE_SQUARE: &str = "m-20-20h40v40h-40z";

/// A frame for a live board: layers keep their order and each piece is an element with a key, so
/// that it can be patched in place. Screen readers pass it by.
pub fn picture(frame: &Frame) -> Markup {
    live(frame, &Markup::default())
}

/// The same with more drawn on top.
pub(crate) fn live(frame: &Frame, above: &Markup) -> Markup {
    Picture { frame, layers: Layers::of(frame), is_live: true }.draw(None, above)
}

/// The same picture for a page on which it never changes, in a fraction of the bytes.
pub fn still(frame: &Frame, label: Option<&str>) -> Markup {
    Picture { frame, layers: Layers::of(frame), is_live: false }.draw(label, &Markup::default())
}

pub(crate) fn centre(frame: &Frame, column: u8, row: u8) -> (u32, u32) {
    let (column, row) = frame.place(column, row);
    (middle(column.into()), middle(row.into()))
}

fn middle(index: u32) -> u32 {
    BORDER + index * SQUARE + SQUARE / 2
}

/// A move to the [`middle`] of each column, and then of each row, written out.
const TO_COLUMN: [&str; 8] = ["M36 ", "M76 ", "M116 ", "M156 ", "M196 ", "M236 ", "M276 ", "M316 "];
const TO_ROW: [&str; 8] = ["36", "76", "116", "156", "196", "236", "276", "316"];
/// A dot leaves the pen where it was, so its neighbour is a short step away.
const ROW_OF_DOTS: &str = "h0m40 0h0m40 0h0m40 0h0m40 0h0m40 0h0m40 0h0m40 0h0";

/// A path that repeats one shape, drawn from the centre of each square whose bit is set.
#[derive(Clone, Copy)]
struct Stamp(&'static str, u64);

impl Render for Stamp {
    fn render_to(&self, out: &mut String) {
        let Self(shape, mut chosen) = *self;
        let is_dot = shape == DOT;
        while chosen != 0 {
            let at = chosen.trailing_zeros() as usize;
            let run =
                if is_dot { ((chosen >> at).trailing_ones() as usize).min(8 - at % 8) } else { 1 };
            chosen ^= ((1 << run) - 1) << at;
            out.push_str(TO_COLUMN[at % 8]);
            out.push_str(TO_ROW[at / 8]);
            // A slice that could panic would add Unicode's tables to a lesson's module.
            out.push_str(ROW_OF_DOTS.get(..7 * run - 5).filter(|_| is_dot).unwrap_or(shape));
        }
    }
}

struct Picture<'a> {
    frame: &'a Frame,
    layers: Layers,
    is_live: bool,
}

impl Picture<'_> {
    fn draw(&self, label: Option<&str>, above: &Markup) -> Markup {
        let is_felt = self.frame.look == Look::Felt;
        html! {
            (Reserve(USUAL_BYTES))
            svg class="diagram" viewBox="0 0 352 352" font-family="system-ui,sans-serif" text-anchor="middle"
                aria-hidden=[label.is_none().then_some("true")] role=[label.and(Some("img"))] aria-label=[label] {
                (if is_felt { self.felt() } else { self.chequers() })
                (self.pieces(is_felt))
                (self.pointers())
                @if self.is_live || self.layers.labelled != 0 { (self.labels()) }
                @if !is_felt { (self.square_numbers()) }
                (above)
            }
        }
    }

    /// A still leaves out a layer with nothing in it.
    fn stamp(&self, shape: &'static str, chosen: u64) -> Option<Stamp> {
        (self.is_live || chosen != 0).then_some(Stamp(shape, chosen))
    }

    fn felt(&self) -> Markup {
        let (top, left) = match self.frame.rotation % 4 {
            0 => ("abcdefgh", "12345678"),
            1 => ("87654321", "abcdefgh"),
            2 => ("hgfedcba", "87654321"),
            _ => ("12345678", "hgfedcba"),
        };
        html! {
            rect.rim width="352" height="352" rx="9" fill="#17402e" {}
            rect.felt x="16" y="16" width="320" height="320" rx="2" fill="#2b7d55" {}
            path stroke="#0c2b1d" stroke-opacity=".55"
                d="M56 16v320M96 16v320M136 16v320M176 16v320M216 16v320M256 16v320M296 16v320M16 56h320M16 96h320M16 136h320M16 176h320M16 216h320M16 256h320M16 296h320" {}
            path stroke="#1a4d35" stroke-width="5" stroke-linecap="round" d="M96 96h0M256 96h0M96 256h0M256 256h0" {}
            g.coordinates fill="#dcebe1" font-size="11" {
                text x="36 76 116 156 196 236 276 316" y="11.5" { (top) }
                text x="8 8 8 8 8 8 8 8" y="40 80 120 160 200 240 280 320" { (left) }
            }
        }
    }

    fn chequers(&self) -> Markup {
        html! {
            rect.wood width="352" height="352" rx="9" fill="#43301f" {}
            rect.wood x="16" y="16" width="320" height="320" fill="#ecdcbb" {}
            path.dark fill="#8a6240" d=(Stamp(WHOLE_SQUARE, self.layers.in_use)) {}
            path stroke="#fff3cf" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 6" d={
                @for cell in &self.frame.cells {
                    @for &(column, row) in &cell.reached_from {
                        @let from = centre(self.frame, column, row);
                        @let to = centre(self.frame, cell.column, cell.row);
                        "M" (from.0) " " (from.1) "L" (to.0) " " (to.1)
                    }
                }
            } {}
        }
    }

    fn pieces(&self, is_felt: bool) -> Markup {
        let (layers, radius) = (self.layers, if is_felt { 16_u32 } else { 14 });
        html! {
            @if let Some(tint) = self.stamp(WHOLE_SQUARE, layers.last | layers.changed) {
                path fill="#fff6c2" fill-opacity=".24" d=(tint) {}
            }
            g stroke-linecap="round" stroke-width=(2 * radius + 1) {
                path.shadow stroke="#000" stroke-opacity=".3" transform="translate(.5 1.8)" d=(Stamp(DOT, layers.pieces())) {}
                @if !self.is_live {
                    path stroke=(INK) d=(Stamp(DOT, layers.black)) {}
                    path stroke=(IVORY) d=(Stamp(DOT, layers.white)) {}
                }
            }
            @if self.is_live { (self.keyed_pieces(radius)) }
            @if !is_felt {
                @if let Some(crosses) = self.stamp("m-8-8l16 16m0-16l-16 16", layers.crossed) {
                    path stroke="#ff8a70" stroke-width="4" stroke-linecap="round" d=(crosses) {}
                }
                @if let Some(crowns) = self.stamp("m-8 6l-1.5-11 5.5 4.5 4-7 4 7 5.5-4.5-1.5 11z", layers.kings) {
                    path fill="#e8b530" stroke="#5c4300" stroke-linejoin="round" d=(crowns) {}
                }
            }
        }
    }

    fn keyed_pieces(&self, radius: u32) -> Markup {
        html! {
            g.pieces {
                @for cell in &self.frame.cells {
                    @if let Some(piece) = cell.piece {
                        @let (x, y) = centre(self.frame, cell.column, cell.row);
                        @let (fill, rim) = if piece.color == Color::Black { (INK, "#000") } else { (IVORY, "#c4c0b2") };
                        circle class=(piece.color.key()) fill=(fill) stroke=(rim) cx=(x) cy=(y) r=(radius)
                            data-key={ @if let Some(key) = cell.piece_key { (u32::from(key)) } @else { (cell.name) } }
                            style=[cell.changed.map(|order| html! { "--order:" (u32::from(order)) })] {}
                    }
                }
            }
            path fill="none" stroke="#fff" stroke-opacity=".17" stroke-width="2" stroke-linecap="round"
                d=(Stamp("m-11-3a11.5 11.5 0 0 1 8-8", self.layers.pieces())) {}
        }
    }

    /// The legal moves, the last move and the marks.
    fn pointers(&self) -> Markup {
        let layers = self.layers;
        let ring = "m-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0";
        // Outlined, so that Black's are not taken for star points.
        let (outline, dot) = if self.frame.turn == Some(Color::White) {
            ("#0c2b1d", IVORY)
        } else {
            ("#c9f2da", INK)
        };
        html! {
            @if let Some(rings) = self.stamp(ring, layers.offered & layers.pieces()) {
                path fill="none" stroke="#9ff0c0" stroke-width="2" d=(rings) {}
            }
            g stroke-linecap="round" {
                @if let Some(dots) = self.stamp(DOT, layers.offered & !layers.pieces() & !layers.labelled) {
                    path stroke=(outline) stroke-width="12.5" d=(dots) {}
                    path stroke=(dot) stroke-width="9.5" d=(dots) {}
                }
                @if let Some(last) = self.stamp(DOT, layers.last & !layers.labelled & !layers.kings) {
                    path stroke="#e5533d" stroke-width="8" d=(last) {}
                }
            }
            @if let Some(marks) = self.stamp("m-18.5-18.5h37v37h-37z", layers.marked) {
                path.mark fill="none" stroke="#ffc83d" stroke-width="3" stroke-linejoin="round" d=(marks) {}
            }
        }
    }

    fn labels(&self) -> Markup {
        html! {
            g font-size="15" font-weight="600" {
                @for cell in self.frame.cells.iter().filter(|cell| !cell.label.is_empty()) {
                    @let (x, y) = centre(self.frame, cell.column, cell.row);
                    @let is_on_white = cell.piece.is_some_and(|piece| piece.color == Color::White);
                    text x=(x) y=(y + 5) fill=(if is_on_white { INK } else { "#fff" }) { (cell.label) }
                }
            }
        }
    }

    /// These go over everything else, since captions name the very squares that they mark.
    fn square_numbers(&self) -> Markup {
        html! {
            g.numbers fill="#fff" stroke="#43301f" stroke-width="2" stroke-linejoin="round" paint-order="stroke"
                font-size="9.5" letter-spacing="-.5" text-anchor="start" {
                @for cell in &self.frame.cells {
                    @let (x, y) = centre(self.frame, cell.column, cell.row);
                    text x=(x - 20) y=(y - 13) { (cell.name) }
                }
            }
        }
    }
}
