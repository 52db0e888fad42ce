use std::fmt;
use std::str::FromStr;

use outflank_words::say;

use super::{Entry, IllegalMove, Move, Position, Square, parse_moves};
use crate::replay_error::ReplayError;

/// A starting position and the moves played from it. It prints as a transcript without skips.
///
/// ```
/// use outflank_engine::{Color, reversi::Game};
///
/// let game: Game = "f5 f6 d3 g5 h5 h4 g7 h6".parse()?;
/// assert_eq!(game.moves()[7].skipped(), Some(Color::Black));
/// assert_eq!(game.to_string(), "f5f6d3g5h5h4g7h6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
}

impl Clone for Game {
    /// With room for one more move, since a game is mostly copied in order to try one.
    fn clone(&self) -> Self {
        let mut moves = Vec::with_capacity(self.moves.len() + 1);
        moves.extend_from_slice(&self.moves);
        Self { start: self.start, moves }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::opening())
    }
}

impl Game {
    /// A game with no moves yet. [`Game::default`] starts from the opening position.
    pub const fn new(start: Position) -> Self {
        Self { start, moves: Vec::new() }
    }

    /// Where the game began.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the game stands.
    pub fn position(&self) -> Position {
        self.moves.last().map_or(self.start, Move::after)
    }

    /// Plays the next move.
    pub fn play(&mut self, square: Square) -> Result<Move, IllegalMove> {
        let played = self.position().play(square)?;
        self.moves.push(played);
        Ok(played)
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop()
    }

    /// Plays a move list as [`parse_moves`] reads it. A pass may be written where a turn was
    /// skipped, and after the end. On an error, the moves before it stay played.
    pub fn replay(&mut self, moves: &str) -> Result<(), ReplayError> {
        let mut may_pass = self.moves.last().is_some_and(|last| last.skipped().is_some());
        for written in parse_moves(moves) {
            let number = self.moves.len() + 1;
            let failure = |span, cause| ReplayError::new(number, span, cause);
            let written = written.map_err(|error| failure(error.span(), error.message()))?;
            may_pass = match (written.entry, self.position().turn()) {
                (Entry::Place(square), _) => match self.play(square) {
                    Ok(played) => played.skipped().is_some(),
                    Err(refusal) => return Err(failure(written.span, refusal.message())),
                },
                (Entry::Pass, Some(side)) if !may_pass => {
                    return Err(failure(written.span, say!("notation-may-not-pass", side)));
                }
                (Entry::Pass, _) => false,
            };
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
        self.moves.iter().try_for_each(|played| played.square().fmt(f))
    }
}
