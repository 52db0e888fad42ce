//! Renders a site, handing over each file as soon as it is made.
//!
//! The `outline` describes the course to templates, `pages` renders each page with the `helpers`,
//! and `anchors` checks the links into those pages. The files go to a [`Sink`]: memory for a
//! preview, or the `output` folder's staging area for a build.

mod anchors;
mod asset_tags;
mod book;
mod context;
mod gallery;
mod helpers;
mod indexes;
mod inputs;
mod jobs;
mod outline;
mod output;
mod packs;
mod pages;
mod say;
mod search;
mod sink;
mod worksheet;

use std::path::Path;
use std::sync::Arc;

use outflank_scenario::Proofs;

use self::anchors::Anchors;
use self::inputs::Inputs;
use self::outline::Outline;
use self::output::Staging;
pub(crate) use self::sink::{Content, Site};
use self::sink::{Memory, Nowhere, Sink};
use crate::course::routes::file_of;
use crate::course::{Course, Settings, Verifications, expect_course};
use crate::report::Report;
use crate::theme::Theme;

#[derive(Debug, Default)]
pub(crate) struct Options {
    /// What a preview keeps between builds. It is served at `/`, wherever the site is published.
    pub(crate) preview: Option<Verifications>,
    /// Takes the place of the one in the settings.
    pub(crate) base_url: Option<String>,
}

/// Finds every problem that building the course in `folder` would.
pub(crate) fn check(folder: &Path, proofs: &Proofs, options: &Options) -> Report {
    let (inputs, mut report) = read(folder, proofs, options);
    if let Some(inputs) = inputs {
        render(inputs, &Nowhere, &mut report);
    }
    report
}

/// The site of the course in `folder`, unless the report has an error.
pub(crate) fn in_memory(
    folder: &Path,
    proofs: &Proofs,
    options: &Options,
) -> (Option<Site>, Report) {
    let (inputs, mut report) = read(folder, proofs, options);
    let Some(inputs) = inputs else { return (None, report) };
    let (memory, wait_seconds) = (Memory::default(), inputs.course.settings.wait_seconds);
    let words = inputs.theme.words.clone();
    render(inputs, &memory, &mut report);
    let site = Site { files: memory.into_files(), wait_seconds, words };
    (report.is_ok().then_some(site), report)
}

/// Replaces the site in `out` with that of the course in `folder`, unless the report has an error.
pub(crate) fn write(folder: &Path, out: &Path, proofs: &Proofs, options: &Options) -> Report {
    let (inputs, mut report) = read(folder, proofs, options);
    let Some(inputs) = inputs else { return report };
    let open = || Staging::open(folder, out);
    match report.is_ok().then(open) {
        Some(Ok(staging)) => {
            render(inputs, &staging, &mut report);
            if report.is_ok() {
                report.add(staging.publish().err());
            }
        }
        refusal => {
            report.add(refusal.and_then(Result::err));
            render(inputs, &Nowhere, &mut report);
        }
    }

    report
}

fn read(folder: &Path, proofs: &Proofs, options: &Options) -> (Option<Arc<Inputs>>, Report) {
    if let Err(problem) = expect_course(folder) {
        return (None, Report::of([problem]));
    }
    // Problems in the settings are reported with the rest of the course.
    let language = Settings::of_course(folder, &mut Vec::new()).language;
    let (theme, of_theme) = Theme::load(folder, &language);
    let (base_url, earlier) = (options.base_url.clone(), options.preview.as_ref());
    let read_course =
        || Course::read(folder, &theme.routes(), base_url, proofs, &theme.words, earlier);
    let (_, (course, of_course)) = rayon::join(|| &*theme.assets, read_course);
    let mut report = Report::of(of_theme.into_iter().chain(of_course));
    report.lessons = course.lessons().count();
    report.scenarios = course.scenarios.len();
    report.puzzles = course.packs.iter().map(|pack| pack.puzzles.len()).sum();
    (Some(Arc::new(Inputs { course, theme, is_preview: earlier.is_some() })), report)
}

fn render(inputs: Arc<Inputs>, sink: &dyn Sink, report: &mut Report) {
    let (course, outline) = (&inputs.course, Outline::new(&inputs));
    let anchors = Anchors::wanted_by(course);
    let put = |route: &str, text: String| {
        anchors.visit(route, &text);
        sink.put(file_of(route), Content::Bytes(text.into_bytes().into()));
    };
    let put_assets = || {
        for (route, bytes) in inputs.theme.assets.files() {
            sink.put(file_of(route), Content::Bytes(bytes.clone()));
        }
    };
    let (routes, problems) = pages::render_all(&inputs, &outline, &put);
    report.add(problems.into_iter().chain(anchors.check()));
    if report.is_ok() {
        rayon::join(put_assets, || {
            indexes::files(&inputs, &outline, &routes).for_each(|(route, text)| put(route, text))
        });
        // These come last, so that an author's file takes the place of any that is made.
        for (route, path) in &course.copies {
            sink.put(file_of(route), Content::CopyOf(path.clone()));
        }
    }
    // Freeing a large course takes a while, and nothing need wait for that.
    rayon::spawn(move || drop((outline, inputs)));
}
