//! `check` and `build`, for the commands and for other programs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use outflank_scenario::Proofs;
use rayon::prelude::*;

use crate::course::{self, FileKind, Settings};
use crate::problem::Problem;
use crate::proof_cache::ProofCache;
use crate::report::Report;
use crate::site::{self, Options};
use crate::source::Source;
use crate::text::scenario_id;

/// Verifies the course in the folder `course` and, if it has no error, writes its site to `out`.
///
/// A build that fails or is interrupted leaves the previous site whole. `out` must be new, empty,
/// or the output of an earlier build.
pub fn build(course: impl AsRef<Path>, out: impl AsRef<Path>) -> Report {
    build_with(course.as_ref(), out.as_ref(), &Options::default())
}

pub(crate) fn build_with(course: &Path, out: &Path, options: &Options) -> Report {
    with_cache(course, |proofs| site::write(course, out, proofs, options))
}

/// Verifies a course, one scenario or lesson, or a folder of them, and writes no site.
pub fn check(path: impl AsRef<Path>) -> Report {
    let path = path.as_ref();
    if path.join("content").is_dir() {
        return check_course(path);
    }
    let is_scenario = path.is_file() && FileKind::of(path) != FileKind::Markdown;
    match course_around(path) {
        Some(course) if !is_scenario => check_part(&course, path),
        _ if path.is_dir() => check_folder(path),
        around => {
            let mut problems = Vec::new();
            let settings = around.map(|course| Settings::of_course(&course, &mut problems));
            let mut report =
                course::check_alone(path, &settings.unwrap_or_default(), &Proofs::default());
            // The settings were not asked about, but a slip in them may have relaxed this check.
            let is_another_file =
                |problem: &Problem| problem.file().canonicalize().ok() != path.canonicalize().ok();
            report.add(problems.into_iter().filter(is_another_file).map(Problem::into_warning));
            report
        }
    }
}

fn check_course(course: &Path) -> Report {
    with_cache(course, |proofs| site::check(course, proofs, &Options::default()))
}

fn with_cache(course: &Path, work: impl FnOnce(&Proofs) -> Report) -> Report {
    let mut cache = ProofCache::open(course);
    let report = work(&cache.proofs);
    cache.save();
    report
}

/// The course whose `content` folder holds `path`.
pub(crate) fn course_around(path: &Path) -> Option<PathBuf> {
    let holder = |path: &Path| {
        let content = path.ancestors().find(|folder| folder.ends_with("content"))?;
        Some(Path::new(".").join(content.parent()?))
    };
    let whole_path = path.canonicalize().ok()?;
    holder(&whole_path).map(|course| holder(path).unwrap_or(course))
}

/// A lesson's links and scenario ids mean something only within its course.
fn check_part(course: &Path, part: &Path) -> Report {
    let whole = check_course(course);
    let (Ok(part), Ok(content)) = (part.canonicalize(), course.join("content").canonicalize())
    else {
        return whole;
    };
    if part == content {
        return whole;
    }
    let (files, _) = course::files_under(&part, course);
    let lessons = files.iter().filter(|file| FileKind::of(&file.path) == FileKind::Markdown);
    let lessons: Vec<_> = lessons.filter_map(|file| Source::read(&file.path).ok()).collect();
    // A lesson is only right if the scenarios that it names are.
    let named: HashSet<_> =
        lessons.iter().flat_map(|lesson| lesson.text.lines()).map(scenario_id).collect();
    let concerns_part = |file: &Path| {
        let is_named = FileKind::of(file) == FileKind::Yaml
            && named.contains(&scenario_id(&file.to_string_lossy()));
        is_named || file.canonicalize().is_ok_and(|file| file.starts_with(&part))
    };
    let mut report = Report::of(
        whole.problems().iter().filter(|problem| concerns_part(problem.file())).cloned(),
    );
    report.lessons =
        files.iter().filter(|file| FileKind::of(&file.path) == FileKind::Markdown).count();
    let (everything, _) = course::files_under(&content, course);
    report.scenarios = everything
        .iter()
        .filter(|file| FileKind::of(&file.path) == FileKind::Yaml && concerns_part(&file.path))
        .count();
    report
}

fn check_folder(folder: &Path) -> Report {
    let (mut files, problems) = course::files_under(folder, folder);
    files.retain(|file| FileKind::of(&file.path) != FileKind::Other);
    let mut report = Report::of(problems);
    if files.is_empty() {
        let problem = Problem::in_file(folder, "this folder holds no course, lesson or scenario");
        report.add([problem.note("`outflank init FOLDER` starts a course.")]);
    }
    let (settings, proofs) = (Settings::default(), Proofs::default());
    let reports: Vec<_> =
        files.par_iter().map(|file| course::check_alone(&file.path, &settings, &proofs)).collect();
    reports.into_iter().for_each(|one| report.merge(one));
    report
}
