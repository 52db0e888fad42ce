use outflank_engine::reversi::Game;
use outflank_games::AnyTable;
use outflank_words::{Message, narrow};
use outflank_yaml::{Document, Severity};

use super::claim::{Claim, Ruling};
use super::interpret::ClaimReader;
use super::list::Claims;
use super::statement::Statement;
use crate::proofs::Proofs;
use crate::values::GameKind;

/// Reversi claims on their own, for tools that try them on many positions. They are judged exactly
/// as a step's `expect` is.
#[derive(Debug)]
pub struct ClaimSet {
    written: Claims,
    claims: Vec<Claim>,
}

impl ClaimSet {
    /// Reads claims written in braces, as `{flips: 3, turn: white}`, or says what is wrong first.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let text = narrow(&text.replace('：', ": ")).into_owned();
        let document = Document::parse(&text).map_err(|problem| problem.message)?;
        let written = Claims::read(&document.root(), GameKind::Reversi).unwrap_or_default();
        let claims = ClaimReader::new(GameKind::Reversi, document.findings()).read(&written);
        match document
            .problems()
            .into_iter()
            .min_by_key(|found| found.severity == Severity::Warning)
        {
            Some(problem) => Err(problem.message),
            None => Ok(Self { written, claims }),
        }
    }

    pub fn written(&self) -> &Claims {
        &self.written
    }

    /// Whether any of them describes the move that led to the position.
    pub fn is_about_last_move(&self) -> bool {
        self.written.iter().any(Statement::is_about_last_move)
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
        let (table, proofs) = (AnyTable::Reversi(game.clone().into()), Proofs::default());
        let mut answer = Some(true);
        for claim in
            self.claims.iter().filter(|claim| claim.definition.takes_a_search() == searched)
        {
            match claim.judge(&table, &proofs) {
                Ruling::Proved => {}
                Ruling::Refuted(_) => return Some(false),
                Ruling::Undecided(_) | Ruling::Miswritten(_) => answer = None,
            }
        }
        answer
    }
}
