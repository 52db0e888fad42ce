//! A session in a page.

use outflank_bridge::{Drawing, Page, plain_json};
use outflank_games::Table;
use outflank_view::picture;
use outflank_words::{Argument, Catalogue, Message, say};
use serde::Deserialize;

use crate::{Action, Effect, Session};

#[derive(Debug)]
pub struct LessonBoard<T> {
    session: Session<T>,
    /// The way from the page to the site's root.
    root: String,
}

/// The search worker's answers, each with the position that it is about, and what a reload kept.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    /// The wrong move, the coach's words, the moves that show them and the squares that they are
    /// about. The worker has put the words into the page's language, so that a lesson need not load
    /// the coach's sentences.
    Coached(String, String, String, Vec<String>, Vec<String>),
    /// The defence's move and its final lead, unless the computer could not be started.
    Defended(String, Option<(String, i32)>),
    /// The exercises that the reader has been past.
    Passed(Vec<usize>),
}

impl<T: Table> LessonBoard<T> {
    /// Replays a story from its JSON, or says where it and the rules disagree.
    pub fn open(story: &str, root: String) -> Result<Self, Message> {
        let story = plain_json::read(story).ok_or_else(|| say!("lesson-damaged"))?;
        Ok(Self { session: Session::new(story)?, root })
    }
}

impl<T: Table> Page for LessonBoard<T> {
    type Action = Action;
    type News = News;
    type Effect = Effect;
    const IS_PLAIN: bool = true;

    fn act(&mut self, action: Action, _: &Catalogue) -> Vec<Effect> {
        self.session.act(action)
    }

    fn hear(&mut self, news: News, _: &Catalogue) -> Vec<Effect> {
        match news {
            News::Coached(position, wrong, words, line, marks) => {
                self.session.coach(&position, &wrong, Argument::from(words).into(), line, marks);
                Vec::new()
            }
            News::Defended(position, reply) => self
                .session
                .defend(&position, reply.as_ref().map(|(name, lead)| (&name[..], *lead))),
            News::Passed(exercises) => {
                exercises.into_iter().for_each(|exercise| self.session.pass(exercise));
                Vec::new()
            }
        }
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        Drawing {
            board: self.session.screen().html(&self.root, words),
            reel: self.session.reel().map(|frame| picture(&frame)).collect(),
            parts: Vec::new(),
        }
    }
}
