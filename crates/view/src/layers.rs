//! Which squares of a picture get each kind of paint.

use outflank_engine::Color;

use crate::{Frame, Piece};

/// Each has a bit for a square as it is shown, row by row from the top left.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layers {
    pub(crate) in_use: u64,
    pub(crate) black: u64,
    pub(crate) white: u64,
    pub(crate) kings: u64,
    pub(crate) last: u64,
    pub(crate) changed: u64,
    pub(crate) crossed: u64,
    pub(crate) offered: u64,
    pub(crate) marked: u64,
    pub(crate) labelled: u64,
}

impl Layers {
    pub(crate) fn of(frame: &Frame) -> Self {
        let mut layers = Self::default();
        for cell in &frame.cells {
            let (column, row) = frame.place(cell.column, cell.row);
            let paint = |layer: &mut u64| *layer |= 1 << (8 * row + column);
            paint(&mut layers.in_use);
            if let Some(Piece { color, king }) = cell.piece {
                paint(if color == Color::Black { &mut layers.black } else { &mut layers.white });
                king.then(|| paint(&mut layers.kings));
            }
            (cell.legal && frame.shows_legal).then(|| paint(&mut layers.offered));
            let (is_changed, is_labelled) = (cell.changed.is_some(), !cell.label.is_empty());
            // Few squares have any of these.
            if cell.last | is_changed | cell.crossed | cell.marked | is_labelled {
                cell.last.then(|| paint(&mut layers.last));
                is_changed.then(|| paint(&mut layers.changed));
                cell.crossed.then(|| paint(&mut layers.crossed));
                cell.marked.then(|| paint(&mut layers.marked));
                is_labelled.then(|| paint(&mut layers.labelled));
            }
        }
        layers
    }

    pub(crate) fn pieces(&self) -> u64 {
        self.black | self.white
    }
}
