//! The browser module behind `explore/` and `review/`.
//!
//! A `link` is read into a `study`: a `tree` of moves with the players' names. The `explorer` and
//! the `review` are each a [`Screen`] over one, which takes actions and gives back markup, its
//! link, and its next question for the search worker. The [`Library`] turns files into links.

mod aside;
mod explorer;
mod library;
mod link;
mod markup;
mod review;
mod site;
mod study;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt::Debug;

pub use library::Library;
use outflank_coach::{Assessment as Verdict, Enquiry as Question};
use wasm_bindgen::prelude::*;

use crate::aside::Aside;
use crate::site::Site;

/// One of the two pages.
trait Screen: Debug {
    /// Starts again from the part of an address after its `#`.
    fn open(&mut self, fragment: &str);

    /// Does what a control or a square asks. An action that makes no sense here does nothing.
    fn act(&mut self, action: &str);

    /// What the last action brought up.
    fn aside(&mut self) -> &mut Aside;

    fn html(&self, site: &Site) -> String;

    /// The fragment that [`open`](Self::open) would bring this state back from.
    fn link(&self) -> String;

    /// What it most wants to know from the search worker.
    fn question(&self) -> Option<Question>;

    /// Takes an answer, or `None` if the search failed.
    fn hear(&mut self, question: Question, answer: Option<Verdict>);

    /// Something for the reader to keep, as text; `None` if this page has nothing of that kind.
    fn export(&self, kind: &str, site: &Site) -> Option<String>;
}

/// A page's state after an action.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct View {
    /// The live part of the board.
    #[wasm_bindgen(readonly)]
    pub html: String,
    /// Pictures to show in turn before the one in `html`.
    #[wasm_bindgen(readonly)]
    pub reel: Vec<String>,
    /// The address's fragment.
    #[wasm_bindgen(readonly)]
    pub link: String,
    /// Whether moves were thrown away, which the browser's Back button should then bring back.
    #[wasm_bindgen(readonly)]
    pub discards: bool,
}

/// The explorer or the review.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    screen: Box<dyn Screen>,
    site: Site,
}

#[wasm_bindgen]
impl Page {
    /// `root` leads to the site's root. Each line of `pages` is a route, a space and a title.
    pub fn explorer(root: &str, pages: &str) -> Self {
        Self { screen: Box::<explorer::Explorer>::default(), site: Site::new(root, pages) }
    }

    /// Like [`explorer`](Self::explorer).
    pub fn review(root: &str, pages: &str) -> Self {
        Self { screen: Box::<review::Review>::default(), site: Site::new(root, pages) }
    }

    /// Starts again from a link's fragment. A `problem` that is not empty is shown with it.
    pub fn open(&mut self, fragment: &str, problem: &str) {
        self.screen.open(fragment);
        self.screen.aside().problems.extend((!problem.is_empty()).then(|| problem.to_owned()));
    }

    /// Does what a control or a square asks.
    pub fn act(&mut self, action: &str) {
        *self.screen.aside() = Aside::default();
        self.screen.act(action);
    }

    /// What to show now.
    pub fn view(&mut self) -> View {
        let aside = self.screen.aside();
        let (reel, discards) =
            (std::mem::take(&mut aside.reel), std::mem::take(&mut aside.discards));
        View { html: self.screen.html(&self.site), reel, link: self.screen.link(), discards }
    }

    /// What to ask the coach next, if anything.
    pub fn question(&self) -> Option<String> {
        serde_json::to_string(&self.screen.question()?).ok()
    }

    /// Takes the coach's answer. An empty one says that the search failed.
    pub fn hear(&mut self, question: &str, answer: &str) {
        if let Ok(question) = serde_json::from_str(question) {
            self.screen.hear(question, serde_json::from_str(answer).ok());
        }
    }

    /// From the explorer: `transcript`, `pgn`, `svg`, `scenario` or `scenario-here`. From the
    /// review: `mistakes`, as JSON.
    pub fn export(&self, kind: &str) -> Option<String> {
        self.screen.export(kind, &self.site)
    }
}
