//! Checkers squares as squares of the same 8×8 board, so that words and judge have one geometry.

use outflank_engine::checkers;
use outflank_engine::reversi::Square;

pub(crate) fn numbered_square(number: u32) -> Option<Square> {
    checkers::Square::new(number.try_into().ok()?).map(on_grid)
}

pub(crate) fn on_grid(square: checkers::Square) -> Square {
    Square::new(square.column(), square.row()).expect("both boards are 8×8")
}
