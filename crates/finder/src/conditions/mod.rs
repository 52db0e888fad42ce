//! Everything that a query can ask for, one family a file.
//!
//! A condition measures a position or a move; a yes or no is measured as 1 or 0. It also holds
//! the words and the claims with which a scenario shows what was measured. In those words
//! `{mover}`, `{opponent}` and `{side}` stand for colours, and `{n}` for the measure.

mod corners;
mod counts;
mod diagonals;
mod edges;
mod endings;
mod flips;
mod opinion;
mod parity;
mod perfect;
pub(crate) mod recipes;

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position};
use outflank_scenario::put;

use crate::draft::Evidence;
use crate::spot::{Scores, Spot};

const FAMILIES: [(&str, &[Condition]); 9] = [
    ("Counts", counts::ALL),
    ("Flips and mobility", flips::ALL),
    ("Corners", corners::ALL),
    ("Edges", edges::ALL),
    ("Diagonals", diagonals::ALL),
    ("Skips and endings", endings::ALL),
    ("Regions", parity::ALL),
    ("Perfect play", perfect::ALL),
    ("The computer's opinion", opinion::ALL),
];

#[derive(Clone, Copy)]
pub(crate) enum Measure {
    /// Of the position, for one side.
    Position(fn(&Position, Color) -> i32),
    Move(fn(&Spot, &Move) -> i32),
    /// Of a move, by looking some way ahead.
    Lookahead(fn(&Spot, &Move) -> i32),
    /// Of a move, in the computer's opinion.
    Estimated(fn(&Scores, &Move) -> i32),
    /// Of a move, under perfect play.
    Solved(fn(&Scores, &Move) -> i32),
    /// A side's discs at the end of perfect play.
    FinalDiscs,
}

/// What a condition on a move does in the exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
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

pub(crate) struct Condition {
    pub(crate) name: &'static str,
    /// For a move, this completes "a move that …"; for a position, it is a sentence without its
    /// full stop.
    pub(crate) words: &'static str,
    pub(crate) hint: &'static str,
    pub(crate) measure: Measure,
    pub(crate) role: Role,
    pub(crate) show_position: ShowPosition,
    pub(crate) show_move: ShowMove,
}

impl Condition {
    const fn new(name: &'static str, words: &'static str, measure: Measure) -> Self {
        Self {
            name,
            words,
            hint: "",
            measure,
            role: Role::Clause,
            show_position: |_, _, _| {},
            show_move: |_, _, _| {},
        }
    }

    const fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    const fn seen(self, show_position: ShowPosition) -> Self {
        Self { show_position, ..self }
    }

    const fn shown(self, show_move: ShowMove) -> Self {
        Self { show_move, ..self }
    }

    /// Whether it takes a number or a range, and not just a yes or no.
    pub(crate) fn is_count(&self) -> bool {
        self.words.contains("{n}")
    }

    pub(crate) fn is_about_a_move(&self) -> bool {
        !matches!(self.measure, Measure::Position(_) | Measure::FinalDiscs)
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Condition> {
    FAMILIES.iter().flat_map(|&(_, family)| family)
}

/// Every condition and recipe with its meaning, for people to read.
pub fn catalogue() -> String {
    let mut text = String::from("Recipes\n");
    for recipe in recipes::ALL {
        put!(text, "  {:<24}{}\n", recipe.name, recipe.terms);
    }
    for (title, family) in FAMILIES {
        put!(text, "\n{title}\n");
        for condition in family {
            let side = if condition.words.contains("{side}") { ".SIDE" } else { "" };
            let value = if condition.is_count() { "=N" } else { "" };
            let subject = if condition.is_about_a_move() { "the move " } else { "" };
            let words = (condition.words.replace("{n}", "N").replace("{side}", "SIDE"))
                .replace("{mover}", "the mover")
                .replace("{opponent}", "the opponent")
                .replace("(s)", "s");
            put!(text, "  {:<24}{subject}{words}\n", format!("{}{side}{value}", condition.name));
        }
    }
    text
}
