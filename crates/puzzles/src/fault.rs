//! What can be wrong with the text of a pack.

use std::fmt;
use std::ops::Range;

use crate::pack::FORMAT;

/// The parts of a puzzle's line, which stand between semicolons in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Position,
    Rating,
    Values,
    Trap,
    Themes,
    Played,
}

impl Field {
    /// The bytes of a line that hold `word` in this field, or else all of the field.
    pub fn locate(self, line: &str, word: &str) -> Range<usize> {
        let start: usize = line.split(';').take(self as usize).map(|field| field.len() + 1).sum();
        let Some(field) = line.split(';').nth(self as usize) else { return 0..line.len() };
        let word = if !word.is_empty() && field.contains(word) { word } else { field.trim() };
        let start = start + field.find(word).unwrap_or_default();
        start..start + word.len()
    }
}

/// Something that cannot be read. It prints in English, for the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    pub field: Field,
    /// The text at fault, or nothing for the whole field.
    pub word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NotAPack,
    NewerFormat,
    CutShort,
    AfterEnd,
    Fields,
    Position,
    Id,
    Rating,
    Value,
    Illegal,
    Repeated,
    Missing,
    NoChoice,
    Theme,
}

impl Cause {
    pub(crate) fn at(self, field: Field, word: &str) -> Fault {
        Fault { cause: self, field, word: word.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = &self.word;
        match self.cause {
            Cause::NotAPack => {
                write!(out, "this is not a puzzle pack: one begins `outflank puzzles {FORMAT}`")
            }
            Cause::NewerFormat => write!(
                out,
                "this pack has format {word}, and this outflank reads up to {FORMAT}; upgrade it"
            ),
            Cause::CutShort => write!(out, "this pack is cut short: its last line must be `end`"),
            Cause::AfterEnd => write!(out, "nothing may follow the line `end`"),
            Cause::Fields => {
                write!(out, "a puzzle has 5 parts with `;` between them, or 10 with its credit")
            }
            Cause::Position => write!(
                out,
                "expected an id, 64 of `X`, `O` and `-`, and `X` or `O` for a side that can move"
            ),
            Cause::Id => write!(out, "`{word}` is not this position's id, so one has been changed"),
            Cause::Rating => write!(out, "expected a rating from 1 to 9999, not `{word}`"),
            Cause::Value => {
                write!(out, "expected a move and a value from -64 to +64, as `c4+6`, not `{word}`")
            }
            Cause::Illegal => write!(out, "`{word}` is not a legal move here"),
            Cause::Repeated => write!(out, "`{word}` is listed twice"),
            Cause::Missing => write!(out, "the legal move {word} has no value"),
            Cause::NoChoice => write!(out, "a puzzle needs at least two legal moves"),
            Cause::Theme => write!(out, "there is no theme `{word}`"),
        }
    }
}
