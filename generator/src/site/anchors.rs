//! Checks that each link to a place in a page finds that place.
//!
//! A page knows the ids of its headings and boards. Any other id can only have been written by hand,
//! in a template or in raw HTML, and is looked for as a browser would.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use crate::course::{AnchorLink, Course, MAX_PROBLEMS};
use crate::html::{Token, tokens};
use crate::problem::Problem;
use crate::source::Source;
use crate::text::suggestion;

#[derive(Debug)]
pub(super) struct Anchors<'a> {
    /// For each file, its links that lead to no heading or board.
    unsettled: Vec<(&'a Source, Vec<&'a AnchorLink>)>,
    /// The ids on each page that those lead into, once it has been rendered.
    ids: HashMap<&'a str, OnceLock<HashSet<String>>>,
}

impl<'a> Anchors<'a> {
    pub(super) fn wanted_by(course: &'a Course) -> Self {
        let pages: HashMap<_, _> = course.pages.iter().map(|page| (&page.route, page)).collect();
        let is_unsettled = |link: &&AnchorLink| {
            !pages.get(&link.route).is_some_and(|page| page.article.has_id(&link.anchor))
        };
        let of_pages = course.pages.iter().map(|page| (&page.source, &page.anchor_links));
        let of_scenarios = course.scenarios.values().map(|file| (&file.source, &file.anchor_links));
        let unsettled: Vec<_> = (of_pages.chain(of_scenarios))
            .map(|(source, links)| (source, Vec::from_iter(links.iter().filter(is_unsettled))))
            .collect();
        let links = unsettled.iter().flat_map(|(_, links)| links);
        let ids = links.map(|link| (link.route.as_str(), OnceLock::new())).collect();
        Self { unsettled, ids }
    }

    pub(super) fn visit(&self, route: &str, html: &[u8]) {
        if let Some(ids) = self.ids.get(route) {
            ids.get_or_init(|| ids_in(&String::from_utf8_lossy(html)));
        }
    }

    pub(super) fn check(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (source, links) in &self.unsettled {
            let enough = problems.len() + MAX_PROBLEMS;
            for link in links {
                // A copied file has anchors of its own kind, and a failed page has been reported.
                let Some(ids) = self.ids[link.route.as_str()].get() else { continue };
                if problems.len() < enough && !ids.contains(&link.anchor) {
                    let message = format!("broken link: /{} has no `#{}`", link.route, link.anchor);
                    let advice =
                        suggestion(&link.anchor.to_lowercase(), ids.iter().map(String::as_str));
                    problems.push(source.error(link.span.clone(), message).notes(advice));
                }
            }
        }
        problems
    }
}

fn ids_in(html: &str) -> HashSet<String> {
    let (mut ids, mut in_link) = (HashSet::new(), false);
    for token in tokens(html) {
        match token {
            Token::Open(name) => in_link = name == "a",
            Token::Attribute { name, value, .. } if name == "id" || in_link && name == "name" => {
                ids.insert(value);
            }
            _ => {}
        }
    }
    ids
}
