//! Measures the coach on the mistakes that a review lists.
//!
//! An idea is worth giving only if it tells a bad move from a good one. So each is also tried with
//! the two moves swapped, where it ought to hold much less often.

mod reading;
mod tally;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};
use outflank_coach::Playouts;
use outflank_engine::reversi::{Game, record};
use outflank_games::reversi::write_position;
use outflank_review::Analysis;
use rayon::prelude::*;

use self::tally::Tally;

/// Measure the coach's explanations on a file of games
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Games in any format that `outflank replay` reads
    games: PathBuf,
    /// Keep the searches here, and take them from here next time. Delete it when the search changes
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// In place of the table, print so many explanations beside their boards, drawn at random
    #[arg(long, value_name = "N")]
    read: Option<usize>,
    /// Chooses what `--read` draws
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let games = read_games(&self.games)?;
        let by_game = listed_mistakes(&games, self.keep.as_deref())?;
        let mistakes = by_game.concat();
        ensure!(!mistakes.is_empty(), "the review lists no mistake in these games");
        if let Some(count) = self.read {
            reading::print(&games, &by_game, count, self.seed);
            return Ok(());
        }
        let tally = Tally::of(&mistakes);
        println!("{} games, {} listed mistakes\n", games.len(), mistakes.len());
        tally.print();
        let misses = tally.misses();
        ensure!(misses.is_empty(), "{}", misses.join("; "));
        Ok(())
    }
}

fn read_games(path: &Path) -> Result<Vec<Game>> {
    let place = || path.display().to_string();
    let file = record::read(&fs::read(path).with_context(place)?).with_context(place)?;
    if let Some(error) = file.records().iter().find_map(|record| record.error()) {
        bail!("{}: {error}", place());
    }
    Ok(file.records().iter().map(|record| record.game().clone()).collect())
}

/// Those of each game. The kept file has a line for each, written as soon as that game is done.
fn listed_mistakes(games: &[Game], keep: Option<&Path>) -> Result<Vec<Vec<Playouts>>> {
    let file = keep.map(|path| File::options().create(true).append(true).open(path)).transpose()?;
    let text = keep.map(fs::read_to_string).transpose()?.unwrap_or_default();
    let kept: HashMap<String, Vec<Playouts>> = (text.lines().map(serde_json::from_str::<(_, _)>))
        .collect::<Result<_, _>>()
        .context("the kept searches cannot be read; delete that file")?;
    let file = file.map(Mutex::new);
    let of_game = |game: &Game| {
        let key = format!("{} {game}", write_position(&game.start()));
        if let Some(known) = kept.get(&key) {
            return Ok(known.clone());
        }
        let found = search(game);
        if let Some(Ok(mut file)) = file.as_ref().map(Mutex::lock) {
            file.write_all((serde_json::to_string(&(key, &found))? + "\n").as_bytes())?;
        }
        Ok(found)
    };
    games.par_iter().map(of_game).collect()
}

fn search(game: &Game) -> Vec<Playouts> {
    let analysis = Analysis::of(game.clone());
    let moments = analysis.moments(None);
    moments
        .iter()
        .filter_map(|moment| Playouts::new(&analysis.position(moment.ply), &moment.loss))
        .collect()
}
