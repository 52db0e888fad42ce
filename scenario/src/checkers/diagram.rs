//! Reads a Checkers position: a FEN, or eight drawn rows.

use outflank_engine::Color;
use outflank_engine::checkers::{Position, Square};

use crate::source::Values;
use crate::verify::rows::{self, EMPTY};
use crate::yaml::Document;

pub(super) fn read(
    document: &Document<'_>,
    board: &Values,
    turn: Option<Color>,
) -> Option<Position> {
    let fen = match board.items.as_slice() {
        [only] if only.value.contains(':') => only.value.trim().to_owned(),
        _ => drawn(document, board, turn)?,
    };
    let complaint = match fen.parse::<Position>() {
        Ok(position) if turn.is_none_or(|turn| turn == position.turn()) => return Some(position),
        Ok(position) => {
            format!("this FEN has {} to move, which `turn` contradicts", position.turn())
        }
        Err(error) => error.to_string(),
    };
    document.error(&board.place, complaint);
    None
}

/// Drawn rows as a FEN.
fn drawn(document: &Document<'_>, board: &Values, turn: Option<Color>) -> Option<String> {
    let (mut black, mut white) = (Vec::new(), Vec::new());
    let turn = rows::read(document, board, turn, |column, row, symbol| {
        if EMPTY.contains(symbol) {
            return Ok(());
        }
        let square = Square::at(column, row).ok_or_else(|| {
            format!(
                "`{symbol}` in column {} is on a light square; the top left square is light",
                column + 1
            )
        })?;
        match symbol {
            'b' | 'x' | 'X' => black.push(square.to_string()),
            'w' | 'o' | 'O' => white.push(square.to_string()),
            'B' => black.push(format!("K{square}")),
            'W' => white.push(format!("K{square}")),
            _ => {
                return Err(format!(
                    "`{symbol}` is not a piece; use b and w for men, B and W for kings"
                ));
            }
        }
        Ok(())
    })?;
    let turn = if turn == Color::Black { 'B' } else { 'W' };
    Some(format!("{turn}:W{}:B{}", white.join(","), black.join(",")))
}
