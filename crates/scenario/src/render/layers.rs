//! Which squares of a picture get each kind of paint.

use outflank_engine::Color;

use super::Frame;

/// Each has a bit for a square as it is shown, row by row from the top left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layers {
    pub(super) in_use: u64,
    pub(super) black: u64,
    pub(super) white: u64,
    pub(super) kings: u64,
    pub(super) last: u64,
    pub(super) changed: u64,
    pub(super) crossed: u64,
    pub(super) offered: u64,
    pub(super) marked: u64,
    pub(super) labelled: u64,
}

impl Layers {
    pub(super) fn of(frame: &Frame) -> Self {
        let mut layers = Self::default();
        for cell in &frame.cells {
            let (column, row) = frame.place(cell.column, cell.row);
            let bit = |applies: bool| u64::from(applies) << (8 * row + column);
            let color = cell.piece.map(|piece| piece.color);
            layers.in_use |= bit(true);
            layers.black |= bit(color == Some(Color::Black));
            layers.white |= bit(color == Some(Color::White));
            layers.kings |= bit(cell.piece.is_some_and(|piece| piece.king));
            layers.last |= bit(cell.last);
            layers.changed |= bit(cell.changed.is_some());
            layers.crossed |= bit(cell.crossed);
            layers.offered |= bit(cell.legal && frame.shows_legal);
            layers.marked |= bit(cell.marked);
            layers.labelled |= bit(!cell.label.is_empty());
        }
        layers
    }

    pub(super) fn pieces(&self) -> u64 {
        self.black | self.white
    }
}
