use std::fmt;
use std::ops::Range;

/// The first move of a list that could not be read or played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    pub(crate) number: usize,
    pub(crate) span: Range<usize>,
    pub(crate) cause: String,
}

impl ReplayError {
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
        &self.cause
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: {}", self.number, self.cause)
    }
}

impl std::error::Error for ReplayError {}
