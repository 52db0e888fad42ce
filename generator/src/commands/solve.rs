use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use outflank_engine::Color;
use outflank_engine::reversi::record::{PositionRecord, read_positions};
use outflank_engine::reversi::{Budget, OutOfBudget, Solver};
use serde::Serialize;

use super::input;
use crate::console::{is_unread, stdout, tell};

/// Solve positions exactly
#[derive(Debug, clap::Args)]
#[command(
    after_help = "A position is one line of OBF: 64 of X, O and - from a1, then the side to \
move. A score is that side's final lead in discs, with empty squares going to the winner.

Examples:
  outflank solve endgames.obf
  outflank solve endgames.obf --all --threads 1"
)]
pub(crate) struct Args {
    /// The file, or - for standard input
    file: PathBuf,
    /// Score every legal move too
    #[arg(long)]
    all: bool,
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The most memory for remembered positions, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Give up on a position after this many nodes. The default gives up promptly past 34 empty
    /// squares, unless the game ends early; 0 never gives up
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

/// A solve of more empty squares than this would take days.
const PRACTICAL_EMPTIES: u32 = 34;

#[derive(Debug, Serialize)]
struct Solved {
    line: usize,
    empties: u32,
    /// `pass` if the side to move has no move, and nothing if the game is over.
    r#move: Option<String>,
    score: i32,
    nodes: u64,
    seconds: f64,
    principal_line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Scored>>,
}

#[derive(Debug, Serialize)]
struct Scored {
    r#move: String,
    score: i32,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let name = input::name(&self.file);
        let records = match self.read().context(name.to_string()) {
            Err(error) if self.json => {
                writeln!(stdout(), "{}", serde_json::json!({ "error": format!("{error:#}") }))?;
                return Ok(ExitCode::FAILURE);
            }
            records => records?,
        };
        let style = ProgressStyle::with_template("{spinner} {bar:20} {pos}/{len} {elapsed} {msg}")?;
        let progress = ProgressBar::new(records.len() as u64).with_style(style);
        progress.enable_steady_tick(Duration::from_millis(200));
        let mut code = ExitCode::SUCCESS;
        for record in records {
            if record.is_ok() && is_unread() {
                continue;
            }
            let outcome = record.and_then(|record| {
                let (line, empties) = (record.line(), record.position().empty_squares().len());
                progress.set_message(format!("line {line}, {empties} empty squares"));
                let advice = |error| format!("line {line}: {error}; --nodes 0 lifts the limit");
                self.solve(&record).map_err(|error| (Some(line), advice(error)))
            });
            if outcome.is_err() {
                code = ExitCode::FAILURE;
            }
            progress.suspend(|| self.print(&name, outcome))?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(code)
    }

    fn read(&self) -> anyhow::Result<Vec<Result<PositionRecord, Failure>>> {
        let records = read_positions(&input::read(&self.file)?);
        ensure!(!records.is_empty(), "there is no position in it");
        Ok(records
            .into_iter()
            .map(|read| read.map_err(|error| (error.line(), error.to_string())))
            .collect())
    }

    fn solve(&self, record: &PositionRecord) -> Result<Solved, OutOfBudget> {
        let (position, asked) = (record.position(), record.setup().turn);
        let empties = position.empty_squares().len();
        let budget = match self.nodes {
            None if empties > PRACTICAL_EMPTIES => Budget::PROOF,
            None | Some(0) => Budget::UNLIMITED,
            Some(limit) => Budget::nodes(limit),
        };
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        let mut solver = Solver::new()
            .with_threads(threads.map_or(1, NonZeroUsize::get))
            .with_memory((self.memory as usize).saturating_mul(1 << 20));

        let started = Instant::now();
        let solution = solver.solve(&position, budget)?;
        let seconds = started.elapsed().as_secs_f64();

        // The solver has made any forced skip, but the file asks about the side that it names.
        let skipped = position.turn() == Some(asked.opponent());
        let sign = if position.turn().unwrap_or(Color::Black) == asked { 1 } else { -1 };
        let score = sign * solution.score();
        let mut line: Vec<_> = skipped.then(|| "pass".to_owned()).into_iter().collect();
        if let Some(Ok(first)) = solution.best_move().map(|square| position.play(square)) {
            line.push(first.square().to_string());
            line.extend(
                solver.principal_line(&first.after(), budget)?.iter().map(ToString::to_string),
            );
        }
        let moves = match (self.all, skipped) {
            (false, _) => None,
            (true, true) => Some(vec![Scored { r#move: "pass".to_owned(), score }]),
            (true, false) => {
                let scored = solver.score_moves(&position, budget)?.into_iter();
                Some(
                    scored
                        .map(|one| Scored { r#move: one.square().to_string(), score: one.score() })
                        .collect(),
                )
            }
        };
        let (r#move, nodes) = (line.first().cloned(), solution.nodes());
        Ok(Solved {
            line: record.line(),
            empties,
            r#move,
            score,
            nodes,
            seconds,
            principal_line: line,
            moves,
        })
    }

    fn print(&self, name: &str, outcome: Result<Solved, Failure>) -> anyhow::Result<()> {
        let mut out = stdout();
        match outcome {
            Ok(solved) if self.json => writeln!(out, "{}", serde_json::to_string(&solved)?)?,
            Ok(Solved { line, empties, r#move, score, nodes, seconds, principal_line, moves }) => {
                let best = r#move.as_deref().unwrap_or("game over");
                writeln!(
                    out,
                    "line {line}: {best} {score:+} ({empties} empty, {nodes} nodes, {seconds:.3} s)"
                )?;
                if !principal_line.is_empty() {
                    writeln!(out, "  perfect play: {}", principal_line.join(" "))?;
                }
                let scores: Vec<_> = moves
                    .iter()
                    .flatten()
                    .map(|scored| format!("{} {:+}", scored.r#move, scored.score))
                    .collect();
                if !scores.is_empty() {
                    writeln!(out, "  every move: {}", scores.join(", "))?;
                }
            }
            Err((line, error)) if self.json => {
                writeln!(out, "{}", serde_json::json!({ "line": line, "error": error }))?;
            }
            Err((_, error)) => tell!("error: {name}: {error}"),
        }
        Ok(())
    }
}

/// The line of a position that was not solved, and a message that names it.
type Failure = (Option<usize>, String);
