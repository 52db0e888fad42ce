//! The files that programs read: the search index, the sitemap, the queue's settings and
//! the list of what to keep offline.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;

use crate::course::routes::href;
use crate::course::{Course, PageKind, scenario_route};
use crate::text::escape;

const SEARCH_FORMAT: u32 = 1;
const QUEUE_FORMAT: u32 = 1;
const OFFLINE_FORMAT: u32 = 1;

#[derive(Serialize)]
struct SearchIndex<'a> {
    version: u32,
    entries: Vec<SearchEntry<'a>>,
}

#[derive(Serialize)]
struct SearchEntry<'a> {
    url: String,
    kind: &'a str,
    title: &'a str,
    summary: &'a str,
    text: std::borrow::Cow<'a, str>,
}

/// Each with its route. A template of the same name, among the `rendered`, takes its place.
pub(super) fn files(
    course: &Course,
    rendered: &BTreeSet<String>,
) -> impl Iterator<Item = (&'static str, String)> {
    let settings = &course.settings;
    let queue = json!({
        "version": QUEUE_FORMAT,
        "server": settings.server,
        "wait_seconds": settings.wait_seconds,
    });
    let mut files = vec![("queue.json", format!("{queue}\n")), ("search.json", search(course))];
    let routes = || rendered.iter().chain(course.copies.iter().map(|(route, _)| route));
    // Hosts often refuse to serve their own files, such as `.nojekyll`, `_headers` and `CNAME`.
    let is_served = |route: &&String| {
        !route.starts_with(['.', '_']) && !["404.html", "CNAME"].contains(&route.as_str())
    };
    let kept: Vec<_> =
        routes().filter(is_served).map(String::as_str).chain(["search.json"]).collect();
    files.push(("offline.json", json!({ "version": OFFLINE_FORMAT, "routes": kept }).to_string()));
    // A sitemap must hold whole addresses.
    if let Some(base_url) = &settings.base_url {
        files.push(("sitemap.xml", sitemap(base_url, routes())));
        files.push((
            "robots.txt",
            format!("User-agent: *\nAllow: /\nSitemap: {base_url}sitemap.xml\n"),
        ));
    }
    files.into_iter().filter(|(route, _)| !rendered.contains(*route))
}

fn search(course: &Course) -> String {
    let pages =
        course.pages.iter().filter(|page| page.route != "404.html").map(|page| SearchEntry {
            url: href("", &page.route),
            kind: match page.kind {
                PageKind::Lesson => "Lesson",
                PageKind::Chapter => "Chapter",
                PageKind::Home | PageKind::Plain => "Page",
            },
            title: &page.title,
            summary: page.front_matter.summary.as_deref().unwrap_or_default(),
            text: page.prose.text.as_str().into(),
        });
    let scenarios = course.scenarios.iter().filter_map(|(id, file)| {
        let scenario = &file.board.as_ref()?.scenario;
        Some(SearchEntry {
            url: href("", &scenario_route(id)),
            kind: "Scenario",
            title: scenario.title(),
            summary: scenario.summary().unwrap_or_default(),
            text: format!("{}\n{}", scenario.plain_text(), scenario.tags().join(", ")).into(),
        })
    });
    let index = SearchIndex { version: SEARCH_FORMAT, entries: pages.chain(scenarios).collect() };
    // Megabytes are copied each time that a buffer of this size grows.
    let length = |entry: &SearchEntry<'_>| entry.text.len() * 9 / 8 + entry.summary.len() + 200;
    let mut json = Vec::with_capacity(index.entries.iter().map(length).sum());
    serde_json::to_writer(&mut json, &index).expect("strings and numbers always serialise");
    String::from_utf8(json).expect("JSON is UTF-8")
}

fn sitemap<'a>(base_url: &str, routes: impl Iterator<Item = &'a String>) -> String {
    let mut xml = String::from(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
    );
    let base_url = escape(base_url);
    let pages = routes.filter(|route| route.is_empty() || route.ends_with('/'));
    xml.extend(pages.map(|route| format!("<url><loc>{}</loc></url>\n", href(&base_url, route))));
    xml + "</urlset>\n"
}
