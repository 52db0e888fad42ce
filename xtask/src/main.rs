//! `cargo xtask`: builds what a job needs, then runs it. It has no dependencies, so it starts at once.

mod dist;
mod tools;

use std::env;
use std::process::ExitCode;

use crate::tools::{Result, cargo, npm, npm_packages, outflank, run, wasm_target};

const USAGE: &str = "\
Usage: cargo xtask JOB [ARGUMENTS]

Jobs:
  serve   Preview the bundled course, with live reload
  build   Verify the bundled course and write site/
  check   Verify the bundled course, or the files named
  test    Run every test; `test rust` or `test browser` runs one kind, with the arguments that follow
  lint    Run rustfmt, clippy, ESLint and tsc
  bench   Run the benchmarks
  train   Train the computer player
  dist    Pack the outflank binary into target/dist";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (job, rest) = arguments.split_first().map_or(("", &[][..]), |(job, rest)| (job, rest));
    let outcome = match job {
        "build" | "serve" | "check" => outflank().and_then(|mut it| run(it.args(&arguments))),
        "bench" | "train" => outflank().and_then(|_| lab(&arguments)),
        "test" => test(rest),
        "lint" => lint(),
        "dist" => dist::pack(),
        "help" | "--help" | "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

fn lab(arguments: &[String]) -> Result {
    run(cargo().args(["run", "--release", "--package", "outflank-lab", "--"]).args(arguments))
}

fn test(arguments: &[String]) -> Result {
    match arguments.split_first() {
        Some((kind, rest)) if kind == "rust" => rust_tests(rest),
        Some((kind, rest)) if kind == "browser" => browser_tests(rest),
        Some(_) => Err("say `cargo xtask test`, `test rust` or `test browser`".into()),
        None => rust_tests(&[]).and_then(|()| install_test()).and_then(|()| browser_tests(&[])),
    }
}

fn rust_tests(arguments: &[String]) -> Result {
    wasm_target()?;
    run(cargo().args(["test", "--workspace"]).args(arguments))
}

/// `cargo install` finds the release build already done, so this costs seconds.
fn install_test() -> Result {
    outflank()?;
    rust_tests(&["--test", "cli", "--", "--ignored", "install::"].map(String::from))
}

fn browser_tests(arguments: &[String]) -> Result {
    npm_packages()?;
    let binary = outflank()?.get_program().to_owned();
    run(npm().args(["test", "--"]).args(arguments).env("OUTFLANK_BIN", binary))
}

fn lint() -> Result {
    wasm_target()?;
    npm_packages()?;
    let deny_warnings = ["--", "--deny", "warnings"];
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets"]).args(deny_warnings))?;
    let browser_modules = ["--package", "outflank-wasm-*", "--target", tools::WASM_TARGET];
    run(cargo().arg("clippy").args(browser_modules).args(deny_warnings))?;
    // tsc reads the declarations that building the browser modules leaves behind.
    outflank()?;
    run(npm().args(["run", "lint"]))
}
