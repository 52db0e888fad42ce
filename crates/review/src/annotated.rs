//! A game with its review, for export.

use outflank_engine::Color;
use outflank_engine::reversi::record::Record;
use outflank_words::{Catalogue, Message, commas, say, sentences};

use crate::analysis::Analysis;
use crate::summary::Phase;

#[derive(Clone, Copy, Debug)]
pub struct Annotated<'a> {
    /// The game, with its players and their own comments.
    pub record: &'a Record,
    /// Its finished review.
    pub analysis: &'a Analysis,
    /// Whose mistakes are told, if not both sides'.
    pub side: Option<Color>,
}

impl Annotated<'_> {
    /// The lines are comments too, since few Reversi programs read variations.
    pub fn to_pgn(&self, words: &Catalogue) -> String {
        let mut notes = self.record.notes().clone();
        let mistakes = self.analysis.moments(self.side).into_iter().map(|moment| {
            let lines = [false, true].map(|is_better| moment.line_told(is_better));
            let told = [say!("judgement-mistake"), moment.explanation()].into_iter().chain(lines);
            (moment.ply + 1, sentences(told))
        });
        for (moves, remark) in
            [(self.analysis.moves().len(), self.verdict())].into_iter().chain(mistakes).rev()
        {
            let remark = words.text(&remark);
            // A game that is reviewed a second time is not told everything twice.
            if !notes.comments().any(|(at, text)| at == moves && text.contains(&remark)) {
                notes.add_comment(moves, &remark);
            }
        }
        Record::new(self.record.game().clone(), notes).to_pgn()
    }

    /// The summary, as a comment on the last move.
    fn verdict(&self) -> Message {
        let of_side = |side: Color| {
            let phases = Phase::ALL.into_iter().zip(self.analysis.phase_losses(side));
            let phases = phases.filter(|(_, loss)| loss.moves > 0).map(|(phase, loss)| {
                say!("review-phase-loss", phase = phase.name(), discs = loss.discs)
            });
            let caption = self.analysis.losses_caption();
            say!("review-side-losses", caption, side, phases = commas(phases))
        };
        let focus = self.analysis.focus(self.side);
        let focus =
            focus.map(|focus| say!("review-focus", side = focus.side, advice = focus.advice()));
        let has_moved =
            |&side: &Color| self.analysis.moves().iter().any(|played| played.side() == side);
        sentences(Color::ALL.into_iter().filter(has_moved).map(of_side).chain(focus))
    }
}
