//! Training and benchmarks, behind `cargo xtask train` and `cargo xtask bench`.

mod bench;
mod train;

use clap::Parser;

/// Outflank's training and benchmarks
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    Bench(bench::Args),
    Train(train::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(args) => args.run(),
        Command::Train(args) => args.run(),
    }
}
