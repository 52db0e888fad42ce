//! A verified scenario, ready to be shown on any page.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use maud::Markup;
use outflank_lesson::printed::{self, DormantBoard, PaperExercise};
use outflank_scenario::{Scenario, verify, verify_strictly};
use outflank_words::Catalogue;

use super::links::Linker;
use super::routes::Target;
use super::surroundings::Surroundings;
use crate::source::Extract;

#[derive(Debug)]
pub(crate) struct Board {
    pub(crate) scenario: Scenario,
    links: HashMap<String, Target>,
    /// Its markup, kept for the other page that shows it.
    spare: Mutex<Option<DormantBoard>>,
}

impl Board {
    /// Verifies a scenario file, or a scenario inside a lesson. Problems go to the linker.
    pub(crate) fn verify(
        yaml: &Extract,
        around: Surroundings,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let verify = if around.settings.strict { verify_strictly } else { verify };
        let report = verify(yaml.text(), around.proofs);
        let problems = report.problems.into_iter().map(|found| yaml.place(linker.source, found));
        linker.problems.extend(problems);
        let scenario = report.scenario?;
        let mut links = HashMap::new();
        for (link, span) in scenario.links() {
            let target = linker.follow(link, yaml.span_in_source(span.clone()));
            links.extend(target.map(|target| (link.clone(), target)));
        }
        Some(Self { scenario, links, spare: Mutex::default() })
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
    ) -> Markup {
        let mut spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = spare.take().filter(|board| board.root() == root);
        let is_first = shared.is_none();
        let board = shared.unwrap_or_else(|| {
            DormantBoard::new(
                self.scenario.start(),
                self.scenario.story(&self.link_from(route, root)),
                root,
                words,
            )
        });
        let html = board.html(id, Some(anchor));
        // A caption's link may be written differently on each page.
        *spare = (is_first && self.links.is_empty()).then_some(board);
        html
    }

    /// Its steps as figures.
    pub(crate) fn stills(&self, route: &str, root: &str, words: &Catalogue) -> Markup {
        printed::stills(
            self.scenario.start(),
            self.scenario.story(&self.link_from(route, root)),
            words,
        )
    }

    pub(crate) fn exercises(
        &self,
        route: &str,
        root: &str,
        words: &Catalogue,
    ) -> Vec<PaperExercise> {
        printed::exercises(
            self.scenario.start(),
            self.scenario.story(&self.link_from(route, root)),
            words,
        )
    }

    fn link_from(&self, route: &str, root: &str) -> impl Fn(&str) -> String {
        move |link| {
            self.links.get(link).map_or_else(|| link.to_owned(), |target| target.href(route, root))
        }
    }
}
