//! The catalogue in a course's language, compiled for the build and for the pages' scripts.
//!
//! Each message comes from the last of `en`, `pt` and `pt-BR` that has it. In each, the course's own
//! `locales` come after the built-in ones.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use outflank_words::{Catalogue, english};
use outflank_words_fluent::{Entry, Language};

use super::files::Files;
use crate::course::files_under;
use crate::problem::Problem;
use crate::source::Source;
use crate::text::{count, suggestion};

/// For the terminal, whatever the course's language.
pub(crate) static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_rows(english!()));

/// How many untranslated messages a warning names.
const MAX_NAMED: usize = 10;

const NAME_ID: &str = "language-name";

#[derive(rust_embed::Embed)]
#[folder = "../locales"]
struct BuiltIn;

/// By id, the arguments that each message must be given.
pub(crate) type Signatures = foldhash::HashMap<String, BTreeSet<String>>;

/// A Fluent file's name, such as `play.ftl`, and its text.
type WordFile = (String, Source);

#[derive(Debug, Default)]
pub(super) struct Words {
    messages: BTreeMap<String, Wording>,
    /// By name, the first file of that name.
    files: BTreeMap<String, PathBuf>,
    built_in_files: BTreeSet<String>,
    pub(super) has_built_in_translation: bool,
    problems: Vec<Problem>,
}

#[derive(Debug)]
struct Wording {
    /// The name of the file that introduced it, whose module carries it.
    file: String,
    arguments: BTreeSet<String>,
    rows: Vec<Vec<String>>,
    is_built_in: bool,
    is_english: bool,
}

impl Words {
    pub(super) fn load(course: &Path, language: &str) -> Self {
        Self::load_only(course, language, |_| true)
    }

    /// Every page names every language, so this spares compiling the rest of their words.
    pub(super) fn name_of(course: &Path, language: &str) -> String {
        let words = Self::load_only(course, language, |(_, file)| file.text.contains(NAME_ID));
        let name = words.messages.get(NAME_ID);
        let name = name.filter(|name| !name.is_english || is_english(&language.to_lowercase()));
        name.and_then(|name| name.rows.first()?.get(3).cloned()).unwrap_or(language.into())
    }

    fn load_only(course: &Path, language: &str, is_wanted: fn(&WordFile) -> bool) -> Self {
        let wanted = |files: Vec<_>| Vec::from_iter(files.into_iter().filter(is_wanted));
        let mut words = Self::default();
        words.add("en", wanted(built_in("en")));
        words.messages.values_mut().for_each(|wording| wording.is_built_in = true);
        words.built_in_files = words.files.keys().cloned().collect();
        let (folders, mut translation) = (folders_in(course), None);
        for tag in tags_for(language) {
            let files = if tag == "en" { Vec::new() } else { built_in(&tag) };
            words.has_built_in_translation |= !files.is_empty();
            words.add(&tag, wanted(files));
            for (_, folder) in folders.iter().filter(|(own, _)| *own == tag) {
                let files = words.read(folder, course);
                words.add(&tag, wanted(files));
                translation = Some(folder.clone()).filter(|_| !is_english(&tag));
            }
        }
        if !is_english(&language.to_lowercase()) && words.problems.is_empty() {
            words.warn_of_gaps(&translation.unwrap_or(course.join("locales").join(language)));
        }
        words
    }

    /// Adds the module `words/NAME.ftl.js` for each file, so that a page loads only its own words.
    pub(super) fn finish(self, assets: &mut Files) -> (Catalogue, Signatures, Vec<Problem>) {
        let mut by_file = HashMap::<_, Vec<_>>::new();
        for wording in self.messages.values() {
            by_file.entry(&wording.file).or_default().extend(&wording.rows);
        }
        for (name, path) in &self.files {
            let rows = serde_json::to_string(&by_file.remove(name).unwrap_or_default());
            let module = format!("export default {};\n", rows.expect("strings always serialise"));
            assets.insert(format!("words/{name}.js"), (path.clone(), module.into_bytes().into()));
        }
        let (signatures, rows): (_, Vec<_>) = (self.messages.into_iter())
            .map(|(id, wording)| ((id, wording.arguments), wording.rows))
            .unzip();
        (Catalogue::from_rows(rows.into_iter().flatten()), signatures, self.problems)
    }

    fn read(&mut self, folder: &Path, course: &Path) -> Vec<WordFile> {
        let (found, problems) = files_under(folder, course);
        self.problems.extend(problems);
        let mut files = Vec::new();
        for file in found {
            let name = file.name.to_lowercase();
            if name.ends_with(".ftl") {
                match Source::read(&file.path) {
                    Ok(source) => files.push((name, source)),
                    Err(problem) => self.problems.push(problem),
                }
            } else if name.contains(".ftl.") {
                let message = "this file is not read, because its name does not end in .ftl";
                self.problems.push(Problem::in_file(&file.path, message).into_warning());
            }
        }
        files
    }

    /// Lays one language's files over the words so far.
    fn add(&mut self, tag: &str, files: Vec<WordFile>) {
        let (language, mut seen) = (Language::new(tag), HashMap::new());
        for (name, source) in &files {
            self.files.entry(name.clone()).or_insert_with(|| source.path.clone());
            let entries = language.compile(&source.text).unwrap_or_else(|fault| {
                self.problems.push(source.error(fault.span, fault.cause));
                Vec::new()
            });
            for entry in entries {
                let problem = match seen.insert(entry.id.clone(), name) {
                    Some(other) => {
                        let message = format!("`{}` is in {other} too; keep one", entry.id);
                        Some(source.error(entry.span, message))
                    }
                    None => self.put(entry, is_english(tag), name, source).err(),
                };
                self.problems.extend(problem);
            }
        }
    }

    fn put(
        &mut self,
        entry: Entry,
        is_english: bool,
        file: &str,
        source: &Source,
    ) -> Result<(), Problem> {
        let Entry { id, span, arguments, rows } = entry;
        let Some(wording) = self.messages.get_mut(&id) else {
            let surprise = self.built_in_files.contains(file).then(|| {
                let advice = suggestion(&id, self.messages.keys().map(String::as_str));
                let problem = source.error(span, format!("Outflank has no message `{id}`"));
                let own = "Messages for your own templates belong in a file with another name.";
                problem.note(advice.unwrap_or(own.into())).into_warning()
            });
            let wording =
                Wording { file: file.into(), arguments, rows, is_built_in: false, is_english };
            self.messages.insert(id, wording);
            return surprise.map_or(Ok(()), Err);
        };
        if !wording.is_built_in {
            wording.arguments.extend(arguments);
        } else if let Some(unknown) = arguments.difference(&wording.arguments).next() {
            let known = Vec::from_iter(wording.arguments.iter().map(|name| format!("${name}")));
            let advice = match known.is_empty() {
                true => "It is given no argument.".into(),
                false => format!("It is given {}.", known.join(", ")),
            };
            let place = source.locate(&format!("${unknown}"), span.start..source.text.len());
            return Err(source.error(place, format!("`{id}` has no `${unknown}`")).note(advice));
        }
        (wording.rows, wording.is_english) = (rows, is_english);
        Ok(())
    }

    fn warn_of_gaps(&mut self, folder: &Path) {
        // No reader sees those, and `strict: words` says so itself if it needs them.
        let is_shown = |id: &str| !id.starts_with("vocabulary-") && !id.starts_with("grammar-");
        let gaps = self.messages.iter().filter(|(id, wording)| wording.is_english && is_shown(id));
        let gaps = Vec::from_iter(gaps);
        if gaps.is_empty() {
            return;
        }
        let message = format!(
            "this translation lacks {}, so English stands in",
            count(gaps.len(), "message")
        );
        let named = gaps.iter().map(|(id, wording)| format!("`{id}`, from {}", wording.file));
        let others =
            (gaps.len() > MAX_NAMED).then(|| format!("and {} more", gaps.len() - MAX_NAMED));
        let problem = Problem::in_file(folder, message).notes(named.take(MAX_NAMED).chain(others));
        self.problems.push(problem.into_warning());
    }
}

fn built_in(tag: &str) -> Vec<WordFile> {
    let read = |path: &str| {
        let name =
            path.strip_prefix(tag)?.strip_prefix('/').filter(|name| name.ends_with(".ftl"))?;
        let text = String::from_utf8(BuiltIn::get(path)?.data.into_owned()).ok()?;
        Some((name.to_owned(), Source::new(Path::new("locales").join(path), text)))
    };
    BuiltIn::iter().filter_map(|path| read(&path)).collect()
}

/// Those that speak for this language, in lower case, the most general first.
fn tags_for(language: &str) -> Vec<String> {
    let language = format!("{}-", language.to_lowercase());
    let own = language.match_indices('-').map(|(end, _)| &language[..end]);
    ["en"].into_iter().chain(own.filter(|&tag| tag != "en")).map(str::to_owned).collect()
}

/// The course's folders of words, each after its tag.
fn folders_in(course: &Path) -> Vec<(String, PathBuf)> {
    let entries = std::fs::read_dir(course.join("locales")).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries
        .map(|entry| {
            (entry.file_name().to_string_lossy().to_lowercase().replace('_', "-"), entry.path())
        })
        .filter(|(_, path)| path.is_dir())
        .collect();
    folders.sort();
    folders
}

fn is_english(tag: &str) -> bool {
    tag.split('-').next() == Some("en")
}
