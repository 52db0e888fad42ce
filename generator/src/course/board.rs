//! A verified scenario, ready to be shown on any page.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use outflank_scenario::{Embed, Question, Scenario, verify, verify_strictly};

use super::Surroundings;
use super::links::Linker;
use super::routes::Target;
use crate::source::Extract;

#[derive(Debug)]
pub(crate) struct Board {
    pub(crate) scenario: Scenario,
    links: HashMap<String, Target>,
    /// Its markup and the root that this was made for, kept for the other page that shows it.
    spare: Mutex<Option<(String, String)>>,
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
    pub(crate) fn html(&self, id: &str, anchor: &str, route: &str, root: &str) -> String {
        let mut spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = spare.take().filter(|(made_for, _)| made_for == root);
        let is_first = shared.is_none();
        let (root, html) = shared.unwrap_or_else(|| {
            let link = &self.link_from(route, root);
            (root.to_owned(), self.scenario.html(&Embed { id, root, link }))
        });
        let (tag, rest) = html.split_at("<outflank-board".len());
        let anchored = [tag, r#" id=""#, anchor, "\"", rest].concat();
        // A caption's link may be written differently on each page.
        *spare = (is_first && self.links.is_empty()).then_some((root, html));
        anchored
    }

    /// Its steps as figures.
    pub(crate) fn stills(&self, route: &str, root: &str) -> String {
        self.scenario.stills(&self.link_from(route, root))
    }

    pub(crate) fn questions(&self, route: &str, root: &str) -> Vec<Question> {
        self.scenario.questions(&self.link_from(route, root))
    }

    fn link_from(&self, route: &str, root: &str) -> impl Fn(&str) -> String {
        move |link| {
            self.links.get(link).map_or_else(|| link.to_owned(), |target| target.href(route, root))
        }
    }
}
