use std::fmt;

use outflank_words::{Message, say};

use crate::cause::{Cause, in_english};

/// What is wrong with a game file or with one game in it, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: Option<usize>,
    move_number: Option<usize>,
    cause: Cause,
}

impl RecordError {
    pub(crate) fn new(cause: Message) -> Self {
        Self { line: None, move_number: None, cause: Cause::new(cause) }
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
        self.cause.english()
    }

    #[doc(hidden)]
    pub fn cause_message(&self) -> Message {
        self.cause.message().clone()
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let cause = self.cause_message();
        match (self.line, self.move_number) {
            (Some(line), Some(number)) => say!("record-on-line-at-move", line, number, cause),
            (Some(line), None) => say!("record-on-line", line, cause),
            (None, Some(number)) => say!("notation-at-move", number, cause),
            (None, None) => cause,
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_english(&self.message()))
    }
}

impl std::error::Error for RecordError {}
