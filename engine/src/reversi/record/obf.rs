//! Position files: a board a line, the side to move, then perhaps each move's score.

use super::{RecordError, board, transcript};
use crate::files::{decode, excerpt};
use crate::reversi::{Entry, Position, Setup, parse_moves};

/// One position of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionRecord {
    line: usize,
    setup: Setup,
    scores: Vec<(Entry, i32)>,
    comment: String,
    /// The moves of a game that goes on from here, written straight after the side.
    pub(super) moves: String,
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
    read(&decode(bytes))
}

/// One line of OBF, without a line break.
pub fn write_position(position: &Position) -> String {
    board::write(position, 'X', "") + ";"
}

pub(super) fn read(text: &str) -> Vec<Result<PositionRecord, RecordError>> {
    let is_content = |line: &str| !line.is_empty() && !line.starts_with(['%', '#', ';']);
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|l| is_content(l.1)).peekable();
    let mut positions = Vec::new();
    while let Some((number, line)) = lines.next() {
        let mut whole = line.to_owned();
        // Some test suites put the side on a line of its own, and a description below that.
        if let Some((_, side)) = lines.next_if(|(_, next)| board::side(next).is_some()) {
            whole = format!("{line} {side};");
            whole.extend(lines.next_if(|(_, next)| !board::opens_with_board(next)).map(|l| l.1));
        }
        let record = read_line(number, &whole);
        positions.push(record.map_err(|cause| RecordError::new(cause).on_line(number)));
    }
    positions
}

pub(super) fn read_line(line: usize, text: &str) -> Result<PositionRecord, String> {
    let (text, remark) = text.split_once('%').unwrap_or((text, ""));
    let mut fields = text.split(';');
    let (setup, after_side) = board::parse(fields.next().unwrap_or_default())?;
    let is_game = !after_side.contains(':') && transcript::opens_with_move(after_side);
    let (moves, after_side) = if is_game { (after_side, "") } else { ("", after_side) };
    let mut scores = Vec::new();
    let mut remarks = Vec::new();
    for field in [after_side].into_iter().chain(fields).map(str::trim) {
        match field.split_once(':').and_then(|(name, score)| Some((entry(name.trim())?, score))) {
            Some((entry, score)) => {
                let score = score.trim().parse().ok().filter(|score| (-64..=64).contains(score));
                let refusal = || format!("`{}` needs a score from -64 to +64", excerpt(field));
                scores.push((entry, score.ok_or_else(refusal)?));
            }
            None => remarks.push(field),
        }
    }
    remarks.push(remark.trim());
    remarks.retain(|remark| !remark.is_empty());
    Ok(PositionRecord { line, setup, scores, comment: remarks.join(" "), moves: moves.to_owned() })
}

fn entry(name: &str) -> Option<Entry> {
    if name.eq_ignore_ascii_case("ps") {
        return Some(Entry::Pass);
    }
    let written = parse_moves(name).next()?.ok()?;
    (written.span.len() == name.len()).then_some(written.entry)
}
