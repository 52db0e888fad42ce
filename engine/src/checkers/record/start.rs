//! Which kind of draughts a game is, and where it starts.

use outflank_words::{Message, say};

use super::notation::{Lettering, Word, lettered_row, numbers};
use crate::checkers::{Position, SetupError};
use crate::files::{Notes, excerpt};

pub(super) fn game_type(notes: &Notes) -> Option<u32> {
    notes.tag("GameType")?.split(',').next()?.trim().parse().ok()
}

/// The starting position, and how to read the squares if they have letters.
pub(super) fn start(
    notes: &Notes,
    words: &[Word],
) -> Result<(Position, Option<Lettering>), Message> {
    let first_row = words.iter().find_map(|word| lettered_row(&word.text));
    // One such square could be a slip of the pen.
    let off_board = words.iter().filter(|word| numbers(&word.text).iter().any(|&n| n > 32));
    match game_type(notes) {
        Some(20) => return Err(say!("record-international")),
        None if off_board.count() > 1 => return Err(say!("record-international")),
        None if first_row.is_some() => return Err(say!("record-lettered")),
        None | Some(21) => {}
        Some(number) => return Err(say!("record-other-draughts", number)),
    }
    let lettering = first_row.map(|row| lettering(notes, row)).transpose()?;
    let Some(fen) = notes.tag("FEN") else { return Ok((Position::opening(), lettering)) };
    let position = lettering
        .map_or_else(|| Ok(fen.to_owned()), |lettering| lettering.numbered(fen))
        .and_then(|fen| fen.parse().map_err(|error: SetupError| error.message()));
    Ok((position.map_err(|cause| say!("record-in-fen", cause))?, lettering))
}

/// `GameType` may say who starts, and in which of that side's corners a1 is. If it does not, only
/// one way round makes the first move from the opening position Black's.
fn lettering(notes: &Notes, first_row: u8) -> Result<Lettering, Message> {
    let text = notes.tag("GameType").unwrap_or_default();
    match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [_, "B", _, _, "A0", ..] => Ok(Lettering::FromBlack),
        [_, "B", _, _, "A3", ..] => Ok(Lettering::FromWhite),
        [_] if first_row == 3 && notes.tag("FEN").is_none() => Ok(Lettering::FromBlack),
        [_] => Ok(Lettering::FromWhite),
        _ => Err(say!("record-other-lettering", text = excerpt(text))),
    }
}
