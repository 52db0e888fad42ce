use crate::checkers::Game;
use crate::files::{Notes, RecordError};

/// One game of a file, or one to be written to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) game: Game,
    pub(super) notes: Notes,
    pub(super) line: Option<usize>,
    pub(super) error: Option<RecordError>,
}

impl Record {
    /// A game to be written.
    pub const fn new(game: Game, notes: Notes) -> Self {
        Self { game, notes, line: None, error: None }
    }

    /// The moves, up to the first bad one. They may go on past a draw that nobody claimed.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The tags and comments.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Where in its file the game begins.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// What stopped the game from being read to its end.
    pub const fn error(&self) -> Option<&RecordError> {
        self.error.as_ref()
    }
}
