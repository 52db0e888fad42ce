//! The pages that this site has, so that no link leads to one that it lacks.

use outflank_scenario::render::escape;

#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    root: String,
    /// Routes and their titles.
    pages: Vec<(String, String)>,
}

impl Site {
    pub(crate) fn new(root: &str, pages: &str) -> Self {
        let pages = pages.lines().filter_map(|line| line.trim().split_once(' '));
        Self {
            root: root.into(),
            pages: pages.map(|(to, title)| (to.into(), title.into())).collect(),
        }
    }

    pub(crate) fn title(&self, route: &str) -> Option<&str> {
        self.pages.iter().find(|page| page.0 == route).map(|page| page.1.as_str())
    }

    /// A link to a page with this fragment, or nothing if there is no such page.
    pub(crate) fn link(&self, route: &str, fragment: &str, words: &str) -> String {
        let hash = if fragment.is_empty() { "" } else { "#" };
        let address = escape(&format!("{}{route}{hash}{fragment}", self.root));
        self.title(route)
            .map_or_else(String::new, |_| format!(r#"<a href="{address}">{}</a>"#, escape(words)))
    }

    pub(crate) fn lesson(&self, route: &str) -> String {
        self.link(route, "", &format!("Lesson: {}", self.title(route).unwrap_or_default()))
    }
}
