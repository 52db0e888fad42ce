//! The WTHOR database: a 16-byte header, then 68 bytes a game. Names are in two other files.

use super::builder::Builder;
use super::{Record, RecordError, board};
use crate::files::latin1;
use crate::reversi::{Entry, Square};

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER_NAME: usize = 20;
const TOURNAMENT_NAME: usize = 26;

/// The names that WTHOR games refer to by number, from `WTHOR.JOU` and `WTHOR.TRN`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl Names {
    /// Whether these bytes are a file of names rather than of games.
    pub fn is_name_file(bytes: &[u8]) -> bool {
        has_header(bytes) && bytes.len() >= HEADER && game_count(bytes) == 0 && number(bytes, 8) > 0
    }

    /// Takes the names from either file; its content tells which it is.
    pub fn add(&mut self, bytes: &[u8]) -> Result<(), RecordError> {
        if !Self::is_name_file(bytes) {
            return Err(RecordError::new("this is not a WTHOR file of names"));
        }
        let (count, body) = (number(bytes, 8), &bytes[HEADER..]);
        let (names, width) = match body.len() / count {
            PLAYER_NAME => (&mut self.players, PLAYER_NAME),
            TOURNAMENT_NAME => (&mut self.tournaments, TOURNAMENT_NAME),
            _ => return Err(RecordError::new(format!("the list of {count} names is cut off"))),
        };
        let name =
            |field: &[u8]| field.iter().take_while(|&&b| b != 0).map(|&b| latin1(b)).collect();
        *names = body.chunks_exact(width).map(name).collect();
        Ok(())
    }
}

/// The header opens with the century, year, month and day of writing, which no text does.
pub(super) fn has_header(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, 0..=99, 0..=12, 0..=31, ..] | [0, 0, 0, 0, _, _, _, 0, ..])
}

fn number(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

fn game_count(header: &[u8]) -> usize {
    number(header, 4) | number(header, 6) << 16
}

pub(super) fn read(bytes: &[u8], names: &Names) -> Result<Vec<Record>, RecordError> {
    let refuse = |cause: &str| Err(RecordError::new(cause));
    let Some((header, body)) = bytes.split_at_checked(HEADER) else {
        return refuse("this WTHOR file is cut off inside its header");
    };
    if Names::is_name_file(bytes) {
        return refuse("this is a WTHOR file of names; the games are in the .wtb files");
    } else if !matches!(header[12], 0 | 8) {
        return refuse(&board::other_size(header[12].into()));
    } else if header[13] == 1 {
        return refuse("this is a WTHOR file of solitaire puzzles, which is not supported");
    }
    let (whole, part) = body.as_chunks::<GAME>();
    let year = number(header, 10);
    let mut records: Vec<_> =
        whole.iter().map(|game| read_game(game, year, names).record).collect();
    // Old copies are padded to the end of a disk block.
    let has_part = part.iter().any(|&byte| !matches!(byte, 0 | 0x1a));
    if whole.len() < game_count(header) || has_part {
        let mut builder = read_game(part, year, names);
        let (number, count) = (whole.len() + 1, game_count(header));
        builder.fail_at_move(&format!(
            "the file is cut off in game {number} of {}",
            count.max(number)
        ));
        records.push(builder.record);
    }
    Ok(records)
}

fn read_game(game: &[u8], year: usize, names: &Names) -> Builder {
    let mut builder = Builder::default();
    let Some((facts, moves)) = game.split_at_checked(8) else { return builder };
    let name = |names: &[String], at, kind| {
        let index = number(facts, at);
        names.get(index).cloned().unwrap_or_else(|| format!("{kind} {index}"))
    };
    let notes = builder.notes();
    notes.set_tag("Event", &name(&names.tournaments, 0, "Tournament"));
    if year > 0 {
        notes.set_tag("Date", &year.to_string());
    }
    notes.set_tag("Black", &name(&names.players, 2, "Player"));
    notes.set_tag("White", &name(&names.players, 4, "Player"));
    if let black @ ..=64 = facts[6] {
        notes.set_tag("Result", &format!("{black}-{}", 64 - black));
    }
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &moves[..played] {
        match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => builder.play(Entry::Place(square), None),
            None => builder.fail_at_move(&format!("the code {code} stands for no square")),
        }
    }
    builder
}
