//! Move generation: the sequences of 12 turns from the opening position.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::measure::{Run, in_own_folder, table};

const DEPTH: &str = "12";
const LEAVES: u64 = 1_939_886_636;

#[derive(Debug, clap::Args)]
#[group(id = "perft")]
pub(super) struct Options {
    /// The Edax binary, with its `data` folder beside it
    #[arg(long, value_name = "PATH")]
    edax: Option<PathBuf>,
}

impl Options {
    pub(super) fn run(&self, outflank: &Path) -> Result<()> {
        table(&["program", "wall s", "CPU s", "M leaves a CPU s"]);
        let run = Run::of(Command::new(outflank).args(["perft", DEPTH, "--json"]))?;
        ensure!(run.json_lines()?.iter().any(|line| line["nodes"] == LEAVES), "a wrong count");
        row("Outflank", &run, LEAVES);

        let Some(edax) = &self.edax else { return Ok(()) };
        let (commands, mut typing) = std::io::pipe()?;
        writeln!(typing, "perft {DEPTH}")?;
        drop(typing);
        let run = Run::fed(in_own_folder(edax)?.args(["-n", "1"]), commands)?;
        // Edax counts every depth up to the one asked for, and gets the credit for them all.
        let total =
            run.stdout.lines().find_map(|line| line.strip_prefix("Total")?.trim().parse().ok());
        row("Edax", &run, total.context("Edax gave no total")?);
        Ok(())
    }
}

fn row(program: &str, run: &Run, leaves: u64) {
    let rate = leaves as f64 / run.cpu.unwrap_or(run.wall) / 1e6;
    println!("| {program} | {} | {rate:.0} |", run.times());
}
