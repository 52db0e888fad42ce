use std::io::{BufWriter, Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use outflank_engine::reversi::record::{Names, Notes, RecordError};
use outflank_engine::{ByColor, Outcome, checkers, reversi};
use serde::Serialize;

/// Read the games of a file, and check every move
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Reads transcripts, CSV, PGN, GGF, OBF, WTHOR and PDN, told apart by content.

Examples:
  outflank replay WTH_2020.wtb
  outflank replay WTH_2020.wtb --to pgn > 2020.pgn
  echo f5d6c3 | outflank replay - --json"
)]
pub(crate) struct Args {
    /// The file, or - for standard input
    file: PathBuf,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Print the good games in another format
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Export>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Export {
    Transcript,
    /// PDN, for Checkers
    #[value(alias = "pdn")]
    Pgn,
    Ggf,
}

/// One game of either kind.
#[derive(Debug, Serialize)]
struct Summary {
    game: &'static str,
    moves: String,
    over: bool,
    black: u32,
    white: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    tags: serde_json::Map<String, serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip)]
    description: String,
    #[serde(skip)]
    export: Option<String>,
}

impl Summary {
    fn new(
        game: &'static str,
        (notes, error): (&Notes, Option<&RecordError>),
        (moves, count): (String, usize),
        pieces: ByColor<u32>,
        outcome: Option<Outcome>,
    ) -> Self {
        let ByColor { black, white } = pieces;
        let players = match (notes.tag("Black"), notes.tag("White")) {
            (None, None) => String::new(),
            (black, white) => format!("{} v {}: ", black.unwrap_or("?"), white.unwrap_or("?")),
        };
        let state = match outcome {
            Some(Outcome::Win(winner)) => format!("{winner} won"),
            Some(Outcome::Draw) => "drawn".to_owned(),
            None => "not over".to_owned(),
        };
        let plural = if count == 1 { "" } else { "s" };
        Self {
            game,
            moves,
            over: outcome.is_some(),
            black,
            white,
            start: None,
            tags: notes.tags().map(|(name, value)| (name.to_owned(), value.into())).collect(),
            error: error.map(RecordError::to_string),
            description: format!(
                "{players}{count} move{plural}, {state}, {black}–{white} on the board"
            ),
            export: None,
        }
    }
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let name =
            if self.is_stdin() { "standard input".into() } else { self.file.to_string_lossy() };
        let mut out = BufWriter::new(stdout().lock());
        let games = match self.read() {
            Err(error) if self.json => {
                writeln!(out, "{}", serde_json::json!({ "error": format!("{name}: {error:#}") }))?;
                out.flush()?;
                return Ok(ExitCode::FAILURE);
            }
            games => games.context(name.to_string())?,
        };
        for (number, game) in (1..).zip(&games) {
            if self.json {
                writeln!(out, "{}", serde_json::to_string(game)?)?;
            } else if let Some(error) = &game.error {
                out.flush()?;
                eprintln!("error: {name}: game {number}: {error}");
            } else if let Some(export) = &game.export {
                out.write_all(export.as_bytes())?;
            } else {
                writeln!(out, "{number}. {}", game.description)?;
            }
        }
        let bad = games.iter().filter(|game| game.error.is_some()).count();
        if !self.json && self.to.is_none() && games.len() > 1 {
            writeln!(out, "{} of {} games replayed", games.len() - bad, games.len())?;
        }
        out.flush()?;
        Ok(if bad == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    fn read(&self) -> anyhow::Result<Vec<Summary>> {
        let mut bytes = Vec::new();
        if self.is_stdin() {
            stdin().read_to_end(&mut bytes)?;
        } else {
            bytes = std::fs::read(&self.file)?;
        }
        if checkers::record::is_pdn(&bytes) {
            let is_exportable = matches!(self.to, None | Some(Export::Pgn));
            anyhow::ensure!(is_exportable, "Checkers games can only be written with --to pdn");
            return Ok(checkers::record::read(&bytes).iter().map(|r| self.checkers(r)).collect());
        }
        let file = reversi::record::read_with_names(&bytes, &self.names_beside())?;
        Ok(file.records().iter().map(|record| self.reversi(record)).collect())
    }

    fn reversi(&self, record: &reversi::record::Record) -> Summary {
        let (game, end) = (record.game(), record.game().position());
        let (about, moves) =
            ((record.notes(), record.error()), (game.to_string(), game.moves().len()));
        let start = Some(game.start()).filter(|&start| start != reversi::Position::opening());
        Summary {
            start: start.as_ref().map(reversi::record::write_position),
            export: self.to.map(|format| match format {
                Export::Transcript => record.to_transcript(),
                Export::Pgn => record.to_pgn() + "\n",
                Export::Ggf => record.to_ggf(),
            }),
            ..Summary::new("reversi", about, moves, end.discs(), end.outcome())
        }
    }

    fn checkers(&self, record: &checkers::record::Record) -> Summary {
        let game = record.game();
        let (about, moves) =
            ((record.notes(), record.error()), (game.to_string(), game.moves().len()));
        Summary {
            start: (game.start() != checkers::Position::opening())
                .then(|| game.start().to_string()),
            export: self.to.map(|_| record.to_pdn() + "\n"),
            ..Summary::new("checkers", about, moves, game.position().pieces(), game.outcome())
        }
    }

    /// The names from `WTHOR.JOU` and `WTHOR.TRN`, in either case, in the file's folder.
    fn names_beside(&self) -> Names {
        let mut names = Names::default();
        let folder = self.file.parent().filter(|_| !self.is_stdin());
        let entries = folder.and_then(|folder| Path::new(".").join(folder).read_dir().ok());
        for entry in entries.into_iter().flatten().flatten() {
            if ["wthor.jou", "wthor.trn"]
                .iter()
                .any(|name| entry.file_name().eq_ignore_ascii_case(name))
            {
                let bytes = std::fs::read(entry.path()).map_err(anyhow::Error::from);
                if let Err(error) = bytes.and_then(|bytes| Ok(names.add(&bytes)?)) {
                    eprintln!("warning: {}: {error}", entry.path().display());
                }
            }
        }
        names
    }
}
