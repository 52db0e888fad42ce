//! The games that were left unfinished, and the score list. Results come from replaying the moves.

use outflank_engine::Outcome;
use outflank_scenario::put;
use outflank_scenario::render::escape;
use outflank_scenario::words::count;

use super::Room;
use super::messages::Saved;
use crate::{Opponent, Playable, Sitting};

impl<T: Playable> Room<T> {
    pub(super) fn lists(&self, games: &[Saved], scores: &[Saved]) -> String {
        let waiting = games.iter().filter(|saved| !saved.over);
        let waiting: String = waiting.map(|saved| self.row(saved, Self::unfinished)).collect();
        let mut out = String::new();
        if !waiting.is_empty() {
            put!(
                out,
                r#"<section class="play-unfinished" data-key="unfinished"><h2>Unfinished games</h2><ul>{waiting}</ul></section>"#
            );
        }
        out += r#"<section class="play-scores" data-key="scores"><h2>Your scores</h2>"#;
        if scores.is_empty() {
            out += "<p>Each game that you finish against the computer will be listed here.</p>";
        } else {
            let rows: String = scores.iter().map(|saved| self.row(saved, Self::score)).collect();
            put!(out, "<ol>{rows}</ol>");
        }
        out + "</section>"
    }

    fn row(&self, saved: &Saved, describe: fn(&Self, &Sitting<T>) -> Option<Row>) -> String {
        let row = Sitting::replay(saved.opponent.clone(), &saved.moves).and_then(|sitting| {
            describe(self, &sitting).ok_or("it is not a finished game against the computer".into())
        });
        let Row { headline, detail, controls } = row.unwrap_or_else(|cause| Row {
            headline: "This game cannot be read".into(),
            detail: cause,
            controls: if saved.over { "" } else { DISCARD }.into(),
        });
        format!(
            r#"<li data-key="{}"><p><strong>{}</strong> <span><time data-at="{}"></time> · {}</span></p>{controls}</li>"#,
            escape(&saved.id),
            escape(&headline),
            saved.at,
            escape(&detail),
        )
    }

    fn unfinished(&self, sitting: &Sitting<T>) -> Option<Row> {
        let moves = count(sitting.moves().len() as u32, "move");
        Some(Row {
            headline: format!("{}, after {moves}", sitting.standing()),
            detail: sitting.matchup(),
            controls: format!("{RESUME}{DISCARD}"),
        })
    }

    fn score(&self, sitting: &Sitting<T>) -> Option<Row> {
        let Opponent::Computer(computer) = sitting.opponent() else { return None };
        let (table, side) = (sitting.table(), computer.side);
        let result = match table.outcome()? {
            Outcome::Win(winner) if winner == side => "Won",
            Outcome::Win(_) => "Lost",
            Outcome::Draw => "Drew",
        };
        let help = match (computer.undone, computer.hinted) {
            (false, false) => "no help",
            (true, false) => "with Undo",
            (false, true) => "with hints",
            (true, true) => "with Undo and hints",
        };
        let (own, other) = (table.score()[side], table.score()[side.opponent()]);
        let review = table.review_path(Some(side)).map(|path| {
            format!(
                r#"<a class="button" href="{}">Review</a>"#,
                escape(&(self.root.clone() + &path))
            )
        });
        Some(Row {
            headline: format!("{result} {own}–{other} as {side}"),
            detail: format!(
                "Level {}, {} · {help}",
                computer.level,
                T::level(computer.level)?.name
            ),
            controls: review.unwrap_or_default(),
        })
    }
}

const RESUME: &str = r#"<button type="button" class="button" value="resume">Resume</button>"#;
const DISCARD: &str = r#"<button type="button" class="button" value="discard">Discard</button>"#;

/// Two lines of text, and HTML beside them.
struct Row {
    headline: String,
    detail: String,
    controls: String,
}
