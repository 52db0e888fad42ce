//! What the reader plays: answers, moves that leave the story, and the lines shown to them.

use outflank_engine::Color;

use super::route::Kind;
use super::{Answer, Cursor, Progress, Request, Session, Visit};
use crate::render::escape;
use crate::{Table, Touch};

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", escape(text))
}

impl<T: Table> Session<T> {
    pub(super) fn touch(&mut self, held: &[String], square: &str) {
        if self.defence_wanted().is_some() {
            return;
        }
        match self.table().touch(held, square) {
            Touch::Move(name) => self.play(&name),
            Touch::Hold(held, words) => {
                self.visit.aside.held = held;
                self.visit.aside.message = Some(words.into());
            }
            Touch::Refused(reason, marks) => {
                // A slip in the middle of a move does not put the piece back.
                self.visit.aside.held = held.to_vec();
                self.visit.aside.marks = marks;
                self.visit.aside.message = Some(reason.into());
                self.visit.aside.subject = Some(square.into()).filter(|_| !self.is_being_tested());
            }
        }
    }

    /// Whether help from the engine would spoil an exercise.
    pub(super) fn is_being_tested(&self) -> bool {
        self.open_exercise().is_some() || self.visit.answer == Answer::PlayingOut
    }

    fn play(&mut self, name: &str) {
        if self.open_exercise().is_some() {
            self.judge_answer(name);
        } else if let Some(at) = self.story_continues_with(name) {
            self.arrive(at);
        } else {
            self.extend_detour(name);
            self.judge_ending();
        }
    }

    /// Where the story goes, if this move is the one that it plays next.
    fn story_continues_with(&self, name: &str) -> Option<Cursor> {
        let at = if self.at.rewound > 0 {
            Cursor { rewound: self.at.rewound - 1, ..self.at }
        } else {
            let next = self.stops().get(self.at.stop + 1).filter(|stop| stop.kind == Kind::Told)?;
            Cursor { stop: self.at.stop + 1, rewound: next.moves().checked_sub(1)?, ..self.at }
        };
        let play = &self.step_of(&self.stops()[at.stop]).play;
        (self.visit.detour.is_empty() && play[play.len() - 1 - at.rewound] == name).then_some(at)
    }

    fn extend_detour(&mut self, name: &str) {
        let mut table = self.table().clone();
        if table.play(name).is_ok() {
            self.visit.detour.push(table);
            self.visit.punishment.clear();
        }
    }

    /// Plays moves for the reader to watch.
    fn demonstrate(&mut self, moves: &[String]) {
        let already = self.visit.detour.len();
        moves.iter().for_each(|name| self.extend_detour(name));
        let shown = self.visit.detour[already..].split_last();
        self.reel = shown.map(|(_, earlier)| earlier.to_vec()).unwrap_or_default();
    }

    fn judge_answer(&mut self, name: &str) {
        let Some((number, exercise)) = self.exercise() else { return };
        let exercise = exercise.clone();
        let story_move = self.step_of(self.stop()).play.first().cloned();
        let position = self.table().for_search();

        if !exercise.accept.iter().any(|right| right == name) {
            self.extend_detour(name);
            self.visit.answer = Answer::Wrong;
            self.progress = Some((number, Progress::Missed));
            let reply = exercise.replies.into_iter().find(|reply| reply.to == name);
            if let (None, Some(position), Some(right)) = (&reply, position, exercise.accept.first())
            {
                let right = story_move.unwrap_or_else(|| right.clone());
                self.request = Some(Request::Coach { position, wrong: name.into(), right });
            }
            let (remark, show) = reply.map(|reply| (reply.say, reply.show)).unzip();
            (self.visit.remark, self.visit.punishment) = (remark, show.unwrap_or_default());
        } else if exercise.margin.is_some() {
            self.extend_detour(name);
            self.visit.answer = Answer::PlayingOut;
            self.visit.remark = Some(paragraph("A good start. Now play it out to the end."));
            self.judge_ending();
        } else {
            match story_move.filter(|story_move| story_move != name) {
                Some(story_move) => {
                    self.extend_detour(name);
                    let words =
                        format!("{name} works. So does {story_move}, which the story follows.");
                    self.visit.remark = Some(paragraph(&words));
                }
                None if self.step_of(self.stop()).play.is_empty() => {
                    self.extend_detour(name);
                    self.visit.remark = Some(self.step_of(self.stop()).say.clone());
                }
                None => self.play_to(self.at.line, self.at.stop + 1),
            }
            self.solve(number);
        }
    }

    fn solve(&mut self, number: usize) {
        self.visit.answer = Answer::Right;
        self.passed[number] = true;
        self.progress = Some((number, Progress::Solved));
    }

    /// The side that the reader is playing out, if they are.
    fn playing_out(&self) -> Option<Color> {
        self.story_table().turn().filter(|_| self.visit.answer == Answer::PlayingOut)
    }

    pub(super) fn defence_wanted(&self) -> Option<Request> {
        let waiting = self.table().turn() == Some(self.playing_out()?.opponent());
        Some(Request::Defence { position: self.table().for_search().filter(|_| waiting)? })
    }

    pub(super) fn defend(&mut self, name: &str) {
        if self.defence_wanted().is_none() {
            return;
        }
        if name.is_empty() {
            self.visit.answer = Answer::None;
            let words = "The computer could not be started. You can play both sides instead.";
            self.visit.remark = Some(paragraph(words));
        } else {
            self.extend_detour(name);
            self.visit.remark = Some(paragraph("Keep going. The defence makes no mistakes."));
            self.judge_ending();
        }
    }

    /// Once a played-out game is over, compares its result with perfect play's.
    fn judge_ending(&mut self) {
        let (Some(side), None) = (self.playing_out(), self.table().turn()) else { return };
        let Some((number, Some(perfect))) = self.exercise().map(|(number, it)| (number, it.margin))
        else {
            return;
        };
        let score = self.table().score();
        let margin = score[side].cast_signed() - score[side.opponent()].cast_signed();
        // A lost position is only "held" by losing it no worse.
        let held =
            if perfect < 0 { margin >= perfect } else { margin.signum() == perfect.signum() };
        let words = match (held, perfect.signum()) {
            (true, 1) => "You won against perfect defence.",
            (true, 0) => "You held the draw against perfect defence.",
            (true, _) => "You lost by as little as anybody could.",
            (false, 1) => "The first move was right, but the win slipped away after it.",
            (false, _) => "The first move was right, but there was a better finish.",
        };
        self.visit.remark = Some(paragraph(words));
        if held {
            self.solve(number);
        } else {
            self.visit.answer = Answer::Wrong;
            self.progress = Some((number, Progress::Missed));
        }
    }

    pub(super) fn undo(&mut self) {
        self.visit.detour.pop();
        while self.defence_wanted().is_some() && self.visit.detour.pop().is_some() {}
        self.visit.punishment.clear();
        if self.visit.detour.is_empty() {
            self.visit = Visit::new(Answer::None);
        }
    }

    pub(super) fn hint(&mut self) {
        let Some(exercise) = self.open_exercise() else { return };
        if exercise.hint.is_empty() || self.visit.hinted {
            // With no words to offer, or none left, narrow the choice instead.
            let legal = self.table().legal_moves();
            let (right, wrong): (Vec<_>, Vec<_>) =
                legal.iter().partition(|name| exercise.accept.contains(name));
            let pair = [right.first().copied(), wrong.first().copied()];
            let words = match legal
                .iter()
                .filter(|name| pair.contains(&Some(name)))
                .collect::<Vec<_>>()[..]
            {
                [first, second] => format!("Compare {first} with {second}."),
                [only, ..] => format!("Have a look at {only}."),
                [] => String::new(),
            };
            self.visit.aside.message = Some(words.into());
        }
        self.visit.hinted = true;
    }

    pub(super) fn coach(&mut self, reply: &str) {
        let Some((moves, sentence)) = reply.split_once('|') else { return };
        if self.visit.answer == Answer::Wrong && self.visit.detour.len() == 1 {
            self.visit.remark = Some(paragraph(sentence));
            self.visit.punishment = moves.split_whitespace().map(Into::into).collect();
        }
    }

    pub(super) fn show_punishment(&mut self) {
        let moves = std::mem::take(&mut self.visit.punishment);
        self.demonstrate(&moves);
    }

    pub(super) fn ask_about(&mut self, square: &str) {
        if self.is_being_tested() {
            return;
        }
        let (words, moves) = self.table().answer_about(square);
        self.demonstrate(&moves);
        self.visit.aside.message = Some(words.into());
        self.visit.aside.marks = vec![square.into()];
    }
}
