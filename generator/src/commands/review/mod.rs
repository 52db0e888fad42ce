//! `outflank review`. Games are read, reviewed and printed a few at a time, in the file's order.

mod files;
mod report;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use outflank_engine::reversi::Game;
use outflank_engine::reversi::record::{Names, Record, read_each};
use outflank_engine::{Color, checkers};
use outflank_review::{Analysis, Annotated};
use outflank_words::Catalogue;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::input;
use crate::console::{is_unread, stdout, tell};
use crate::terminal::LanguageArgs;

/// Where there is no progress bar, as in a log, a line tells of the work this often.
const NEXT_LINE: Duration = Duration::from_secs(10);

/// Find the mistakes that decided each game of a file, and say why
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Reads the Reversi games of any file that `replay` reads. The result is the \
page's, on any machine and any number of threads.

Examples:
  outflank review club.pgn
  outflank review club.pgn --to pgn > annotated.pgn
  outflank review club.pgn --game 3 --to scenario --out content/scenarios
  echo e6f4e3f6g5d6e7f5c5 | outflank review - --json"
)]
pub(crate) struct Args {
    /// The file, or - for standard input
    file: PathBuf,
    /// Review only these games, counted from 1
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = game_number)]
    game: Vec<usize>,
    /// List only this side's mistakes
    #[arg(long, value_enum, aliases = ["color", "colour"])]
    side: Option<Side>,
    /// Print each game annotated, in this format
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Export>,
    /// Save each annotated game as a new file in this folder
    #[arg(long, value_name = "DIR", requires = "to")]
    out: Option<PathBuf>,
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object for each mistake
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Side {
    Black,
    White,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Export {
    Pgn,
    /// With each turning point as an exercise
    Scenario,
}

fn game_number(text: &str) -> Result<usize, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|&number| number > 0)
        .ok_or("games are counted 1, 2, 3 and so on")
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let (bytes, names, total) = match self.read().context(input::name(&self.file).into_owned())
        {
            Err(error) if self.json => {
                writeln!(stdout(), "{}", serde_json::json!({ "error": format!("{error:#}") }))?;
                return Ok(ExitCode::FAILURE);
            }
            read => read?,
        };
        if matches!((self.to, &self.out), (Some(Export::Scenario), None)) && total > 1 {
            tell!("note: a scenario file holds one game; `--out DIR` saves a file for each");
        }
        let mut run = Run::new(&self, total)?;
        let (mut number, mut batch, mut outcome) = (0, Vec::new(), Ok(()));
        read_each(&bytes, &names, &mut |record| {
            number += 1;
            batch.extend((self.wants(number) && outcome.is_ok()).then_some((number, record)));
            if batch.len() >= run.pool.current_num_threads() {
                outcome = run.review(std::mem::take(&mut batch));
            }
        })?;
        let outcome = outcome.and_then(|()| run.review(batch));
        run.progress.finish_and_clear();
        outcome.map(|()| if run.has_bad_game { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn wants(&self, number: usize) -> bool {
        self.game.is_empty() || self.game.contains(&number)
    }

    /// The file, the names that go with it, and how many of its games are wanted.
    fn read(&self) -> anyhow::Result<(Vec<u8>, Names, usize)> {
        let bytes = input::read(&self.file)?;
        ensure!(
            !checkers::record::is_pdn(&bytes),
            "these are Checkers games; `review` is for Reversi"
        );
        let (names, mut count) = (input::names_beside(&self.file), 0);
        read_each(&bytes, &names, &mut |_| count += 1)?;
        if let Some(beyond) = self.game.iter().find(|&&wanted| wanted > count) {
            anyhow::bail!("there is no game {beyond}; the last is game {count}");
        }
        Ok((bytes, names, (1..=count).filter(|&number| self.wants(number)).count()))
    }
}

struct Run<'a> {
    args: &'a Args,
    words: Catalogue,
    neighbours: Vec<(String, PathBuf)>,
    pool: ThreadPool,
    progress: ProgressBar,
    last_line: Instant,
    has_printed: bool,
    has_bad_game: bool,
}

impl<'a> Run<'a> {
    fn new(args: &'a Args, total: usize) -> anyhow::Result<Self> {
        if let Some(folder) = &args.out {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot write to {}", folder.display()))?;
        }
        let pool =
            ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
        let style =
            ProgressStyle::with_template("{spinner} {bar:20} {pos} of {len} games, {eta} left")?;
        let progress = ProgressBar::new(total as u64).with_style(style);
        progress.enable_steady_tick(Duration::from_millis(200));
        Ok(Self {
            args,
            words: args.language.choose(args.out.as_deref()).1,
            neighbours: args.out.as_deref().map(files::neighbours).unwrap_or_default(),
            pool,
            progress,
            last_line: Instant::now(),
            has_printed: false,
            has_bad_game: false,
        })
    }

    fn review(&mut self, batch: Vec<(usize, Record)>) -> anyhow::Result<()> {
        let is_wasted = is_unread() && self.args.out.is_none();
        let analyse = |(_, record): &(usize, Record)| {
            (record.error().is_none() && !is_wasted).then(|| in_parallel(record.game().clone()))
        };
        let analyses: Vec<_> = self.pool.install(|| batch.par_iter().map(analyse).collect());
        for ((number, record), analysis) in batch.iter().zip(&analyses) {
            self.progress.clone().suspend(|| self.print(*number, record, analysis.as_ref()))?;
            self.progress.inc(1);
        }
        let (done, total) = (self.progress.position(), self.progress.length().unwrap_or_default());
        if self.progress.is_hidden() && done < total && self.last_line.elapsed() >= NEXT_LINE {
            tell!("Reviewed {done} of {total} games…");
            self.last_line = Instant::now();
        }
        Ok(())
    }

    fn print(
        &mut self,
        number: usize,
        record: &Record,
        analysis: Option<&Analysis>,
    ) -> anyhow::Result<()> {
        let Args { file, side, to, out, json, .. } = self.args;
        if let Some(error) = record.error() {
            self.has_bad_game = true;
            match json {
                true => writeln!(stdout(), "{}", report::error_json(number, error))?,
                false => tell!("error: {}: game {number}: {error}", input::name(file)),
            }
        }
        let Some(analysis) = analysis else { return Ok(()) };
        let side = side.map(|side| if side == Side::Black { Color::Black } else { Color::White });
        let game = Annotated { record, analysis, side };
        let (text, between, extension) = match to {
            None if *json => (report::json_lines(number, &game, &self.words)?, "", "json"),
            None => (report::text(number, &game, &self.words), "\n\n", "txt"),
            Some(Export::Pgn) => (game.to_pgn(&self.words), "\n", "pgn"),
            Some(Export::Scenario) => (game.to_scenario(&self.words).to_yaml(), "---\n", "yaml"),
        };
        let between = if std::mem::replace(&mut self.has_printed, true) { between } else { "" };
        match out {
            Some(folder) => {
                let name = files::name(number, record);
                let saved = files::save(folder, &self.neighbours, (&name, extension), &text);
                let path =
                    saved.with_context(|| format!("cannot write to {}", folder.display()))?;
                writeln!(stdout(), "{}", path.display())?;
            }
            None => write!(stdout(), "{between}{text}")?,
        }
        Ok(())
    }
}

/// Each answer comes from a fresh search, so neither their order nor the threads change anything.
fn in_parallel(game: Game) -> Analysis {
    let mut analysis = Analysis::new(game);
    while !analysis.is_done() {
        let enquiries = analysis.enquiries().into_par_iter().with_max_len(1);
        let answers: Vec<_> = enquiries.map(|enquiry| (enquiry, enquiry.answer())).collect();
        answers.into_iter().for_each(|(enquiry, answer)| analysis.hear(enquiry, answer));
    }
    analysis
}
