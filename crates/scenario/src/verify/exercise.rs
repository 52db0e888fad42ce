use super::claims::{self, Claim, ClaimReader};
use super::{Judge, Verdict, Verifier};
use crate::Proofs;
use crate::source::{self, Accept, FullReply, Values};
use crate::words::list;
use crate::yaml::{Place, Placed, Text};
use outflank_story::{Exercise, Rebuttal};

impl Verifier<'_> {
    /// Works out an exercise's right answers in the position before the step's `play`.
    pub(super) fn exercise<G: Judge>(
        &mut self,
        step: &source::Step,
        table: Option<&G>,
        story_move: Option<&String>,
    ) -> Option<Exercise<String>> {
        let ask = step.ask.as_ref()?;
        let mut exercise = Exercise {
            ask: self.prose(Some(ask), table, false),
            hint: self.prose(step.hint.as_ref(), table, false),
            mark: self.marks::<G>(step.ask_mark.as_ref()),
            ..Exercise::default()
        };
        self.expect(step.ask_expect.as_ref(), table, false);
        let errors = self.document.error_count();
        let accept = match (&step.accept, &step.play) {
            (Some(accept), _) => self.right_answers(accept, table),
            (None, Some(_)) => story_move.map(|name| vec![name.clone()]),
            (None, None) => {
                self.document
                    .error(&ask.place, "an exercise needs its answer: add `play` or `accept`");
                None
            }
        };
        let table = table?;
        let accept = accept.filter(|_| self.document.error_count() == errors);

        match (&accept, &step.play, story_move) {
            (Some(accept), ..) if accept.is_empty() => {
                let place = step.accept.as_ref().map_or(&ask.place, |accept| &accept.place);
                self.error_on(
                    table,
                    place,
                    "no legal move is a right answer to this exercise".into(),
                );
            }
            (Some(accept), Some(play), Some(name)) if !accept.contains(name) => {
                let message = format!(
                    "the story continues with {name}, which is not a right answer; `accept` allows {}",
                    list(accept)
                );
                self.error_on(table, &play.place, message);
            }
            (None, Some(play), None)
                if play.words().all(|word| table.resolve(word.value) == Ok(None)) =>
            {
                self.document.error(&play.place, "an exercise needs a move as its answer");
            }
            _ => {}
        }
        exercise.accept = accept.unwrap_or_default();
        for (wrong, reply) in step.replies.iter().flat_map(|replies| &replies.0) {
            let reply = self.reply(table, &exercise.accept, wrong, &reply.0);
            exercise.replies.extend(reply);
        }
        if let Some(Placed { value: true, place }) = &step.play_out {
            exercise.margin = self.solved(table, place, G::best).map(|(_, margin)| margin);
        }
        Some(exercise)
    }

    fn right_answers<G: Judge>(
        &self,
        accept: &Placed<Accept>,
        table: Option<&G>,
    ) -> Option<Vec<String>> {
        let is = |moves: &Values, word| {
            moves.only_word().is_some_and(|it| it.eq_ignore_ascii_case(word))
        };
        let right: Vec<String> = match &accept.value {
            Accept::Moves(moves) if is(moves, "best") => {
                self.solved(table?, &accept.place, G::best)?.0
            }
            Accept::Moves(moves) if is(moves, "winning") => {
                self.solved(table?, &accept.place, G::winning)?
            }
            Accept::Moves(moves) => {
                let (moves, table) = (claims::moves::<G>(self.document, moves), table?);
                moves.iter().filter_map(|word| self.legal_move(table, word)).collect()
            }
            Accept::Claims(written) => {
                let claims = ClaimReader::<G>::read(self.document, written);
                self.moves_satisfying(&claims, table?)?
            }
        };
        Some(table?.legal_moves().into_iter().filter(|name| right.contains(name)).collect())
    }

    fn solved<G: Judge, T>(
        &self,
        table: &G,
        place: &Place,
        solve: fn(&G, &Proofs) -> Result<T, String>,
    ) -> Option<T> {
        let undecided =
            |reason| self.error_on(table, place, format!("perfect play is undecided: {reason}"));
        solve(table, self.proofs).map_err(undecided).ok()
    }

    /// One undecided move fails the exercise, since a right answer might be turned away.
    fn moves_satisfying<G: Judge>(&self, claims: &[Claim<G>], table: &G) -> Option<Vec<String>> {
        let mut right = Vec::new();
        'moves: for name in table.legal_moves() {
            let mut after = table.clone();
            after.play(&name).ok()?;
            if claims.iter().any(|claim| claim.is_plainly_false(&after)) {
                continue;
            }
            let mut doubt = None;
            for claim in claims {
                match claim.judge(&after, self.proofs) {
                    Verdict::Proved => {}
                    Verdict::Refuted(_) => continue 'moves,
                    Verdict::Undecided(reason) => {
                        doubt = Some((&claim.place, format!("this claim is undecided: {reason}")))
                    }
                    Verdict::Miswritten(reason) => doubt = Some((&claim.place, reason)),
                }
            }
            if let Some((place, reason)) = doubt {
                self.error_on(&after, place, format!("after {name}, {reason}"));
                return None;
            }
            right.push(name);
        }
        Some(right)
    }

    fn legal_move<G: Judge>(&self, table: &G, written: &Text) -> Option<String> {
        let name = table
            .resolve(&written.value)
            .and_then(|name| name.ok_or("a skip is not an answer".into()));
        name.map_err(|reason| self.error_on(table, &written.place, reason)).ok()
    }

    fn reply<G: Judge>(
        &mut self,
        table: &G,
        accept: &[String],
        wrong: &Text,
        written: &FullReply,
    ) -> Option<Rebuttal<String>> {
        let name = self.legal_move(table, wrong)?;
        if accept.contains(&name) {
            let message = format!("{name} is a right answer, so this reply would never be shown");
            self.error_on(table, &wrong.place, message);
        }
        let mut after = table.clone();
        after.play(&name).ok()?;
        self.expect(written.expect.as_ref(), Some(&after), true);
        let say = self.prose(Some(&written.say), Some(&after), true);
        let show = written.show.as_ref().map(|moves| self.play(&mut Some(after), moves));
        Some(Rebuttal { to: name, say, show: show.unwrap_or_default() })
    }
}
