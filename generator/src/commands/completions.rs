use std::io::Write;
use std::process::ExitCode;

use clap_complete::Shell;

use crate::console::stdout;

const EXAMPLES: &str = "\
Examples:
  outflank completions bash > ~/.local/share/bash-completion/completions/outflank
  outflank completions zsh > ~/.zfunc/_outflank
  outflank completions fish > ~/.config/fish/completions/outflank.fish";

/// Print a script that lets your shell complete these commands
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell that you use
    shell: Shell,
}

impl Args {
    pub(crate) fn run(self, mut interface: clap::Command) -> anyhow::Result<ExitCode> {
        // Written to memory first, since the generator panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut interface, "outflank", &mut script);
        stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}
