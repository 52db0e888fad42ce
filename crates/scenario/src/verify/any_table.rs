//! The verifier's reading of positions, moves and claims, for an editor: one piece at a time, in
//! either game, and in a scenario that is not yet whole.

use outflank_engine::Color;

use super::claims::ClaimReader;
use super::{Judge, Verdict, Verifier};
use crate::checkers::Checkers;
use crate::render::{Frame, score_bar};
use crate::reversi::Reversi;
use crate::source::{Claims, GameKind, Source, Values};
use crate::yaml::Document;
use crate::{Message, Proofs, Table, Touch};
use outflank_story::Story;

/// A game of either kind. Its methods are those of [`Table`], unless they say otherwise.
#[derive(Clone, Debug)]
pub enum AnyTable {
    Reversi(Reversi),
    Checkers(Checkers),
}

macro_rules! either {
    ($any:expr, $table:ident => $body:expr) => {
        match $any {
            AnyTable::Reversi($table) => $body,
            AnyTable::Checkers($table) => $body,
        }
    };
}

/// What some part of the verifier returns, and the first problem that it met.
fn verifying<T>(work: impl FnOnce(&mut Verifier<'_>) -> T) -> (T, Option<String>) {
    let document = Document::parse("{}").expect("this is YAML");
    let (proofs, story) = (&Proofs::default(), Story::default());
    let value = work(&mut Verifier { document: &document, proofs, story, links: Vec::new() });
    (value, document.problems().into_iter().next().map(|problem| problem.message))
}

impl AnyTable {
    /// A scenario's position before the moves of its `from`.
    pub fn set_up(source: &Source) -> Result<Self, String> {
        let (board, turn) = (source.board.clone(), source.turn.clone());
        let bare = Source { turn: turn.filter(|_| board.is_some()), board, ..Source::default() };
        let (table, problem) = verifying(|verifier| match source.game.unwrap_or_default() {
            GameKind::Reversi => verifier.start(&bare).map(Self::Reversi),
            GameKind::Checkers => verifier.start(&bare).map(Self::Checkers),
        });
        table.ok_or(problem.unwrap_or_default())
    }

    /// Plays written moves as far as they are legal. Returns their usual names, and what stopped
    /// them.
    pub fn play_written(&mut self, written: &Values) -> (Vec<String>, Option<String>) {
        either!(self, table => {
            let (names, problem) = verifying(|it| it.play(&mut Some(table.clone()), written));
            let replayed = names.iter().try_for_each(|name| table.play(name));
            (names, problem.or(replayed.err()))
        })
    }

    /// The usual name of a written move, if it is legal.
    pub fn resolve(&self, written: &str) -> Option<String> {
        either!(self, table => table.resolve(written).ok().flatten())
    }

    /// The usual name of each written square, with runs written out. Other words stay as they are.
    pub fn squares(&self, written: Option<&Values>) -> Vec<String> {
        let read = match self {
            Self::Reversi(_) => Reversi::squares,
            Self::Checkers(_) => Checkers::squares,
        };
        let names = |word: &str| match read(word) {
            Ok(squares) => squares.into_iter().map(|(_, name)| name).collect(),
            Err(_) => vec![word.to_owned()],
        };
        written.into_iter().flat_map(Values::words).flat_map(|word| names(word.value)).collect()
    }

    /// Whether all these claims can be read, and are proved.
    pub fn proves(&self, claims: &Claims, proofs: &Proofs) -> bool {
        let (proved, problem) = verifying(|verifier| {
            either!(self, table => {
                let claims = ClaimReader::read(verifier.document, claims);
                claims.iter().all(|claim| claim.judge(table, proofs) == Verdict::Proved)
            })
        });
        proved && problem.is_none()
    }

    /// A fact that takes a search, if it can be proved.
    pub fn proved_fact(&self, name: &str, proofs: &Proofs) -> Option<String> {
        either!(self, table => table.proved_fact(name, proofs)?.ok())
    }

    /// The markup of [`score_bar`] for this position.
    pub fn score_bar(&self) -> String {
        either!(self, table => score_bar(table.score(), table.turn(), &table.standing()))
    }

    pub fn turn(&self) -> Option<Color> {
        either!(self, table => table.turn())
    }

    pub fn legal_moves(&self) -> Vec<String> {
        either!(self, table => table.legal_moves())
    }

    pub fn ply(&self) -> usize {
        either!(self, table => table.ply())
    }

    pub fn fact(&self, name: &str) -> Option<String> {
        either!(self, table => table.fact(name))
    }

    pub fn frame(&self, since: usize, held: &[String]) -> Frame {
        either!(self, table => table.frame(since, held))
    }

    pub fn narrate(&self, since: usize) -> Message {
        either!(self, table => table.narrate(since))
    }

    pub fn touch(&self, held: &[String], square: &str) -> Touch {
        either!(self, table => table.touch(held, square))
    }
}
