//! Telling a file's format from its content.

use super::builder::Builder;
use super::{Names, Record, RecordError, board, ggf, obf, pgn, table, transcript, wthor};
use crate::files::{decode, tagged};

/// A kind of game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Move lists, as lines of text or as a column of a table.
    Transcript,
    /// Portable Game Notation.
    Pgn,
    /// The Generic Game Format.
    Ggf,
    /// Positions, one a line.
    Obf,
    /// The French federation's binary database.
    Wthor,
}

impl Format {
    /// The name that people know it by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Pgn => "PGN",
            Self::Ggf => "GGF",
            Self::Obf => "OBF",
            Self::Wthor => "WTHOR",
        }
    }
}

/// The games of one file. There is at least one, though it may be bad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    format: Format,
    records: Vec<Record>,
}

impl GameFile {
    /// What the file turned out to be.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// Its games, in order.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Its games, in order.
    pub fn into_records(self) -> Vec<Record> {
        self.records
    }
}

/// Reads a file in any [`Format`]. It is an error only if no game can be looked for in it.
pub fn read(bytes: &[u8]) -> Result<GameFile, RecordError> {
    read_with_names(bytes, &Names::default())
}

/// Like [`read`], with the names of a WTHOR file's players and tournaments.
pub fn read_with_names(bytes: &[u8], names: &Names) -> Result<GameFile, RecordError> {
    let (format, records) = if wthor::has_header(bytes) {
        (Format::Wthor, wthor::read(bytes, names)?)
    } else if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(&[0x1f, 0x8b]) {
        let advice = "this is a compressed file or a workbook; unpack it, or save it as CSV";
        return Err(RecordError::new(advice));
    } else {
        read_text(decode(bytes).trim_end_matches('\0'))?
    };
    if records.is_empty() {
        return Err(RecordError::new("there are no games in it"));
    }
    Ok(GameFile { format, records })
}

fn read_text(text: &str) -> Result<(Format, Vec<Record>), RecordError> {
    if text.contains('\0') {
        return Err(RecordError::new("this is not a transcript, PGN, GGF, OBF or WTHOR file"));
    }
    for line in text.lines() {
        if ggf::opens_with_game(line) {
            return Ok((Format::Ggf, ggf::read(text)));
        } else if tagged::opens_with_tag(line) {
            return Ok((Format::Pgn, pgn::read(text)));
        }
    }
    let opens_with_move =
        |line| !board::opens_with_board(line) && transcript::opens_with_move(line);
    if text.lines().any(board::opens_with_board) && !text.lines().any(opens_with_move) {
        let positions = obf::read(text).into_iter();
        return Ok((Format::Obf, positions.map(|p| Builder::from_position(p).record).collect()));
    }
    Ok(match table::read(text) {
        Some(records) => (Format::Transcript, records),
        None if table::lacks_moves(text) => {
            return Err(RecordError::new("this looks like a table, but no column holds moves"));
        }
        None if text.contains('{') => (Format::Pgn, pgn::read(text)),
        None => (Format::Transcript, transcript::read(text)),
    })
}
