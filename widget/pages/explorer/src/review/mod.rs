//! `review/`: a game's `analysis`, drawn as a `graph`, with the coach's `remarks` on its moves.

mod action;
mod analysis;
mod graph;
mod remarks;
mod screen;
mod state;

use action::ReviewAction;
use analysis::Moment;
use outflank_bridge::{Drawing, Page};
use outflank_coach::Loss;
use outflank_games::reversi::write_position;
use outflank_words::{Catalogue, sentences};
pub use state::Review;

use crate::exchange::{FoundMistake, StudyEffect, StudyNews};
use crate::study::Study;
use crate::tree::ROOT;

impl Page for Review {
    type Action = ReviewAction;
    type News = StudyNews;
    type Effect = StudyEffect;

    fn act(&mut self, action: ReviewAction, _: &Catalogue) -> Vec<StudyEffect> {
        let side = self.side;
        self.take(action);
        let mut effects = vec![StudyEffect::Address { fragment: self.link(), discards: false }];
        effects
            .extend((self.side != side).then(|| StudyEffect::Withdraw { game: self.identity() }));
        effects.extend(self.further_work());
        effects
    }

    fn hear(&mut self, news: StudyNews, _: &Catalogue) -> Vec<StudyEffect> {
        self.feedback.reel.clear();
        match news {
            StudyNews::Link { fragment, problems, was_kept } => {
                self.open(&fragment);
                self.feedback.problems.extend(problems);
                self.owes_practice = !was_kept;
            }
            StudyNews::Assessed(enquiry, Some(assessment)) => {
                self.analysis.hear(enquiry, assessment)
            }
            StudyNews::Assessed(_, None) => self.has_search_failed = true,
            StudyNews::Practised(positions) => self.practised = positions,
        }
        self.further_work()
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        Drawing { board: self.html(words), reel: self.feedback.pictures(), ..Drawing::default() }
    }
}

impl Review {
    /// The next search, and the reader's own mistakes as soon as they are all known.
    fn further_work(&mut self) -> Vec<StudyEffect> {
        let mut effects = vec![StudyEffect::Consult { enquiry: self.enquiry() }];
        let has_played = self.side.is_some() && !self.analysis.moves().is_empty();
        if self.owes_practice && has_played && self.is_done() {
            let mistakes: Vec<_> = self.moments().iter().map(|moment| self.saved(moment)).collect();
            self.practised.extend(mistakes.iter().map(|mistake| mistake.position.clone()));
            self.owes_practice = false;
            effects.push(StudyEffect::Keep { game: self.identity(), mistakes });
        }
        effects
    }

    /// Tells this game's mistakes from another's, without storing the game.
    fn identity(&self) -> u32 {
        let mut bare = Study::new(self.analysis.position(0));
        bare.at = bare.tree.add_line(ROOT, self.analysis.moves());
        crc32fast::hash(bare.link().as_bytes())
    }

    fn saved(&self, Moment { ply, loss, mistake, values }: &Moment) -> FoundMistake {
        let right = values.iter().map(|value| value.square).filter(|&square| {
            Loss::of(loss.side, square, values).is_some_and(|loss| loss.is_nothing())
        });
        let lesson = mistake.idea.map(|idea| idea.lesson());
        FoundMistake {
            position: write_position(&self.analysis.position(*ply)),
            wrong: loss.played.square.name(),
            right: right.map(|square| square.name()).collect(),
            reason: sentences([mistake.reason.clone(), loss.message()]),
            lesson: lesson.filter(|route| self.site.title(route).is_some()).unwrap_or_default(),
        }
    }
}
