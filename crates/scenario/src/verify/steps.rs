//! The replay. After an illegal move the position is unknown, so the steps that follow are still
//! read for mistakes in their writing, but nothing is said about their truth.

use outflank_games::AnyTable;
use outflank_story::{Line, Step};
use outflank_words::say;

use super::grounding::Whereabouts;
use super::verifier::Verifier;
use crate::claims::{ClaimReader, Claims, Ruling};
use crate::grounds::Grounded;
use crate::markdown::Markdown;
use crate::values::Values;
use crate::wording::unmarked;
use crate::{source, spelling};

impl Verifier<'_> {
    /// Verifies a line and its variations, and returns its index in the story.
    pub(super) fn line(
        &mut self,
        title: &str,
        steps: &[source::Step],
        mut table: Option<AnyTable>,
    ) -> usize {
        let index = self.story.lines.len();
        self.story.lines.push(Line { title: unmarked(title).into(), steps: Vec::new() });
        for (number, written) in steps.iter().enumerate() {
            self.at = Whereabouts { line: index, step: Some(number), passage: Grounded::Caption };
            let step = self.step(written, &mut table);
            self.story.lines[index].steps.push(step);
        }
        index
    }

    fn step(&mut self, written: &source::Step, table: &mut Option<AnyTable>) -> Step<Markdown> {
        let before = table.clone();
        let play = written.play.as_ref().map(|moves| self.play(table, moves)).unwrap_or_default();
        let exercise = self.exercise(written, before.as_ref(), play.first());
        self.at.passage = Grounded::Caption;
        let (after, moved) = (table.as_ref(), !play.is_empty());
        Step {
            say: self.grounded_prose(written.say.as_ref(), after, moved),
            mark: self.marks(written.mark.as_ref()),
            checks: self.expect(written.expect.as_ref(), after, moved),
            variations: (written.variations.iter().flatten())
                .map(|other| self.line(&other.title.value, &other.steps, before.clone()))
                .collect(),
            play,
            exercise,
        }
    }

    /// Plays written moves and returns their usual names. A failure empties `table`.
    pub(super) fn play(&self, table: &mut Option<AnyTable>, written: &Values) -> Vec<String> {
        let errors = self.findings.error_count();
        let moves = self.findings.without_errors(|| self.game.each_move(written, self.findings));
        let play = |(table, moves): (_, Vec<_>)| spelling::play_all(table, &moves, self.findings);
        let played = table.as_mut().zip(moves).map(play);
        table.take_if(|_| self.findings.error_count() > errors);
        played.unwrap_or_default()
    }

    pub(super) fn marks(&self, written: Option<&Values>) -> Vec<String> {
        written.and_then(|squares| self.game.square_set(squares, self.findings)).unwrap_or_default()
    }

    /// Judges some claims, and returns the facts that the browser can check again.
    pub(super) fn expect(
        &self,
        written: Option<&Claims>,
        table: Option<&AnyTable>,
        moved: bool,
    ) -> Vec<(String, String)> {
        let Some(written) = written else { return Vec::new() };
        let claims = ClaimReader::new(self.game, self.findings).read(written);
        let Some(table) = table else { return Vec::new() };
        self.ground_claims(table, written);
        let (mut checks, mut last_told) = (Vec::new(), None);
        for claim in claims {
            if !moved && claim.is_about_last_move(self.game) {
                self.findings.error(&claim.place, say!("claim-without-move"));
                continue;
            }
            let message = match claim.judge(table, self.proofs) {
                Ruling::Proved => {
                    let check = claim.fact(table).map(|(path, value)| (path, value.notation()));
                    checks.extend(check.filter(|check| !checks.contains(check)));
                    claim.warn_of_idle_moves(std::slice::from_ref(table), self.findings);
                    continue;
                }
                Ruling::Refuted(truth) | Ruling::Miswritten(truth) => truth,
                Ruling::Undecided(reason) => say!("undecided-claim", reason),
            };
            // Both sides of a score are wrong for one reason.
            let told = Some((claim.key(), message.clone())).filter(|_| claim.is_by_side());
            if told.is_none() || told != last_told {
                self.error_on(table, &claim.place, message);
            }
            last_told = told;
        }
        checks
    }
}
