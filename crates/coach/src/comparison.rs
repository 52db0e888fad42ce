//! Two moves from one position, each with the play that follows it.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_words::Argument;

use crate::playout::{Playout, Playouts};

/// A line is shown this far, unless the reason rests on more of it.
const SHOWN: usize = 4;
/// Perfect play is shown to the end if that is this near.
const SHOWN_TO_THE_END: usize = 9;

/// A move and the best play after it.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    pub(crate) first: Move,
    pub(crate) line: Vec<Move>,
    /// Whether `line` is perfect play to the end of the game.
    pub(crate) perfect: bool,
}

impl Branch {
    fn new(before: &Position, playout: &Playout) -> Option<Self> {
        let first = before.play(playout.worth.square).ok()?;
        let mut line: Vec<Move> = Vec::new();
        for &square in &playout.line {
            line.push(line.last().unwrap_or(&first).after().play(square).ok()?);
        }
        Some(Self { first, line, perfect: playout.perfect })
    }

    pub(crate) fn square(&self) -> Square {
        self.first.square()
    }

    /// The position straight after the move.
    pub(crate) fn after(&self) -> Position {
        self.first.after()
    }

    /// The position where the line stops.
    pub(crate) fn end(&self) -> Position {
        self.line.last().unwrap_or(&self.first).after()
    }

    /// The opponent's answer, unless the move leaves none.
    pub(crate) fn reply(&self) -> Option<&Move> {
        self.line.first().filter(|reply| reply.side() != self.first.side())
    }

    /// How many moves of the line it takes for `side` to play on one of these squares.
    pub(crate) fn until(&self, side: Color, squares: SquareSet) -> Option<usize> {
        let plays = |played: &Move| played.side() == side && squares.contains(played.square());
        self.line.iter().position(plays).map(|index| index + 1)
    }

    /// The part of the line that is worth watching, which is at least its first `evidence` moves.
    pub(crate) fn shown(&self, evidence: usize) -> Vec<Square> {
        let whole = self.perfect && self.line.len() <= SHOWN_TO_THE_END;
        let length = if whole { self.line.len() } else { evidence.max(SHOWN) };
        self.line.iter().take(length).map(Move::square).collect()
    }
}

/// A sentence names a branch by its first move.
impl From<&Branch> for Argument {
    fn from(branch: &Branch) -> Self {
        branch.square().into()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub(crate) before: Position,
    pub(crate) played: Branch,
    pub(crate) better: Branch,
}

impl Comparison {
    /// `None` if a move is not legal.
    pub(crate) fn new(Playouts { before, played, better }: &Playouts) -> Option<Self> {
        let [played, better] = [played, better].map(|playout| Branch::new(before, playout));
        Some(Self { before: *before, played: played?, better: better? })
    }

    /// The mover, the opponent, the move played and the better one.
    pub(crate) fn parts(&self) -> (Color, Color, &Branch, &Branch) {
        let mover = self.played.first.side();
        (mover, mover.opponent(), &self.played, &self.better)
    }

    pub(crate) fn empties(&self) -> u32 {
        self.before.empty_squares().len()
    }

    pub(crate) fn is_endgame(&self) -> bool {
        self.played.perfect && self.better.perfect
    }
}
