//! Builds a large made-up course, beside Hugo building the same prose.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::cores::Confinement;
use super::footprint::Footprint;
use super::made_up_course::{HUGO_TRIMMED, write_for_hugo, write_for_outflank};
use super::measure::table;

#[derive(Debug, clap::Args)]
#[group(id = "site")]
pub(super) struct Options {
    /// Hugo's binary, to build the same prose
    #[arg(long, value_name = "PATH")]
    hugo: Option<PathBuf>,
    /// The sizes of course to build; Hugo builds the first
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "1000,10000")]
    lessons: Vec<usize>,
    /// How many builds of each to take the median of
    #[arg(id = "site-runs", long = "runs", value_name = "N", default_value = "5")]
    runs: NonZero<usize>,
}

impl Options {
    pub(super) fn run(&self, outflank: &Path) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let place = |name: String| folder.path().join(name);
        let courses: Vec<_> = self.lessons.iter().map(|&n| (n, place(n.to_string()))).collect();
        courses.iter().try_for_each(|(lessons, course)| write_for_outflank(course, *lessons))?;
        let peer_lessons = self.lessons[0];
        let peers = [("Hugo", ""), ("Hugo, trimmed", HUGO_TRIMMED)];
        let peers = peers.map(|(name, settings)| (name, place(name.into()), settings));
        peers
            .iter()
            .try_for_each(|(_, peer, settings)| write_for_hugo(peer, peer_lessons, settings))?;

        table(&["program", "lessons", "cores", "wall s", "CPU s", "peak MB", "site MB"]);
        for threads in [1, std::thread::available_parallelism()?.get()] {
            let _confined = Confinement::to(threads)?;
            let ours = |course: &Path| {
                let mut command = Command::new(outflank);
                command.arg("build").arg(course).env("RAYON_NUM_THREADS", threads.to_string());
                command
            };
            let builds =
                courses.iter().map(|(n, course)| Build::new("Outflank", *n, ours(course), course));
            let mut builds: Vec<_> = builds.collect();
            for (name, peer, _) in &peers {
                let Some(hugo) = &self.hugo else { break };
                let mut command = Command::new(hugo);
                command.args(["--quiet", "--destination", "site", "--source"]).arg(peer);
                command.env("GOMAXPROCS", threads.to_string());
                builds.push(Build::new(name, peer_lessons, command, peer));
            }
            // They take turns, so that a busy moment does not fall on one of them alone.
            for _ in 0..self.runs.get() {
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
        let page = self.course.join("site/chapter-0/lesson-0/index.html");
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
