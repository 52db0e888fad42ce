use super::{Notes, RecordError, board, ggf, pgn};
use crate::reversi::{Game, Position};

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

    /// One line: the moves run together, after the board if the game has one of its own.
    pub fn to_transcript(&self) -> String {
        let (start, moves) = (self.game.start(), self.game.to_string());
        if start == Position::opening() && !moves.is_empty() {
            return moves + "\n";
        }
        format!("{} {moves}", board::write(&start, 'X', "")).trim_end().to_owned() + "\n"
    }

    /// The game and its notes as PGN.
    pub fn to_pgn(&self) -> String {
        pgn::write(self)
    }

    /// The game and its notes as one line of GGF.
    pub fn to_ggf(&self) -> String {
        ggf::write(self)
    }
}
