//! The command line as a whole: parsing it, and turning a failure into an exit code.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use outflank_words::narrow;

use crate::commands::Command;
use crate::console::tell;

const EXAMPLES: &str = "\
Examples:
  outflank init my-course     Start a course
  outflank serve my-course    Preview it while you write
  outflank build my-course    Prove every example and write my-course/site

Exit codes: 0 for success, 1 for a problem in the input, 2 for wrong usage.";

/// Reversi lessons with live boards, where the build proves every example.
#[derive(Debug, Parser)]
#[command(name = "outflank", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The binary's `main`. It is no part of the library's API.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    // No shell on Windows expands `*.wtb`.
    match parse(wild::args_os().collect()).command.run(Cli::command) {
        Ok(code) => code,
        // The reader of a pipe has seen enough, as with `| head`.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Full-width characters are narrowed only in an argument that is refused, so that titles and paths
/// keep theirs.
fn parse(arguments: Vec<OsString>) -> Cli {
    let refusal = match Cli::try_parse_from(&arguments) {
        Ok(cli) => return cli,
        Err(refusal) => refusal,
    };
    let mended = arguments.iter().enumerate().find_map(|(index, typed)| {
        let narrowed = narrow(typed.to_str().filter(|typed| !typed.is_ascii())?);
        let mut mended = arguments.clone();
        mended[index] = narrowed.as_ref().into();
        let again = Cli::try_parse_from(&mended).err().map(|error| error.to_string());
        (again != Some(refusal.to_string())).then_some(mended)
    });
    mended.map_or_else(|| refusal.exit(), parse)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<std::io::Error>();
    io_error.is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
