//! The templates, styles, scripts and WASM inside the binary, and a course's replacements for them.
//!
//! A debug build reads the built-in files from the checkout, so changing one needs no compiling.

mod assets;
mod references;
mod words;

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use rust_embed::Embed;

pub(crate) use self::assets::Assets;
pub(crate) use self::words::ENGLISH;
use crate::course::files_under;
use crate::problem::Problem;
use crate::source::Source;

/// The folders under `templates` whose files are served as they are rather than rendered.
const ASSET_FOLDERS: [&str; 4] = ["styles/", "js/", "images/", "wasm/"];

#[derive(Embed)]
#[folder = "../templates"]
struct BuiltInTemplates;

#[derive(Embed)]
#[folder = "../widget/js"]
struct Scripts;

#[derive(Embed)]
#[folder = "$OUTFLANK_BINDINGS"]
struct Modules;

type Bytes = Cow<'static, [u8]>;

#[derive(Debug)]
pub(crate) struct Theme {
    /// By name below `templates`.
    pub(crate) templates: BTreeMap<String, Source>,
    pub(crate) assets: Assets,
    pub(crate) words: outflank_words::Catalogue,
}

impl Theme {
    pub(crate) fn load(course: &Path) -> (Self, Vec<Problem>) {
        let mut files = BTreeMap::new();
        add_embedded::<BuiltInTemplates>(&mut files, "", "templates");
        add_embedded::<Scripts>(&mut files, "js/", "widget/js");
        add_embedded::<Modules>(&mut files, "wasm/", "widget/wasm");
        let mut problems = add_replacements(&mut files, course);
        let (mut templates, mut assets) = (BTreeMap::new(), BTreeMap::new());
        for (name, (path, bytes)) in files {
            if is_asset(&name) {
                assets.insert(name, (path, bytes));
                continue;
            }
            match Source::decode(&path, bytes.into_owned()) {
                Ok(source) => drop(templates.insert(name, source)),
                Err(problem) => problems.push(problem),
            }
        }
        let words = words::compile(&mut assets, &mut problems);
        let assets = Assets::new(assets);
        (Self { templates, assets, words }, problems)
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

type Files = BTreeMap<String, (PathBuf, Bytes)>;

fn is_asset(name: &str) -> bool {
    ASSET_FOLDERS.iter().any(|folder| name.starts_with(folder))
}

fn add_embedded<Folder: Embed>(files: &mut Files, prefix: &str, origin: &str) {
    // Type declarations are for the compiler of the scripts, not for the browser.
    for name in Folder::iter().filter(|name| !name.ends_with(".d.ts")) {
        if let Some(file) = Folder::get(&name) {
            files.insert(format!("{prefix}{name}"), (Path::new(origin).join(&*name), file.data));
        }
    }
}

fn add_replacements(files: &mut Files, course: &Path) -> Vec<Problem> {
    let folder = course.join("templates");
    if !folder.is_dir() {
        return Vec::new();
    }
    let (found, mut problems) = files_under(&folder, course);
    for file in found {
        let bytes = if is_asset(&file.name) && !assets::is_code(&file.name) {
            std::fs::read(&file.path).map_err(|error| Problem::io(&file.path, "read", &error))
        } else {
            Source::read(&file.path).map(|source| source.text.into_bytes())
        };
        match bytes {
            Ok(bytes) => drop(files.insert(file.name, (file.path, bytes.into()))),
            Err(problem) => problems.push(problem),
        }
    }
    problems
}
