//! The match server under load: many matches at once, each at a move a second, on loopback. The
//! server is killed at the end, and every match is then looked for in the restarted one.

mod table;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::task::JoinSet;
use tokio::time::Instant;

use self::table::Table;
use super::measure;

const SLOWEST_P99_MS: f64 = 50.0;
const MOST_MEGABYTES: f64 = 500.0;

#[derive(Debug, clap::Args)]
#[group(id = "server")]
pub(super) struct Options {
    /// How many matches the server suite plays at once
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=5000))]
    matches: u32,
    /// For how many seconds
    #[arg(long, value_name = "N", default_value_t = 70, value_parser = clap::value_parser!(u32).range(1..=600))]
    match_seconds: u32,
}

impl Options {
    pub(super) fn run(&self, outflank: &Path) -> Result<()> {
        rlimit::increase_nofile_limit(u64::MAX)?;
        let folder = tempfile::tempdir()?;
        std::fs::create_dir(folder.path().join("site"))?;
        std::fs::write(
            folder.path().join("site/queue.json"),
            r#"{"version":1,"wait_seconds":10}"#,
        )?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;

        let host = Host::start(outflank, folder.path())?;
        let tables = runtime.block_on(self.play(&host.address))?;
        let megabytes = host.peak_megabytes();
        drop(host);
        let host = Host::start(outflank, folder.path())?;
        let lost: usize = tables
            .iter()
            .map(|table| runtime.block_on(table.lost(&host.address)))
            .sum::<Result<_>>()?;

        let mut replies: Vec<_> = tables.iter().flat_map(|table| &table.replies).collect();
        replies.sort();
        let percentile = |p: usize| replies[(replies.len() - 1) * p / 100].as_secs_f64() * 1000.0;
        let (median, p99, slowest) = (percentile(50), percentile(99), percentile(100));
        let memory = megabytes.map_or("-".to_owned(), |peak| format!("{peak:.0}"));
        measure::table(&[
            "matches",
            "moves",
            "lost",
            "median ms",
            "p99 ms",
            "slowest ms",
            "peak MB",
        ]);
        let (matches, moves) = (self.matches, replies.len());
        println!(
            "| {matches} | {moves} | {lost} | {median:.1} | {p99:.1} | {slowest:.0} | {memory} |"
        );
        ensure!(lost == 0, "acknowledged moves were lost");
        ensure!(p99 < SLOWEST_P99_MS, "the 99th percentile is over {SLOWEST_P99_MS} ms");
        ensure!(megabytes.is_none_or(|peak| peak < MOST_MEGABYTES), "over {MOST_MEGABYTES} MB");
        Ok(())
    }

    async fn play(&self, address: &str) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for _ in 0..self.matches {
            tables.push(Table::seat(address).await?);
        }
        let start = Instant::now() + Duration::from_secs(1);
        let games: JoinSet<_> = (0..)
            .zip(tables)
            .map(|(index, table)| {
                let first_move = start + Duration::from_secs(1) * index / self.matches;
                table.play(first_move, self.match_seconds, index.into())
            })
            .collect();
        games.join_all().await.into_iter().collect()
    }
}

/// Dropping it is a `kill -9`.
struct Host {
    process: Child,
    address: String,
}

impl Host {
    fn start(outflank: &Path, folder: &Path) -> Result<Self> {
        let mut command = Command::new(outflank);
        command.args(["host", "--bind", "127.0.0.1:0", "--database"]);
        command.args([folder.join("matches.db"), folder.join("site")]);
        command.stdout(Stdio::piped()).stderr(std::fs::File::create(folder.join("log"))?);
        let process =
            command.spawn().with_context(|| format!("could not start {}", outflank.display()))?;
        let mut host = Self { process, address: String::new() };
        let mut line = String::new();
        BufReader::new(host.process.stdout.take().context("no output")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the server did not start")?;
        host.address = address.trim_end().replace('/', "");
        Ok(host)
    }

    /// Only Linux reports it.
    fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
