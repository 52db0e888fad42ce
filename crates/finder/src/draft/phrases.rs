//! A condition's words, filled in for one position.

use outflank_engine::reversi::Move;

use crate::query::Term;
use crate::spot::Spot;

/// Each negates the first verb that a condition's words can have.
const DENIALS: [(&str, &str); 4] = [
    (" has an ", " has no "),
    (" has a ", " has no "),
    (" controls a ", " controls no "),
    ("flips no disc ", "flips a disc "),
];

/// For a measure below zero.
const REVERSALS: [(&str, &str); 3] = [
    (" leads ", " trails "),
    (" ahead", " behind"),
    (" better than any other", " worse than the best"),
];

/// What a term asks for, as the end of "a move that …".
pub(super) fn demand(term: &Term, spot: &Spot) -> String {
    let is_one = term.range.high.or(term.range.low) == Some(1);
    let words = fill(term, spot, &term.range.to_string(), is_one);
    if term.after { format!("leaves a position where {words}") } else { words }
}

/// What was measured: a clause about the move, or a whole statement about the position.
pub(super) fn finding(term: &Term, spot: &Spot, played: &Move) -> String {
    let number = term.measure(spot, played).unwrap_or_default();
    let words = fill(term, spot, &number.abs().to_string(), number.abs() == 1);
    if number >= 0 {
        return words;
    }
    REVERSALS.iter().fold(words, |words, (more, less)| words.replace(more, less))
}

pub(super) fn colours(words: &str, spot: &Spot) -> String {
    (words.replace("{mover}", &spot.mover.to_string()))
        .replace("{opponent}", &spot.opponent().to_string())
}

pub(super) fn sentence(words: &str) -> String {
    capitalised(words) + "."
}

pub(super) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn fill(term: &Term, spot: &Spot, number: &str, is_one: bool) -> String {
    let words = term.condition.words;
    let words = if term.negated { deny(words) } else { words.into() };
    colours(&words, spot)
        .replace("{side}", &term.side(spot).to_string())
        .replace("{n}", number)
        .replace("(s)", if is_one { "" } else { "s" })
}

fn deny(words: &str) -> String {
    if let Some((yes, no)) = DENIALS.iter().find(|(yes, _)| words.contains(yes)) {
        return words.replacen(yes, no, 1);
    }
    match words.split_once(' ') {
        Some(("is", rest)) => format!("is not {rest}"),
        Some((verb, rest)) => format!("does not {} {rest}", verb.strip_suffix('s').unwrap_or(verb)),
        None => format!("not {words}"),
    }
}
