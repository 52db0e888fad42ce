//! Two moves from one position, each with the play that follows it.

use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Move, Position, Solver, Square, SquareSet};
use outflank_features::risky_squares;
use outflank_words::Argument;

use crate::worth::{Loss, solver};

/// An estimated line is not trusted further than this many moves.
const HORIZON: usize = 10;
/// An X-square often costs its corner only much later.
const X_SQUARE_HORIZON: usize = 18;
/// The reply matters most, and so gets the longer look.
const REPLY: Budget = Budget::nodes(150_000);
const LATER: Budget = Budget::nodes(20_000);
const TO_THE_END: Budget = Budget::nodes(20_000_000);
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
    fn new(first: Move, exact: bool, horizon: usize) -> Self {
        let mut solver = solver();
        let mut position = first.after();
        let proved = exact.then(|| solver.principal_line(&position, TO_THE_END).ok()).flatten();
        let mut line = Vec::new();
        while let Some(square) = match &proved {
            Some(proved) => proved.get(line.len()).copied(),
            None if line.len() < horizon => likely_move(&mut solver, &position, line.len()),
            None => None,
        } && let Ok(played) = position.play(square)
        {
            position = played.after();
            line.push(played);
        }
        Self { first, line, perfect: proved.is_some() }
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

fn likely_move(solver: &mut Solver, position: &Position, played: usize) -> Option<Square> {
    let budget = if played == 0 { REPLY } else { LATER };
    solver.analyze(position, budget).first().map(|best| best.square())
}

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub(crate) before: Position,
    pub(crate) played: Branch,
    pub(crate) better: Branch,
}

impl Comparison {
    pub(crate) fn new(before: &Position, loss: &Loss) -> Option<Self> {
        let risky = risky_squares(before) & SquareSet::X_SQUARES;
        let horizon = if risky.contains(loss.played.square) { X_SQUARE_HORIZON } else { HORIZON };
        let branch =
            |square| Some(Branch::new(before.play(square).ok()?, loss.is_exact(), horizon));
        Some(Self {
            before: *before,
            played: branch(loss.played.square)?,
            better: branch(loss.better.square)?,
        })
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
