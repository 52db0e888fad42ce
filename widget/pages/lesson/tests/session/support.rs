//! A story, and a reader to go through it.

use std::sync::LazyLock;

use outflank_engine::reversi::{Budget, Solver};
use outflank_games::Table;
use outflank_games::reversi::{Reversi, read_position};
use outflank_lesson::{Effect, ExerciseOutcome, Session};
use outflank_scenario::{Proofs, Strictness, verify};
use outflank_story::Story;
use outflank_words::{Catalogue, english};

pub(crate) static WORDS: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_rows(english!()));

pub(crate) const STORY: &str = "
title: T
summary: The beginning.
steps:
  - play: f5 d6 c3
    say: Three moves.
    variations: [{title: Parallel, steps: [{play: f5 f4, say: Side by side.}]}]
  - ask: Flip two discs.
    accept: [f4, g5]
    hint: Look right.
    replies: {d3: Only one.}
    play: g5
    mark: g5
    say: Secret.
";

pub(crate) fn case(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../crates/scenario/tests/cases");
    std::fs::read_to_string(format!("{folder}/{name}.yaml")).unwrap()
}

pub(crate) fn story(yaml: &str) -> Story {
    let report = verify(yaml, Strictness::Lenient, &Proofs::default());
    report.scenario.unwrap().story(&str::to_owned, &WORDS)
}

/// A session, and what its last action asked for.
pub(crate) struct Reader<T> {
    pub(crate) session: Session<T>,
    pub(crate) effects: Vec<Effect>,
}

impl<T: Table> Reader<T> {
    pub(crate) fn act(&mut self, action: &str) {
        self.effects = self.session.act(action.parse().unwrap());
    }

    pub(crate) fn html(&self, root: &str) -> String {
        self.session.screen().html(root, &WORDS).0
    }

    pub(crate) fn progress(&self) -> Option<(usize, ExerciseOutcome)> {
        self.effects.iter().find_map(|effect| match *effect {
            Effect::Exercise { exercise, outcome } => Some((exercise, outcome)),
            _ => None,
        })
    }

    pub(crate) fn request(&self) -> Option<Effect> {
        let is_request =
            |effect: &&Effect| matches!(effect, Effect::Coach { .. } | Effect::Defence { .. });
        self.effects.iter().find(is_request).cloned()
    }

    /// Plays the defence's perfect moves for as long as it is asked to.
    pub(crate) fn defend(&mut self) {
        while let Some(Effect::Defence { position }) = self.request() {
            assert_eq!(self.session.table().for_search().unwrap(), position);
            assert!(!self.html("").contains("data-legal"));
            let best = Solver::new()
                .with_memory(1 << 16)
                .solve(&read_position(&position).unwrap(), Budget::UNLIMITED)
                .unwrap();
            let reply = best.best_move().map(|square| (square.name(), best.score()));
            self.effects = self.session.defend(&position, reply);
        }
    }
}

pub(crate) fn after<T: Table>(yaml: &str, actions: &str) -> Reader<T> {
    let mut reader = Reader { session: Session::new(story(yaml)).unwrap(), effects: Vec::new() };
    actions.split_whitespace().for_each(|action| reader.act(action));
    reader
}

pub(crate) fn shown(actions: &str) -> String {
    after::<Reversi>(STORY, actions).html("")
}

pub(crate) fn ending() -> String {
    let ending = case("valid/two-best-moves");
    let head = ending.split("steps:").next().unwrap();
    format!("{head}steps: [{{ask: Win, accept: best, play: h1, play_out: true}}]")
}
