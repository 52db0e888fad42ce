use std::io::{Write, stdout};
use std::process::ExitCode;

/// Print the JSON Schema of a scenario, for editors that help while you type
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  outflank schema > scenario.schema.json")]
pub(crate) struct Args {}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        stdout().write_all(text().as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}

pub(super) fn text() -> String {
    outflank_scenario::schema() + "\n"
}
