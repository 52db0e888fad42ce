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
        Ok(position) if has_unwritten_king(&position, &fen) => {
 "a man stands on the row that would crown it; write it as a king, or check the sides: Black starts on 1 to 12".into()
}
Ok(position) if turn.is_none_or(|turn| turn == position.turn()) => return Some(position),
        Ok(position) => {
            format!("this FEN has {} to move, which `turn` contradicts", position.turn())
        }
        Err(error) => error.to_string(),
    };
    document.error(&board.place, complaint);
    None
}

/// Game files may leave the K off a king on the far row. In a lesson that is more likely a slip.
fn has_unwritten_king(position: &Position, fen: &str) -> bool {
    let kings: u32 = Color::ALL.into_iter().map(|side| position.kings_of(side).len()).sum();
    let written = fen.matches(['K', 'k']).count();
    if fen.contains('-') { written == 0 && kings > 0 } else { written < kings as usize }
}

/// Drawn rows as a FEN.
fn drawn(document: &Document<'_>, board: &Values, turn: Option<Color>) -> Option<String> {
    let (mut black, mut white) = (Vec::new(), Vec::new());
    // X and O are men, unless they stand beside x and o, as `outflank show` draws kings.
    let has_small_letters = board.items.iter().any(|item| item.value.contains(['x', 'o']));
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
            'X' if has_small_letters => black.push(format!("K{square}")),
            'O' if has_small_letters => white.push(format!("K{square}")),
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
