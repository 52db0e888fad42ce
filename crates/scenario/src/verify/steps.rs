//! The replay. After an illegal move the position is unknown, so the steps that follow are still
//! read for mistakes in their writing, but nothing is said about their truth.

use super::claims::{self, ClaimReader};
use super::{Judge, Verdict, Verifier};
use crate::source::{self, Claims, Values};
use crate::words::list;
use outflank_story::{Line, Step};

impl Verifier<'_> {
    /// Verifies a line and its variations, and returns its index in the story.
    pub(super) fn line<G: Judge>(
        &mut self,
        title: &str,
        steps: &[source::Step],
        mut table: Option<G>,
    ) -> usize {
        let index = self.story.lines.len();
        self.story.lines.push(Line { title: title.into(), steps: Vec::new() });
        for written in steps {
            let step = self.step(written, &mut table);
            self.story.lines[index].steps.push(step);
        }
        index
    }

    fn step<G: Judge>(&mut self, written: &source::Step, table: &mut Option<G>) -> Step<String> {
        let before = table.clone();
        let play = written.play.as_ref().map(|moves| self.play(table, moves)).unwrap_or_default();
        let exercise = self.exercise(written, before.as_ref(), play.first());
        let (after, moved) = (table.as_ref(), !play.is_empty());
        Step {
            say: self.prose(written.say.as_ref(), after, moved),
            mark: self.marks::<G>(written.mark.as_ref()),
            checks: self.expect(written.expect.as_ref(), after, moved),
            variations: (written.variations.iter().flatten())
                .map(|other| self.line(&other.title.value, &other.steps, before.clone()))
                .collect(),
            play,
            exercise,
        }
    }

    /// Plays written moves and returns their usual names. A failure empties `table`.
    pub(super) fn play<G: Judge>(&self, table: &mut Option<G>, written: &Values) -> Vec<String> {
        let errors = self.document.error_count();
        let moves = claims::moves::<G>(self.document, written);
        if self.document.error_count() > errors {
            *table = None;
        }
        let (mut played, mut just_passed) = (Vec::new(), false);
        for word in moves {
            let Some(game) = table else { break };
            let outcome = game.play_written(&word.value).and_then(|name| match name {
                None if just_passed => Err("the skip has already been written".into()),
                name => Ok(name),
            });
            just_passed = outcome == Ok(None);
            match outcome {
                Ok(name) => played.extend(name),
                Err(mut reason) => {
                    if let Some(side) = game.turn() {
                        reason += &format!(
                            "; the legal moves for {side} are {}",
                            list(game.legal_moves())
                        );
                    }
                    self.error_on(game, &word.place, reason);
                    *table = None;
                }
            }
        }
        played
    }

    pub(super) fn marks<G: Judge>(&self, written: Option<&Values>) -> Vec<String> {
        written
            .and_then(|squares| claims::square_set::<G>(self.document, squares))
            .unwrap_or_default()
    }

    /// Judges a step's claims, and returns those that the browser can check again.
    pub(super) fn expect<G: Judge>(
        &self,
        written: Option<&Claims>,
        table: Option<&G>,
        moved: bool,
    ) -> Vec<(String, String)> {
        let Some(written) = written else { return Vec::new() };
        let claims = ClaimReader::<G>::read(self.document, written);
        let Some(table) = table else { return Vec::new() };
        let mut checks = Vec::new();
        for claim in claims {
            if claim.is_about_last_move() && !moved {
                let message = "this claim is about a move, but no `play` comes before it; name the move with `after`, as in `after: {f5: {…}}`";
                self.document.error(&claim.place, message);
                continue;
            }
            match claim.judge(table, self.proofs) {
                Verdict::Proved => {
                    checks.extend(claim.recheck(table).filter(|check| !checks.contains(check)))
                }
                Verdict::Refuted(truth) | Verdict::Miswritten(truth) => {
                    self.error_on(table, &claim.place, truth)
                }
                Verdict::Undecided(reason) => {
                    self.error_on(
                        table,
                        &claim.place,
                        format!("this claim is undecided: {reason}"),
                    );
                }
            }
        }
        checks
    }
}
