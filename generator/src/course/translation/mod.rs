//! A course in another language, from the gettext files under `translations/LANGUAGE`.
//!
//! The `manuscript` lists what the author wrote, and `update` keeps the `po` files in step with it.
//! A translation is used only if the `comparison` with its source finds no change. Then each page and
//! board of the proved course is told again, as an `edition`.

mod comparison;
mod edition;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
mod manuscript;
mod po;
mod update;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use outflank_scenario::{Reader, Wording};
use rayon::prelude::*;

pub(crate) use self::edition::{Edition, Original};
pub(crate) use self::manuscript::Manuscript;
use self::manuscript::{NOTICE, Passage, context_of, has_words};
use self::po::Entry;
pub(crate) use self::update::{Tally, update};
use super::verifications::{Verdicts, recall};
use super::{MAX_PROBLEMS, files_under};
use crate::problem::Problem;
use crate::source::{Extract, Source};
use crate::text::count;

pub(crate) const FOLDER: &str = "translations";
const FORMAT: u32 = 1;
const FORMAT_FIELD: &str = "X-Outflank-Format";
/// A file has a board for most of its passages, so it is several times as large as its lesson.
const LARGEST_MB: u64 = 16;
/// How many passages a warning names.
const MAX_NAMED: usize = 10;

#[derive(Debug)]
struct PoFile {
    /// Below the language's folder.
    name: String,
    source: Arc<Source>,
    entries: Vec<Entry>,
}

/// One language's files, as they were read.
#[derive(Debug)]
pub(crate) struct Translation {
    pub(crate) language: String,
    folder: PathBuf,
    files: Vec<PoFile>,
    /// By context and source, the translations that may be used.
    accepted: HashMap<String, HashMap<String, Rendering>>,
    /// By context, how many passages have none.
    gaps: HashMap<String, usize>,
}

/// A passage in the translator's words.
#[derive(Debug)]
struct Rendering {
    text: Extract,
    file: Arc<Source>,
}

impl Rendering {
    /// An empty span is for the whole, which is pointed out by its first line.
    fn error(&self, span: Range<usize>, message: impl Into<String>) -> Problem {
        let span = if span.is_empty() { 0..self.text.text().len() } else { span };
        self.file.error(self.text.span_in_source(span), message)
    }
}

impl Translation {
    pub(crate) fn read(course: &Path, language: &str) -> (Self, Vec<Problem>) {
        let folder = folder_of(course, language);
        let (found, mut problems) =
            if folder.is_dir() { files_under(&folder, course) } else { Default::default() };
        let mut files = Vec::new();
        for file in found {
            let name = file.name.to_lowercase();
            if name.ends_with(".po") {
                let read = Source::read_up_to(&file.path, LARGEST_MB).and_then(|source| {
                    let entries = po::read(&source)?;
                    check_format(&source, &entries)?;
                    Ok(PoFile { name: file.name, source: Arc::new(source), entries })
                });
                files.extend(read.map_err(|problem| problems.push(problem)));
            } else if name.contains(".po.") {
                let message = "this file is not read, because its name does not end in .po";
                problems.push(Problem::in_file(&file.path, message).into_warning());
            }
        }
        problems.extend(repeats(&files).into_iter().take(MAX_PROBLEMS));
        let (accepted, gaps) = Default::default();
        (Self { language: language.into(), folder, files, accepted, gaps }, problems)
    }

    /// Forgets all but the files at or under this path, and returns the routes of the pages and
    /// scenarios that they need.
    pub(crate) fn narrow_to(
        &mut self,
        part: &Path,
        manuscript: &mut Manuscript,
    ) -> HashSet<String> {
        let is_inside = |file: &Path| file.canonicalize().is_ok_and(|file| file.starts_with(part));
        self.files.retain(|file| is_inside(&file.source.path));
        manuscript.files.retain(|name, _| is_inside(&self.folder.join(name)));
        let contexts = manuscript.passages().map(|(_, passage)| &passage.context);
        let routes =
            HashSet::<&str>::from_iter(contexts.filter_map(|context| context.strip_prefix('/')));
        let shown = routes.iter().filter_map(|&route| manuscript.shown.get(route)).flatten();
        shown.cloned().chain(routes.iter().map(|&route| route.to_owned())).collect()
    }

    /// Compares each translation with its source, and keeps those that agree. `readers` are for the
    /// source's language and for this one.
    pub(crate) fn accept(
        &mut self,
        manuscript: &Manuscript,
        readers: [&Reader<'_>; 2],
        earlier: Option<&Verdicts>,
    ) -> Vec<Problem> {
        let languages = [(&manuscript.language, readers[0]), (&self.language, readers[1])]
            .map(|(language, reader)| Wording { text: "", language, reader });
        let mut entries = HashMap::new();
        for file in &self.files {
            let live =
                file.entries.iter().filter(|entry| !entry.is_obsolete && entry.is_translated());
            entries.extend(live.map(|entry| ((&*entry.context, &*entry.source), (entry, file))));
        }
        let (mut offered, mut lacking) = (Vec::new(), Vec::new());
        for (name, passage) in manuscript.passages() {
            match entries.remove(&(&*passage.context, &*passage.text)) {
                Some((entry, file)) if !entry.is_fuzzy() => {
                    let (text, file) = (entry.translation.trimmed(), Arc::clone(&file.source));
                    offered.push((passage, Rendering { text, file }));
                }
                _ if passage.text == NOTICE => {}
                found => lacking.push((name, passage, found.is_some())),
            }
        }
        let unused = Vec::from_iter(entries.into_values().map(|(entry, _)| entry));
        let mut problems = Vec::from_iter(self.warn_of(&mut lacking, &unused));
        for (_, passage, _) in lacking {
            *self.gaps.entry(passage.context.clone()).or_default() += 1;
        }
        let refusals: Vec<_> = (offered.par_iter())
            .map(|(passage, rendering)| {
                let kept = earlier.map(|earlier| &earlier.faithful_passages);
                let inputs =
                    (&passage.text, passage.form, &passage.definitions, rendering.text.text());
                let refusals = || refusals(passage, rendering, languages);
                if recall(kept, inputs, || refusals().is_empty()) { Vec::new() } else { refusals() }
            })
            .collect();
        for ((passage, rendering), refusals) in offered.into_iter().zip(refusals) {
            if refusals.is_empty() {
                let accepted = self.accepted.entry(passage.context.clone()).or_default();
                accepted.insert(passage.text.clone(), rendering);
            }
            problems.extend(refusals);
        }
        problems
    }

    /// Each passage comes with its file's name, and with whether its translation is fuzzy.
    fn warn_of(
        &self,
        lacking: &mut [(&str, &Passage, bool)],
        unused: &[&Entry],
    ) -> Option<Problem> {
        for (_, passage, has_changed) in &mut *lacking {
            let near = unused.iter().filter(|entry| entry.context == passage.context);
            *has_changed |=
                update::closest(&passage.text, near.map(|entry| (&*entry.source, ()))).is_some();
        }
        lacking.sort_by_key(|&(_, _, has_changed)| !has_changed);
        let changed = lacking.iter().filter(|&&(_, _, has_changed)| has_changed).count();
        let message = format!(
            "{} shown in the source language: {} not translated, {changed} changed since translation",
            match lacking.len() {
                0 => return None,
                1 => "1 passage is".into(),
                many => count(many, "passage") + " are",
            },
            lacking.len() - changed,
        );
        let named = lacking.iter().take(MAX_NAMED).map(|(name, passage, has_changed)| {
            let state = if *has_changed { "changed" } else { "not translated" };
            let opening = passage.text.lines().next().unwrap_or_default();
            let cut = opening
                .char_indices()
                .nth(50)
                .map_or(opening.into(), |(end, _)| format!("{}…", &opening[..end]));
            format!("{name}, {state}: “{cut}”")
        });
        let others =
            (lacking.len() > MAX_NAMED).then(|| format!("and {} more", lacking.len() - MAX_NAMED));
        let advice = format!("`outflank translate {}` brings the files up to date.", self.language);
        Some(
            Problem::in_file(&self.folder, message)
                .notes(named.chain(others))
                .note(advice)
                .into_warning(),
        )
    }

    fn rendering(&self, context: &str, source: &str) -> Option<&Rendering> {
        self.accepted.get(context)?.get(source)
    }

    /// `None` if it needs a translation and has none.
    fn words(&self, context: &str, source: &str) -> Option<String> {
        let translated = self.rendering(context, source).map(|rendering| rendering.text.text());
        translated.or((!has_words(source)).then_some(source)).map(str::to_owned)
    }

    /// A title or the like, as it is if it has no translation.
    fn plain(&self, context: &str, source: &str) -> String {
        self.words(context, source).unwrap_or_else(|| source.into())
    }

    fn gaps_at(&self, route: &str) -> usize {
        self.gaps.get(&context_of(route)).copied().unwrap_or(0)
    }
}

fn refusals(passage: &Passage, rendering: &Rendering, languages: [Wording<'_>; 2]) -> Vec<Problem> {
    if passage.text == NOTICE {
        return Vec::new();
    }
    let changes = comparison::changes(passage, rendering.text.text(), languages);
    let refuse = |change: comparison::Change| {
        let source = format!("The source is: {}", passage.text);
        rendering.error(change.span, change.message).note(source).notes(change.notes)
    };
    changes.into_iter().take(MAX_NAMED).map(refuse).collect()
}

/// Tools spell `pt-BR` as `pt_BR`, and some disks ignore case.
fn folder_of(course: &Path, language: &str) -> PathBuf {
    let folders = std::fs::read_dir(course.join(FOLDER)).into_iter().flatten().flatten();
    let is_meant = |name: &str| name.replace('_', "-").eq_ignore_ascii_case(language);
    let meant = folders.filter(|folder| is_meant(&folder.file_name().to_string_lossy()));
    meant.map(|folder| folder.path()).min().unwrap_or_else(|| course.join(FOLDER).join(language))
}

fn check_format(source: &Source, entries: &[Entry]) -> Result<(), Problem> {
    let header = entries.iter().find(|entry| entry.is_header());
    match header.and_then(|header| header.field(FORMAT_FIELD)) {
        Some(format) if format != FORMAT.to_string() => Err(source.error(
            source.locate(FORMAT_FIELD, 0..source.text.len()),
            format!("this file has format {format}, but this outflank reads format {FORMAT}; upgrade outflank"),
        )),
        _ => Ok(()),
    }
}

/// Two translations of one passage, as in a file and its copy.
fn repeats(files: &[PoFile]) -> Vec<Problem> {
    let (mut seen, mut problems) = (HashMap::new(), Vec::new());
    for file in files {
        let live = file.entries.iter().filter(|entry| !entry.is_obsolete && !entry.is_header());
        for entry in live.filter(|entry| entry.is_translated()) {
            let (first_file, first) =
                *seen.entry((&entry.context, &entry.source)).or_insert((file, entry));
            if first.translation.text() != entry.translation.text() {
                let line = first_file.source.line_at(first.span.start).0;
                let message =
                    format!("this passage has another translation at {}:{line}", first_file.name);
                problems.push(
                    file.source.error(entry.span.clone(), message).note("Keep one of the two."),
                );
            }
        }
    }
    problems
}
