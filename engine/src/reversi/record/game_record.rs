use crate::files::{Notes, RecordError};
use crate::reversi::Game;

/// One game of a file, or one to be written to a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

    /// The moves, up to the first bad one.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The players' names, other tags, and comments.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The line on which the game begins, from 1. A binary file has none.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// Why the game could not be read to its end.
    pub const fn error(&self) -> Option<&RecordError> {
        self.error.as_ref()
    }
}

/// Takes each game as soon as it is read, so that a file of any length needs room for only one.
pub(super) type Found<'a> = &'a mut dyn FnMut(Record);
