//! The flip, written to be read. Play uses the bitboard version; the course teaches this one, and
//! property tests hold the two to the same answers.

use super::{Direction, Position, Square};
use crate::Color;

/// One thing that the recursion did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A call began on this square; `None` is off the board.
    Call(Option<Square>),
    /// This disc turned.
    Flip(Square),
    /// The innermost call returned, saying whether a disc of the mover's closes the line.
    Return(bool),
}

/// Runs the recursion for a disc of `side` placed on `square`, along one direction.
///
/// ```
/// use outflank_engine::reversi::{Direction, Game, recursive::{Event, trace}};
/// use outflank_engine::Color;
///
/// let game: Game = "c4 c3 f5 f4".parse()?;
/// let events = trace(&game.position(), Color::Black, "g4".parse()?, Direction::Left);
/// assert_eq!(events.iter().filter(|event| matches!(event, Event::Call(_))).count(), 4);
/// assert_eq!(events[5], Event::Flip("d4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace(position: &Position, side: Color, square: Square, direction: Direction) -> Vec<Event> {
    let mut board = Board { position, events: Vec::new() };
    flip_line(&mut board, side, square.step(direction), direction);
    board.events
}

// ANCHOR: flip_line
/// Turns the line that starts on `square`, if a disc of mine closes it.
fn flip_line(board: &mut Board, me: Color, square: Option<Square>, way: Direction) -> bool {
    board.note(Event::Call(square));
    let closed = match square.map(|here| (here, board.disc_at(here))) {
        None => false,                               // off the board
        Some((_, None)) => false,                    // an empty square
        Some((_, Some(disc))) if disc == me => true, // my own disc
        Some((here, Some(_))) => {
            // Their disc: it turns only if the rest of the line is closed.
            let closed = flip_line(board, me, here.step(way), way);
            if closed {
                board.note(Event::Flip(here));
            }
            closed
        }
    };
    board.note(Event::Return(closed));
    closed
}
// ANCHOR_END: flip_line

/// The discs, and a log of what is done to them.
struct Board<'a> {
    position: &'a Position,
    events: Vec<Event>,
}

impl Board<'_> {
    fn disc_at(&self, square: Square) -> Option<Color> {
        self.position.disc_at(square)
    }

    fn note(&mut self, event: Event) {
        self.events.push(event);
    }
}
