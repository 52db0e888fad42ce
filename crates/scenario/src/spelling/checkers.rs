use std::ops::Range;

use outflank_engine::checkers::{Position, Reason, Route, Square, parse_moves};
use outflank_engine::{ByColor, Color};
use outflank_games::checkers::Checkers;
use outflank_words::{Message, narrow, say};
use outflank_yaml::Findings;

use super::rows::{self, EMPTY};
use super::unplayable::Obstacle::{Illegal, Miswritten};
use super::unplayable::Unplayable;
use crate::values::Values;

pub(super) fn squares(word: &str) -> Result<Vec<(usize, String)>, Message> {
    let square = word.parse::<Square>().map_err(|error| error.message())?;
    Ok(vec![(square.number().into(), square.to_string())])
}

pub(super) fn split_moves(text: &str) -> Vec<(Range<usize>, Result<(), Message>)> {
    let words = parse_moves(text).map(|written| match written {
        Ok(written) => (written.span, Ok(())),
        Err(error) => (error.span(), Err(error.message())),
    });
    words.collect()
}

pub(super) fn resolve(table: &Checkers, written: &str) -> Result<String, Unplayable> {
    let route = written.parse::<Route>().map_err(|error| Illegal.because(error.message()))?;
    match table.game().clone().play(&route) {
        Ok(played) => Ok(played.to_string()),
        Err(refusal) if matches!(refusal.reason(), Reason::Ambiguous | Reason::NotACapture) => {
            Err(Miswritten.because(refusal.message()))
        }
        Err(refusal) => Err(Illegal.because(refusal.message())),
    }
}

/// A FEN, or eight drawn rows.
pub(super) fn read_board(
    board: &Values,
    turn: Option<Color>,
    findings: &Findings,
) -> Option<String> {
    let fen = match board.items.as_slice() {
        [only] if only.value.contains([':', '：']) => narrow(only.value.trim()).into_owned(),
        _ => drawn(board, turn, findings)?,
    };
    let complaint = match fen.parse::<Position>() {
        Ok(position) if has_unwritten_king(&position, &fen) => say!("diagram-uncrowned"),
        Ok(position) if turn.is_some_and(|turn| turn != position.turn()) => {
            say!("diagram-other-turn", side = position.turn())
        }
        Ok(position) => return Some(position.to_string()),
        Err(error) => error.message(),
    };
    findings.error(&board.place, complaint);
    None
}

/// Game files may leave the K off a king on the far row. In a lesson that is more likely a slip.
fn has_unwritten_king(position: &Position, fen: &str) -> bool {
    let kings: u32 = Color::ALL.into_iter().map(|side| position.kings_of(side).len()).sum();
    let written = fen.matches(['K', 'k']).count();
    if fen.contains('-') { written == 0 && kings > 0 } else { written < kings as usize }
}

/// Drawn rows as a FEN.
fn drawn(board: &Values, turn: Option<Color>, findings: &Findings) -> Option<String> {
    let mut pieces = ByColor::<Vec<String>>::default();
    // X and O are men, unless they stand beside x and o, as `outflank show` draws kings.
    let has_small_letters = board.items.iter().any(|item| narrow(&item.value).contains(['x', 'o']));
    let turn = rows::read(findings, board, turn, |column, row, symbol| {
        if EMPTY.contains(symbol) {
            return Ok(());
        }
        let square = Square::at(column, row)
            .ok_or_else(|| say!("diagram-light-square", symbol, column = column + 1))?;
        let side = match symbol.to_ascii_lowercase() {
            'b' | 'x' => Color::Black,
            'w' | 'o' => Color::White,
            _ => return Err(say!("diagram-no-piece", symbol)),
        };
        let is_king = "BW".contains(symbol) || (has_small_letters && "XO".contains(symbol));
        pieces[side].push(format!("{}{square}", if is_king { "K" } else { "" }));
        Ok(())
    })?;
    let turn = if turn == Color::Black { 'B' } else { 'W' };
    Some(format!("{turn}:W{}:B{}", pieces.white.join(","), pieces.black.join(",")))
}
