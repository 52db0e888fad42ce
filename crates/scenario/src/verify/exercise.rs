use outflank_engine::reversi::Position;
use outflank_games::AnyTable;
use outflank_games::reversi::names;
use outflank_story::{Exercise, Rebuttal};
use outflank_words::{Message, all, say};
use outflank_yaml::{Place, Placed, Text};

use super::verifier::Verifier;
use crate::claims::{Claim, ClaimReader, Ruling};
use crate::markdown::Markdown;
use crate::source::{self, Accept, FullReply};
use crate::spelling::{self, legal_moves, sequels};

impl Verifier<'_> {
    /// Works out an exercise's right answers in the position before the step's `play`.
    pub(super) fn exercise(
        &mut self,
        step: &source::Step,
        table: Option<&AnyTable>,
        story_move: Option<&String>,
    ) -> Option<Exercise<Markdown>> {
        let ask = step.ask.as_ref()?;
        let mut exercise = Exercise {
            ask: self.prose(Some(ask), table, false),
            hint: self.prose(step.hint.as_ref(), table, false),
            mark: self.marks(step.ask_mark.as_ref()),
            ..Exercise::default()
        };
        self.expect(step.ask_expect.as_ref(), table, false);
        let accept = self.findings.without_errors(|| match (&step.accept, &step.play) {
            (Some(accept), _) => self.right_answers(accept, table),
            (None, Some(_)) => story_move.map(|name| vec![name.clone()]),
            (None, None) => self.error(&ask.place, say!("exercise-needs-answer")),
        });
        let (table, accept) = (table?, accept.flatten());
        let answers_place = step.accept.as_ref().map(|accept| &accept.place);
        let answers_place =
            answers_place.or(step.play.as_ref().map(|play| &play.place)).unwrap_or(&ask.place);
        let is_skip = |word: &str| matches!(spelling::resolve(table, word), Ok(None));
        match (&accept, &step.play, story_move) {
            (Some(accept), ..) if accept.is_empty() => {
                self.error_on(table, answers_place, say!("exercise-no-right-answer"));
            }
            (Some(accept), Some(play), Some(name)) if !accept.contains(name) => {
                let message = say!("exercise-story-is-wrong", name, right = all(accept));
                self.error_on(table, &play.place, message);
            }
            (None, Some(play), None) if play.words().all(|word| is_skip(word.value)) => {
                self.findings.error(&play.place, say!("exercise-needs-move"));
            }
            _ => {}
        }
        exercise.accept = accept.unwrap_or_default();
        for (wrong, reply) in step.replies.iter().flat_map(|replies| &replies.0) {
            let reply = self.reply(table, &exercise.accept, wrong, &reply.0);
            exercise.replies.extend(reply);
        }
        if let Some(Placed { value: true, place }) = &step.play_out {
            exercise.margin = self.play_out(table, &exercise.accept, place, answers_place);
        }
        Some(exercise)
    }

    fn right_answers(
        &self,
        accept: &Placed<Accept>,
        table: Option<&AnyTable>,
    ) -> Option<Vec<String>> {
        let right: Vec<String> = match &accept.value {
            Accept::Moves(moves) if moves.is("best") => {
                names(self.solved(table?, &accept.place, |position| self.proofs.best(position))?.0)
            }
            Accept::Moves(moves) if moves.is("winning") => {
                names(self.solved(table?, &accept.place, |position| self.proofs.winning(position))?)
            }
            Accept::Moves(moves) => {
                let (moves, table) = (self.game.each_move(moves, self.findings), table?);
                moves.iter().filter_map(|word| self.legal_move(table, word)).collect()
            }
            Accept::Claims(written) => {
                let claims = ClaimReader::new(self.game, self.findings).read(written);
                self.moves_satisfying(&claims, table?)?
            }
        };
        Some(legal_moves(table?).into_iter().filter(|name| right.contains(name)).collect())
    }

    fn solved<T>(
        &self,
        table: &AnyTable,
        place: &Place,
        solve: impl FnOnce(&Position) -> Result<T, Message>,
    ) -> Option<T> {
        let answer = match table {
            AnyTable::Reversi(table) => solve(&table.position()),
            AnyTable::Checkers(_) => Err(say!("undecided-no-solver")),
        };
        answer.map_err(|reason| self.error_on(table, place, say!("undecided-play", reason))).ok()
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

    /// One undecided move fails the exercise, since a right answer might be turned away.
    fn moves_satisfying(&self, claims: &[Claim], table: &AnyTable) -> Option<Vec<String>> {
        let mut right = Vec::new();
        'moves: for (name, after) in sequels(table) {
            if claims.iter().any(|claim| claim.is_plainly_false(&after)) {
                continue;
            }
            let mut doubt = None;
            for claim in claims {
                match claim.judge(&after, self.proofs) {
                    Ruling::Proved => {}
                    Ruling::Refuted(_) => continue 'moves,
                    Ruling::Undecided(reason) => {
                        doubt = Some((claim, say!("undecided-claim", reason)))
                    }
                    Ruling::Miswritten(reason) => doubt = Some((claim, reason)),
                }
            }
            if let Some((claim, reason)) = doubt {
                self.error_on(&after, &claim.place, say!("truth-after", moves = name, reason));
                return None;
            }
            right.push(name);
        }
        for claim in claims.iter().filter(|claim| claim.denies()) {
            let tables: Vec<_> = sequels(table).map(|(_, after)| after).collect();
            claim.warn_of_idle_moves(&tables, self.findings);
        }
        Some(right)
    }

    fn legal_move(&self, table: &AnyTable, written: &Text) -> Option<String> {
        let name = spelling::resolve(table, &written.value).map_err(|refusal| refusal.reason);
        let name = name.and_then(|name| name.ok_or_else(|| say!("move-skip-is-no-answer")));
        name.map_err(|reason| self.error_on(table, &written.place, reason)).ok()
    }

    fn reply(
        &mut self,
        table: &AnyTable,
        accept: &[String],
        wrong: &Text,
        written: &FullReply,
    ) -> Option<Rebuttal<Markdown>> {
        let name = self.legal_move(table, wrong)?;
        if accept.contains(&name) {
            self.error_on(table, &wrong.place, say!("exercise-reply-to-right", name = &name));
        }
        let mut after = table.clone();
        spelling::play(&mut after, &name).ok()?;
        self.expect(written.expect.as_ref(), Some(&after), true);
        let say = self.prose(Some(&written.say), Some(&after), true);
        let show = written.show.as_ref().map(|moves| self.play(&mut Some(after), moves));
        Some(Rebuttal { to: name, say, show: show.unwrap_or_default(), mark: Vec::new() })
    }
}
