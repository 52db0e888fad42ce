//! A mistake from one of the reader's games, as an exercise.

use maud::{Markup, html};
use outflank_games::reversi::Reversi;
use outflank_games::{Start, Table};
use outflank_story::{Exercise, Line, Rebuttal, Step, Story};
use outflank_view::Prose;
use outflank_words::{Argument, Catalogue, Message, say};
use serde::Deserialize;

use crate::printed::{element, script};

/// A record of the browser's `mistakes` store.
#[derive(Debug, Deserialize)]
pub struct SavedMistake {
    position: String,
    wrong: String,
    right: Vec<String>,
    reason: Option<Message>,
    /// What the store's first version held in place of a reason.
    #[serde(default)]
    sentence: String,
    /// A path from the site's root, or empty.
    lesson: String,
}

impl SavedMistake {
    pub fn read(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    /// A board that is ready to be woken. `root` leads from the page to the site's root.
    pub fn board(&self, root: &str, words: &Catalogue) -> Markup {
        let story = self.story(root, words);
        let inside = html! { .board-live {} (script(&story)) };
        let id = ["mistake:", &self.position].concat();
        element(&id, None, Reversi::KEY, root, (&story.title, &html! { (story.title) }), &inside)
    }

    fn story(&self, root: &str, words: &Catalogue) -> Story {
        let paragraph = |message: &Message, link: Option<Markup>| {
            let text = words.text(message);
            Prose::new(html! { p { (text) @if let Some(link) = link { " " (link) } } }, text)
        };
        let reason = self.reason.clone().unwrap_or_else(|| Argument::from(&self.sentence).into());
        let lesson = (!self.lesson.is_empty()).then(|| {
            // An imported record must not lead off the site.
            html! { a href={ "./" (root) (self.lesson) } { (words.text(&say!("puzzles-mistake-lesson"))) } }
        });
        let wrong = &self.wrong;
        let exercise = Exercise {
            ask: paragraph(&say!("puzzles-mistake-ask", wrong), None),
            accept: self.right.clone(),
            replies: vec![Rebuttal {
                to: wrong.clone(),
                say: paragraph(&reason, None),
                ..Rebuttal::default()
            }],
            ..Exercise::default()
        };
        let step = Step {
            play: self.right.iter().take(1).cloned().collect(),
            say: paragraph(&say!("puzzles-mistake-answer", wrong, reason), lesson),
            exercise: Some(exercise),
            ..Step::default()
        };
        Story {
            title: words.text(&say!("puzzles-mistake-title")),
            start: Start { setup: self.position.clone(), moves: Vec::new() },
            lines: vec![Line { steps: vec![step], ..Line::default() }],
            ..Story::default()
        }
    }
}
