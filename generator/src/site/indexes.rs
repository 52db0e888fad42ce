//! The files that programs read: the indexes for search and the gallery, the packed puzzles, the
//! sitemap, the queue's settings and the list of what to keep offline.

use maud::{PreEscaped, html};
use serde_json::json;

use super::gallery;
use super::inputs::Inputs;
use super::outline::Outline;
use super::pages::Rendered;
use super::search;
use crate::course::routes::href;

const QUEUE_FORMAT: u32 = 1;
const OFFLINE_FORMAT: u32 = 1;

/// Each with its route. A template of the same name, among the `rendered`, takes its place.
pub(super) fn files<'a>(
    Inputs { course, theme, .. }: &Inputs,
    Outline { gallery, packs, .. }: &'a Outline,
    rendered: &Rendered,
) -> impl Iterator<Item = (&'a str, String)> {
    let settings = &course.settings;
    let blurbs = rendered.iter().filter_map(|(route, blurb)| Some((route, blurb.as_ref()?)));
    let mut files = vec![("search.json", search::index(course, blurbs, &theme.words))];
    files.extend(gallery.index(course).map(|index| (gallery::INDEX_ROUTE, index)));
    files.extend(packs.files.iter().map(|(route, text)| (route.as_str(), text.clone())));
    let routes = || rendered.keys().chain(course.copies.iter().map(|(route, _)| route));
    // Hosts often refuse to serve their own files, such as `.nojekyll`, `_headers` and `CNAME`.
    let is_served = |route: &&String| {
        !route.starts_with(['.', '_']) && !["404.html", "CNAME"].contains(&route.as_str())
    };
    let kept = routes().filter(is_served).map(String::as_str);
    let kept: Vec<_> = kept.chain(files.iter().map(|&(route, _)| route)).collect();
    files.push(("offline.json", json!({ "version": OFFLINE_FORMAT, "routes": kept }).to_string()));
    let queue = json!({
        "version": QUEUE_FORMAT,
        "server": settings.server,
        "wait_seconds": settings.wait_seconds,
    });
    files.push(("queue.json", format!("{queue}\n")));
    // A sitemap must hold whole addresses.
    if let Some(base_url) = &settings.base_url {
        files.push(("sitemap.xml", sitemap(base_url, routes())));
        files.push((
            "robots.txt",
            format!("User-agent: *\nAllow: /\nSitemap: {base_url}sitemap.xml\n"),
        ));
    }
    files.into_iter().filter(|(route, _)| !rendered.contains_key(*route))
}

fn sitemap<'a>(base_url: &str, routes: impl Iterator<Item = &'a String>) -> String {
    let sitemap = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
            @for route in routes.filter(|route| route.is_empty() || route.ends_with('/')) {
                "\n" url { loc { (href(base_url, route)) } }
            }
        }
    };
    sitemap.into_string()
}
