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
    let mut walk = Walk { position, side, direction, events: Vec::new() };
    flip_line(&mut walk, square.step(direction));
    walk.events
}

// ANCHOR: flip_line
/// Flips the line from `square` on, if my disc closes it.
fn flip_line(walk: &mut Walk, square: Option<Square>) -> bool {
    walk.note(Event::Call(square));
    let closed = match walk.look_at(square) {
        Seen::OffBoard => false,
        Seen::Empty => false,
        Seen::Mine => true,
        Seen::Theirs(here) => {
            let next = here.step(walk.direction);
            let closed = flip_line(walk, next);
            if closed {
                walk.note(Event::Flip(here));
            }
            closed
        }
    };
    walk.note(Event::Return(closed));
    closed
}
// ANCHOR_END: flip_line

/// One direction being tried for one side, and a log of what is done.
struct Walk<'a> {
    position: &'a Position,
    side: Color,
    direction: Direction,
    events: Vec<Event>,
}

enum Seen {
    OffBoard,
    Empty,
    Mine,
    Theirs(Square),
}

impl Walk<'_> {
    fn look_at(&self, square: Option<Square>) -> Seen {
        let Some(square) = square else { return Seen::OffBoard };
        match self.position.disc_at(square) {
            None => Seen::Empty,
            Some(side) if side == self.side => Seen::Mine,
            Some(_) => Seen::Theirs(square),
        }
    }

    fn note(&mut self, event: Event) {
        self.events.push(event);
    }
}
