use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Instant;

use outflank_engine::reversi;

/// Count the move sequences from the opening position
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  outflank perft 11")]
pub(crate) struct Args {
    /// How many turns deep to count
    #[arg(value_parser = clap::value_parser!(u32).range(0..=20))]
    depth: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let started = Instant::now();
        let nodes = reversi::perft(&reversi::Position::opening(), self.depth);
        let seconds = started.elapsed().as_secs_f64();
        if self.json {
            writeln!(stdout(), "{}", serde_json::json!({ "nodes": nodes, "seconds": seconds }))?;
        } else {
            writeln!(stdout(), "{nodes} sequences of {} turns in {seconds:.3} s", self.depth)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
