//! The command line as a whole: parsing it, and turning a failure into an exit code.

use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::Parser;
use indicatif::ProgressBar;

use crate::commands::Command;

const EXAMPLES: &str = "\
Examples:
  outflank init my-course     Start a course
  outflank serve my-course    Preview it while you write
  outflank build my-course    Prove every example and write my-course/site

Exit codes: 0 for success, 1 for a problem in the input, 2 for wrong usage.";

/// Reversi lessons with live boards, where the build proves every example.
#[derive(Debug, Parser)]
#[command(name = "outflank", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The binary's `main`. It is no part of the library's API.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(code) => code,
        // The reader of a pipe has seen enough, as with `| head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// On a terminal, shows that `work` is going on once it has taken long enough to wonder.
pub(crate) fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    const TICK: Duration = Duration::from_millis(250);
    let (done, is_done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner();
            while is_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(format!(
                    "Proving the examples… {} s",
                    spinner.elapsed().as_secs()
                ));
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _done_when_dropped = done;
        work()
    })
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<std::io::Error>();
    io_error.is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
