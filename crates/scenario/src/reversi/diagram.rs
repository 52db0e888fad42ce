//! Reads the symbols of a drawn Reversi board.

use outflank_engine::reversi::{Setup, Square, SquareSet};
use outflank_engine::{ByColor, Color};

use crate::source::Values;
use crate::verify::rows::{self, EMPTY};
use crate::yaml::Document;

const SYMBOLS: ByColor<&str> = ByColor { black: "XB*●⚫", white: "OW○◯⚪" };

pub(super) fn read(document: &Document<'_>, board: &Values, turn: Option<Color>) -> Option<Setup> {
    let mut discs = ByColor::<SquareSet>::default();
    let mut drawn_as = ByColor::<Option<char>>::default();
    let turn = rows::read(document, board, turn, |column, row, symbol| {
        let symbol = symbol.to_ascii_uppercase();
        let Some(square) = Square::new(column, row).filter(|_| !EMPTY.contains(symbol)) else {
            return Ok(());
        };
        let side = Color::ALL.into_iter().find(|&side| SYMBOLS[side].contains(symbol)).ok_or_else(|| {
            format!("`{symbol}` on {square} is not a disc; use X for Black, the letter O for White and . for empty")
        })?;
        // Some programs draw Black as X and use * for a legal move.
        let usual = *drawn_as[side].get_or_insert(symbol);
        if usual != symbol {
            return Err(format!(
                "`{symbol}` on {square} and `{usual}` before it would both mean {side}; use one of them"
            ));
        }
        discs[side] |= square.into();
        Ok(())
    })?;
    Some(Setup { discs, turn })
}
