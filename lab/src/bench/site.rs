//! Builds a large made-up course, beside Hugo building the same prose.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::footprint::Footprint;
use super::made_up_course::{write_for_hugo, write_for_outflank};
use super::measure::table;

const LESSONS: usize = 1_000;
const RUNS: usize = 5;

#[derive(Debug, clap::Args)]
#[group(id = "site")]
pub(super) struct Options {
    /// Hugo's binary, to build the same prose
    #[arg(long, value_name = "PATH")]
    hugo: Option<PathBuf>,
}

impl Options {
    pub(super) fn run(&self, outflank: &Path) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let [small, large, peer] = ["small", "large", "hugo"].map(|name| folder.path().join(name));
        write_for_outflank(&small, LESSONS)?;
        write_for_outflank(&large, 10 * LESSONS)?;
        write_for_hugo(&peer, LESSONS)?;

        table(&["program", "lessons", "threads", "wall s", "CPU s", "peak MB", "site MB"]);
        for threads in [1, std::thread::available_parallelism()?.get()] {
            let ours = |course: &Path| {
                let mut command = Command::new(outflank);
                command.arg("build").arg(course).env("RAYON_NUM_THREADS", threads.to_string());
                command
            };
            let mut builds = vec![
                Build::new("Outflank", LESSONS, ours(&small), &small),
                Build::new("Outflank", 10 * LESSONS, ours(&large), &large),
            ];
            if let Some(hugo) = &self.hugo {
                let mut command = Command::new(hugo);
                command.args(["--quiet", "--destination", "site", "--source"]).arg(&peer);
                command.env("GOMAXPROCS", threads.to_string());
                builds.push(Build::new("Hugo", LESSONS, command, &peer));
            }
            // They take turns, so that a busy moment does not fall on one of them alone.
            for _ in 0..RUNS {
                builds.iter_mut().try_for_each(Build::run_cold)?;
            }
            for Build { program, lessons, course, runs, .. } in builds {
                let megabytes = bytes_under(&course.join("site"))? as f64 / 1e6;
                let median = Footprint::median(&runs);
                println!("| {program} | {lessons} | {threads} | {median} | {megabytes:.1} |");
            }
        }
        Ok(())
    }
}

struct Build<'a> {
    program: &'static str,
    lessons: usize,
    command: Command,
    course: &'a Path,
    runs: Vec<Footprint>,
}

impl<'a> Build<'a> {
    fn new(program: &'static str, lessons: usize, command: Command, course: &'a Path) -> Self {
        Self { program, lessons, command, course, runs: Vec::new() }
    }

    fn run_cold(&mut self) -> Result<()> {
        for made in ["site", ".outflank"].map(|name| self.course.join(name)) {
            if made.exists() {
                fs::remove_dir_all(made)?;
            }
        }
        self.runs.push(Footprint::of(&mut self.command)?);
        let page = self.course.join("site/chapter-0/lesson-1/index.html");
        ensure!(page.exists(), "{} wrote no lessons", self.program);
        Ok(())
    }
}

fn bytes_under(folder: &Path) -> Result<u64> {
    walkdir::WalkDir::new(folder).into_iter().try_fold(0, |bytes, entry| {
        let metadata = entry?.metadata()?;
        Ok(bytes + if metadata.is_file() { metadata.len() } else { 0 })
    })
}
