use super::{Direction, Position, Square, SquareSet};
use crate::Color;

/// A move that was played, and everything that it did.
///
/// ```
/// use outflank_engine::reversi::{Direction, Game};
///
/// let game: Game = "c4 c3 f5 f4 g4".parse()?;
/// let rays: Vec<_> = game.moves()[4].rays().collect();
/// assert_eq!(rays.len(), 1);
/// assert_eq!(rays[0].direction(), Direction::Left);
/// assert_eq!(format!("{:?}", rays[0].discs()), "[f4, e4, d4]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) side: Color,
    pub(super) square: Square,
    pub(super) flips: SquareSet,
    pub(super) after: Position,
}

impl Move {
    /// Who played it.
    pub const fn side(&self) -> Color {
        self.side
    }

    /// Where the disc was placed.
    pub const fn square(&self) -> Square {
        self.square
    }

    /// The discs that turned.
    pub const fn flips(&self) -> SquareSet {
        self.flips
    }

    /// The same discs, line by line.
    pub fn rays(&self) -> impl Iterator<Item = Ray> + use<> {
        let (square, flips) = (self.square, self.flips);
        Direction::ALL.into_iter().filter_map(move |direction| {
            let discs: Vec<_> =
                square.toward(direction).take_while(|&disc| flips.contains(disc)).collect();
            let anchor = discs.last()?.step(direction)?;
            Some(Ray { direction, discs, anchor })
        })
    }

    /// The side that had no reply and lost its turn. `None` when the move ended the game.
    pub fn skipped(&self) -> Option<Color> {
        (self.after.turn() == Some(self.side)).then_some(self.side.opponent())
    }

    /// The position after the move and any forced skip.
    pub const fn after(&self) -> Position {
        self.after
    }
}

/// One trapped line of a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ray {
    direction: Direction,
    discs: Vec<Square>,
    anchor: Square,
}

impl Ray {
    /// The way that the line runs from the new disc.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The discs that turned, nearest first.
    pub fn discs(&self) -> &[Square] {
        &self.discs
    }

    /// The mover's disc that closed the far end.
    pub const fn anchor(&self) -> Square {
        self.anchor
    }
}
