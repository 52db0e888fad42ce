//! The work that may take long, as questions and answers in JSON, so that a worker can do it.

use outflank_scenario::source::{Source, Statement, Step};
use outflank_scenario::{Problem, Proofs, Severity, verify};
use serde::{Deserialize, Serialize};

use crate::Editor;
use crate::cursor::Cursor;
use crate::draft::Draft;
use crate::offers;
use crate::scene::Scene;

#[derive(Debug, Serialize, Deserialize)]
enum Question {
    /// Verify this draft.
    Check(Draft),
    /// Which claims that take a search hold after the last step, given what it marks?
    Offers(Source),
}

#[derive(Debug, Serialize, Deserialize)]
enum Answer {
    Checked(Check),
    Offered(Vec<Statement>),
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Check {
    /// The problems by the field that they concern.
    pub(crate) in_form: Vec<FormProblem>,
    /// The same, by their lines in the YAML. Only these exist while the form is shut.
    pub(crate) in_text: Vec<(usize, Finding)>,
    /// The reader's view, if there is no error.
    pub(crate) html: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FormProblem {
    pub(crate) cursor: Cursor,
    /// A key of the step, or a path from there such as `expect.flips`.
    pub(crate) field: String,
    pub(crate) finding: Finding,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub(crate) message: String,
    pub(crate) is_error: bool,
}

/// The latest answers, each with its question. An old check stays on show until the next comes.
#[derive(Debug, Default)]
pub(crate) struct Knowledge {
    pub(crate) checked: String,
    /// `None` if the worker failed.
    pub(crate) check: Option<Check>,
    pub(crate) offered: String,
    pub(crate) offers: Vec<Statement>,
}

impl Editor {
    pub(crate) fn check_question(&self) -> String {
        serde_json::to_string(&Question::Check(self.draft.clone())).unwrap_or_default()
    }

    /// It holds only what decides the answer, so typing a caption does not ask it again.
    pub(crate) fn offers_question(&self) -> String {
        let source = &self.draft.source;
        let steps = self.cursor.earlier(source).into_iter().chain(self.step());
        let mut bare = Source { steps: Vec::new(), title: Default::default(), ..source.clone() };
        for step in steps {
            bare.steps.push(Step {
                play: step.play.clone(),
                mark: step.mark.clone(),
                ..Step::default()
            });
        }
        serde_json::to_string(&Question::Offers(bare)).unwrap_or_default()
    }

    /// Takes in what [`answer`] made of one of the view's questions. An empty answer says that the
    /// worker failed.
    pub fn learn(&mut self, question: &str, answer: &str) {
        let answer = serde_json::from_str(answer).ok();
        if question == self.check_question() {
            self.known.checked = question.into();
            self.known.check = if let Some(Answer::Checked(it)) = answer { Some(it) } else { None };
        } else if question == self.offers_question() {
            self.known.offered = question.into();
            self.known.offers =
                if let Some(Answer::Offered(it)) = answer { it } else { Vec::new() };
        }
    }
}

/// Answers one of a [`View`](crate::View)'s questions. `root` leads from the page to the site's root.
pub fn answer(question: &str, root: &str, proofs: &Proofs) -> String {
    let answer = match serde_json::from_str(question) {
        Ok(Question::Check(draft)) => Answer::Checked(check(&draft, root, proofs)),
        Ok(Question::Offers(source)) => {
            let last = Cursor::START.at(source.steps.len().saturating_sub(1));
            let marks = last.step(&source).and_then(|step| step.mark.as_ref());
            Answer::Offered(offers::proved(&Scene::at(&source, &last), marks, proofs))
        }
        Err(_) => return String::new(),
    };
    serde_json::to_string(&answer).unwrap_or_default()
}

fn check(draft: &Draft, root: &str, proofs: &Proofs) -> Check {
    let text = draft.yaml();
    let report = verify(&text, proofs);
    let line = |problem: &Problem| {
        text.bytes().take(problem.span.start).filter(|&it| it == b'\n').count() + 1
    };
    let in_text = report.problems.iter().map(|it| (line(it), finding(it))).collect();

    let (written, outline) = draft.written();
    let has_form_problems = draft.is_read() && !report.problems.is_empty();
    let problems = if has_form_problems { verify(&written, proofs).problems } else { Vec::new() };
    let placed = |problem: &Problem| {
        let key = outline.iter().rfind(|(start, _)| *start <= problem.span.start);
        let (cursor, field) = Cursor::of_key(key.map_or("", |(_, path)| path));
        FormProblem { cursor, field, finding: finding(problem) }
    };
    // Only the build knows where a file of the author's course ends up.
    let link = |address: &str| match address.strip_prefix('/') {
        Some(path) if !path.starts_with('/') => format!("{root}{path}"),
        _ if address.contains(':') => address.to_owned(),
        _ => "#".into(),
    };
    let html = report.scenario.map(|scenario| {
let words = outflank_words::Catalogue::from_rows(outflank_words::english!("common" "board" "checkers" "checkers-rules" "lesson" "printed"));
outflank_lesson::printed::DormantBoard::new(scenario.start(), scenario.story(&link), root, &words).html("", None).0
});
    Check { in_form: problems.iter().map(placed).collect(), in_text, html }
}

fn finding(problem: &Problem) -> Finding {
    Finding { message: problem.message.clone(), is_error: problem.severity == Severity::Error }
}
