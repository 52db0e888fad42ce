//! What the reader plays: answers, moves that leave the story, and the lines shown to them.

use outflank_games::{Aside, Table};
use outflank_words::say;

use super::attempt::holds;
use super::{Attempt, Cursor, Effect, ExerciseOutcome, Session, Slip, Visit};
use crate::route::Kind;

impl<T: Table> Session<T> {
    pub(super) fn touch(&mut self, mut aside: Aside, square: &str) {
        if self.position_to_defend().is_some() {
            return;
        }
        let played = aside.touch(self.table(), square);
        aside.subject.take_if(|_| self.attempt().is_a_test());
        self.aside = aside;
        let Some(name) = played else { return };
        if let Some((number, _)) = self.exercise() {
            self.play_in_exercise(number, name);
        } else if let Some(at) = self.story_continues_with(&name) {
            self.arrive(at);
        } else {
            self.extend_detour(&name);
        }
    }

    /// Where the story goes, if this move is the one that it plays next.
    fn story_continues_with(&self, name: &str) -> Option<Cursor> {
        let at = if self.at.rewound > 0 {
            Cursor { rewound: self.at.rewound - 1, ..self.at }
        } else {
            // Captions may come between here and that move, but no question.
            let later = self.stops().iter().enumerate().skip(self.at.stop + 1);
            let mut told = later.take_while(|(_, stop)| stop.kind == Kind::Told);
            let (stop, next) = told.find(|(_, stop)| stop.moves() > 0)?;
            Cursor { stop, rewound: next.moves() - 1, ..self.at }
        };
        let play = &self.routes.step(&self.stops()[at.stop]).play;
        (self.visit.detour.is_empty() && play[play.len() - 1 - at.rewound] == name).then_some(at)
    }

    fn extend_detour(&mut self, name: &str) {
        let mut table = self.table().clone();
        if table.play(name).is_ok() {
            self.visit.detour.push((name.into(), table));
        }
    }

    /// Plays moves for the reader to watch.
    pub(super) fn demonstrate(&mut self, moves: &[String]) {
        let already = self.visit.detour.len();
        moves.iter().for_each(|name| self.extend_detour(name));
        self.reel = self.visit.detour[already..].iter().map(|(_, table)| table.clone()).collect();
        self.reel.pop();
    }

    fn play_in_exercise(&mut self, number: usize, name: String) {
        let position = self.table().for_search();
        self.extend_detour(&name);
        self.record(number);
        let step = self.step();
        match self.attempt() {
            Attempt::Right if step.play.first() == Some(&name) => {
                self.play_to(self.at.line, self.at.stop + 1);
                self.visit.by_answer = true;
            }
            Attempt::Wrong => {
                let accepted = step.exercise.iter().flat_map(|exercise| &exercise.accept);
                let right = step.play.iter().chain(accepted).next().cloned();
                if let (false, Some(position), Some(right)) = (self.has_reply(), position, right) {
                    let (wrong, is_costed) = (name.clone(), self.has_note());
                    self.effects.push(Effect::Coach { position, wrong, right, is_costed });
                }
                self.records[number].refused.push(name);
            }
            Attempt::Stronger => self.records[number].refused.push(name),
            _ => {}
        }
    }

    /// Notes what the move just played has settled. An answer that has been shown solves nothing.
    fn record(&mut self, exercise: usize) {
        let (attempt, record) = (self.attempt(), &mut self.records[exercise]);
        if attempt.is_wrong() {
            self.effects.push(Effect::Exercise { exercise, outcome: ExerciseOutcome::Missed });
        } else if attempt.is_right() && !std::mem::replace(&mut record.is_passed, true) {
            record.is_solved = true;
            self.effects.push(Effect::Exercise { exercise, outcome: ExerciseOutcome::Solved });
        }
    }

    /// Takes the answer to [`Effect::Defence`]: the defence's move and its final lead, or `None` if
    /// the computer could not be started.
    pub fn defend(&mut self, position: &str, reply: Option<(&str, i32)>) -> Vec<Effect> {
        self.reel.clear();
        let Some((number, exercise)) = self.exercise() else { return Vec::new() };
        let perfect = exercise.margin.unwrap_or_default();
        if self.position_to_defend().as_deref() != Some(position) {
            return Vec::new();
        }
        let before = self.visit.detour.len();
        if let Some((name, lead)) = reply {
            if !holds(-lead, perfect) {
                self.visit.slip.get_or_insert(Slip { index: before - 1, margin: -lead });
            }
            self.extend_detour(name);
        }
        self.visit.is_undefended = self.visit.detour.len() == before;
        self.record(number);
        self.take_effects()
    }

    pub(super) fn undo(&mut self) {
        self.visit.detour.pop();
        while self.position_to_defend().is_some() && self.visit.detour.pop().is_some() {}
        self.visit.slip.take_if(|slip| slip.index >= self.visit.detour.len());
        if self.visit.detour.is_empty() {
            self.visit = Visit::default();
        }
    }

    pub(super) fn hint(&mut self) {
        let open = self.exercise().filter(|_| self.attempt() == Attempt::Open);
        let Some((number, exercise)) = open else { return };
        if exercise.hint.is_empty() || self.visit.is_hinted {
            // With no words to offer, or none left, narrow the choice instead.
            let legal = self.table().legal_moves();
            let is_right = |name: &&String| exercise.accept.contains(name);
            let is_untried = |name: &&String| !self.records[number].refused.contains(name);
            let pair = [
                legal.iter().find(is_right),
                legal.iter().filter(is_untried).find(|name| !is_right(name)),
            ];
            let mut named = legal.clone();
            named.retain(|name| pair.contains(&Some(name)));
            let note = match &named[..] {
                [first, second] => Some(say!("lesson-compare", first, second)),
                _ => named.first().map(|first| say!("lesson-look-at", first)),
            };
            // A question's own marks are part of its words, so they stay.
            if exercise.mark.is_empty() {
                self.aside.marks = named;
            }
            self.aside.note = note;
        }
        self.visit.is_hinted = true;
    }

    pub(super) fn ask_about(&mut self, square: &str) {
        if !self.attempt().is_a_test() {
            let table = self.table().clone();
            let line = self.aside.answer(&table, square);
            self.demonstrate(&line);
        }
    }
}
