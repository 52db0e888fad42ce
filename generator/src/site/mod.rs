//! Renders a site, handing over each file as soon as it is made.
//!
//! There is one of the `editions` for each language. The `outline` describes the course to templates, `pages` renders each page with the `helpers`,
//! and `anchors` checks the links into those pages. The files go to a [`Sink`]: memory for a
//! preview, or the `output` folder's staging area for a build.

mod anchors;
mod asset_tags;
mod book;
mod context;
mod editions;
mod extent;
mod folders;
mod fragments;
mod gallery;
mod helpers;
mod indexes;
mod inputs;
mod jobs;
mod languages;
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
pub(crate) use self::editions::check_translation;
pub(crate) use self::extent::Extent;
use self::inputs::Inputs;
use self::outline::Outline;
use self::output::Staging;
pub(crate) use self::sink::{Content, Site};
use self::sink::{Memory, Nowhere, Sink};
use crate::course::Verifications;
use crate::course::routes::file_of;
use crate::report::Report;

#[derive(Debug, Default)]
pub(crate) struct Options {
    /// What a preview keeps between builds. It is served at `/`, wherever the site is published.
    pub(crate) preview: Option<Verifications>,
    /// Takes the place of the one in the settings.
    pub(crate) base_url: Option<String>,
    /// For a check whose problems in them would not be told.
    pub(crate) skips_translations: bool,
}

/// Finds every problem that building the course in `folder` would.
pub(crate) fn check(folder: &Path, proofs: &Proofs, options: &Options) -> Report {
    let (editions, mut report) = editions::read(folder, proofs, options, Extent::Whole);
    render_each(editions, Extent::Whole, &Nowhere, &mut report);
    report
}

/// The site of the course in `folder`, unless the report has an error.
pub(crate) fn in_memory(
    folder: &Path,
    proofs: &Proofs,
    options: &Options,
    extent: Extent<'_>,
) -> (Option<Site>, Report) {
    let (editions, mut report) = editions::read(folder, proofs, options, extent);
    let Some(inputs) = editions.first() else { return (None, report) };
    let (memory, wait_seconds) = (Memory::default(), inputs.course.settings.wait_seconds);
    let words = inputs.theme.words.clone();
    render_each(editions, extent, &memory, &mut report);
    let site = Site { files: memory.into_files(), wait_seconds, words };
    (report.is_ok().then_some(site), report)
}

/// Replaces the site in `out` with that of the course in `folder`, unless the report has an error.
pub(crate) fn write(folder: &Path, out: &Path, proofs: &Proofs, options: &Options) -> Report {
    let (editions, mut report) = editions::read(folder, proofs, options, Extent::Whole);
    let open = || Staging::open(folder, out);
    match report.is_ok().then(open) {
        Some(Ok(staging)) => {
            render_each(editions, Extent::Whole, &staging, &mut report);
            if report.is_ok() {
                report.add(staging.publish().err());
            }
        }
        refusal => {
            report.add(refusal.and_then(Result::err));
            render_each(editions, Extent::Whole, &Nowhere, &mut report);
        }
    }
    report
}

/// The course's own language comes last, since its files take the place of any that are made.
fn render_each(
    editions: Vec<Arc<Inputs>>,
    extent: Extent<'_>,
    sink: &dyn Sink,
    report: &mut Report,
) {
    editions.into_iter().rev().for_each(|inputs| render(inputs, extent, sink, report));
}

fn render(inputs: Arc<Inputs>, extent: Extent<'_>, sink: &dyn Sink, report: &mut Report) {
    let (course, outline) = (&inputs.course, Outline::new(&inputs));
    let anchors = Anchors::wanted_by(course);
    let folder = languages::folder_of(course);
    let file_at = |route: &str| match route.strip_prefix("../") {
        Some(shared) => file_of(shared),
        None => file_of(&format!("{folder}{route}")),
    };
    let put = |route: &str, text: Vec<u8>| {
        anchors.visit(route, &text);
        sink.put(file_at(route), Content::Bytes(text.into()));
    };
    let put_assets = || {
        for (route, bytes) in inputs.theme.assets.files() {
            sink.put(file_at(route), Content::Bytes(bytes.clone()));
        }
    };
    let is_wanted = |route: &str| extent.has_page(&file_at(route));
    let (routes, problems) = pages::render_all(&inputs, &outline, &is_wanted, &put);
    report.add(problems.into_iter().chain(anchors.check()));
    if report.is_ok() {
        rayon::join(put_assets, || {
            // They list every page.
            if matches!(extent, Extent::Whole) {
                indexes::files(&inputs, &outline, &routes)
                    .for_each(|(route, text)| put(route, text.into()));
            }
        });
        // These come last, so that an author's file takes the place of any that is made.
        for (route, path) in course.copies.iter().filter(|_| course.edition.is_none()) {
            sink.put(file_of(route), Content::CopyOf(path.clone()));
        }
    }
    // Freeing a large course takes a while, and nothing need wait for that.
    rayon::spawn(move || drop((outline, inputs)));
}
