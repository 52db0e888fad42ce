use std::ops::Range;

use outflank_engine::Color;

use super::ClaimReader;
use crate::source::{Claims, Values};
use crate::yaml::{Document, Text};
use crate::{Proofs, Table};

/// What the verifier needs from a game, beyond what a reader's board does.
pub(crate) trait Judge: Table {
    type Played: outflank_games::Table;

    /// A claim that takes a search to decide.
    type Proof;

    /// The facts that prose may use, for suggestions.
    const FACTS: &'static [&'static str];

    /// The facts that describe the last move, and so need a step that plays one.
    const MOVE_FACTS: &'static [&'static str];

    /// Reads `board` into a [`Start::setup`](crate::Start::setup), recording any problem.
    fn read_board(document: &Document<'_>, board: &Values, turn: Option<Color>) -> Option<String>;

    /// A square's usual name and its rank in the usual order, or why the word names none.
    fn square(word: &str) -> Result<(usize, String), String>;

    /// The same for a word that may name several squares at once.
    fn squares(word: &str) -> Result<Vec<(usize, String)>, String> {
        Self::square(word).map(|square| vec![square])
    }

    /// Splits a written list of moves, or says which word is no move.
    fn split_moves(text: &str) -> Vec<(Range<usize>, Result<(), String>)>;

    /// The usual name of a written move, or why it is not legal here. `None` is a written skip.
    fn resolve(&self, written: &str) -> Result<Option<String>, String>;

    /// Plays a written move, and gives what [`resolve`](Self::resolve) does.
    fn play_written(&mut self, written: &str) -> Result<Option<String>, String> {
        let name = self.resolve(written)?;
        name.iter().try_for_each(|name| self.play(name))?;
        Ok(name)
    }

    /// Whether a move that [`resolve`](Self::resolve) refuses is only badly written, not illegal.
    fn is_miswritten(&self, _written: &str) -> bool {
        false
    }

    /// Whether a word stands for a skipped turn.
    fn is_skip(_written: &str) -> bool {
        false
    }

    /// Adds the claim that a square holds something.
    fn read_content(square: &str, content: &Text, reader: &mut ClaimReader<'_, Self>);

    /// Adds the claims that only this game has.
    fn read_claims(claims: &Claims, reader: &mut ClaimReader<'_, Self>);

    /// What is true instead, when a fact does not have the value claimed.
    fn correct(&self, fact: &str, claimed: &str) -> Option<String>;

    fn prove(&self, proof: &Self::Proof, proofs: &Proofs) -> Verdict;

    /// The best moves under perfect play and the mover's margin, or why they are not known.
    fn best(&self, proofs: &Proofs) -> Result<(Vec<String>, i32), String>;

    /// The moves that win against perfect defence, or why they are not known.
    fn winning(&self, proofs: &Proofs) -> Result<Vec<String>, String>;

    /// A fact that takes a search; `None` if there is none by this name.
    fn proved_fact(&self, name: &str, proofs: &Proofs) -> Option<Result<String, String>>;

    /// The position in a few lines of plain text.
    fn text_board(&self) -> String;
}

/// What became of a claim. Only a proved one passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Proved,
    /// With what is true instead.
    Refuted(String),
    /// With the reason.
    Undecided(String),
    /// A move in it is badly written here, so it is neither true nor false. With the reason.
    Miswritten(String),
}
