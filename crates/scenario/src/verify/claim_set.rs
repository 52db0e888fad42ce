//! Claims on their own, for tools that try them on many positions.

use outflank_engine::reversi::Game;

use super::claims::{Claim, ClaimReader};
use super::{Test, Verdict};
use crate::Proofs;
use crate::reversi::Reversi;
use crate::source::{Claims, Source};
use crate::yaml::Document;

/// Reversi claims, judged exactly as a step's `expect` is.
pub struct ClaimSet {
    written: Claims,
    claims: Vec<Claim<Reversi>>,
}

impl std::fmt::Debug for ClaimSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.written.fmt(f)
    }
}

impl ClaimSet {
    /// Reads claims written in braces, as `{flips: 3, turn: white}`, or says what is wrong first.
    pub fn parse(claims: &str) -> Result<Self, String> {
        let text = format!("{{title: Claims, steps: [{{expect: {claims}}}]}}");
        let document = Document::parse(&text).map_err(|problem| problem.message)?;
        let written = Source::read(&document).and_then(|mut source| source.steps.pop()?.expect);
        let written = written.unwrap_or_default();
        let claims = ClaimReader::read(&document, &written);
        match document.problems().into_iter().next() {
            Some(problem) => Err(problem.message),
            None => Ok(Self { written, claims }),
        }
    }

    pub fn written(&self) -> &Claims {
        &self.written
    }

    /// Whether any of them describes the move that led to the position.
    pub fn is_about_last_move(&self) -> bool {
        self.claims.iter().any(Claim::is_about_last_move)
    }

    /// Whether those that need no search hold at the end of a game.
    pub fn facts_hold(&self, game: &Game) -> bool {
        self.all_proved(game, false) == Some(true)
    }

    /// Whether those that need a search hold; `None` if that is undecided.
    pub fn proofs_hold(&self, game: &Game) -> Option<bool> {
        self.all_proved(game, true)
    }

    fn all_proved(&self, game: &Game, searched: bool) -> Option<bool> {
        let (table, proofs) = (Reversi::from(game.clone()), Proofs::default());
        let mut answer = Some(true);
        let is_costly = |test: &Test<Reversi>| matches!(test, Test::Proof(_) | Test::Lookahead(_));
        for claim in self.claims.iter().filter(|it| is_costly(&it.test) == searched) {
            match claim.judge(&table, &proofs) {
                Verdict::Proved => {}
                Verdict::Refuted(_) => return Some(false),
                Verdict::Undecided(_) | Verdict::Miswritten(_) => answer = None,
            }
        }
        answer
    }
}
