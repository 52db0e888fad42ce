//! The time and memory that one process took, as the system accounts for them.

use std::fmt;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// `Display` gives the cells for the columns "wall s", "CPU s" and "peak MB".
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    wall: f64,
    cpu: f64,
    megabytes: f64,
}

impl Footprint {
    pub(super) fn of(command: &mut Command) -> Result<Self> {
        let program = command.get_program().display().to_string();
        let started = Instant::now();
        let child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("could not start {program}"))?;
        let mut complaint = String::new();
        child.stderr.take().context("no standard error")?.read_to_string(&mut complaint)?;
        let ended = child.wait4()?;
        let wall = started.elapsed().as_secs_f64();
        ensure!(ended.status.success(), "{program} failed ({}): {complaint}", ended.status);
        let cpu = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        Ok(Self { wall, cpu, megabytes: ended.rusage.maxrss as f64 / 1e6 })
    }

    /// The median of each figure.
    pub(super) fn median(runs: &[Self]) -> Self {
        let of = |figure: fn(&Self) -> f64| {
            let mut figures: Vec<_> = runs.iter().map(figure).collect();
            figures.sort_by(f64::total_cmp);
            figures[figures.len() / 2]
        };
        Self {
            wall: of(|run| run.wall),
            cpu: of(|run| run.cpu),
            megabytes: of(|run| run.megabytes),
        }
    }
}

impl fmt::Display for Footprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} | {:.2} | {:.0}", self.wall, self.cpu, self.megabytes)
    }
}
