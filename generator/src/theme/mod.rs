//! The templates, assets and words inside the binary, and a course's replacements for them.

mod assets;
mod files;
mod references;
mod styles;
mod words;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use outflank_words::Catalogue;

pub(crate) use self::assets::Assets;
use self::files::is_asset;
pub(crate) use self::words::ENGLISH;
use self::words::{Signatures, Words};
use crate::problem::Problem;
use crate::source::Source;

#[derive(Debug)]
pub(crate) struct Theme {
    /// By name below `templates`.
    pub(crate) templates: BTreeMap<String, Source>,
    replaced: BTreeSet<String>,
    /// Hashing them can go on beside other work.
    pub(crate) assets: LazyLock<Assets, Box<dyn FnOnce() -> Assets + Send>>,
    pub(crate) words: Catalogue,
    pub(crate) signatures: Signatures,
    /// Whether its words are a built-in translation, which no native speaker has reviewed.
    pub(crate) is_unreviewed: bool,
}

impl Theme {
    pub(crate) fn load(course: &Path, language: &str) -> (Self, Vec<Problem>) {
        Self::with_assets_in("assets/", course, language)
    }

    /// Every language's assets are in one folder, so that they share whatever holds no words.
    pub(crate) fn for_translation(course: &Path, language: &str) -> (Self, Vec<Problem>) {
        Self::with_assets_in("../assets/", course, language)
    }

    /// The catalogue alone. Its faults are for `check` to tell.
    pub(crate) fn words(course: &Path, language: &str) -> Catalogue {
        Words::load(course, language).finish(&mut BTreeMap::new()).0
    }

    /// What the language calls itself, or else its tag.
    pub(crate) fn language_name(course: &Path, language: &str) -> String {
        Words::name_of(course, language)
    }

    fn with_assets_in(folder: &'static str, course: &Path, language: &str) -> (Self, Vec<Problem>) {
        let (files, replaced, mut problems) = files::gather(course);
        let (mut templates, mut assets) = (BTreeMap::new(), BTreeMap::new());
        for (name, (path, bytes)) in files {
            if is_asset(&name) {
                assets.insert(name, (path, bytes));
                continue;
            }
            match Source::decode(&path, &bytes) {
                Ok(source) => drop(templates.insert(name, source)),
                Err(problem) => problems.push(problem),
            }
        }
        let words = Words::load(course, language);
        let is_unreviewed = words.has_built_in_translation;
        let (words, signatures, of_words) = words.finish(&mut assets);
        problems.extend(of_words);
        let assets = LazyLock::new(Box::new(|| Assets::new(assets, folder)) as _);
        (Self { templates, replaced, assets, words, signatures, is_unreviewed }, problems)
    }

    /// Whether this template is the course's own.
    pub(crate) fn is_replaced(&self, name: &str) -> bool {
        self.replaced.contains(name)
    }

    /// Each template under `pages/`, as its route and its name.
    pub(crate) fn pages(&self) -> impl Iterator<Item = (String, &str)> {
        self.templates.keys().filter_map(|name| {
            let file = name.strip_prefix("pages/")?;
            let route = match file.strip_suffix(".html") {
                None | Some("404") => file.to_owned(),
                Some(page) if page == "index" || page.ends_with("/index") => {
                    page.trim_end_matches("index").to_owned()
                }
                Some(page) => format!("{page}/"),
            };
            Some((route, name.as_str()))
        })
    }

    pub(crate) fn routes(&self) -> HashSet<String> {
        self.pages().map(|(route, _)| route).collect()
    }
}
