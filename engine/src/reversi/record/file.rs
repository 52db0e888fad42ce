//! Telling a file's format from its content.

use outflank_words::{Argument, Message, say};

use super::game_record::{Found, Record};
use super::line::{Line, opens_with_move};
use super::wthor::Names;
use super::{board, edax, ggf, obf, pgn, properties, quest, sgf, table, transcript, unread, wthor};
use crate::checkers::record::holds_draughts;
use crate::files::{RecordError, decode, tagged, tidy};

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
    /// The Smart Game Format.
    Sgf,
    /// Othello Quest's JSON.
    Json,
    /// Edax's binary save.
    Edx,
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
            Self::Sgf => "SGF",
            Self::Json => "JSON",
            Self::Edx => "EDX",
        }
    }

    #[doc(hidden)]
    pub fn message(self) -> Message {
        match self {
            Self::Transcript => say!("record-format-transcript"),
            initials => Argument::from(initials.name()).into(),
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
    let mut records = Vec::new();
    let format = read_each(bytes, names, &mut |record| records.push(record))?;
    Ok(GameFile { format, records })
}

/// Like [`read`], for what is text already. It needs none of the tables that decode files.
pub fn read_text(text: &str) -> Result<GameFile, RecordError> {
    let mut records = Vec::new();
    let format = each_in_text(text, &mut |record| records.push(record))?;
    Ok(GameFile { format, records })
}

/// Like [`read_with_names`], but hands over each game as soon as it is read, and keeps none.
pub fn read_each(
    bytes: &[u8],
    names: &Names,
    found: &mut dyn FnMut(Record),
) -> Result<Format, RecordError> {
    let format = if edax::read(bytes, found) {
        Ok(Format::Edx)
    } else if wthor::has_header(bytes) {
        wthor::read(bytes, names, found).map(|()| Format::Wthor)
    } else if let Some(kind) = unread::by_signature(bytes) {
        Err(kind)
    } else {
        return each_in_text(&decode(bytes), found);
    };
    format.map_err(RecordError::new)
}

fn each_in_text(text: &str, found: Found<'_>) -> Result<Format, RecordError> {
    let text = tidy(text);
    let mut is_empty = true;
    let format = hand_to_reader(&text, &mut |record| {
        is_empty = false;
        found(record);
    });
    let format = if is_empty { format.and(Err(unread::without_games(&text))) } else { format };
    format.map_err(RecordError::new)
}

fn hand_to_reader(text: &str, found: Found<'_>) -> Result<Format, Message> {
    if text.contains('\0') {
        return Err(say!("record-unknown"));
    } else if quest::is_json(text) {
        return quest::read(text, found).map(|()| Format::Json);
    }
    // A tag's value may hold `(;`, and a property's may hold a tag, so the first of them decides.
    let game = properties::find_game(text);
    let has_tags = text[..game.unwrap_or(text.len())].lines().any(tagged::opens_with_tag);
    let (format, read): (_, fn(&str, Found<'_>)) = match (has_tags, game) {
        (false, Some(at)) if sgf::is_sgf(&text[at..]) => (Format::Sgf, sgf::read),
        (false, Some(_)) => (Format::Ggf, ggf::read),
        _ if holds_draughts(text) => return Err(say!("record-checkers")),
        (true, _) => (Format::Pgn, pgn::read),
        (false, None) => return read_unmarked(text, found),
    };
    read(text, found);
    Ok(format)
}

/// Text with no tags or properties to say what it is.
fn read_unmarked(text: &str, found: Found<'_>) -> Result<Format, Message> {
    let is_game = |line| !board::opens_with_board(line) && Line::among_words(line).is_game();
    let is_commented = |line: &str| {
        line.contains('{') && (opens_with_move(line) || line.trim_start().starts_with('{'))
    };
    if let Some(kind) = unread::by_shape(text) {
        Err(kind)
    } else if quest::is_among_words(text) {
        quest::read(text, found).map(|()| Format::Json)
    } else if text.lines().any(board::opens_with_board) && !text.lines().any(is_game) {
        obf::read(text).for_each(|position| found(obf::game(position).finish()));
        Ok(Format::Obf)
    } else if table::read(text, found) {
        Ok(Format::Transcript)
    } else if text.lines().any(is_commented) {
        pgn::read(text, found);
        Ok(Format::Pgn)
    } else {
        transcript::read(text, found);
        Ok(Format::Transcript)
    }
}
