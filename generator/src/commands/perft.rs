use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use outflank_engine::{checkers, reversi};

use crate::console::stdout;

/// Count the move sequences from the opening position
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  outflank perft 11\n  outflank perft 11 --game checkers")]
pub(crate) struct Args {
    /// How many turns deep to count
    #[arg(value_parser = clap::value_parser!(u32).range(0..=20))]
    depth: u32,
    /// Whose rules to count by
    #[arg(long, value_enum, default_value = "reversi")]
    game: Game,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Game {
    Reversi,
    Checkers,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let started = Instant::now();
        let nodes = match self.game {
            Game::Reversi => reversi::perft(&reversi::Position::opening(), self.depth),
            Game::Checkers => checkers::perft(&checkers::Position::opening(), self.depth),
        };
        let seconds = started.elapsed().as_secs_f64();
        if self.json {
            writeln!(stdout(), "{}", serde_json::json!({ "nodes": nodes, "seconds": seconds }))?;
        } else {
            writeln!(stdout(), "{nodes} sequences of {} turns in {seconds:.3} s", self.depth)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
