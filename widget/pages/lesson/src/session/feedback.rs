//! What is said of an answer that was turned away: first what the build worked out, then the
//! author's reply or else the coach's.

use outflank_games::Table;
use outflank_story::Rebuttal;
use outflank_view::CaptionPart;
use outflank_words::{Message, say};

use super::{Coaching, Session, Slip};

#[derive(Debug, Default)]
pub(crate) struct Feedback<'a> {
    pub(crate) passages: Vec<CaptionPart>,
    pub(crate) marks: &'a [String],
    /// The moves that show what is wrong with the answer.
    pub(crate) line: &'a [String],
}

impl<'a> Feedback<'a> {
    /// The first to point at something, or to show something, keeps the board.
    fn add(&mut self, passage: CaptionPart, marks: &'a [String], line: &'a [String]) {
        self.passages.push(passage);
        if self.marks.is_empty() {
            self.marks = marks;
        }
        if self.line.is_empty() {
            self.line = line;
        }
    }
}

impl<T: Table> Session<T> {
    /// Takes the answer to [`Effect::Coach`](super::Effect::Coach).
    pub fn coach(
        &mut self,
        position: &str,
        wrong: &str,
        words: Message,
        line: Vec<String>,
        marks: Vec<String>,
    ) {
        self.reel.clear();
        if self.story_table().for_search().as_deref() == Some(position) && self.answer() == wrong {
            self.visit.coaching = Some(Coaching { words, line, marks });
        }
    }

    /// The move with which the reader left the story, or nothing.
    pub(crate) fn answer(&self) -> &str {
        self.visit.detour.first().map_or("", |(name, _)| name)
    }

    pub(super) fn has_reply(&self) -> bool {
        self.exercise().is_some_and(|(_, exercise)| self.is_among(&exercise.replies))
    }

    pub(super) fn has_note(&self) -> bool {
        self.exercise().is_some_and(|(_, exercise)| self.is_among(&exercise.notes))
    }

    fn is_among(&self, remarks: &[Rebuttal]) -> bool {
        remarks.iter().any(|remark| remark.to == self.answer())
    }

    /// What the move that threw an ending away has cost.
    pub(crate) fn slip(&self) -> Option<Message> {
        let Slip { index, margin } = self.visit.slip?;
        let (played, perfect) = (&self.visit.detour.get(index)?.0, self.exercise()?.1.margin?);
        let (own, other) = (32 + margin / 2, 32 - margin / 2);
        Some(say!("lesson-slip", played, own, other, discs = perfect - margin))
    }

    pub(crate) fn feedback(&self) -> Feedback<'_> {
        if self.attempt().is_refused() { self.reasons() } else { Feedback::default() }
    }

    /// The reasons against the answer, if the moves after it are the ones that show them. An
    /// author's reply is left behind, since it may speak of the board as it was.
    pub(crate) fn reasons_shown(&self) -> Option<Vec<CaptionPart>> {
        let (reasons, later) = (self.reasons(), self.visit.detour.iter().skip(1));
        let is_shown = later.map(|(name, _)| name).eq(reasons.line);
        (is_shown && !self.has_reply()).then_some(reasons.passages)
    }

    fn reasons(&self) -> Feedback<'_> {
        let mut feedback = Feedback::default();
        let Some((_, exercise)) = self.exercise() else { return feedback };
        for remarks in [&exercise.notes, &exercise.faults, &exercise.replies] {
            for remark in remarks.iter().filter(|remark| remark.to == self.answer()) {
                feedback.add(CaptionPart::Written(remark.say.clone()), &remark.mark, &remark.show);
            }
        }
        // With no line to show, the coach only describes the move, which adds nothing to a fault.
        if let Some(Coaching { words, line, marks }) = &self.visit.coaching
            && !(line.is_empty() && self.is_among(&exercise.faults))
        {
            feedback.add(CaptionPart::Said(words.clone()), marks, line);
        }
        feedback
    }
}
