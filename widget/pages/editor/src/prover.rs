//! The work that may take long, as tasks in JSON, so that a worker can do it.

use outflank_lesson::printed::DormantBoard;
use outflank_scenario::claims::Scrutiny;
use outflank_scenario::source::{Source, Statement, Step};
use outflank_scenario::{Basis, Problem, Proofs, Reader, Severity, Strictness, problems, verify};
use serde::{Deserialize, Serialize};

use crate::cursor::Cursor;
use crate::draft::Draft;
use crate::scene::Scene;

/// What the editor knows of the site that it is on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CourseSettings {
    /// The way from the page to the site's root.
    pub root: String,
    pub strictness: Strictness,
}

#[derive(Serialize, Deserialize)]
enum Task {
    Check(Draft, CourseSettings),
    /// The claims that hold after the last step and take a search.
    Offers(Source),
}

/// What came of a task.
#[derive(Debug, Serialize, Deserialize)]
pub enum TaskResult {
    Checked(Check),
    Offered(Vec<Statement>),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Check {
    /// What `outflank check` finds in the YAML, by line.
    pub(crate) in_text: Vec<(usize, Problem)>,
    /// The same by the field that each concerns, unless the form is shut.
    pub(crate) in_form: Vec<FormProblem>,
    /// Links that only a build can follow.
    pub(crate) links: Vec<String>,
    pub(crate) has_estimates: bool,
    /// The reader's board, if there is no error.
    pub(crate) html: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FormProblem {
    pub(crate) cursor: Cursor,
    /// A key of the step, or a path from there such as `expect.flips`.
    pub(crate) key: String,
    pub(crate) problem: Problem,
}

impl Check {
    pub(crate) fn count(&self, severity: Severity) -> usize {
        self.in_text.iter().filter(|(_, problem)| problem.severity == severity).count()
    }
}

pub(crate) fn check_task(draft: &Draft, site: &CourseSettings) -> String {
    let mut draft = draft.clone();
    draft.spares = Default::default();
    serde_json::to_string(&Task::Check(draft, site.clone())).unwrap_or_default()
}

/// It holds only what decides the offers, so typing a caption does not set it again.
pub(crate) fn offers_task(source: &Source, cursor: &Cursor) -> String {
    let bare =
        |step: &Step| Step { play: step.play.clone(), mark: step.mark.clone(), ..Step::default() };
    let steps = cursor.earlier(source).into_iter().chain(cursor.step(source)).map(bare).collect();
    let Source { game, from, board, turn, .. } = source.clone();
    let line = Source { game, from, board, turn, steps, ..Source::default() };
    serde_json::to_string(&Task::Offers(line)).unwrap_or_default()
}

/// Does one of the tasks that an [`Editor`](crate::Editor) sets. Keep the reader for the next, since
/// compiling its vocabulary costs more than a check.
pub fn perform(task: &str, proofs: &Proofs, reader: &Reader<'_>) -> Option<TaskResult> {
    Some(match serde_json::from_str(task).ok()? {
        Task::Check(draft, site) => TaskResult::Checked(check(&draft, &site, proofs, reader)),
        Task::Offers(source) => {
            let last = Cursor::START.at(source.steps.len().checked_sub(1)?);
            let scene = Scene::at(&source, &last);
            let marks = scene.squares(last.step(&source)?.mark.as_ref());
            TaskResult::Offered(scene.offers(&marks, Scrutiny::Search(proofs)))
        }
    })
}

/// A scenario's errors, then its warnings, for a page that has no editor.
pub fn problems_in_words(
    yaml: &str,
    strictness: Strictness,
    proofs: &Proofs,
    reader: &Reader<'_>,
) -> [Vec<String>; 2] {
    let problems = problems(yaml, reader.at(strictness), proofs);
    [Severity::Error, Severity::Warning].map(|severity| {
        let found = problems.iter().filter(|problem| problem.severity == severity);
        found.map(|problem| reader.words().text(&problem.message)).collect()
    })
}

fn check(draft: &Draft, site: &CourseSettings, proofs: &Proofs, reader: &Reader<'_>) -> Check {
    let (text, words) = (draft.yaml(), reader.words());
    let report = verify(&text, reader.at(site.strictness), proofs);
    let mut in_form = Vec::new();
    if draft.is_read() && !report.problems.is_empty() {
        let (written, outline) = draft.written();
        for problem in problems(&written, reader.at(site.strictness), proofs) {
            let key = outline.iter().rfind(|(start, _)| *start <= problem.span.start);
            let (cursor, key) = Cursor::of_key(key.map_or("", |(_, path)| path));
            in_form.push(FormProblem { cursor, key, problem });
        }
    }
    let by_line = |problem: Problem| {
        let before = text.bytes().take(problem.span.start);
        (before.filter(|&byte| byte == b'\n').count() + 1, problem)
    };
    let is_elsewhere = |address: &str| address.contains(':') || address.starts_with("//");
    // Only the build knows where a file of the author's course ends up.
    let link = |address: &str| match address.strip_prefix('/') {
        _ if is_elsewhere(address) => address.to_owned(),
        Some(path) => format!("{}{path}", site.root),
        None => "#".into(),
    };
    let links = report.scenario.iter().flat_map(|scenario| scenario.links());
    let links = links.map(|(address, _)| address.clone()).filter(|address| !is_elsewhere(address));
    let mut grounds = report.scenario.iter().flat_map(|scenario| scenario.grounds());
    Check {
        has_estimates: grounds.any(|ground| ground.basis == Basis::Estimate),
        links: links.collect(),
        html: report.scenario.map(|scenario| {
            let story = scenario.story(&link, words);
            DormantBoard::new(scenario.start(), story, &site.root, words).html("", None).0
        }),
        in_text: report.problems.into_iter().map(by_line).collect(),
        in_form,
    }
}
