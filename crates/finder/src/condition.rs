//! One thing that a query can ask for: how it is measured, how it is worded, and the claims with
//! which a scenario shows it.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, SquareSet};

use crate::evidence::Evidence;
use crate::spot::{Scores, Spot};
use crate::words::FillIn;

pub(crate) struct Condition {
    pub(crate) name: &'static str,
    /// For a move, this completes "a move that …"; for a position, it is a clause of its own.
    pub(crate) clause: FillIn,
    pub(crate) hint: Option<FillIn>,
    /// Whether it takes a number or a range. A yes or no is measured as 1 or 0.
    pub(crate) is_count: bool,
    pub(crate) measure: Measure,
    pub(crate) duty: Duty,
    pub(crate) show_position: ShowPosition,
    pub(crate) show_move: ShowMove,
}

#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Board(fn(&Position) -> i32),
    /// Of the position, for one side.
    Side(fn(&Position, Color) -> i32),
    Played(fn(&Spot, &Move) -> i32),
    /// Of a move, by looking some way ahead. It has no number if it finds nothing.
    Lookahead(fn(&Spot, &Move) -> Option<u32>),
    /// Of a move, in the computer's opinion.
    Estimated(fn(&Scores, &Move) -> i32),
    /// Of a move, under perfect play.
    Solved(fn(&Scores, &Move) -> i32),
    /// A side's discs at the end of perfect play.
    FinalDiscs,
}

/// What a condition on a move does in the exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Duty {
    /// It is all that the question asks for, and the other conditions become its hints.
    Goal,
    /// It is part of the question, when there is no goal.
    Clause,
    /// It chooses positions, and the move that the story plays, but no answer is judged by it.
    Filter,
}

/// Adds a condition's claims and marks, given the position that it holds in and its side.
type ShowPosition = fn(&Position, Color, &mut Evidence);
type ShowMove = fn(&Spot, &Move, &mut Evidence);

pub(crate) const fn flag(name: &'static str, clause: FillIn, measure: Measure) -> Condition {
    Condition {
        name,
        clause,
        hint: None,
        is_count: false,
        measure,
        duty: Duty::Clause,
        show_position: |_, _, _| {},
        show_move: |_, _, _| {},
    }
}

pub(crate) const fn count(name: &'static str, clause: FillIn, measure: Measure) -> Condition {
    Condition { is_count: true, ..flag(name, clause, measure) }
}

impl Condition {
    pub(crate) const fn hint(self, hint: FillIn) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub(crate) const fn duty(self, duty: Duty) -> Self {
        Self { duty, ..self }
    }

    pub(crate) const fn seen(self, show_position: ShowPosition) -> Self {
        Self { show_position, ..self }
    }

    pub(crate) const fn shown(self, show_move: ShowMove) -> Self {
        Self { show_move, ..self }
    }

    pub(crate) fn takes_a_side(&self) -> bool {
        matches!(self.measure, Measure::Side(_) | Measure::FinalDiscs)
    }

    pub(crate) fn is_about_a_move(&self) -> bool {
        !self.takes_a_side() && !matches!(self.measure, Measure::Board(_))
    }
}

/// A set as a count.
pub(crate) fn size(squares: SquareSet) -> i32 {
    squares.len().cast_signed()
}

/// A set as a yes or no.
pub(crate) fn some(squares: SquareSet) -> i32 {
    (!squares.is_empty()).into()
}
