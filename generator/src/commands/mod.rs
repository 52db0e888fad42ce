//! One module for each subcommand: its arguments, and a `run` that returns the exit code.

use std::process::ExitCode;

mod build;
mod check;
mod perft;
mod replay;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Build(build::Args),
    Check(check::Args),
    Perft(perft::Args),
    Replay(replay::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Build(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Perft(args) => args.run(),
            Self::Replay(args) => args.run(),
        }
    }
}
