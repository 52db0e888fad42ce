//! What could be used in the last release still works. `tests/released` is the record of it.

mod commands;
mod sites;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each line is one thing that a user may rely on.
type Offer = BTreeSet<String>;

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/released").join(name)
}

/// More may be offered than was released, but nothing less.
#[track_caller]
fn assert_kept(record: &str, offer: &Offer) {
    if env::var_os("OUTFLANK_RECORD_PROMISES").is_some() {
        let lines: String = offer.iter().map(|line| format!("{line}\n")).collect();
        fs::write(released(record), lines).unwrap();
    }
    let promised = fs::read_to_string(released(record)).unwrap();
    assert!(!promised.is_empty(), "{record} is empty");
    let broken: Vec<_> = promised.lines().filter(|line| !offer.contains(*line)).collect();
    assert!(broken.is_empty(), "these lines of {record} no longer hold:\n{}", broken.join("\n"));
}

/// The compiler is the test: this uses every public item with the types that it was released with.
#[allow(unused, irrefutable_let_patterns, clippy::all)]
fn the_rust_api_is_kept() {
    include!("../../../../tests/released/api/outflank.rs");
    include!("../../../../tests/released/api/outflank_engine.rs");
}
