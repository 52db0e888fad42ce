//! Move generation: the sequences of 12 turns from the opening position.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::measure::{Run, table};

const DEPTH: &str = "12";
const LEAVES: u64 = 1_939_886_636;

#[derive(Debug, clap::Args)]
#[group(id = "perft")]
pub(super) struct Options {}

impl Options {
    pub(super) fn run(&self, outflank: &Path) -> Result<()> {
        table(&["program", "wall s", "CPU s", "M leaves/s"]);
        let run = Run::of(Command::new(outflank).args(["perft", DEPTH, "--json"]))?;
        ensure!(run.json_lines()?.iter().any(|line| line["nodes"] == LEAVES), "a wrong count");
        println!("| Outflank | {} | {:.0} |", run.times(), LEAVES as f64 / run.wall / 1e6);
        Ok(())
    }
}
