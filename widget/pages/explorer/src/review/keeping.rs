//! What a review leaves in the browser: mistakes to practise, and a record for `progress/`.

use outflank_games::reversi::write_position;
use outflank_review::Moment;
use outflank_words::sentences;

use super::state::{Mode, Review};
use crate::exchange::{FoundMistake, PhaseRecord, Phases, ReviewRecord, StudyEffect};
use crate::link::add_text;
use crate::study::Study;
use crate::tree::ROOT;

impl Review {
    /// The reader's listed mistakes that make good cards.
    pub(super) fn cards(&self) -> Vec<Moment<'_>> {
        let own = self.side.iter().flat_map(|&side| self.analysis.moments(Some(side)));
        own.filter(Moment::is_worth_practising).collect()
    }

    pub(super) fn is_kept(&self, moment: &Moment) -> bool {
        self.practised.contains(&write_position(&moment.position))
    }

    /// The mistake that the reader is looking at or trying again: the game's, or else their own.
    pub(super) fn keepable(&self) -> Option<Moment<'_>> {
        let retried = match self.mode {
            Mode::Tried { ply, .. } => self.analysis.played_mistake(ply),
            _ => None,
        };
        retried.or_else(|| self.mistake())
    }

    pub(super) fn keep_this(&mut self) -> Option<StudyEffect> {
        let mistake = self.saved(&self.keepable()?);
        self.practised.push(mistake.position.clone());
        Some(StudyEffect::KeepOne { mistake })
    }

    /// Once, when the reader's side is known and the review is done.
    pub(super) fn keep_game(&mut self) -> Option<StudyEffect> {
        let is_due = self.owes_practice && !self.analysis.moves().is_empty();
        let side = self.side.filter(|_| is_due && self.analysis.is_done())?;
        let mistakes: Vec<_> = self.cards().iter().map(|moment| self.saved(moment)).collect();
        self.practised.extend(mistakes.iter().map(|mistake| mistake.position.clone()));
        self.owes_practice = false;

        let [opening, middle, endgame] = (self.analysis.phase_losses(side))
            .map(|phase| PhaseRecord { loss: phase.discs, moves: phase.moves });
        let moments = self.analysis.moments(Some(side));
        let ideas = moments.iter().filter_map(|moment| Some(moment.mistake.idea?.id())).collect();
        let (game, phases, mut link) =
            (self.identity(), Phases { opening, middle, endgame }, self.bare_link());
        add_text(&mut link, "side", side.key());
        let review = ReviewRecord { game, side: side.key(), phases, ideas, link };
        Some(StudyEffect::Keep { game, mistakes, review })
    }

    /// The moves, with no names or comments.
    fn bare_link(&self) -> String {
        let mut bare = Study::new(self.analysis.position(0));
        bare.at = bare.tree.add_line(ROOT, self.analysis.moves());
        bare.link()
    }

    /// Tells this game's mistakes from another's.
    pub(super) fn identity(&self) -> u32 {
        crc32fast::hash(self.bare_link().as_bytes())
    }

    fn saved(&self, moment: &Moment) -> FoundMistake {
        let lesson = moment.mistake.idea.map(|idea| idea.lesson());
        FoundMistake {
            position: write_position(&moment.position),
            wrong: moment.loss.played.square.name(),
            right: moment.right_moves().map(|square| square.name()).collect(),
            reason: sentences([moment.mistake.reason.clone(), moment.loss.message()]),
            lesson: lesson.filter(|route| self.site.title(route).is_some()).unwrap_or_default(),
        }
    }
}
