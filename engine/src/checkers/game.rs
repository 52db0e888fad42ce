use std::fmt;
use std::str::FromStr;

use outflank_words::{Message, say};

use super::history::History;
use super::square::write_joined;
use super::{IllegalMove, Move, Position, Progress, Reason, Route, Square, parse_moves};
use crate::replay_error::ReplayError;
use crate::words::write_english;
use crate::{Color, Outcome};

/// Why a game is over. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This side has lost every piece.
    NoPieces(Color),
    /// This side is to move, and none of its pieces can.
    Blocked(Color),
    /// The same position has stood three times, with the same side to move.
    Repetition,
    /// Each side has made forty moves in which no man moved and nothing was taken.
    FortyMoves,
}

impl Ending {
    /// Who won.
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::NoPieces(loser) | Self::Blocked(loser) => Outcome::Win(loser.opponent()),
            Self::Repetition | Self::FortyMoves => Outcome::Draw,
        }
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match *self {
            Self::NoPieces(loser) => say!("checkers-no-pieces", loser),
            Self::Blocked(loser) => say!("checkers-no-moves", loser),
            Self::Repetition => say!("checkers-repetition"),
            Self::FortyMoves => say!("checkers-forty-moves"),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_english(f, &self.message())
    }
}

/// A starting position and the moves played from it. It prints as whole paths parted by spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    pub(super) history: History,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::opening())
    }
}

impl Game {
    /// A game with no moves yet. [`Game::default`] starts from the opening position.
    pub fn new(start: Position) -> Self {
        Self { moves: Vec::new(), history: History::new(start) }
    }

    /// Where the game began.
    pub fn start(&self) -> Position {
        self.moves.first().map_or(self.position(), Move::before)
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the game stands.
    pub fn position(&self) -> Position {
        self.history.position()
    }

    /// Why the game is over, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.history.ending()
    }

    /// Who won, or `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Color> {
        self.ending().is_none().then(|| self.position().turn())
    }

    /// What the side to move may play. Empty only when the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.in_play().map(|position| position.moves()).unwrap_or_default()
    }

    /// Checks a move as it is entered, like [`Position::enter`]. It plays nothing.
    pub fn enter(&self, path: &[Square]) -> Result<Progress, IllegalMove> {
        self.in_play()?.enter(path)
    }

    /// Plays the next move.
    pub fn play(&mut self, route: &Route) -> Result<Move, IllegalMove> {
        self.in_play()?;
        self.play_on(route)
    }

    /// Plays even past a draw: over the board, a draw has to be claimed.
    pub(super) fn play_on(&mut self, route: &Route) -> Result<Move, IllegalMove> {
        let played = self.position().play(route)?;
        self.history.push(&played);
        self.moves.push(played);
        Ok(played)
    }

    fn in_play(&self) -> Result<Position, IllegalMove> {
        let position = self.position();
        let refusal = || IllegalMove::new(&position, Reason::GameOver, Square(0), Vec::new());
        self.turn().map(|_| position).ok_or_else(refusal)
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|_| self.history.pop())
    }

    /// Plays a move list as [`parse_moves`] reads it. On an error, the moves before it stay played.
    pub fn replay(&mut self, moves: &str) -> Result<(), ReplayError> {
        for written in parse_moves(moves) {
            let number = self.moves.len() + 1;
            let failure = |span, cause| ReplayError::new(number, span, cause);
            let written = written.map_err(|error| failure(error.span(), error.message()))?;
            self.play(&written.route).map_err(|error| failure(written.span, error.message()))?;
        }
        Ok(())
    }
}

impl FromStr for Game {
    type Err = ReplayError;

    fn from_str(moves: &str) -> Result<Self, ReplayError> {
        let mut game = Self::default();
        game.replay(moves).map(|()| game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, &self.moves, " ")
    }
}
