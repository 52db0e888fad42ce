//! The outcome of a check or a build.

use std::collections::HashSet;
use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::Renderer;

use crate::console::{stdout, tell};
use crate::problem::Problem;
use crate::text::count;

/// Everything that a check or a build found.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Report {
    problems: Vec<Problem>,
    pub(crate) lessons: usize,
    pub(crate) scenarios: usize,
    /// Those in packs.
    pub(crate) puzzles: usize,
}

impl Report {
    /// Whether there was no error. There may still be warnings.
    pub fn is_ok(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    /// Every error and warning, in order of file and line.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn of(problems: impl IntoIterator<Item = Problem>) -> Self {
        let mut report = Self::default();
        report.add(problems);
        report
    }

    pub(crate) fn add(&mut self, problems: impl IntoIterator<Item = Problem>) {
        self.problems.extend(problems);
        self.problems.sort();
        // A mistake in a template is met once for every page that uses it.
        self.problems.dedup();
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.lessons += other.lessons;
        self.scenarios += other.scenarios;
        self.puzzles += other.puzzles;
        self.add(other.problems);
    }

    /// Keeps one of each problem that was reached by several spellings of its file's path.
    pub(crate) fn forget_repeats(&mut self) {
        let mut seen = HashSet::new();
        self.problems.retain(|problem| {
            let file = problem.file().canonicalize().unwrap_or_else(|_| problem.file().into());
            seen.insert((file, problem.line(), problem.column(), problem.message().to_owned()))
        });
    }

    /// "3 lessons and 1 scenario".
    pub(crate) fn contents(&self) -> String {
        let authored = match (count(self.lessons, "lesson"), count(self.scenarios, "scenario")) {
            (_, scenarios) if self.lessons == 0 => scenarios,
            (lessons, scenarios) => format!("{lessons} and {scenarios}"),
        };
        match count(self.puzzles, "packed puzzle") {
            _ if self.puzzles == 0 => authored,
            puzzles if self.lessons + self.scenarios == 0 => puzzles,
            puzzles => format!("{authored}, with {puzzles}"),
        }
    }

    /// "2 errors".
    pub(crate) fn errors(&self) -> String {
        count(self.problems.iter().filter(|problem| problem.is_error()).count(), "error")
    }

    /// Problems go to standard error for a person, and to standard output as JSON for a script.
    pub(crate) fn print(&self, json: bool) -> io::Result<()> {
        for problem in &self.problems {
            if json {
                writeln!(stdout(), "{}", problem.to_json())?;
            } else {
                tell!("{}\n", problem.render(&Renderer::styled()));
            }
        }
        Ok(())
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        if self.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
