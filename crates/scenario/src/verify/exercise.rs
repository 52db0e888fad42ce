use outflank_engine::reversi::{Position, Square};
use outflank_games::AnyTable;
use outflank_story::{Exercise, Rebuttal};
use outflank_words::{all, say};
use outflank_yaml::{Place, Placed, Text};

use super::accept::Accepting;
use super::answers::Key;
use super::faults::faults;
use super::verifier::{Purpose, Verifier};
use crate::grounds::Grounded;
use crate::markdown::Markdown;
use crate::source::{self, FullReply};
use crate::spelling;

impl Verifier<'_> {
    /// Works out an exercise's right answers in the position before the step's `play`.
    pub(super) fn exercise(
        &mut self,
        step: &source::Step,
        table: Option<&AnyTable>,
        story_move: Option<&String>,
    ) -> Option<Exercise<Markdown>> {
        let ask = step.ask.as_ref()?;
        self.at.passage = Grounded::Question;
        let mut exercise = Exercise {
            ask: self.grounded_prose(Some(ask), table, false),
            hint: self.grounded_prose(step.hint.as_ref(), table, false),
            mark: self.marks(step.ask_mark.as_ref()),
            ..Exercise::default()
        };
        self.expect(step.ask_expect.as_ref(), table, false);
        self.at.passage = Grounded::Answer;
        if let Some(margin) = step.margin.as_ref().filter(|_| !step.accepts("good")) {
            self.findings.error(&margin.place, say!("good-margin-alone"));
        }
        let answers = self.findings.without_errors(|| match (&step.accept, &step.play) {
            (Some(accept), _) => self.right_answers(step, accept, table),
            (None, Some(_)) => story_move.map(|name| (vec![name.clone()], Accepting::Moves)),
            (None, None) => self.error(&ask.place, say!("exercise-needs-answer")),
        });
        let (table, (mut accept, accepting)) = (table?, answers.flatten().unzip());
        let accepting = accepting.unwrap_or(Accepting::Moves);
        self.estimated.extend(accepting.estimates().map(|_| (self.at.line, self.at.step)));
        let place = step.accept.as_ref().map(|accept| &accept.place);
        let place = place.or(step.play.as_ref().map(|play| &play.place)).unwrap_or(&ask.place);
        let is_skip = |word: &str| matches!(spelling::resolve(table, word), Ok(None));
        match (&mut accept, &step.play, story_move) {
            (Some(accept), ..) if accept.is_empty() => {
                self.error_on(table, place, say!("exercise-no-right-answer"));
            }
            (Some(accept), Some(play), Some(name)) if !accept.contains(name) => {
                if let Some(values) = accepting.estimates() {
                    self.doubt(table, &play.place, values, say!("good-play-outside", name));
                    accept.push(name.clone());
                } else {
                    let message = say!("exercise-story-is-wrong", name, right = all(&*accept));
                    self.error_on(table, &play.place, message);
                }
            }
            (None, Some(play), None) if play.words().all(|word| is_skip(word.value)) => {
                self.findings.error(&play.place, say!("exercise-needs-move"));
            }
            _ => {}
        }
        exercise.accept = accept.unwrap_or_default();
        let errors = self.findings.error_count();
        match &step.play_out {
            Some(Placed { value: true, place }) if accepting.estimates().is_some() => {
                self.findings.error(place, say!("good-cannot-play-out"));
            }
            Some(Placed { value: true, place: own }) => {
                exercise.margin = self.play_out(table, &exercise.accept, own, place);
            }
            _ => {}
        }
        if let AnyTable::Reversi(game) = table
            && !exercise.accept.is_empty()
        {
            let (position, accepting) = (game.position(), &accepting);
            let accept =
                exercise.accept.iter().filter_map(|name| name.parse::<Square>().ok()).collect();
            let key = Key { step, table, position, accept, accepting, place };
            // `play_out` has told of any answer that gives away the result.
            if self.findings.error_count() == errors {
                self.compare_answers(&key);
            }
            self.audit_answers(&key);
            self.add_notes(&key, &mut exercise);
        }
        for (wrong, reply) in step.replies.iter().flat_map(|replies| &replies.0) {
            let reply = self.reply(table, (&exercise.accept, &accepting), wrong, &reply.0);
            exercise.replies.extend(reply);
        }
        if matches!(self.purpose, Purpose::Publishing) && !exercise.accept.is_empty() {
            exercise.faults = faults(&accepting, table, &exercise, self.proofs);
        }
        Some(exercise)
    }

    /// The margin that perfect play gives the reader. They must keep a win or a draw, or lose by no
    /// more than that, so each right answer has to leave this possible.
    fn play_out(
        &self,
        table: &AnyTable,
        accept: &[String],
        place: &Place,
        answers_place: &Place,
    ) -> Option<i32> {
        let solve = |position: &Position| Ok((*position, self.proofs.best(position)?));
        let (position, (best, margin)) = self.solved(table, place, solve)?;
        let is_other_answer = |name: &str| accept.iter().any(|right| right == name);
        for played in position.moves().filter(|played| !best.contains(played.square())) {
            let (side, name) = (played.side(), played.square().name());
            if !is_other_answer(name) {
                continue;
            }
            match self.proofs.perfect(&played.after()) {
                Ok(score) if margin > 0 && score[side] > score[side.opponent()] => {}
                Ok(score) => {
                    let (black, white, best) = (score.black, score.white, all(best));
                    let goal =
                        ["loss", "draw", "win"][(margin.signum() + 1).unsigned_abs() as usize];
                    let message = say!("exercise-cannot-play-out", name, black, white, goal, best);
                    self.error_on(table, answers_place, message);
                }
                Err(reason) => {
                    let reason = say!("undecided-play", reason);
                    self.findings.warn(answers_place, say!("truth-after", moves = name, reason));
                }
            }
        }
        Some(margin)
    }

    fn reply(
        &mut self,
        table: &AnyTable,
        (accept, accepting): (&[String], &Accepting),
        wrong: &Text,
        written: &FullReply,
    ) -> Option<Rebuttal<Markdown>> {
        let name = self.legal_move(table, wrong)?;
        let is_right = accept.contains(&name);
        match accepting.estimates() {
            _ if !is_right => {}
            Some(values) => {
                self.doubt(table, &wrong.place, values, say!("good-reply-inside", name = &name));
            }
            None => {
                self.error_on(table, &wrong.place, say!("exercise-reply-to-right", name = &name));
            }
        }
        self.at.passage = Grounded::Reply(name.clone());
        let mut after = table.clone();
        spelling::play(&mut after, &name).ok()?;
        self.expect(written.expect.as_ref(), Some(&after), true);
        let say = self.grounded_prose(Some(&written.say), Some(&after), true);
        let show = written.show.as_ref().map(|moves| self.play(&mut Some(after), moves));
        let show = show.unwrap_or_default();
        (!is_right).then(|| Rebuttal { to: name, say, show, ..Rebuttal::default() })
    }
}
