//! Checks that each link to a place in a page finds that place in the finished HTML.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::course::{Course, MAX_PROBLEMS};
use crate::problem::Problem;
use crate::text::{escape, suggestion};

pub(super) fn check(course: &Course, pages: &BTreeMap<String, String>) -> Vec<Problem> {
    let of_pages = course.pages.iter().map(|page| (&page.source, &page.anchor_links));
    let of_scenarios = course.scenarios.values().map(|file| (&file.source, &file.anchor_links));
    let (mut ids_by_route, mut problems) = (HashMap::new(), Vec::new());
    for (source, links) in of_pages.chain(of_scenarios) {
        let enough = problems.len() + MAX_PROBLEMS;
        for link in links {
            // A copied file has anchors of its own kind, and a failed page has been reported.
            let Some(html) = pages.get(&link.route) else { continue };
            let ids = ids_by_route.entry(&link.route).or_insert_with(|| ids_in(html));
            if problems.len() < enough && !ids.contains(escape(&link.anchor).as_str()) {
                let message = format!("broken link: /{} has no `#{}`", link.route, link.anchor);
                let advice = suggestion(&link.anchor.to_lowercase(), ids.iter().copied());
                problems.push(source.error(link.span.clone(), message).notes(advice));
            }
        }
    }
    problems
}

fn ids_in(html: &str) -> HashSet<&str> {
    let values = [" id=", "<a name="].into_iter().flat_map(|key| html.split(key).skip(1));
    let unquoted = values.filter_map(|rest| match rest.chars().next()? {
        quote @ ('"' | '\'') => rest[1..].split(quote).next(),
        _ => rest.split([' ', '>']).next(),
    });
    unquoted.collect()
}
