//! Resolves the links of one file, and remembers the anchors that still have to be looked for.

use std::ops::Range;

use outflank_words::narrow;

use super::routes::{LinkBase, SiteRoutes, Target, root_from};
use crate::problem::Problem;
use crate::source::Source;

/// Past this many in one file, broken links get no advice, since each searches the whole site.
const MAX_ADVISED: usize = 20;

/// Nobody reads past this many in one file, and placing each takes time.
pub(crate) const MAX_PROBLEMS: usize = 100;

/// A link to a place in a page. It can be checked only once that page is rendered.
#[derive(Debug)]
pub(crate) struct AnchorLink {
    pub(crate) route: String,
    pub(crate) anchor: String,
    pub(crate) span: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct Linker<'a> {
    pub(crate) source: &'a Source,
    /// Absent for a file that is checked outside any course.
    routes: Option<&'a SiteRoutes>,
    pub(crate) origin: LinkBase<'a>,
    pub(crate) anchor_links: Vec<AnchorLink>,
    pub(crate) problems: Vec<Problem>,
}

impl<'a> Linker<'a> {
    pub(crate) fn new(
        source: &'a Source,
        routes: Option<&'a SiteRoutes>,
        origin: LinkBase<'a>,
    ) -> Self {
        Self { source, routes, origin, anchor_links: Vec::new(), problems: Vec::new() }
    }

    pub(crate) fn has_seen_enough(&self) -> bool {
        self.problems.len() > MAX_PROBLEMS && self.problems.iter().any(Problem::is_error)
    }

    pub(crate) fn finish(mut self) -> (Vec<AnchorLink>, Vec<Problem>) {
        if self.has_seen_enough() {
            // Cutting the list must never leave only warnings.
            self.problems
                .sort_by_key(|problem| (!problem.is_error(), problem.line(), problem.column()));
            let last = self.problems.drain(MAX_PROBLEMS - 1..).next();
            self.problems.extend(
                last.map(|problem| problem.note("More problems in this file are not listed.")),
            );
        }
        (self.anchor_links, self.problems)
    }

    /// What [`Self::follow`] finds, as an address from the file's own page.
    pub(crate) fn href(&mut self, link: &str, within: Range<usize>) -> Option<String> {
        let route = self.origin.route;
        Some(self.follow(link, within)?.href(route, &root_from(route)))
    }

    /// Where `link`, written somewhere `within` the file, leads. `None` leaves it as it is.
    pub(crate) fn follow(&mut self, link: &str, within: Range<usize>) -> Option<Target> {
        let routes = self.routes.filter(|_| !self.has_seen_enough())?;
        match routes.resolve(link, self.origin) {
            Ok(target) => {
                let target = target?;
                if let Some(anchor) = target.anchor() {
                    let (route, span) = (target.route.clone(), self.source.locate(link, within));
                    self.anchor_links.push(AnchorLink { route, anchor, span });
                }
                Some(target)
            }
            Err(broken) => {
                let advice = if link.starts_with("www.") {
                    Some(format!("For another site, write `https://{link}`."))
                } else if routes.resolve(&narrow(link), self.origin).is_ok() {
                    Some(format!("It has full-width characters. Write `{}`.", narrow(link)))
                } else {
                    (self.problems.len() < MAX_ADVISED).then(|| routes.advice(&broken)).flatten()
                };
                let message = format!("broken link: the site has no page or file at `{link}`");
                let problem = self.source.error(self.source.locate(link, within), message);
                self.problems.push(problem.notes(advice));
                None
            }
        }
    }
}
