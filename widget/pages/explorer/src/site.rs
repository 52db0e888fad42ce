use maud::{Markup, html};
use outflank_words::{Catalogue, Message, say};

/// The pages that a site has, so that no link leads to one that it lacks.
#[derive(Clone, Debug, Default)]
pub struct SiteLinks {
    root: String,
    /// Routes and their titles.
    pages: Vec<(String, String)>,
}

impl SiteLinks {
    /// `root` leads to the site's root. Each line of `pages` is a route, a space and a title.
    pub fn new(root: &str, pages: &str) -> Self {
        let pages = pages.lines().filter_map(|line| line.trim().split_once(' '));
        Self {
            root: root.into(),
            pages: pages.map(|(route, title)| (route.into(), title.into())).collect(),
        }
    }

    pub(crate) fn title(&self, route: &str) -> Option<&str> {
        self.pages.iter().find(|page| page.0 == route).map(|page| page.1.as_str())
    }

    /// A link to a page with this fragment, or nothing if there is no such page.
    pub(crate) fn link(
        &self,
        route: &str,
        fragment: &str,
        label: &Message,
        words: &Catalogue,
    ) -> Markup {
        html! {
            @if self.title(route).is_some() {
                a href={ (self.root) (route) @if !fragment.is_empty() { "#" (fragment) } } { (words.text(label)) }
            }
        }
    }

    pub(crate) fn lesson(&self, route: &str, words: &Catalogue) -> Markup {
        let title = self.title(route).unwrap_or_default();
        self.link(route, "", &say!("review-lesson", title), words)
    }
}
