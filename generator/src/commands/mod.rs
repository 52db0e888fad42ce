//! One module for each subcommand: its arguments, and a `run` that returns the exit code.

use std::process::ExitCode;

mod analyze;
mod build;
mod check;
mod find;
mod perft;
mod replay;
mod solve;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Analyze(analyze::Args),
    Build(build::Args),
    Check(check::Args),
    Find(Box<find::Args>),
    Perft(perft::Args),
    Replay(replay::Args),
    Solve(solve::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Analyze(args) => args.run(),
            Self::Build(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Find(args) => args.run(),
            Self::Perft(args) => args.run(),
            Self::Replay(args) => args.run(),
            Self::Solve(args) => args.run(),
        }
    }
}
