//! One module for each subcommand: its arguments, and a `run` that returns the exit code.

use std::process::ExitCode;

mod perft;
mod replay;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Perft(perft::Args),
    Replay(replay::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Perft(args) => args.run(),
            Self::Replay(args) => args.run(),
        }
    }
}
