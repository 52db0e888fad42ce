//! Position files: a board a line, the side to move, then perhaps each move's score.

use outflank_words::{Message, say};

use super::board;
use super::builder::{Builder, entry};
use super::line::{Line, opens_with_move};
use crate::files::{RecordError, decode, excerpt, tidy};
use crate::reversi::{Entry, Position, Setup};

/// One position of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionRecord {
    line: usize,
    setup: Setup,
    scores: Vec<(Entry, i32)>,
    comment: String,
    /// The moves of a game that goes on from here, written after the side.
    moves: String,
}

impl PositionRecord {
    /// Its line in the file, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The discs and the side to move as written, even if that side has no move.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The position after any forced skip.
    pub fn position(&self) -> Position {
        board::position(self.setup)
    }

    /// The moves that the file lists, each with its score for the side to move. They are unchecked.
    pub fn scores(&self) -> &[(Entry, i32)] {
        &self.scores
    }

    /// Whatever else the line says.
    pub fn comment(&self) -> &str {
        &self.comment
    }
}

/// Reads a file of positions. A bad line is an error in its place, and does not stop the rest.
///
/// ```
/// use outflank_engine::reversi::record::{read_positions, write_position};
/// use outflank_engine::reversi::Position;
///
/// let file = format!("% two lines\nXO- X\n{} F5:+0;", write_position(&Position::opening()));
/// let positions = read_positions(file.as_bytes());
/// assert_eq!(positions[0].as_ref().unwrap_err().line(), Some(2));
/// assert_eq!(positions[1].as_ref().unwrap().position(), Position::opening());
/// ```
pub fn read_positions(bytes: &[u8]) -> Vec<Result<PositionRecord, RecordError>> {
    read(&tidy(&decode(bytes))).collect()
}

/// One line of OBF, without a line break.
pub fn write_position(position: &Position) -> String {
    board::write(position, 'X', "") + ";"
}

pub(super) fn read(text: &str) -> impl Iterator<Item = Result<PositionRecord, RecordError>> {
    let is_content = |line: &str| !line.is_empty() && !line.starts_with(['%', '#', ';']);
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(move |line| is_content(line.1)).peekable();
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let mut whole = line.to_owned();
        // Some test suites put the side on a line of its own, and a description below that.
        if let Some((_, side)) = lines.next_if(|(_, next)| board::side(next).is_some()) {
            whole = format!("{line} {side};");
            whole.extend(lines.next_if(|(_, next)| !board::opens_with_board(next)).map(|l| l.1));
        }
        Some(read_line(number, &whole))
    })
}

/// A position as a game, which has moves if the line has.
pub(super) fn game(position: Result<PositionRecord, RecordError>) -> Builder {
    let line = position.as_ref().map_or_else(RecordError::line, |position| Some(position.line));
    let mut builder = Builder::on_line(line.unwrap_or(1));
    match position {
        Ok(position) => {
            builder.start_from(position.setup);
            builder.comment(&position.comment);
            builder.play_text(&position.moves);
        }
        Err(error) => builder.refuse(error),
    }
    builder
}

pub(super) fn read_line(line: usize, text: &str) -> Result<PositionRecord, RecordError> {
    parse(line, text).map_err(|cause| RecordError::new(cause).on_line(line))
}

fn parse(line: usize, text: &str) -> Result<PositionRecord, Message> {
    let (text, remark) = text.split_once('%').unwrap_or((text, ""));
    let (first, mut others) = text.split_once([';', '；']).unwrap_or((text, ""));
    let (setup, mut after_side) = board::parse(first)?;
    let is_moves = |text: &str| !text.contains([':', ';']) && opens_with_move(text);
    // Edax writes a game hard after the `;`, where others may name a best move after a space.
    let is_game = |line: Line<'_>| line.words == 0 && (line.count > 1 || !others.starts_with(' '));
    let moves = if is_moves(after_side) {
        std::mem::take(&mut after_side)
    } else if is_moves(others) && is_game(Line::among_words(others)) {
        std::mem::take(&mut others)
    } else {
        ""
    };
    let mut scores = Vec::new();
    let mut remarks = Vec::new();
    for field in [after_side].into_iter().chain(others.split(';')).map(str::trim) {
        match field.split_once(':').and_then(|(name, score)| Some((entry(name.trim())?, score))) {
            Some((entry, score)) => {
                let score = score.trim().parse().ok().filter(|score| (-64..=64).contains(score));
                let refusal = || say!("record-no-score", text = excerpt(field));
                scores.push((entry, score.ok_or_else(refusal)?));
            }
            None => remarks.push(field),
        }
    }
    remarks.push(remark.trim());
    remarks.retain(|remark| !remark.is_empty());
    Ok(PositionRecord { line, setup, scores, comment: remarks.join(" "), moves: moves.to_owned() })
}
