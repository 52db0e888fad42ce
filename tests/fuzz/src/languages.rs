//! The readers of the built-in languages.

use std::fs;
use std::sync::LazyLock;

use outflank_scenario::Reader;
use outflank_words::{Catalogue, english};
use outflank_words_fluent::Language;

static READERS: LazyLock<[(&str, Reader<'static>); 3]> =
    LazyLock::new(|| ["en", "fr", "ja"].map(|language| (language, reader_of(language))));

/// The language of a text that begins with a comment such as `# ja`.
pub fn named_in(text: &str) -> Option<(&'static str, &'static Reader<'static>)> {
    let name = text.strip_prefix("# ")?;
    let (language, reader) = READERS.iter().find(|(language, _)| name.starts_with(language))?;
    Some((language, reader))
}

fn reader_of(language: &str) -> Reader<'static> {
    let files = fs::read_dir(format!("{}/../../locales/{language}", env!("CARGO_MANIFEST_DIR")));
    let texts = files.unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let own = texts.flat_map(|text| Language::new(language).compile(&text).unwrap());
    let others = english!().map(|row| Vec::from_iter(row.map(String::from)));
    let words = Catalogue::from_rows(own.flat_map(|entry| entry.rows).chain(others));
    Reader::new(Box::leak(Box::new(words)))
}
