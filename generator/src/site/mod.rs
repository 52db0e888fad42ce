//! Renders a whole site in memory.
//!
//! The `outline` describes the course to templates, `pages` renders each page with the `helpers`,
//! `anchors` checks the links into those pages, and `output` writes the result.

mod anchors;
mod glossary;
mod helpers;
mod indexes;
mod outline;
mod output;
mod pages;
mod worksheet;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use outflank_scenario::Proofs;

pub(crate) use self::output::write;
use crate::course::routes::file_of;
use crate::course::{Course, expect_course};
use crate::report::Report;
use crate::theme::Theme;

/// Every file of a site, by its path below the root.
#[derive(Debug, Default)]
pub(crate) struct Site {
    pub(crate) files: BTreeMap<String, Content>,
    /// The wait that its pages promise, for the queue to keep.
    pub(crate) wait_seconds: u32,
}

#[derive(Debug)]
pub(crate) enum Content {
    Bytes(Cow<'static, [u8]>),
    /// An author's file, which may be large and so stays on disk.
    CopyOf(PathBuf),
}

#[derive(Debug, Default)]
pub(crate) struct Options {
    /// A preview is served at `/`, wherever the site is published.
    pub(crate) is_preview: bool,
    /// Takes the place of the one in the settings.
    pub(crate) base_url: Option<String>,
}

/// What every page is made from. Template helpers keep a share of it.
#[derive(Debug)]
struct Inputs {
    course: Course,
    theme: Theme,
    is_preview: bool,
}

/// The site of the course in `folder`, unless the report has an error.
pub(crate) fn render(folder: &Path, proofs: &Proofs, options: &Options) -> (Option<Site>, Report) {
    if let Err(problem) = expect_course(folder) {
        return (None, Report::of([problem]));
    }
    let (theme, of_theme) = Theme::load(folder);
    let base_url = options.base_url.clone();
    let (course, of_course) = Course::read(folder, &theme.routes(), base_url, proofs);
    let mut report = Report::of(of_theme.into_iter().chain(of_course));
    report.lessons = course.lessons().count();
    report.scenarios = course.scenarios.len();
    let inputs = Arc::new(Inputs { course, theme, is_preview: options.is_preview });

    let outline = outline::Outline::new(&inputs);
    let (mut texts, of_pages) = pages::render_all(&inputs, &outline);
    report.add(of_pages.into_iter().chain(anchors::check(&inputs.course, &texts)));
    if !report.is_ok() {
        return (None, report);
    }
    indexes::add(&inputs.course, &mut texts);
    let texts = texts.into_iter().map(|(route, text)| (route, Cow::from(text.into_bytes())));
    let assets = inputs.theme.assets.files().map(|(route, bytes)| (route.into(), bytes.clone()));
    let made = texts.chain(assets).map(|(route, bytes)| (file_of(&route), Content::Bytes(bytes)));
    let copies = inputs.course.copies.iter();
    let copies = copies.map(|(route, path)| (file_of(route), Content::CopyOf(path.clone())));
    let wait_seconds = inputs.course.settings.wait_seconds;
    (Some(Site { files: made.chain(copies).collect(), wait_seconds }), report)
}
