//! Finds an author's files, in reading order.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use outflank_words::narrow;
use walkdir::WalkDir;

use crate::problem::Problem;
use crate::text::composed;

#[derive(Debug)]
pub(crate) struct FoundFile {
    pub(crate) path: PathBuf,
    /// The path below the folder that was searched, with `/` between its parts.
    pub(crate) name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Markdown,
    Yaml,
    Pack,
    Other,
}

impl FileKind {
    pub(crate) fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("md" | "markdown") => Self::Markdown,
            Some("yaml" | "yml") => Self::Yaml,
            Some("puzzles") => Self::Pack,
            _ => Self::Other,
        }
    }
}

/// Every file under `folder`. A symbolic link may lead anywhere inside `course`, but not out of it:
/// the site would publish a file that is no part of the course.
pub(crate) fn files_under(folder: &Path, course: &Path) -> (Vec<FoundFile>, Vec<Problem>) {
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    let homes: Vec<_> =
        [folder, course].iter().filter_map(|home| home.canonicalize().ok()).collect();
    let leads_out = |link: &Path| {
        !link.canonicalize().is_ok_and(|target| homes.iter().any(|home| target.starts_with(home)))
    };
    let mut walk = WalkDir::new(folder).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                if !path.file_name().is_some_and(is_clutter) {
                    problems.push(Problem::in_file(path, format!("cannot read this: {error}")));
                }
                continue;
            }
        };
        let is_left_out = entry.depth() > 0 && is_clutter(entry.file_name());
        let is_refused = !is_left_out && entry.path_is_symlink() && leads_out(entry.path());
        if is_refused {
            let problem = Problem::in_file(entry.path(), "this link leads out of the course");
            problems.push(problem.note("Copy what it points to into the course instead."));
        }
        if (is_left_out || is_refused) && entry.file_type().is_dir() {
            walk.skip_current_dir();
        } else if !is_left_out && !is_refused && entry.file_type().is_file() {
            let below = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            match below.iter().map(OsStr::to_str).collect::<Option<Vec<_>>>() {
                Some(parts) => {
                    let name = composed(&parts.join("/")).into_owned();
                    files.push(FoundFile { name, path: entry.into_path() });
                }
                None => problems.push(Problem::in_file(entry.path(), "this name is not UTF-8")),
            }
        }
    }
    files.sort_by_cached_key(|file| (reading_order(&file.name), file.path.clone()));
    (files, problems)
}

/// What editors and file managers leave beside the files that people mean.
pub(crate) fn is_clutter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    let is_temporary = ["~", ".swp", ".tmp", ".bak", "___"].iter().any(|end| name.ends_with(end));
    let is_hidden = name.starts_with(['.', '~']) && name != ".well-known";
    let is_temporary = is_temporary || name.starts_with('#') && name.ends_with('#');
    is_temporary || is_hidden || matches!(&*name, "Thumbs.db" | "desktop.ini" | "__MACOSX")
}

/// Splits `02-corners` into its number and `corners`.
pub(crate) fn split_number(name: &str) -> (Option<u64>, &str) {
    let after_digits = name.trim_start_matches(|c: char| matches!(c, '0'..='9' | '０'..='９'));
    let rest = after_digits
        .trim_start_matches(|c: char| "-_.－＿．、。・".contains(c) || c.is_whitespace());
    match narrow(&name[..name.len() - after_digits.len()]).parse() {
        Ok(number) if rest.len() < after_digits.len() && !rest.is_empty() => (Some(number), rest),
        _ => (None, name),
    }
}

/// Numbered names first, 2 before 10; then the others by name.
fn reading_order(name: &str) -> Vec<(u64, String)> {
    name.split('/').map(|part| (split_number(part).0.unwrap_or(u64::MAX), part.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_order_as_numbers() {
        let mut names = ["b.md", "10-a/1-z.md", "2-b.md", "10-a/02-y.md", "a.md"];
        names.sort_by_key(|name| reading_order(name));
        assert_eq!(names, ["2-b.md", "10-a/1-z.md", "10-a/02-y.md", "a.md", "b.md"]);
    }

    #[test]
    fn a_number_is_a_prefix_only_before_a_separator() {
        assert_eq!(split_number("02 - Corners"), (Some(2), "Corners"));
        assert_eq!(split_number("１０．隅"), (Some(10), "隅"));
        assert_eq!(split_number("8x8"), (None, "8x8"));
        assert_eq!(split_number("404"), (None, "404"));
    }
}
