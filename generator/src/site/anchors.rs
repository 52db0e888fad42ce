//! Checks that each link to a place in a page finds that place in the finished HTML.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use crate::course::{AnchorLink, Course, MAX_PROBLEMS};
use crate::problem::Problem;
use crate::source::Source;
use crate::text::{escape, suggestion};

/// The ids on each page that some link leads into, once that page has been rendered.
#[derive(Debug)]
pub(super) struct Anchors<'a>(HashMap<&'a str, OnceLock<HashSet<String>>>);

impl<'a> Anchors<'a> {
    pub(super) fn wanted_by(course: &'a Course) -> Self {
        let links = links_of(course).flat_map(|(_, links)| links);
        Self(links.map(|link| (link.route.as_str(), OnceLock::new())).collect())
    }

    pub(super) fn note(&self, route: &str, html: &str) {
        if let Some(ids) = self.0.get(route) {
            ids.get_or_init(|| ids_in(html));
        }
    }

    pub(super) fn check(&self, course: &Course) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (source, links) in links_of(course) {
            let enough = problems.len() + MAX_PROBLEMS;
            for link in links {
                // A copied file has anchors of its own kind, and a failed page has been reported.
                let Some(ids) = self.0[link.route.as_str()].get() else { continue };
                if problems.len() < enough && !ids.contains(&escape(&link.anchor)) {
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

fn links_of(course: &Course) -> impl Iterator<Item = (&Source, &Vec<AnchorLink>)> {
    let of_pages = course.pages.iter().map(|page| (&page.source, &page.anchor_links));
    of_pages.chain(course.scenarios.values().map(|file| (&file.source, &file.anchor_links)))
}

fn ids_in(html: &str) -> HashSet<String> {
    let values = [" id=", "<a name="].into_iter().flat_map(|key| html.split(key).skip(1));
    let unquoted = values.filter_map(|rest| match rest.chars().next()? {
        quote @ ('"' | '\'') => rest[1..].split(quote).next(),
        _ => rest.split([' ', '>']).next(),
    });
    unquoted.map(str::to_owned).collect()
}
