use std::fmt;

use outflank_words::{Message, commas, say};

use super::{Direction, Position, Square, SquareSet};
use crate::Color;
use crate::words::write_english;

/// A refused move. It prints as a clause that a beginner can follow.
///
/// ```
/// use outflank_engine::reversi::Position;
///
/// let refusal = Position::opening().play("a1".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "a1 touches no disc, so it cannot trap one");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    square: Square,
    reason: Reason,
    line: SquareSet,
    opponent: Color,
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Neither side can move.
    GameOver,
    /// The square holds a disc.
    Taken,
    /// No disc stands next to the square.
    TouchesNothing,
    /// Only the mover's own discs stand next to the square.
    TouchesOnlyOwn,
    /// The longest line of opposing discs ends at this empty square.
    Gap(Square),
    /// The longest line of opposing discs reaches the edge.
    OffBoard,
}

impl IllegalMove {
    /// Explains a square that is known not to be legal.
    pub(super) fn diagnose(position: &Position, square: Square) -> Self {
        let opponent = position.turn().map_or(Color::White, Color::opponent);
        let refusal = |reason, line| Self { square, reason, line, opponent };
        if position.turn().is_none() {
            return refusal(Reason::GameOver, SquareSet::EMPTY);
        }
        if position.disc_at(square).is_some() {
            return refusal(Reason::Taken, SquareSet::EMPTY);
        }
        // The longest line is the one that the player most likely had in mind.
        let longest = Direction::ALL.into_iter().map(|direction| {
            let opposing = |&disc: &Square| position.disc_at(disc) == Some(opponent);
            let line: SquareSet = square.toward(direction).take_while(opposing).collect();
            (line, square.toward(direction).nth(line.len() as usize))
        });
        let touching = SquareSet::from(square).neighbours() - position.empty_squares();
        match longest.filter(|(line, _)| !line.is_empty()).max_by_key(|(line, _)| line.len()) {
            Some((line, Some(gap))) => refusal(Reason::Gap(gap), line),
            Some((line, None)) => refusal(Reason::OffBoard, line),
            None if touching.is_empty() => refusal(Reason::TouchesNothing, SquareSet::EMPTY),
            None => refusal(Reason::TouchesOnlyOwn, SquareSet::EMPTY),
        }
    }

    /// The square that was tried.
    pub const fn square(&self) -> Square {
        self.square
    }

    /// Why it was refused.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// The opposing discs of the line that the reason speaks of, if it speaks of one.
    pub const fn line(&self) -> SquareSet {
        self.line
    }
}

impl IllegalMove {
    #[doc(hidden)]
    #[cold]
    pub fn message(&self) -> Message {
        let Self { square, line, opponent: other, .. } = *self;
        let (own, line) = (other.opponent(), commas(line));
        match self.reason {
            Reason::GameOver => say!("reversi-game-over", square),
            Reason::Taken => say!("reversi-taken", square),
            Reason::TouchesNothing => say!("reversi-touches-nothing", square),
            Reason::TouchesOnlyOwn => say!("reversi-touches-only-own", square, other),
            Reason::Gap(gap) => say!("reversi-gap", square, line, gap, own),
            Reason::OffBoard => say!("reversi-off-board", square, line, own),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_english(f, &self.message())
    }
}

impl std::error::Error for IllegalMove {}
