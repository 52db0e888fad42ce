use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;
use outflank_engine::reversi::{Budget, Level, MoveValue, Player, Position, Solver, Square};
use outflank_openings::{Book, BookMove};
use serde_json::{Value, json};

use crate::console::stdout;

/// For `--all`: about a second.
const ANALYSIS: Budget = Budget::nodes(30_000_000);

/// Show the computer's choice after some moves
#[derive(Debug, clap::Args)]
#[command(after_help = after_help())]
pub(crate) struct Args {
    /// The moves from the opening position, such as f5d6c3
    moves: Vec<String>,
    /// How well the computer plays [default: its top level]
    #[arg(long, value_name = "N", value_parser = level)]
    level: Option<Level>,
    /// Repeat a choice; without this, it varies as in a game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Value every legal move too, at full strength; the top level then plays the first
    #[arg(long)]
    all: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A move, with what the search or the book makes of it.
#[derive(Clone, Copy, Debug)]
struct Choice {
    square: Square,
    discs: f64,
    is_exact: bool,
    is_from_book: bool,
}

impl From<MoveValue> for Choice {
    fn from(value: MoveValue) -> Self {
        Self {
            square: value.square(),
            discs: value.discs(),
            is_exact: value.is_exact(),
            is_from_book: false,
        }
    }
}

impl From<BookMove> for Choice {
    fn from(known: BookMove) -> Self {
        Self { square: known.square, discs: known.discs(), is_exact: false, is_from_book: true }
    }
}

fn after_help() -> String {
    let describe =
        |level: Level| format!("  {}  {level:<12} {}\n", level.number(), level.description());
    format!(
        "A score is the mover's final lead in discs: an estimate, unless it is marked exact.\n\n\
         Levels:\n{}\nExamples:\n  outflank analyze f5d6c3\n  outflank analyze f5 d6 --level 3 --all",
        Level::all().map(describe).collect::<String>()
    )
}

fn level(text: &str) -> Result<Level, String> {
    let range = || format!("levels run from {} to {}", Level::LOWEST.number(), Level::TOP.number());
    text.parse().ok().and_then(Level::new).ok_or_else(range)
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self.report() {
            Ok(report) => writeln!(stdout(), "{report}")?,
            Err(error) if self.json => {
                writeln!(stdout(), "{}", json!({ "error": format!("{error:#}") }))?;
                return Ok(ExitCode::FAILURE);
            }
            Err(error) => return Err(error),
        }
        Ok(ExitCode::SUCCESS)
    }

    fn report(&self) -> anyhow::Result<String> {
        let position = super::input::moves(&self.moves)?.position();
        let level = self.level.unwrap_or(Level::TOP);
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let started = Instant::now();
        let from_book = Book::bundled().choose(&position, level, seed).map(Choice::from);
        let choice =
            from_book.or_else(|| Player::new(level, seed).choose(&position).map(Choice::from));
        let (side, mut choice) = position.turn().zip(choice).with_context(|| {
            let discs = position.discs();
            format!("the game is over, with {} black discs and {} white", discs.black, discs.white)
        })?;
        let all = if self.all { every_move(&position, &choice) } else { Vec::new() };
        // One move has one value, and the top level plays the best that it knows of.
        let is_played = |value: &&Choice| level == Level::TOP || value.square == choice.square;
        choice = *all.iter().find(is_played).unwrap_or(&choice);
        let seconds = started.elapsed().as_secs_f64();
        if self.json {
            let mut report = to_json(&choice);
            report["seconds"] = seconds.into();
            report["level"] = level.number().into();
            report["book"] = choice.is_from_book.into();
            if self.all {
                report["moves"] = all.iter().map(to_json).collect();
            }
            return Ok(report.to_string());
        }
        let first = format!("{side} plays {} ({level}, {seconds:.2} s)", to_text(&choice));
        Ok(all.iter().fold(first, |report, value| format!("{report}\n  {}", to_text(value))))
    }
}

/// Where the computer's own choice was proved, the table must not fall back on estimates.
fn every_move(position: &Position, choice: &Choice) -> Vec<Choice> {
    let is_provable = choice.is_exact && position.empty_squares().len() <= 24;
    let budget = if is_provable { Budget::PROOF } else { ANALYSIS };
    Solver::new().analyze(position, budget).into_iter().map(Choice::from).collect()
}

/// To a tenth of a disc, and never minus zero.
fn rounded(value: &Choice) -> f64 {
    (value.discs * 10.0).round() / 10.0 + 0.0
}

fn to_json(value: &Choice) -> Value {
    let score = if value.is_exact { json!(value.discs as i32) } else { json!(rounded(value)) };
    json!({ "move": value.square.to_string(), "score": score, "exact": value.is_exact })
}

fn to_text(value: &Choice) -> String {
    let (square, discs) = (value.square, rounded(value));
    if value.is_exact {
        format!("{square}: exactly {discs:+}")
    } else if value.is_from_book {
        format!("{square}: about {discs:+.1}, from the book")
    } else {
        format!("{square}: about {discs:+.1}")
    }
}
