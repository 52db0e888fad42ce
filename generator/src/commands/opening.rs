//! `outflank opening`: what a line is called, and what the book and some games make of each next move.

use std::io::Write;
use std::process::ExitCode;

use outflank_archive::{Survey, Tally, twins};
use outflank_engine::reversi::{Game, Square};
use outflank_openings::{Book, Opening};
use serde::Serialize;

use super::input;
use super::opening_games::GamesArgs;
use crate::console::stdout;
use crate::text::count;
use crate::theme::ENGLISH;

/// Name an opening, and show each next move with the book's value and its results in your games
#[derive(Debug, clap::Args)]
#[command(after_help = "A value is the mover's final lead in discs. It is always an estimate.

Examples:
  outflank opening f5d6c3d3c4
  outflank opening c4 e3 --json
  outflank opening f5d6 --games *.wtb --player Tastet --year 2010..")]
pub(crate) struct Args {
    /// The moves from the opening position, such as f5d6c3
    moves: Vec<String>,
    #[command(flatten)]
    games: GamesArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    name: Option<String>,
    key: Option<&'static str>,
    /// Of all the games that reach the position.
    #[serde(flatten)]
    tally: Option<Tally>,
    next: Vec<Row>,
}

/// One move from the position asked about.
#[derive(Serialize)]
struct Row {
    r#move: &'static str,
    value: Option<f64>,
    /// Of the position after it.
    name: Option<String>,
    #[serde(flatten)]
    tally: Option<Tally>,
    /// The move that has this one's games, where a symmetric position makes the two alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted_as: Option<&'static str>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self.output() {
            Ok(output) => writeln!(stdout(), "{output}")?,
            Err(error) if self.json => {
                writeln!(stdout(), "{}", serde_json::json!({ "error": format!("{error:#}") }))?;
                return Ok(ExitCode::FAILURE);
            }
            Err(error) => return Err(error),
        }
        Ok(ExitCode::SUCCESS)
    }

    fn output(&self) -> anyhow::Result<String> {
        let game = input::moves(&self.moves)?;
        let opening = Opening::of(&game);
        let survey = self.games.survey(&game.position())?;
        let report = Report {
            name: opening.map(english),
            key: opening.map(Opening::key),
            tally: survey.as_ref().map(|survey| survey.tally),
            next: rows(&game, survey.as_ref()),
        };
        Ok(if self.json { serde_json::to_string(&report)? } else { text(&game, &report) })
    }
}

fn english(opening: Opening) -> String {
    ENGLISH.text(&opening.name())
}

/// The moves that were played, the commonest first, and then the book's others.
fn rows(game: &Game, survey: Option<&Survey>) -> Vec<Row> {
    let position = game.position();
    let name_after =
        |square: Square| Opening::at(&position.play(square).ok()?.after()).map(english);
    let (book, played) =
        (Book::bundled().moves(&position), survey.map_or(&[][..], |all| &all.moves));
    let row = |square: Square| {
        let counted = played.iter().find(|next| twins(&position, square).contains(next.square));
        let own = counted.filter(|next| next.square == square);
        Row {
            r#move: square.name(),
            value: book.iter().find(|known| known.square == square).map(|known| known.discs()),
            name: name_after(square),
            tally: survey.map(|_| own.map(|next| next.tally).unwrap_or_default()),
            counted_as: counted.filter(|_| own.is_none()).map(|next| next.square.name()),
        }
    };
    let mut squares = Vec::from_iter(played.iter().map(|next| next.square));
    let is_unplayed = |square: &Square| played.iter().all(|next| next.square != *square);
    squares.extend(book.iter().map(|known| known.square).filter(is_unplayed));
    squares.into_iter().map(row).collect()
}

fn text(game: &Game, report: &Report) -> String {
    let mut lines = vec![match (Opening::of(game), &report.name) {
        (Some(opening), Some(name)) => match opening.game().moves().len() {
            length if length == game.moves().len() => name.clone(),
            length => format!("{name}, as of move {length}"),
        },
        _ => "No name yet".into(),
    }];
    lines.extend(outflank_review::left_book(Book::bundled(), game).map(|told| ENGLISH.text(&told)));
    lines.extend(report.tally.map(|Tally { games, .. }| {
        format!("This position comes up in {}.", count(games as usize, "game"))
    }));
    match game.position().turn() {
        None => lines.push("The game is over.".into()),
        Some(side) if report.next.is_empty() => lines.push(format!("{side} to move.")),
        Some(side) => {
            lines.push(format!("{side} to move. Values are estimates of {side}'s final lead."));
            let results = report.tally.map_or("", |_| "   games   Black   draws   White");
            lines.push(format!("\n  move{:>7}{results}  leads to", "value"));
            lines.extend(report.next.iter().map(row_text));
        }
    }
    lines.join("\n")
}

fn row_text(row: &Row) -> String {
    let value = row.value.map_or("–".into(), |value| format!("{value:+.1}"));
    let name = row.name.as_deref().unwrap_or_default();
    let results = match (row.tally, row.counted_as) {
        (_, Some(twin)) => format!("{:>32}", format!("counted as {twin}")),
        (Some(Tally { games, black, draws, white }), _) => {
            format!("{games:>8}{black:>8}{draws:>8}{white:>8}")
        }
        (None, _) => String::new(),
    };
    format!("  {:<4}{value:>7}{results}  {name}", row.r#move).trim_end().into()
}
