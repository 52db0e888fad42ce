//! The search for a line that flips one disc. Both sides cooperate.

use fastrand::Rng;

use super::stable::{sheltered, stable_on_edges};
use super::{Fate, Stability};
use crate::reversi::board::Board;
use crate::reversi::{Budget, Position, Square, SquareSet, bits};

/// A step here takes about as long as this many of the solver's nodes.
const NODES_PER_STEP: u64 = 64;
const SHORTEST_LINE_STEPS: u64 = 60_000;
const SHORTENING_STEPS: u64 = 150_000;
const FIRST_ROUND_STEPS: u64 = 20_000;
const REMEMBERED_BITS: u32 = 16;

struct OutOfSteps;

struct Hunt {
    start: Board,
    target: u64,
    /// The moves from `start` to the board being looked at.
    line: Vec<u32>,
    steps: u64,
    /// Boards from which no line flips the target.
    barren: Vec<Board>,
    rng: Rng,
}

pub(super) fn hunt(position: &Position, square: Square, budget: Budget) -> Fate {
    let mut hunt = Hunt {
        start: Board::of(position),
        target: square.bit(),
        line: Vec::new(),
        steps: 0,
        barren: Vec::new(),
        rng: Rng::with_seed(square.0.into()),
    };
    match hunt.decide(budget.limit() / NODES_PER_STEP) {
        Ok(true) => Fate::Flips(hunt.line.iter().map(|&square| Square(square as u8)).collect()),
        Ok(false) => Fate::Stable(Stability::NoContinuation),
        Err(OutOfSteps) => Fate::Unknown,
    }
}

/// The board with any forced skip made, and its moves.
fn settled(board: Board) -> (Board, u64) {
    match board.moves() {
        0 => (board.passed(), board.passed().moves()),
        moves => (board, moves),
    }
}

impl Hunt {
    fn decide(&mut self, mut steps_left: u64) -> Result<bool, OutOfSteps> {
        let mut grant = |wanted: u64| {
            let granted = wanted.min(steps_left);
            steps_left -= granted;
            granted
        };
        self.steps = grant(SHORTEST_LINE_STEPS);
        if let Ok(found) = self.shortest() {
            return Ok(found);
        }
        self.barren = vec![Board::default(); 1 << REMEMBERED_BITS];
        // Playouts find lines and only exhaustion finds proofs, so they take turns.
        let mut round = FIRST_ROUND_STEPS;
        loop {
            self.steps = grant(round);
            if self.steps == 0 {
                return Err(OutOfSteps);
            }
            if self.play_out_until_found() {
                break;
            }
            self.steps = grant(round);
            self.line.clear();
            match self.exhaust(self.start) {
                Ok(true) => break,
                Ok(false) => return Ok(false),
                Err(OutOfSteps) => round = round.saturating_mul(2),
            }
        }
        self.steps = grant(SHORTENING_STEPS);
        self.shorten();
        Ok(true)
    }

    fn step(&mut self) -> Result<(), OutOfSteps> {
        self.steps = self.steps.checked_sub(1).ok_or(OutOfSteps)?;
        Ok(())
    }

    /// Ends the line with a move that flips the target, if there is one.
    fn strike(&mut self, board: Board, moves: u64) -> bool {
        let flips_target =
            |&square: &u32| bits::flips(board.mover, board.opponent, square) & self.target != 0;
        let candidates = if board.opponent & self.target == 0 { 0 } else { moves };
        bits::each(candidates).find(flips_target).map(|square| self.line.push(square)).is_some()
    }

    fn shortest(&mut self) -> Result<bool, OutOfSteps> {
        for length in 1..=self.start.empties() {
            if self.within(self.start, length)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn within(&mut self, board: Board, length: u32) -> Result<bool, OutOfSteps> {
        self.step()?;
        let (board, moves) = settled(board);
        if length == 1 {
            return Ok(self.strike(board, moves));
        }
        for square in bits::each(moves) {
            self.line.push(square);
            if self.within(board.play(square), length - 1)? {
                return Ok(true);
            }
            self.line.pop();
        }
        Ok(false)
    }

    fn exhaust(&mut self, board: Board) -> Result<bool, OutOfSteps> {
        let (board, moves) = settled(board);
        let slot = (board.hash() >> (64 - REMEMBERED_BITS)) as usize;
        if self.barren[slot] == board {
            return Ok(false);
        }
        self.step()?;
        if self.strike(board, moves) {
            return Ok(true);
        }
        if !self.is_settled_for_good(board) {
            for square in bits::each(moves) {
                self.line.push(square);
                if self.exhaust(board.play(square))? {
                    return Ok(true);
                }
                self.line.pop();
            }
        }
        self.barren[slot] = board;
        Ok(false)
    }

    fn is_settled_for_good(&self, board: Board) -> bool {
        let edge_just_changed =
            self.line.last().is_some_and(|&square| SquareSet::EDGES.0 >> square & 1 == 1);
        let worth_the_cost = edge_just_changed && board.empties() > 6;
        let proved = if worth_the_cost { stable_on_edges(board) } else { 0 };
        sheltered(board, proved) & self.target != 0
    }

    fn play_out_until_found(&mut self) -> bool {
        loop {
            self.line.clear();
            match self.play_out(self.start, usize::MAX) {
                Ok(true) => return true,
                Ok(false) => {}
                Err(OutOfSteps) => return false,
            }
        }
    }

    /// Extends the line at random, to at most `longest` moves. Some playouts keep close to the
    /// target, where the action must be; others keep away, to leave its lines open.
    fn play_out(&mut self, mut board: Board, longest: usize) -> Result<bool, OutOfSteps> {
        let near = bits::neighbours(bits::neighbours(self.target));
        let favoured = [near, near, !near, u64::MAX][self.draw_below(4)];
        loop {
            self.step()?;
            let (turn, moves) = settled(board);
            if moves == 0 || self.line.len() >= longest {
                return Ok(false);
            }
            if self.strike(turn, moves) {
                return Ok(true);
            }
            let narrowed = moves & favoured != 0 && self.draw_below(4) != 0;
            let choices = if narrowed { moves & favoured } else { moves };
            let choice = self.draw_below(choices.count_ones());
            let square = bits::each(choices).nth(choice).unwrap_or_default();
            self.line.push(square);
            board = turn.play(square);
        }
    }

    /// A closed range is never empty, which spares every lesson the code that would print one.
    fn draw_below(&mut self, count: u32) -> usize {
        self.rng.u32(..=count - 1) as usize
    }

    /// Keeps the start of the best line so far, and looks for a quicker end to it.
    fn shorten(&mut self) {
        let mut best = self.line.clone();
        loop {
            let kept = self.draw_below(best.len() as u32);
            self.line.clear();
            self.line.extend(&best[..kept]);
            let board = self.line.iter().fold(self.start, |board, &at| settled(board).0.play(at));
            // A line of the same length is taken too, so that the search keeps moving.
            match self.play_out(board, best.len()) {
                Ok(true) => best.clone_from(&self.line),
                Ok(false) => {}
                Err(OutOfSteps) => break,
            }
        }
        self.line = best;
    }
}
