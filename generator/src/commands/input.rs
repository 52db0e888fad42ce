//! The file of games or positions that a command is given, or `-` for standard input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{Read, stdin};
use std::path::Path;

use anyhow::ensure;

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
