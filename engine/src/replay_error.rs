use std::fmt;
use std::ops::Range;

use outflank_words::{Message, say};

use crate::cause::{Cause, in_english};

/// The first move of a list that could not be read or played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    number: usize,
    span: Range<usize>,
    cause: Cause,
}

impl ReplayError {
    pub(crate) fn new(number: usize, span: Range<usize>, cause: Message) -> Self {
        Self { number, span, cause: Cause::new(cause) }
    }

    /// The move's number in the game, from 1 and not counting skips.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The move's place in the text, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong, without the move's number.
    pub fn cause(&self) -> &str {
        self.cause.english()
    }

    #[doc(hidden)]
    pub fn cause_message(&self) -> Message {
        self.cause.message().clone()
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        say!("notation-at-move", number = self.number, cause = self.cause_message())
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_english(&self.message()))
    }
}

impl std::error::Error for ReplayError {}
