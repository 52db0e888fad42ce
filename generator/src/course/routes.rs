//! Every address in the site, and how a link that an author wrote becomes one of them.
//!
//! A route is an address below the site's root, not yet percent-encoded: `basics/corners/` for a
//! page, `basics/board.png` for a file, and the empty string for the home page. A translation's root is
//! a folder of the whole site, so what it shares with the other languages has a route from `../`.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;
use crate::text::suggestion;

const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

#[derive(Clone, Debug, Default)]
pub(crate) struct SiteRoutes {
    all: HashSet<String>,
    /// From a name below `content` to its route.
    by_name: HashMap<String, String>,
    /// Who writes each file of the site. Keys are in lower case, as some disks see them.
    owners: HashMap<String, PathBuf>,
    /// In a translation, the files that are only at the top of the site.
    shared: HashSet<String>,
}

/// The place that a link is written in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LinkBase<'a> {
    pub(crate) folder: &'a str,
    pub(crate) route: &'a str,
}

impl LinkBase<'_> {
    /// Where the links of settings and templates start.
    pub(crate) const TOP: Self = Self { folder: "", route: "" };
}

/// Where a link inside the site leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) route: String,
    /// The `?query` and `#fragment`, as written.
    pub(crate) suffix: String,
}

impl SiteRoutes {
    pub(crate) fn claim(&mut self, route: &str, name: &str, path: &Path) -> Result<(), Problem> {
        let file = file_of(route).to_lowercase();
        if let Some(first) = self.owners.get(&file) {
            let message = format!("this and {} would both become /{route}", first.display());
            return Err(Problem::in_file(path, message).note("Rename or remove one of the two."));
        }
        self.owners.insert(file, path.into());
        self.all.insert(route.into());
        self.add_alias(name, route);
        Ok(())
    }

    /// Undoes a page's claim, and returns the name that it was made under.
    pub(crate) fn release(&mut self, route: &str) -> String {
        self.owners.remove(&file_of(route).to_lowercase());
        self.all.remove(route);
        let mut names = self.by_name.extract_if(|_, known| known == route);
        names.next().map(|(name, _)| name).unwrap_or_default()
    }

    pub(crate) fn add_alias(&mut self, name: &str, route: &str) {
        self.by_name.insert(name.into(), route.into());
    }

    pub(crate) fn add_built_in(&mut self, route: &str) {
        self.all.insert(route.into());
    }

    pub(crate) fn contains(&self, route: &str) -> bool {
        self.all.contains(route)
    }

    /// The same routes for a translation, which shares the `copies`.
    pub(crate) fn below_the_top(&self, copies: &[(String, PathBuf)]) -> Self {
        Self { shared: copies.iter().map(|(route, _)| route.clone()).collect(), ..self.clone() }
    }

    pub(crate) fn is_shared(&self, route: &str) -> bool {
        !self.shared.is_empty() && self.shared.contains(route)
    }

    /// A file of the course that goes into this folder at the top of the site.
    pub(crate) fn owner_in(&self, folder: &str) -> Option<&Path> {
        let is_inside =
            |file: &str| file.split('/').next().is_some_and(|top| top.eq_ignore_ascii_case(folder));
        self.owners.iter().filter(|(file, _)| is_inside(file)).map(|(_, path)| &**path).min()
    }

    /// Whether a file of the course makes this route.
    pub(crate) fn is_claimed(&self, route: &str) -> bool {
        self.owners.contains_key(&file_of(route).to_lowercase())
    }

    /// Files that stand where the site needs a folder.
    pub(crate) fn files_in_the_way(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (file, needs_folder) in &self.owners {
            let folders = file.match_indices('/').map(|(at, _)| &file[..at]);
            for in_the_way in folders.filter_map(|folder| self.owners.get(folder)) {
                let message = format!("{} needs a folder of this name", needs_folder.display());
                problems.push(Problem::in_file(in_the_way, message));
            }
        }
        problems
    }

    /// Reads a link as the name of a file, then as an address. `Ok(None)` leads to another site.
    pub(crate) fn resolve(&self, link: &str, from: LinkBase<'_>) -> Result<Option<Target>, Broken> {
        if is_external(link) {
            return Ok(None);
        }
        let (path, suffix) = link.split_at(link.find(['?', '#']).unwrap_or(link.len()));
        let path: String = percent_decode_str(path).decode_utf8_lossy().nfc().collect();
        let path = path.replace('\\', "/");
        let name = join(from.folder, &path);
        let address = join(from.route, &path);
        let route = if path.is_empty() {
            Some(from.route)
        } else {
            let by_name = name.as_ref().and_then(|name| self.by_name.get(name));
            by_name.map(String::as_str).or_else(|| self.find(address.as_deref()?))
        };
        match route {
            Some(route) if self.is_shared(route) => {
                Ok(Some(Target { route: format!("../{route}"), suffix: suffix.into() }))
            }
            Some(route) => Ok(Some(Target { route: route.into(), suffix: suffix.into() })),
            None => Err(Broken { name, address }),
        }
    }

    fn find(&self, address: &str) -> Option<&str> {
        let page = address.strip_suffix("index.html").unwrap_or(address);
        self.all.get(page).or_else(|| self.all.get(&format!("{address}/"))).map(String::as_str)
    }

    /// The link that the author may have meant.
    pub(crate) fn advice(&self, broken: &Broken) -> Option<String> {
        let close = |written: &Option<String>, known: Vec<&String>| {
            let known: Vec<_> = known.into_iter().map(|path| format!("/{path}")).collect();
            suggestion(&format!("/{}", written.as_ref()?), known.iter().map(String::as_str))
        };
        close(&broken.name, self.by_name.keys().collect())
            .or_else(|| close(&broken.address, self.all.iter().collect()))
    }
}

/// A link to nothing, with the two readings of it that were tried.
#[derive(Debug)]
pub(crate) struct Broken {
    name: Option<String>,
    address: Option<String>,
}

impl Target {
    pub(crate) fn href(&self, from_route: &str, root: &str) -> String {
        if self.route == from_route && self.suffix.starts_with('#') {
            return self.suffix.clone();
        }
        href(root, &self.route) + &self.suffix
    }

    /// The id that must exist on the page. A fragment with `=` is state, as in `#moves=f5d6`.
    pub(crate) fn anchor(&self) -> Option<String> {
        let (_, fragment) = self.suffix.split_once('#')?;
        let is_anchor = !fragment.contains('=') && !matches!(fragment, "" | "top");
        is_anchor.then(|| percent_decode_str(fragment).decode_utf8_lossy().nfc().collect())
    }
}

fn is_external(link: &str) -> bool {
    let is_scheme = |text: &str| {
        // One letter is a Windows drive, which no reader's browser could follow.
        text.len() > 1 && text.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
    };
    link.starts_with("//") || link.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme))
}

/// Follows `path` from `folder`; `None` if it climbs above the top.
pub(crate) fn join(folder: &str, path: &str) -> Option<String> {
    let start = if path.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The file that holds a route.
pub(crate) fn file_of(route: &str) -> String {
    if route.is_empty() || route.ends_with('/') {
        [route, "index.html"].concat()
    } else {
        route.into()
    }
}

/// The way from a route up to the site's root: `../../`, or `./` at the top.
pub(crate) fn root_from(route: &str) -> String {
    match route.matches('/').count() {
        0 => "./".into(),
        depth => "../".repeat(depth),
    }
}

/// An address that is safe in HTML as it is, provided that `root` is.
pub(crate) fn href(root: &str, route: &str) -> String {
    match route.strip_prefix("../") {
        Some(shared) => href(&above(root), shared),
        None => [root, &Cow::from(utf8_percent_encode(route, ENCODED))].concat(),
    }
}

/// The way to the top of the site, from the way to a translation's root.
fn above(root: &str) -> String {
    match root.trim_end_matches('/').rsplit_once('/') {
        Some((top, folder)) if folder != ".." => format!("{top}/"),
        _ => format!("../{}", root.trim_start_matches("./")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolve(link: &str) -> Option<String> {
        let mut routes = SiteRoutes::default();
        for (route, name) in
            [("basics/café/", "1-basics/2-café.md"), ("basics/a b.png", "1-basics/a b.png")]
        {
            routes.claim(route, name, Path::new(name)).unwrap();
        }
        routes.add_built_in("");
        let from = LinkBase { folder: "1-basics", route: "basics/rules/" };
        let target = routes.resolve(link, from).ok()?;
        Some(target.map_or(link.into(), |target| target.href(from.route, "../../")))
    }

    #[test]
    fn a_page_is_reached_by_its_file_or_by_its_address() {
        for link in [
            "2-café.md",
            "./2-cafe\u{301}.md",
            "/1-basics/2-caf%C3%A9.md",
            "../café",
            "/basics/café/index.html",
        ] {
            assert_eq!(resolve(link).unwrap(), "../../basics/caf%C3%A9/", "{link}");
        }
        assert_eq!(resolve("a%20b.png").unwrap(), "../../basics/a%20b.png");
        assert_eq!(resolve("/#start").unwrap(), "../../#start");
        assert_eq!(resolve("#here").unwrap(), "#here");
        assert_eq!(resolve("mailto:a@example.org").unwrap(), "mailto:a@example.org");
    }

    #[test]
    fn nothing_above_the_site_is_reached() {
        assert_eq!(resolve("../../../"), None);
        assert_eq!(resolve("C:\\Pictures\\board.png"), None);
    }
}
