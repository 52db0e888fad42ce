//! The one way between a [`Page`] and its JavaScript: an event goes in, and markup and effects
//! come out. `widget/js/bridge.js` is the other end.

mod actions;
#[cfg(target_arch = "wasm32")]
mod browser;
pub mod plain_json;

use std::str::FromStr;

pub use actions::UnknownAction;
#[cfg(target_arch = "wasm32")]
pub use browser::{Bridge, catalogue};
use maud::Markup;
use outflank_words::Catalogue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The state of one kind of page.
pub trait Page {
    /// What a control or a square asks for. [`actions!`] declares it.
    type Action: FromStr;
    /// What else reaches the page: a worker's answer, stored data, the match server's word.
    type News: DeserializeOwned;
    /// Work that only the browser can do.
    type Effect: Serialize;
    /// Whether its news and effects go through [`plain_json`], for a page that must be light.
    const IS_PLAIN: bool = false;

    /// An action that makes no sense just now changes nothing.
    fn act(&mut self, action: Self::Action, words: &Catalogue) -> Vec<Self::Effect>;

    fn hear(&mut self, news: Self::News, words: &Catalogue) -> Vec<Self::Effect>;

    fn draw(&self, words: &Catalogue) -> Drawing;
}

/// All that a page shows.
#[derive(Debug, Default)]
pub struct Drawing {
    /// The live part of the board.
    pub board: Markup,
    /// Pictures to show in turn before the one in `board`.
    pub reel: Vec<Markup>,
    /// Other places on the page, by name.
    pub parts: Vec<(&'static str, Markup)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Event<News> {
    Press(String),
    News(News),
    /// News that is not worth a drawing yet.
    Note(News),
    Draw,
}

#[derive(Serialize)]
struct Update<Effect> {
    board: String,
    reel: Vec<String>,
    parts: Vec<(&'static str, String)>,
    effects: Vec<Effect>,
}

/// Takes an event as JSON and returns the update as JSON. An event that this page does not know
/// is a fault in the program, and gives `None`.
pub fn tell<P: Page>(page: &mut P, words: &Catalogue, event: &str) -> Option<String> {
    let event =
        if P::IS_PLAIN { plain_json::read(event) } else { serde_json::from_str(event).ok() }?;
    let is_drawn = !matches!(event, Event::Note(_));
    let effects = match event {
        Event::Press(action) => page.act(action.parse().ok()?, words),
        Event::News(news) | Event::Note(news) => page.hear(news, words),
        Event::Draw => Vec::new(),
    };
    let Drawing { board, reel, parts } =
        if is_drawn { page.draw(words) } else { Drawing::default() };
    let reel = reel.into_iter().map(Markup::into_string).collect();
    let parts = parts.into_iter().map(|(name, part)| (name, part.0)).collect();
    let update = Update { board: board.0, reel, parts, effects };
    if P::IS_PLAIN { plain_json::write(&update) } else { serde_json::to_string(&update).ok() }
}
