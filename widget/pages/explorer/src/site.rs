use maud::{Markup, html};
use outflank_engine::Color;
use outflank_engine::reversi::Position;
use outflank_games::reversi::write_position;
use outflank_words::{Catalogue, Message, say};

use crate::link::add_rotation;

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
        html! { @if let Some(to) = self.address(route, fragment) { a href=(to) { (words.text(label)) } } }
    }

    fn address(&self, route: &str, fragment: &str) -> Option<String> {
        let mark = if fragment.is_empty() { "" } else { "#" };
        self.title(route).map(|_| format!("{}{route}{mark}{fragment}", self.root))
    }

    /// The way to a game against the computer from here, as `side` or else as the side to move.
    pub(crate) fn play_on(
        &self,
        from: &Position,
        side: Option<Color>,
        rotation: u8,
        words: &Catalogue,
    ) -> Markup {
        let address = from.turn().and_then(|mover| {
            let side = side.unwrap_or(mover).key();
            let mut fragment = format!("from={}&side={side}", write_position(from));
            add_rotation(&mut fragment, rotation);
            self.address("play/", &fragment)
        });
        html! {
            @if let Some(to) = address {
                a.button data-key="play-on" href=(to) { (words.text(&say!("study-play-on"))) }
            }
        }
    }

    pub(crate) fn lesson(&self, route: &str, words: &Catalogue) -> Markup {
        let title = self.title(route).unwrap_or_default();
        self.link(route, "", &say!("review-lesson", title), words)
    }
}
