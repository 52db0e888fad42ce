//! A verified scenario, ready to be shown on any page.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use maud::{Markup, html};
use outflank_lesson::printed::{self, DormantBoard, PaperExercise};
use outflank_scenario::{Scenario, Strictness, verify};
use outflank_words::Catalogue;

use super::grounds;
use super::links::Linker;
use super::markdown::Gap;
use super::routes::Target;
use super::surroundings::Surroundings;
use super::translation::Edition;
use super::verifications::recall;
use crate::progress::working_on;
use crate::source::Extract;

#[derive(Debug)]
pub(crate) struct ProvedBoard {
    pub(crate) scenario: Scenario,
    strictness: Strictness,
    links: HashMap<String, Target>,
    /// Its markup, kept for the other page that shows it.
    spare: Mutex<Option<DormantBoard>>,
}

impl ProvedBoard {
    /// Verifies a scenario file, or a scenario inside a lesson. Problems go to the linker.
    pub(crate) fn verify(
        yaml: &Extract,
        around: Surroundings,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let prove =
            || verify(yaml.text(), around.reader.at(around.settings.strictness), around.proofs);
        let kept = around.earlier.map(|earlier| &earlier.scenarios);
        let report = working_on(&linker.source.path, || recall(kept, yaml.text(), prove));
        let problems = report.problems.into_iter().map(|found| yaml.place(linker.source, found));
        linker.problems.extend(problems);
        Some(Self::linked(report.scenario?, yaml, around, linker))
    }

    /// The board in this gap of a page. In a translation it has been proved already.
    pub(crate) fn in_gap(
        index: usize,
        yaml: &Extract,
        around: Surroundings,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let Some(original) = around.original else { return Self::verify(yaml, around, linker) };
        match original.article?.gaps().get(index)? {
            Gap::Inline { board, .. } | Gap::Diagram { board, .. } => {
                Some(original.board(&board.scenario, yaml, around, linker))
            }
            Gap::Scenario { .. } | Gap::Widget { .. } => None,
        }
    }

    pub(super) fn linked(
        scenario: Scenario,
        yaml: &Extract,
        around: Surroundings,
        linker: &mut Linker<'_>,
    ) -> Self {
        let mut links = HashMap::new();
        for (link, span) in scenario.links() {
            let target = linker.follow(link, yaml.span_in_source(span.clone()));
            links.extend(target.map(|target| (link.clone(), target)));
        }
        Self { scenario, strictness: around.settings.strictness, links, spare: Mutex::default() }
    }

    /// The board as it appears on the page at `route`, from which `root` leads to the site's root.
    /// Saved progress knows it by `id`, and links by `anchor`.
    pub(crate) fn html(
        &self,
        id: &str,
        anchor: &str,
        route: &str,
        root: &str,
        words: &Catalogue,
        edition: Option<&Edition>,
    ) -> Markup {
        let mut spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = spare.take().filter(|board| board.root() == root);
        let is_first = shared.is_none();
        let board = shared.unwrap_or_else(|| {
            let story = self.scenario.story(&self.link_from(route, root), words);
            let grounds = grounds::html(self.scenario.grounds(), &story, self.strictness, words);
            let heading = edition.and_then(|edition| edition.marked(&story.title));
            DormantBoard::new(self.scenario.start(), story, root, words)
                .headed(heading)
                .above(&grounds)
        });
        let html = board.html(id, Some(anchor));
        // A caption's link may be written differently on each page.
        *spare = (is_first && self.links.is_empty()).then_some(board);
        html
    }

    /// Its steps as figures.
    pub(crate) fn stills(
        &self,
        anchor: &str,
        route: &str,
        root: &str,
        words: &Catalogue,
    ) -> Markup {
        let story = self.scenario.printed_story(&self.link_from(route, root), words);
        let grounds = grounds::html(self.scenario.grounds(), &story, self.strictness, words);
        html! { (printed::stills(self.scenario.start(), story, anchor, words)) (grounds) }
    }

    pub(crate) fn exercises(
        &self,
        route: &str,
        root: &str,
        words: &Catalogue,
    ) -> Vec<PaperExercise> {
        printed::exercises(
            self.scenario.start(),
            self.scenario.printed_story(&self.link_from(route, root), words),
            words,
        )
    }

    fn link_from(&self, route: &str, root: &str) -> impl Fn(&str) -> String {
        move |link| {
            self.links.get(link).map_or_else(|| link.to_owned(), |target| target.href(route, root))
        }
    }
}
