//! One binary for every target. `TARGET` in the environment picks one; see `docs/fuzzing.md`.
#![no_main]

mod authored;
mod games;
mod languages;
mod links;
mod stored;

use std::sync::LazyLock;

use outflank_words::{Catalogue, english};

type Target = fn(&[u8]);

const TARGETS: &[(&str, Target)] = &[
    ("reversi", games::reversi),
    ("checkers", games::checkers),
    ("scenario", authored::scenario),
    ("words", authored::words),
    ("pack", authored::pack),
    #[cfg(feature = "generator")]
    ("lesson", authored::lesson),
    #[cfg(feature = "generator")]
    ("translation", authored::translation),
    ("archive", stored::archive),
    ("fetched", stored::fetched),
    ("links", links::links),
];

static WORDS: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_rows(english!()));

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("TARGET").unwrap_or_default();
    let found = TARGETS.iter().find(|target| target.0 == name);
    found.expect("TARGET names a target").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
