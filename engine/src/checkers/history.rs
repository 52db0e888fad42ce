//! How a game ends. The game, the proofs and the computer player all ask here.

use super::{Ending, Move, Position};

/// Forty moves by each side.
const QUIET_TURNS: usize = 80;

/// A line of positions, each with the number of turns since a man moved or a piece was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History(Vec<(Position, usize)>);

impl History {
    pub(super) fn new(start: Position) -> Self {
        Self(vec![(start, 0)])
    }

    fn last(&self) -> (Position, usize) {
        self.0[self.0.len() - 1]
    }

    pub(super) fn position(&self) -> Position {
        self.last().0
    }

    pub(super) fn push(&mut self, played: &Move) {
        self.0.push((played.after(), if played.is_reversible() { self.last().1 + 1 } else { 0 }));
    }

    /// Undoes a [`push`](Self::push).
    pub(super) fn pop(&mut self) {
        self.0.pop();
    }

    /// How often the present position has stood, counting now.
    pub(super) fn repetitions(&self) -> usize {
        let (position, quiet) = self.last();
        self.0.iter().rev().take(quiet + 1).step_by(2).filter(|past| past.0 == position).count()
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let (position, quiet) = self.last();
        if position.pieces[position.turn] == 0 {
            Some(Ending::NoPieces(position.turn))
        } else if position.movable().is_empty() {
            Some(Ending::Blocked(position.turn))
        } else if quiet >= QUIET_TURNS {
            Some(Ending::FortyMoves)
        } else {
            (self.repetitions() >= 3).then_some(Ending::Repetition)
        }
    }
}
