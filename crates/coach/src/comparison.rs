//! Two moves from one position, each replayed with the play that follows it.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::{replies, safe_moves};
use outflank_words::Argument;

use crate::playout::{Playout, Playouts};
use crate::worth::Worth;

/// A line is shown this far, unless the reason rests on more of it.
pub(crate) const SHOWN: usize = 4;
/// Perfect play is shown to the end if that is this near.
const SHOWN_TO_THE_END: usize = 9;
/// With fewer empty squares, counting moves and frontier discs no longer tells good from bad.
const MIDDLE_GAME: u32 = 19;
/// The lines are weighed after so many of their moves.
const TURNS: [usize; 5] = [1, 3, 5, 7, 9];

/// A move and the best play after it.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    pub(crate) first: Move,
    pub(crate) line: Vec<Move>,
    /// Whether `line` is perfect play to the end of the game.
    pub(crate) perfect: bool,
    answers: Vec<Worth>,
}

impl Branch {
    fn new(before: &Position, playout: &Playout) -> Option<Self> {
        let first = before.play(playout.worth.square).ok()?;
        let mut line: Vec<Move> = Vec::new();
        for &square in &playout.line {
            line.push(line.last().unwrap_or(&first).after().play(square).ok()?);
        }
        Some(Self { first, line, perfect: playout.perfect, answers: playout.answers.clone() })
    }

    pub(crate) fn square(&self) -> Square {
        self.first.square()
    }

    /// The position straight after the move.
    pub(crate) fn after(&self) -> Position {
        self.first.after()
    }

    /// The position after the reply, if there is one.
    pub(crate) fn answered(&self) -> Position {
        self.reply().unwrap_or(&self.first).after()
    }

    /// The position where the line stops.
    pub(crate) fn end(&self) -> Position {
        self.line.last().unwrap_or(&self.first).after()
    }

    /// The move itself, then its line.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &Move> {
        [&self.first].into_iter().chain(&self.line)
    }

    /// The opponent's answer, unless the move leaves none.
    pub(crate) fn reply(&self) -> Option<&Move> {
        self.line.first().filter(|reply| reply.side() != self.first.side())
    }

    /// The first moves of the line and the position after them, if nobody is skipped on the way.
    pub(crate) fn in_turn(&self, later: usize) -> Option<(Vec<Square>, Position)> {
        let line = self.line.get(..later)?;
        let is_in_turn = self.moves().take(later + 1).all(|played| played.skipped().is_none());
        let position = line.last().filter(|_| is_in_turn)?.after();
        Some((line.iter().map(Move::square).collect(), position))
    }

    /// How many discs the reply gains over the best of these other replies. It is 0 if there is none.
    pub(crate) fn reply_lead(&self, others: SquareSet) -> i32 {
        let Some(reply) = self.reply().map(|reply| SquareSet::from(reply.square())) else {
            return 0;
        };
        let best = |among: SquareSet| {
            let answers = self.answers.iter().filter(|answer| among.contains(answer.square));
            answers.map(|answer| answer.discs).max()
        };
        best(reply).zip(best(others - reply)).map_or(0, |(own, other)| own - other)
    }

    /// How many moves of the line it takes for `side` to play on one of these squares.
    pub(crate) fn until(&self, side: Color, squares: impl Into<SquareSet>) -> Option<usize> {
        let squares = squares.into();
        let plays = |played: &Move| played.side() == side && squares.contains(played.square());
        self.line.iter().position(plays).map(|index| index + 1)
    }

    /// The discs that one of the [`moves`](Self::moves) flips, and that no later one flips back.
    pub(crate) fn for_good(&self, later: usize) -> SquareSet {
        let flips = self.moves().skip(later).map(Move::flips);
        flips.reduce(|discs, flipped_back| discs - flipped_back).unwrap_or_default()
    }

    /// The squares of the line's first moves.
    pub(crate) fn opening(&self, moves: usize) -> Vec<Square> {
        self.line.iter().take(moves).map(Move::square).collect()
    }

    /// How many more of these squares the mover plays than the opponent.
    pub(crate) fn lead_on(&self, squares: SquareSet) -> i32 {
        let there = self.moves().filter(|played| squares.contains(played.square()));
        there.map(|played| if played.side() == self.first.side() { 1 } else { -1 }).sum()
    }

    pub(crate) fn safe_replies(&self) -> SquareSet {
        safe_moves(&self.after(), self.first.side().opponent())
    }

    /// The mover's count less the opponent's, after so many moves of the line or where it stops.
    fn lead(&self, later: usize, count: fn(&Position, Color) -> SquareSet) -> i32 {
        let position = self.moves().take(later + 1).last().unwrap_or(&self.first).after();
        let count = |side| count(&position, side).len().cast_signed();
        count(self.first.side()) - count(self.first.side().opponent())
    }

    /// How far the reply is behind the best one, if it is among the answers.
    pub(crate) fn shortfall(&self, reply: Square) -> Option<i32> {
        let best = self.answers.iter().map(|answer| answer.discs).max()?;
        Some(best - self.answers.iter().find(|answer| answer.square == reply)?.discs)
    }

    /// The part of the line that is worth watching, which is at least its first `evidence` moves.
    pub(crate) fn shown(&self, evidence: usize) -> Vec<Square> {
        let whole = self.perfect && self.line.len() <= SHOWN_TO_THE_END;
        let length = if whole { self.line.len() } else { evidence.max(SHOWN) };
        self.opening(length)
    }
}

/// A sentence names a branch by its first move.
impl From<&Branch> for Argument {
    fn from(branch: &Branch) -> Self {
        branch.square().into()
    }
}

/// It does not know which move is worth more, so no idea can go by that.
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

    pub(crate) fn is_middle_game(&self) -> bool {
        self.empties() >= MIDDLE_GAME
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.played.perfect && self.better.perfect
    }

    /// How much worse the move's line goes than the better one's, by plain counts: of safe moves and
    /// frontier discs after each of the first replies, of the edges and corners where the lines stop, and of how
    /// far the reply stands out. It is negative if the move gets more than it gives.
    pub(crate) fn balance(&self) -> i32 {
        let Self { played, better, .. } = self;
        let lost = |count| -> i32 {
            TURNS.iter().map(|&later| better.lead(later, count) - played.lead(later, count)).sum()
        };
        let pointed = played.reply_lead(SquareSet::ALL) - better.reply_lead(SquareSet::ALL);
        let lasting = lost(safe_moves) + 2 * self.discs_lost(SquareSet::EDGES);
        let early = 2 * pointed + 10 * self.discs_lost(SquareSet::CORNERS)
            - lost(|position, side| position.frontier(side));
        lasting + if self.is_middle_game() { early } else { early / 3 }
    }

    /// Whether the opponent soon plays here after the better move too.
    pub(crate) fn comes_anyway(&self, square: Square) -> bool {
        self.better.until(self.parts().1, square).is_some_and(|moves| moves <= SHOWN)
    }

    /// The opponent's first move on one of these squares and its number in the line, if it comes soon
    /// and only after the move.
    pub(crate) fn first_use(&self, squares: SquareSet) -> Option<(usize, &Move)> {
        (1..).zip(&self.played.line).take(SHOWN + 1).find(|(_, later)| {
            let square = later.square();
            later.side() == self.parts().1 && squares.contains(square) && !self.comes_anyway(square)
        })
    }

    /// The move's own reply, made after the better move instead, if it can be.
    pub(crate) fn same_reply(&self) -> Option<Move> {
        self.better.reply()?;
        self.better.after().play(self.played.reply()?.square()).ok()
    }

    /// The moves that the opponent has after one of the two moves, and did not have before it.
    pub(crate) fn opened(&self, branch: &Branch) -> SquareSet {
        replies(&branch.first) - self.before.moves_for(self.parts().1)
    }

    /// How many more safe moves the opponent has after the move than after the better one.
    pub(crate) fn extra_replies(&self) -> i32 {
        self.played.safe_replies().len().cast_signed()
            - self.better.safe_replies().len().cast_signed()
    }

    /// How many more of these squares the opponent holds where the move's line stops.
    pub(crate) fn discs_lost(&self, squares: SquareSet) -> i32 {
        let (_, opponent, played, better) = self.parts();
        let held =
            |branch: &Branch| (branch.end().squares_of(opponent) & squares).len().cast_signed();
        held(played) - held(better)
    }
}
