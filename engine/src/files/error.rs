use std::fmt;

/// What is wrong with a game file or with one game in it, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: Option<usize>,
    move_number: Option<usize>,
    cause: String,
}

impl RecordError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, move_number: None, cause: cause.into() }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn at_move(self, number: usize) -> Self {
        Self { move_number: Some(number), ..self }
    }

    /// The line, from 1. A binary file has none.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The move at fault, if one is. Each side's move counts as one, from 1, and skips do not count.
    pub const fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.move_number) {
            (Some(line), Some(number)) => write!(f, "line {line}, move {number}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for RecordError {}
