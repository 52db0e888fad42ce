//! The games that `outflank opening` counts.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use outflank_archive::{Archive, File, Filter, Survey};
use outflank_engine::reversi::{Game, Position};

use super::input;
use crate::console::tell;
use crate::text::count;
use crate::theme::ENGLISH;

/// About a gigabyte in memory.
const MOST_GAMES_A_FILE: usize = 2_000_000;
/// Any more would bury the answer.
const MOST_WARNINGS_A_FILE: usize = 5;

#[derive(Debug, clap::Args)]
#[group(id = "archive")]
pub(super) struct GamesArgs {
    /// Count the games of these files, or - for standard input, that reach the position. Write
    /// the moves before this
    #[arg(long, value_name = "FILE", num_args = 1..)]
    games: Vec<PathBuf>,
    /// Count only this player's games
    #[arg(long, value_name = "NAME", requires = "games")]
    player: Option<String>,
    /// Count only the games of these years, such as 2020, 1990..1999 or 2015..
    #[arg(long, value_name = "YEARS", requires = "games", value_parser = years)]
    year: Option<[Option<u16>; 2]>,
}

fn years(text: &str) -> Result<[Option<u16>; 2], String> {
    let (first, last) =
        text.split_once("..").or_else(|| text.split_once(['-', '–'])).unwrap_or((text, text));
    let year = |text: &str| (!text.is_empty()).then(|| text.parse()).transpose();
    match (year(first), year(last)) {
        (Ok(Some(first)), Ok(Some(last))) if first > last => {
            Err(format!("{first} is after {last}"))
        }
        (Ok(first), Ok(last)) if first.or(last).is_some() => Ok([first, last]),
        _ => Err("write a year, or a range such as 1990..1999".into()),
    }
}

impl GamesArgs {
    /// `None` unless files were given.
    pub(super) fn survey(&self, position: &Position) -> anyhow::Result<Option<Survey>> {
        if self.games.is_empty() {
            return Ok(None);
        }
        let is_moves = |name: &&str| name.parse::<Game>().is_ok() && !Path::new(name).exists();
        if let Some(moves) =
            self.games.iter().skip(1).filter_map(|path| path.to_str()).find(is_moves)
        {
            bail!("there is no file `{moves}`; if those are moves, write them before --games");
        }
        let read = |path: &PathBuf| read(path).with_context(|| input::name(path).into_owned());
        let mut archive = Archive::default();
        archive.add(self.games.iter().map(read).collect::<anyhow::Result<Vec<_>>>()?);
        let [first_year, last_year] = self.year.unwrap_or_default();
        let player = self.player.clone().unwrap_or_default();
        let filter = Filter { player, first_year, last_year, ..Filter::default() };
        let selection = archive.select(&filter, &ENGLISH);
        if let Some(player) = self.player.as_ref().filter(|_| selection.players.is_empty()) {
            tell!("warning: no player in these games is called {player}");
        }
        if self.year.is_some() && archive.undated() > 0 {
            tell!("warning: --year leaves out {} with no year", count(archive.undated(), "game"));
        }
        Ok(Some(archive.survey(&selection, position)))
    }
}

fn read(path: &Path) -> anyhow::Result<File> {
    let (name, bytes) = (input::name(path), input::read(path)?);
    let file = File::read(&name, &bytes, &input::names_beside(path), MOST_GAMES_A_FILE);
    let (file, _) = file.map_err(|cause| anyhow!(ENGLISH.text(&cause)))?;
    for (number, fault) in file.faults().take(MOST_WARNINGS_A_FILE) {
        let fault = ENGLISH.text(fault);
        tell!("warning: {name}: game {number}: {fault}; only the moves before it are counted");
    }
    if let more @ 1.. = file.faults().skip(MOST_WARNINGS_A_FILE).count() {
        tell!("warning: {name}: {more} more have faults, which `outflank replay` lists");
    }
    Ok(file)
}
