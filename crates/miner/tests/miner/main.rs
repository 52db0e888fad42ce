//! The miner, the pack's format, and the bundled pack.

mod bundled;
mod calibration;
mod format;
mod mining;
mod plain_solver;
mod words;

use outflank_puzzles::{Pack, Puzzle};

/// The bundled pack's text, unless `OUTFLANK_PACK` names another.
fn bundled_text() -> String {
    let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/puzzles/training.puzzles");
    std::fs::read_to_string(std::env::var_os("OUTFLANK_PACK").unwrap_or(usual.into())).unwrap()
}

fn puzzles_in(text: &str) -> Vec<Puzzle> {
    let pack = Pack::read(text);
    assert_eq!(pack.faults, []);
    pack.puzzles.into_iter().map(|(puzzle, _)| puzzle).collect()
}

fn bundled() -> Vec<Puzzle> {
    puzzles_in(&bundled_text())
}

/// A pack as the first release of the format wrote it.
const SAMPLE: &str = include_str!("../../../../tests/samples/packs/version-1.puzzles");
