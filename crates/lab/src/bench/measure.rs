//! Timing a child process, and printing the results.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// A finished process: what it printed, and the seconds that it took.
#[derive(Debug)]
pub(super) struct Run {
    pub(super) stdout: String,
    pub(super) wall: f64,
    /// On a busy machine this is the steadier figure. Only Linux reports it.
    pub(super) cpu: Option<f64>,
}

impl Run {
    pub(super) fn of(command: &mut Command) -> Result<Self> {
        Self::fed(command, Stdio::null())
    }

    pub(super) fn fed(command: &mut Command, input: impl Into<Stdio>) -> Result<Self> {
        let program = command.get_program().display().to_string();
        let (started, cpu_before) = (Instant::now(), children_cpu_seconds());
        let output = command.stdin(input).output();
        let wall = started.elapsed().as_secs_f64();
        let output = output.with_context(|| format!("could not start {program}"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{program} failed ({}): {complaint}", output.status);
        let cpu = children_cpu_seconds().zip(cpu_before).map(|(after, before)| after - before);
        Ok(Self { stdout: String::from_utf8_lossy(&output.stdout).into_owned(), wall, cpu })
    }

    /// The cells for the columns "wall s" and "CPU s".
    pub(super) fn times(&self) -> String {
        let cpu = self.cpu.map_or("-".to_owned(), |seconds| format!("{seconds:.2}"));
        format!("{:.2} | {cpu}", self.wall)
    }

    /// The output as one JSON value a line.
    pub(super) fn json_lines(&self) -> Result<Vec<serde_json::Value>> {
        let parse = |line| serde_json::from_str(line).with_context(|| format!("not JSON: {line}"));
        self.stdout.lines().map(parse).collect()
    }
}

/// Some peers look for their data files in the current folder.
pub(super) fn in_own_folder(program: &Path) -> Result<Command> {
    let program = std::path::absolute(program)?;
    let mut command = Command::new(&program);
    command.current_dir(program.parent().context("a program is a file")?);
    Ok(command)
}

fn children_cpu_seconds() -> Option<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
    user_and_system.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_PER_SECOND)).sum()
}

/// Starts a Markdown table, so that results can be pasted into the manual.
pub(super) fn table(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}
