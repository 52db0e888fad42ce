//! Gathers the built-in templates, styles, scripts and WASM, and a course's replacements for them.
//!
//! A debug build reads the built-in files from the checkout, so changing one needs no compiling.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use outflank_openings::Book;
use rust_embed::Embed;

use super::styles;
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

pub(super) type Bytes = Cow<'static, [u8]>;

/// By name below `templates`: where each came from, and what it holds.
pub(super) type Files = BTreeMap<String, (PathBuf, Bytes)>;

/// All the files, and the names of the course's own.
pub(super) fn gather(course: &Path) -> (Files, BTreeSet<String>, Vec<Problem>) {
    let mut files = Files::new();
    add_embedded::<BuiltInTemplates>(&mut files, "", "templates");
    add_embedded::<Scripts>(&mut files, "js/", "widget/js");
    add_embedded::<Modules>(&mut files, "wasm/", "widget/wasm");
    let book = (PathBuf::from("crates/openings/data/book.txt"), Book::TEXT.as_bytes().into());
    files.insert("js/openings/book.txt".into(), book);
    let mut own = Files::new();
    let problems = add_replacements(&mut own, course);
    styles::compact(&mut files, &mut own);
    styles::join_board(&mut files, &mut own);
    let replaced = own.keys().cloned().collect();
    files.extend(own);
    (files, replaced, problems)
}

pub(super) fn is_asset(name: &str) -> bool {
    ASSET_FOLDERS.iter().any(|folder| name.starts_with(folder))
}

pub(super) fn is_code(name: &str) -> bool {
    name.ends_with(".js") || name.ends_with(".css")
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
        let bytes = if is_asset(&file.name) && !is_code(&file.name) {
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
