//! From a scenario's text to a [`Scenario`], or to every problem in it.
//!
//! [`Source::read`] checks shapes. [`steps`] then replays each line; [`claims`] judges what is
//! claimed, [`exercise`] works out the right answers, and [`prose`] fills in facts. All of them
//! reach the game through [`Judge`].

mod any_table;
mod backing;
mod claim_set;
mod claims;
mod exercise;
mod judge;
mod lookahead;
mod prose;
pub(crate) mod rows;
mod steps;

pub use any_table::AnyTable;
pub use claim_set::ClaimSet;
pub(crate) use claims::{ClaimReader, Test};
pub(crate) use judge::{Judge, Verdict};

use crate::render::markdown;

use crate::source::{GameKind, Source};
use crate::yaml::{Document, Place};
use crate::{Problem, Proofs, Scenario, Severity};
use outflank_story::Story;

/// What [`verify`] found. There is a scenario exactly when no problem is an error.
#[derive(Clone, Debug)]
pub struct Report {
    pub scenario: Option<Scenario>,
    pub problems: Vec<Problem>,
}

/// Reads a scenario's YAML, replays it and proves its claims.
pub fn verify(text: &str, proofs: &Proofs) -> Report {
    verify_to(text, proofs, false)
}

/// Like [`verify`], but each square that the words name must also be named by a claim or a move.
pub fn verify_strictly(text: &str, proofs: &Proofs) -> Report {
    verify_to(text, proofs, true)
}

fn verify_to(text: &str, proofs: &Proofs, is_strict: bool) -> Report {
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(problem) => return Report { scenario: None, problems: vec![problem] },
    };
    let scenario = Source::read(&document).and_then(|source| {
        let verifier =
            Verifier { document: &document, proofs, story: Story::default(), links: Vec::new() };
        match source.game.unwrap_or_default() {
            GameKind::Reversi => verifier.run::<crate::reversi::Reversi>(
                &source,
                is_strict,
                outflank_games::AnyTable::Reversi,
            ),
            GameKind::Checkers => verifier.run::<crate::checkers::Checkers>(
                &source,
                is_strict,
                outflank_games::AnyTable::Checkers,
            ),
        }
    });
    Report {
        scenario: scenario.filter(|_| document.error_count() == 0),
        problems: document.problems(),
    }
}

/// The tags that mean something to the site are known in either case.
fn usual_tag(tag: &str) -> String {
    let known =
        ["puzzle", "easy", "medium", "hard"].into_iter().find(|it| it.eq_ignore_ascii_case(tag));
    known.unwrap_or(tag).to_owned()
}

/// One scenario on its way to becoming a story.
struct Verifier<'a> {
    document: &'a Document<'a>,
    proofs: &'a Proofs,
    story: Story<String>,
    links: Vec<(String, std::ops::Range<usize>)>,
}

impl Verifier<'_> {
    fn run<G: Judge>(
        mut self,
        source: &Source,
        is_strict: bool,
        any: fn(G::Played) -> outflank_games::AnyTable,
    ) -> Option<Scenario> {
        // A claim that could not be read would leave its words looking unbacked.
        if is_strict && self.document.error_count() == 0 {
            self.demand_backing::<G>(source);
        }
        let table = self.start::<G>(source);
        self.expect(source.expect.as_ref(), table.as_ref(), false);
        let summary = source.summary.as_ref().map(|summary| summary.value.clone());
        self.story.title.clone_from(&source.title.value);
        self.story.intro = markdown::from_text(summary.as_deref().unwrap_or_default());
        for text in source.summary.iter().chain([&source.title]) {
            self.warn_of_facts::<G>(text);
        }
        self.line("", &source.steps, table.clone());

        let tags =
            source.tags.iter().flat_map(|tags| &tags.items).flat_map(|tag| tag.value.split(','));
        let tags = tags.map(|tag| usual_tag(tag.trim())).filter(|tag| !tag.is_empty()).collect();
        Some(Scenario {
            start: any(table.and(outflank_games::Table::begin(&self.story.start).ok())?),
            story: self.story,
            summary,
            tags,
            links: self.links,
        })
    }

    fn start<G: Judge>(&mut self, source: &Source) -> Option<G> {
        let complaint = match (&source.from, &source.board, &source.turn) {
            (Some(_), Some(board), _) => {
                Some((&board.place, "give either `from` or `board`, not both"))
            }
            (_, None, Some(turn)) => Some((
                &turn.place,
                "`turn` goes with `board`; otherwise the moves decide whose turn it is",
            )),
            _ => None,
        };
        if let Some((place, message)) = complaint {
            self.document.error(place, message);
            return None;
        }
        if let Some(board) = &source.board {
            let turn = source.turn.as_ref().map(|turn| turn.value.into());
            self.story.start.setup = G::read_board(self.document, board, turn)?;
        }
        let mut table = G::begin(&self.story.start).ok();
        if let Some(from) = &source.from {
            self.story.start.moves = self.play(&mut table, from);
        }
        table
    }

    /// Records an error about a position, with that position drawn under it.
    fn error_on<G: Judge>(&self, table: &G, place: &Place, message: String) {
        self.document.report(place, Severity::Error, message, vec![table.text_board()]);
    }
}
