//! What is said of an answer that was turned away: first what the build worked out, then the
//! author's reply or else the coach's.

use outflank_games::Table;
use outflank_story::Rebuttal;
use outflank_view::Passage;
use outflank_words::Message;

use super::{Coaching, Session};

#[derive(Debug, Default)]
pub(crate) struct Feedback<'a> {
    pub(crate) passages: Vec<Passage>,
    pub(crate) marks: &'a [String],
    /// The moves that show what is wrong with the answer.
    pub(crate) line: &'a [String],
}

impl<'a> Feedback<'a> {
    /// The first to point at something, or to show something, keeps the board.
    fn add(&mut self, passage: Passage, marks: &'a [String], line: &'a [String]) {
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

    pub(crate) fn feedback(&self) -> Feedback<'_> {
        let mut feedback = Feedback::default();
        let refusing = self.exercise().filter(|_| self.attempt().is_refused());
        let Some((_, exercise)) = refusing else { return feedback };
        for remarks in [&exercise.notes, &exercise.faults, &exercise.replies] {
            for remark in remarks.iter().filter(|remark| remark.to == self.answer()) {
                feedback.add(Passage::Written(remark.say.clone()), &remark.mark, &remark.show);
            }
        }
        // With no line to show, the coach only describes the move, which adds nothing to a fault.
        if let Some(Coaching { words, line, marks }) = &self.visit.coaching
            && !(line.is_empty() && self.is_among(&exercise.faults))
        {
            feedback.add(Passage::Said(words.clone()), marks, line);
        }
        feedback
    }
}
