//! Small pieces of English that every game needs.

use std::fmt::Display;

use outflank_engine::{Color, Outcome};

/// `a`, `a and b`, `a, b and c`, or `none`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    join(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>(), "and")
}

/// `a`, `a or b`, `a, b or c`, or `none`.
pub fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    join(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>(), "or")
}

fn join(items: &[String], conjunction: &str) -> String {
    match items {
        [] => "none".into(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// `1 disc`, `3 discs`.
pub fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A clause with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut sentence = format!("{clause}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// Whose turn it is, or who won.
pub fn standing(turn: Option<Color>, outcome: Option<Outcome>) -> String {
    match (turn, outcome) {
        (Some(side), _) => format!("{side} to move"),
        (_, Some(Outcome::Win(side))) => format!("{side} wins"),
        _ => "Draw".into(),
    }
}

/// `Black`, `White` or `none`, as facts give a side.
pub(crate) fn side(side: Option<Color>) -> String {
    side.map_or("none".into(), |side| side.to_string())
}

/// The winner, `draw`, or `none` while the game goes on.
pub(crate) fn result(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(Outcome::Win(side)) => side.to_string(),
        Some(Outcome::Draw) => "draw".into(),
        None => "none".into(),
    }
}
