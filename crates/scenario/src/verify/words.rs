//! `strict: words`: walks the finished story, and has each passage judged where it stands.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_prose::{Kind, Moment, Scene, Standing};
use outflank_story::Step as Told;
use outflank_words::{Argument, Message, say};
use outflank_yaml::{Findings, Severity, Text};

use super::verifier::Verifier;
use crate::claims::{Claims, fact_path, is_fact, is_opinion};
use crate::grounds::{Basis, Ground, Grounded};
use crate::markdown::{Markdown, Segment, segments};
use crate::source::{Accept, Source, Step};
use crate::spelling;
use crate::wording::{backing, overview, play, problem, table_of};

/// How far into the moves that follow a caption its words may look.
const FORESIGHT: usize = 120;

/// Where in the story some words stand.
#[derive(Clone)]
struct Site(usize, Option<usize>, Grounded);

impl Verifier<'_> {
    pub(super) fn check_words(&self, source: &Source, start: &Moment) {
        if !self.check_line(0, &source.steps, start, None) {
            return;
        }
        let mut scene = Scene::new(Kind::Heading, start.clone());
        overview(&mut scene, &self.story, 0);
        scene.backing = backing(self.game, start, &source.expect);
        for text in [&source.title].into_iter().chain(&source.summary) {
            self.judge(text, None, &scene, Site(0, None, Grounded::Start));
        }
    }

    /// Whether all its moves could be played. Nothing is said of the words after one that cannot.
    fn check_line(
        &self,
        line: usize,
        steps: &[Step],
        start: &Moment,
        mut you: Option<Color>,
    ) -> bool {
        let told = &self.story.lines[line].steps;
        let moves = play(start, told.iter().flat_map(|step| &step.play));
        let (mut now, mut done) = (start.clone(), 0);
        for (index, (written, told)) in steps.iter().zip(told).enumerate() {
            let site = |passage| Site(line, Some(index), passage);
            let Some(played) =
                moves.get(done..done + told.play.len()).filter(|_| self.is_replayed(written, told))
            else {
                return false;
            };
            done += played.len();
            let asked: Vec<&Claims> =
                written.ask_expect.iter().chain(accepted_claims(written)).collect();
            let mut scene = Scene::new(Kind::Question, now.clone());
            if let Some(exercise) = &told.exercise {
                you = now.turn();
                scene.answers = exercise.accept.iter().filter_map(|name| now.after(name)).collect();
                scene.answers.sort_by_key(|answer| Some(answer) != played.first());
            }
            scene.you = you;
            self.check_exercise(written, told, &scene, &asked, &site);
            for (other, &other_line) in written.variations.iter().flatten().zip(&told.variations) {
                if self.check_line(other_line, &other.steps, &now, you) {
                    let mut title = Scene { you, ..Scene::new(Kind::Variation, now.clone()) };
                    overview(&mut title, &self.story, other_line);
                    title.backing =
                        backing(self.game, &now, other.steps.iter().flat_map(|step| &step.expect));
                    self.judge(
                        &other.title,
                        None,
                        &title,
                        Site(other_line, Some(0), Grounded::Caption),
                    );
                }
            }
            now = played.last().unwrap_or(&now).clone();
            if let Some(say) = &written.say {
                let caption = Scene {
                    kind: Kind::Caption,
                    played: played.into(),
                    next: moves[done..].iter().take(FORESIGHT).cloned().collect(),
                    marks: squares(&now, &told.mark),
                    backing: self.backing_after(&now, &asked, written.expect.as_ref()),
                    now: now.clone(),
                    ..scene
                };
                self.judge(say, Some(&told.say), &caption, site(Grounded::Caption));
            }
        }
        true
    }

    fn check_exercise(
        &self,
        written: &Step,
        told: &Told<Markdown>,
        scene: &Scene,
        asked: &[&Claims],
        site: &dyn Fn(Grounded) -> Site,
    ) {
        let Some(exercise) = told.exercise.as_ref().filter(|_| !scene.answers.is_empty()) else {
            return;
        };
        let (now, mut scene) = (&scene.now, scene.clone());
        scene.marks = squares(now, &exercise.mark);
        scene.backing = backing(self.game, now, written.ask_expect.iter());
        let accepted = backing(self.game, now, accepted_claims(written));
        scene.backing.squares |= accepted.squares;
        scene.backing.figures.extend(accepted.figures);
        scene.backing.takes.extend(accepted.takes);
        scene.backing.winner = scene.backing.winner.or(accepted.winner);
        let passages = [
            (Kind::Question, &written.ask, &exercise.ask),
            (Kind::Hint, &written.hint, &exercise.hint),
        ];
        for (kind, text, filled) in passages {
            scene.kind = kind;
            text.iter()
                .for_each(|text| self.judge(text, Some(filled), &scene, site(Grounded::Question)));
        }
        for (wrong, reply) in written.replies.iter().flat_map(|replies| &replies.0) {
            let name = spelling::resolve(&table_of(now), &wrong.value).ok().flatten();
            let shown = exercise.replies.iter().find(|shown| Some(&shown.to) == name.as_ref());
            let Some((shown, after)) = shown.zip(name.and_then(|name| now.after(&name))) else {
                continue;
            };
            let answered = Scene {
                kind: Kind::Reply,
                played: vec![after.clone()],
                next: play(&after, &shown.show),
                backing: self.backing_after(&after, asked, reply.0.expect.as_ref()),
                now: after,
                ..scene.clone()
            };
            self.judge(
                &reply.0.say,
                Some(&shown.say),
                &answered,
                site(Grounded::Reply(shown.to.clone())),
            );
        }
    }

    /// The question's claims are about another position, so only their squares and numbers count.
    fn backing_after(
        &self,
        now: &Moment,
        asked: &[&Claims],
        own: Option<&Claims>,
    ) -> outflank_prose::Backing {
        let (mut all, earlier) =
            (backing(self.game, now, own), backing(self.game, now, asked.iter().copied()));
        all.squares |= earlier.squares;
        all.figures.extend(earlier.figures);
        all
    }

    fn is_replayed(&self, written: &Step, told: &Told<Markdown>) -> bool {
        let findings = Findings::default();
        let words = written.play.iter().flat_map(|play| self.game.each_move(play, &findings));
        let moves = words.filter(|word| word.value.contains(char::is_numeric)).count();
        moves == told.play.len() && findings.error_count() == 0
    }

    /// Whether an estimate chose the right answers, and they matter to this faulty sentence. They do
    /// not if it has one and the same fault whichever move is right, and with all of them.
    fn hangs_on_estimate(
        &self,
        faulty: &str,
        passage: &outflank_prose::Passage,
        scene: &Scene,
        &Site(line, step, _): &Site,
    ) -> bool {
        let is_overview = matches!(scene.kind, Kind::Heading | Kind::Variation);
        let is_estimated = self.estimated.iter().any(|&at| is_overview || at == (line, step));
        let Some(answer) = scene.answers.first().filter(|_| is_estimated) else { return false };
        let fault_with = |answers| {
            let scene = Scene { answers, ..scene.clone() };
            let mut sentences = self.reader.judge(passage, &scene, self.proofs).into_iter();
            match sentences.find(|sentence| sentence.text == faulty)?.standing {
                Standing::Faulty(finding) => Some(problem(faulty, finding, &scene).message),
                _ => None,
            }
        };
        let with_all = fault_with(answer.rivals());
        with_all.is_none()
            || answer.rivals().into_iter().any(|one| fault_with(vec![one]) != with_all)
    }

    /// Claims say more exactly what was proved, so words beside them are not listed again.
    fn has_claims(&self, Site(line, step, passage): &Site) -> bool {
        self.grounds.borrow().iter().any(|ground| {
            ground.basis == Basis::Proved
                && (ground.line, ground.step, &ground.passage) == (*line, *step, passage)
        })
    }

    /// `filled` holds the values of the facts, in order. A title has none.
    fn judge(&self, text: &Text, filled: Option<&Markdown>, scene: &Scene, site: Site) {
        let is_quoted = |name: &str| filled.is_some() && is_fact(self.game, name);
        let names = segments(&text.value)
            .filter(|part| matches!(part, Segment::Fact { name, .. } if is_quoted(name)));
        let mut values = filled.map_or(&[][..], |filled| &filled.facts).iter();
        // A fact without a value has been reported.
        if names.count() != values.len() {
            return;
        }
        let value = |name: &str, _: &_| Some(is_quoted(name).then(|| values.next())??.1.clone());
        let passage = self.reader.passage(&text.value, value);
        let lists_proofs =
            matches!(scene.kind, Kind::Caption | Kind::Reply) && !self.has_claims(&site);
        for sentence in self.reader.judge(&passage, scene, self.proofs) {
            let basis = match sentence.standing {
                Standing::General => Basis::General,
                // The fact has put itself on the list.
                Standing::Estimate if text.value.get(sentence.span).is_some_and(quotes_opinion) => {
                    continue;
                }
                Standing::Estimate => Basis::Estimate,
                Standing::Proved if lists_proofs => Basis::Proved,
                Standing::Proved | Standing::Unrefuted => continue,
                Standing::Faulty(finding) => {
                    let mut is_estimate = finding.is_estimate;
                    let mut found = problem(&sentence.text, finding, scene);
                    if !is_estimate
                        && self.hangs_on_estimate(&sentence.text, &passage, scene, &site)
                    {
                        found.notes.insert(0, say!("good-words-estimated"));
                        (found.severity, is_estimate) = (Severity::Warning, true);
                    }
                    self.findings.report(
                        &text.place_of(found.span),
                        found.severity,
                        found.message,
                        found.notes,
                    );
                    if !is_estimate {
                        continue;
                    }
                    Basis::Estimate
                }
            };
            let (Site(line, step, passage), sentence) =
                (site.clone(), Message::from(Argument::from(sentence.text)));
            self.grounds.borrow_mut().push(Ground {
                line,
                step,
                passage,
                sentence,
                basis,
                is_spoiler: false,
            });
        }
    }
}

fn quotes_opinion(text: &str) -> bool {
    segments(text)
        .any(|part| matches!(part, Segment::Fact { name, .. } if is_opinion(&fact_path(name))))
}

fn accepted_claims(step: &Step) -> Option<&Claims> {
    match &step.accept.as_ref()?.value {
        Accept::Claims(claims) => Some(claims),
        Accept::Moves(_) => None,
    }
}

fn squares(at: &Moment, names: &[String]) -> SquareSet {
    names.iter().filter_map(|name| at.square(name)).collect()
}
