//! Reads `locales/en` while the code compiles. Use these through `outflank-words`.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;
use std::{env, fs};

use outflank_words_fluent::{Entry, Language};
use proc_macro::TokenStream;

struct File {
    path: PathBuf,
    changed: SystemTime,
    entries: Vec<Entry>,
}

/// A crate says hundreds of things, and an editor's language server outlives many changes.
static FILES: Mutex<Vec<File>> = Mutex::new(Vec::new());

/// Takes a message's id and the names of the arguments given, and fails unless English has that
/// message and wants no other argument.
#[proc_macro]
pub fn check_message(input: TokenStream) -> TokenStream {
    expand(input, |words, files| {
        let (id, given) = words.split_first().ok_or("a message needs an id")?;
        let holders = files
            .iter()
            .filter_map(|file| Some((file, file.entries.iter().find(|entry| entry.id == *id)?)));
        let [(file, entry)] = holders.collect::<Vec<_>>()[..] else {
            return Err(format!("`{id}` must stand in exactly one file of locales/en"));
        };
        match entry.arguments.iter().find(|name| !given.contains(&name.as_str())) {
            Some(name) => Err(format!("`{id}` needs the argument `{name}`")),
            None => Ok(file.dependency()),
        }
    })
}

/// The rows of the English files named, as in `english!("common" "board")`, or else of them all.
#[proc_macro]
pub fn english(input: TokenStream) -> TokenStream {
    expand(input, |names, files| {
        let is_named = |file: &File, name: &str| file.path.file_stem() == Some(name.as_ref());
        if let Some(name) = names.iter().find(|name| !files.iter().any(|file| is_named(file, name)))
        {
            return Err(format!("locales/en has no {name}.ftl"));
        }
        let wanted =
            |file: &&File| names.is_empty() || names.iter().any(|name| is_named(file, name));
        let files = files.iter().filter(wanted);
        let dependencies: String = files.clone().map(File::dependency).collect();
        let rows = files.flat_map(|file| &file.entries).flat_map(|entry| &entry.rows);
        let rows: String = rows.map(|row| format!("&{row:?},")).collect();
        Ok(format!(
            "{{ {dependencies} static ROWS: &[&[&str]] = &[{rows}]; \
             ROWS.iter().map(|row| row.iter().copied()) }}"
        ))
    })
}

fn expand(
    input: TokenStream,
    write: impl FnOnce(&[&str], &[File]) -> Result<String, String>,
) -> TokenStream {
    let input = input.to_string().replace('"', " ");
    let mut files = FILES.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    refresh(&mut files)
        .map_err(|error| error.to_string())
        .and_then(|()| write(&input.split_whitespace().collect::<Vec<_>>(), &files))
        .unwrap_or_else(|cause| format!("compile_error!{{ {cause:?} }}"))
        .parse()
        .expect("this is Rust")
}

fn refresh(files: &mut Vec<File>) -> Result<(), Box<dyn std::error::Error>> {
    let package = env::var("CARGO_MANIFEST_DIR")?;
    let mut folders = Path::new(&package).ancestors().map(|folder| folder.join("locales/en"));
    let folder = folders.find(|folder| folder.is_dir()).ok_or("there is no locales/en")?;
    let mut known = std::mem::take(files);
    for item in fs::read_dir(folder)? {
        let path = item?.path();
        if path.extension() != Some("ftl".as_ref()) {
            continue;
        }
        let changed = path.metadata()?.modified()?;
        files.push(
            match known.iter().position(|file| file.path == path && file.changed == changed) {
                Some(index) => known.swap_remove(index),
                None => {
                    let text = fs::read_to_string(&path)?;
                    let entries = Language::new("en").compile(&text).map_err(|fault| {
                        let line = text[..fault.span.start].matches('\n').count() + 1;
                        format!("{}:{line}: {}", path.display(), fault.cause)
                    })?;
                    File { path, changed, entries }
                }
            },
        );
    }
    files.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(())
}

impl File {
    /// Makes Cargo compile the crate again when this file changes.
    fn dependency(&self) -> String {
        format!("const _: &[u8] = include_bytes!({:?});", self.path)
    }
}
