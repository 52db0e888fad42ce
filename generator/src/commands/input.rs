//! The file of games or positions that a command is given, or `-` for standard input; and the
//! moves that it is given as arguments.

use std::borrow::Cow;
use std::fs::File;
use std::io::{Read, stdin};
use std::path::Path;

use anyhow::ensure;
use outflank_engine::reversi::Game;
use outflank_engine::reversi::record::{self, Names};

use crate::console::tell;

/// A file is held whole, and up to three times over while it is decoded.
const LARGEST_MB: u64 = 500;

pub(super) fn is_stdin(file: &Path) -> bool {
    file == Path::new("-")
}

pub(super) fn name(file: &Path) -> Cow<'_, str> {
    if is_stdin(file) { "standard input".into() } else { file.to_string_lossy() }
}

pub(super) fn read(file: &Path) -> anyhow::Result<Vec<u8>> {
    let largest = LARGEST_MB * 1_000_000;
    let refusal = format!("it is larger than {LARGEST_MB} MB; split it");
    let (source, length): (Box<dyn Read>, _) = if is_stdin(file) {
        (Box::new(stdin()), 0)
    } else {
        let file = File::open(file)?;
        let length = file.metadata()?.len();
        (Box::new(file), length)
    };
    ensure!(length <= largest, refusal);
    let mut bytes = Vec::with_capacity(length as usize);
    source.take(largest + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= largest, refusal);
    Ok(bytes)
}

/// Plain moves, or one game as a file would have it: with dashes, a score or tags, or as a link.
pub(super) fn moves(arguments: &[String]) -> anyhow::Result<Game> {
    let text = arguments.join(" ");
    let as_file = || {
        let file = record::read(text.as_bytes()).ok()?;
        let [record] = file.records() else { return None };
        // A file may have words beside its moves, but here they are more likely a slip.
        let notes = record.notes();
        let has_words = notes.comments().next().is_some() || notes.tag("Opening").is_some();
        (record.error().is_none() && !has_words).then(|| record.game().clone())
    };
    Ok(text.parse().or_else(|error| as_file().ok_or(error))?)
}

/// The names from `WTHOR.JOU` and `WTHOR.TRN`, in either case, in the file's folder.
pub(super) fn names_beside(file: &Path) -> Names {
    let mut names = Names::default();
    let folder = file.parent().filter(|_| !is_stdin(file));
    let entries = folder.and_then(|folder| Path::new(".").join(folder).read_dir().ok());
    for entry in entries.into_iter().flatten().flatten() {
        if ["wthor.jou", "wthor.trn"]
            .iter()
            .any(|name| entry.file_name().eq_ignore_ascii_case(name))
        {
            let bytes = std::fs::read(entry.path()).map_err(anyhow::Error::from);
            if let Err(error) = bytes.and_then(|bytes| Ok(names.add(&bytes)?)) {
                tell!("warning: {}: {error}", entry.path().display());
            }
        }
    }
    names
}
