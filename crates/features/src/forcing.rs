//! Getting a square by force.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, SquareSet};

/// One side's attempt to play on one of some squares, against any defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    pub side: Color,
    pub squares: SquareSet,
}

impl Chase {
    /// Whether it succeeds within so many of the side's own moves, the last included. `None` if
    /// telling takes more than `nodes` positions.
    pub fn is_forced(self, position: &Position, within: u32, mut nodes: u32) -> Option<bool> {
        self.search(position, within, &mut nodes)
    }

    /// The fewest of its own moves in which it succeeds. There is no budget, so keep `most` small.
    pub fn fewest_moves(self, position: &Position, most: u32) -> Option<u32> {
        (1..=most).find(|&within| self.is_forced(position, within, u32::MAX) == Some(true))
    }

    /// The quickest way against the longest defence, up to the move that takes the square.
    pub fn line(self, position: &Position, most: u32) -> Option<Vec<Move>> {
        self.fewest_moves(position, most)?;
        let takes =
            |played: &Move| played.side() == self.side && self.squares.contains(played.square());
        let left = |played: &Move| self.fewest_moves(&played.after(), most).unwrap_or(u32::MAX);
        let (mut position, mut line) = (*position, Vec::new());
        while !line.last().is_some_and(takes) {
            let played = if position.turn() == Some(self.side) {
                position.moves().find(takes).or_else(|| position.moves().min_by_key(left))?
            } else {
                position.moves().max_by_key(left)?
            };
            position = played.after();
            line.push(played);
        }
        Some(line)
    }

    fn search(self, position: &Position, within: u32, nodes: &mut u32) -> Option<bool> {
        *nodes = nodes.checked_sub(1)?;
        let open = self.squares & position.empty_squares();
        let Some(mover) = position.turn().filter(|_| within > 0 && !open.is_empty()) else {
            return Some(false);
        };
        let chasing = mover == self.side;
        if chasing && !(position.legal_moves() & open).is_empty() {
            return Some(true);
        }
        if chasing && within == 1 {
            // Each move would fail at once. They count all the same, so that verdicts stay put.
            *nodes = nodes.checked_sub(position.legal_moves().len())?;
            return Some(false);
        }
        for played in position.moves() {
            if self.search(&played.after(), within - u32::from(chasing), nodes)? == chasing {
                return Some(chasing);
            }
        }
        Some(!chasing)
    }
}
