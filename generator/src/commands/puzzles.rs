use std::fs;
use std::io::{ErrorKind, Write};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use outflank_engine::checkers;
use outflank_engine::reversi::{Position, record};
use outflank_miner::{Games, Headway, KeptGame, mine};
use outflank_puzzles::{Pack, Puzzle};

use super::input;
use crate::console::{stdout, tell};
use crate::course::{
    MOST_IN_A_BOOK, SAMPLE_IN_A_BOOK, book_route, expect_course, pack_files, read_pack_file,
};
use crate::progress::meanwhile;
use crate::text::{count, slug, title_from_name};

const EXAMPLES: &str = "\
The pack goes into content/puzzles. The next build proves it, adds it to the site's puzzles, and
makes a graded book of it at puzzles/NAME/, which prints with its answers at the back.

Examples:
  outflank puzzles
  outflank puzzles --games club.pgn --title 'From our own games'
  outflank puzzles my-course --name homework --count 12 --seed 7";

/// Where there is no progress bar, as in a log, a line is written this often.
const LINE_EVERY: Duration = Duration::from_secs(10);

/// Mine games for a pack of rated puzzles, and a book to print
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The course: the folder that holds `content`
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Mine the games of this file, or - for standard input, instead of self-play
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// How many puzzles, up to 5000
    #[arg(short = 'n', long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    /// The pack's file name and address [default: from the title, the file of games, or "book"]
    #[arg(long, value_name = "NAME", value_parser = name)]
    name: Option<String>,
    /// The book's title [default: from the name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The same seed gives the same pack
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The pack is the same on any number [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
    /// Replace the pack of this name, if there is one
    #[arg(long)]
    replace: bool,
}

fn name(text: &str) -> Result<String, &'static str> {
    const LONGEST: usize = 60;
    let name = slug(&String::from_iter(text.chars().take(LONGEST)));
    if name.is_empty() { Err("a name needs a letter or a digit") } else { Ok(name) }
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        expect_course(&self.dir).map_err(|problem| {
            let advice = "Name the folder that holds `content`, or start one with `outflank init`.";
            anyhow!("{}: {}. {advice}", self.dir.display(), problem.message())
        })?;
        let (name, title) = self.name_and_title();
        let (same, others): (Vec<_>, Vec<_>) =
            pack_files(&self.dir).into_iter().partition(|pack| pack.name == name);
        let usual = self.dir.join("content").join("puzzles").join(format!("{name}.puzzles"));
        let path = same.first().map_or(usual, |pack| pack.path.clone());
        let path = path.strip_prefix(".").unwrap_or(&path);
        ensure!(self.replace || same.is_empty(), exists(path));
        let games = match &self.games {
            Some(file) => {
                let games = read_games(file).with_context(|| input::name(file).into_owned())?;
                Games::shuffled(games, self.seed)
            }
            None => Games::SelfPlay { seed: self.seed },
        };
        let unwritable = || format!("cannot write {}", path.display());
        // Before the work, so that none is lost to a folder that cannot be written.
        drop(tempfile::tempfile_in(self.dir.join("content")).with_context(unwritable)?);
        let known = Vec::from_iter(others.iter().flat_map(|pack| positions_in(&pack.path)));
        let (puzzles, searched) = self.search(&games, &known)?;
        ensure!(
            !puzzles.is_empty(),
            "found no new puzzle in {}. They come from close games, from move 15 on.",
            count(searched, "game")
        );
        let text = Pack::write(&title, &self.remark(), &puzzles);
        save(path, &text, self.replace).with_context(unwritable)?;
        writeln!(stdout(), "{}", path.display())?;
        self.report(&puzzles, searched, &name);
        Ok(ExitCode::SUCCESS)
    }

    fn name_and_title(&self) -> (String, String) {
        let title = self.title.as_deref().map(str::trim).filter(|title| !title.is_empty());
        let file = self.games.as_deref().and_then(Path::file_stem).and_then(|stem| stem.to_str());
        let made = [title, file].into_iter().flatten().find_map(|text| name(text).ok());
        let name = self.name.clone().or(made).unwrap_or_else(|| "book".into());
        let title = title.map_or_else(|| title_from_name(&name), str::to_owned);
        (name, title)
    }

    fn remark(&self) -> String {
        let file = self.games.as_deref().and_then(Path::file_name);
        let games = file.map(|name| format!(" --games {}", name.display())).unwrap_or_default();
        format!("Mined by `outflank puzzles{games} --count {} --seed {}`.", self.count, self.seed)
    }

    /// The puzzles, and how many games were searched.
    fn search(&self, games: &Games, known: &[Position]) -> anyhow::Result<(Vec<Puzzle>, usize)> {
        let threads = self.threads.map_or(0, |threads| threads.get().into());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar}")?;
        let bar = ProgressBar::new(self.count.into()).with_style(style);
        let (headway, mut last_line) = (Headway::default(), Instant::now());
        let work = || pool.install(|| mine(games, self.count.into(), known, &headway));
        let puzzles = meanwhile(work, || {
            let (found, searched) = (headway.puzzles.load(Relaxed), headway.games.load(Relaxed));
            let words = format!("{found} of {} found in {}…", self.count, count(searched, "game"));
            if !bar.is_hidden() {
                bar.set_position(found as u64);
                bar.set_message(words);
            } else if last_line.elapsed() >= LINE_EVERY {
                last_line = Instant::now();
                tell!("{words}");
            }
        });
        bar.finish_and_clear();
        Ok((puzzles, headway.games.into_inner()))
    }

    fn report(&self, puzzles: &[Puzzle], searched: usize, name: &str) {
        let endgames = puzzles.iter().filter(|puzzle| puzzle.is_proved()).count();
        tell!(
            "Found {} in {}: {} and {} from the middle game, rated {} to {}.",
            count(puzzles.len(), "puzzle"),
            count(searched, "game"),
            count(endgames, "endgame"),
            puzzles.len() - endgames,
            puzzles[0].rating,
            puzzles[puzzles.len() - 1].rating,
        );
        if puzzles.len() < self.count.into() {
            tell!("warning: you asked for {}, but these games hold no more.", self.count);
        }
        let book = match puzzles.len() {
            ..=MOST_IN_A_BOOK => "the book".to_owned(),
            _ => format!("a book of {SAMPLE_IN_A_BOOK} of them"),
        };
        tell!("`outflank serve` shows {book} at /{}, ready to print.", book_route(name));
    }
}

fn exists(path: &Path) -> String {
    format!("{} exists. Choose another --name, or add --replace.", path.display())
}

/// A damaged pack is for the build to report.
fn positions_in(path: &Path) -> Vec<Position> {
    let text = read_pack_file(path).map(|source| source.text).unwrap_or_default();
    Pack::read(&text).puzzles.into_iter().map(|(puzzle, _)| puzzle.position).collect()
}

/// In one step, so that a preview never reads half a pack.
fn save(path: &Path, text: &str, replace: bool) -> anyhow::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    fs::write(&draft, text)?;
    let draft = tempfile::TempPath::try_from_path(draft)?;
    match if replace { draft.persist(path) } else { draft.persist_noclobber(path) } {
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {
            Err(anyhow!(exists(path)))
        }
        saved => Ok(saved?),
    }
}

fn read_games(file: &Path) -> anyhow::Result<Vec<KeptGame>> {
    let (bytes, mut games) = (input::read(file)?, Vec::new());
    ensure!(!checkers::record::is_pdn(&bytes), "these are Checkers games; puzzles are of Reversi");
    record::read_each(&bytes, &input::names_beside(file), &mut |record| {
        games.push(KeptGame::from(&record));
        if let Some(error) = record.error() {
            let (file, number) = (input::name(file), games.len());
            tell!("warning: {file}: game {number}: {error}; only the moves before it are searched");
        }
    })?;
    Ok(games)
}
