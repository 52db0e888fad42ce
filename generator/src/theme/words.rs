//! The catalogue in a course's language, compiled for the build and for the pages' scripts.
//!
//! Each message comes from the last of these that has it: the built-in English, then the course's
//! `locales/en`, `locales/pt` and `locales/pt-BR`.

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

#[derive(rust_embed::Embed)]
#[folder = "../locales/en"]
struct BuiltIn;

/// By id, the arguments that each message must be given.
pub(crate) type Signatures = HashMap<String, BTreeSet<String>>;

/// A Fluent file's name, such as `play.ftl`, and its text.
type WordFile = (String, Source);

#[derive(Debug, Default)]
pub(super) struct Words {
    messages: BTreeMap<String, Wording>,
    /// By name, the first file of that name.
    files: BTreeMap<String, PathBuf>,
    built_in_files: BTreeSet<String>,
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
        let mut words = Self::default();
        words.add("en", built_in());
        words.messages.values_mut().for_each(|wording| wording.is_built_in = true);
        words.built_in_files = words.files.keys().cloned().collect();
        let folders = folders_for(course, language);
        for (tag, folder) in &folders {
            let files = words.read(folder, course);
            words.add(tag, files);
        }
        let translation = folders.last().filter(|(tag, _)| !is_english(tag));
        if let Some((_, folder)) = translation.filter(|_| words.problems.is_empty()) {
            words.warn_of_gaps(folder);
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
        let gaps = Vec::from_iter(self.messages.iter().filter(|(_, wording)| wording.is_english));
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

fn built_in() -> Vec<WordFile> {
    let read = |name: &str| {
        let text = String::from_utf8_lossy(&BuiltIn::get(name)?.data).into_owned();
        Some((name.to_owned(), Source::new(Path::new("locales/en").join(name), text)))
    };
    BuiltIn::iter().filter(|name| name.ends_with(".ftl")).filter_map(|name| read(&name)).collect()
}

/// The course's folders that speak for this language, each with its tag, the most general first.
fn folders_for(course: &Path, language: &str) -> Vec<(String, PathBuf)> {
    let wanted = format!("{}-", language.to_lowercase());
    let entries = std::fs::read_dir(course.join("locales")).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries
        .map(|entry| {
            (entry.file_name().to_string_lossy().to_lowercase().replace('_', "-"), entry.path())
        })
        .filter(|(tag, path)| {
            (tag == "en" || wanted.starts_with(&format!("{tag}-"))) && path.is_dir()
        })
        .collect();
    folders.sort_by_key(|(tag, path)| (tag != "en", tag.len(), path.clone()));
    folders
}

fn is_english(tag: &str) -> bool {
    tag.split('-').next() == Some("en")
}
