//! A reviewed game for a person, and for a program.

use outflank_engine::Color;
use outflank_engine::reversi::record::RecordError;
use outflank_openings::{Book, Departure, Opening};
use outflank_review::{Annotated, Phase, billing, found, left_book, opening_named};
use outflank_words::{Argument, Catalogue, Message, commas, say};
use serde::Serialize;

use crate::terminal::{columns, wrapped};

#[derive(Serialize)]
struct Listed {
    game: usize,
    ply: usize,
    side: &'static str,
    r#move: &'static str,
    better: &'static str,
    reply: Option<&'static str>,
    loss: i32,
    exact: bool,
    idea: Option<&'static str>,
    text: String,
    opening: Option<String>,
    left_book: Option<LeftBook>,
}

#[derive(Clone, Copy, Serialize)]
struct LeftBook {
    ply: usize,
    side: &'static str,
    r#move: &'static str,
    better: &'static str,
    loss: i32,
}

impl From<Departure> for LeftBook {
    fn from(left: Departure) -> Self {
        Self {
            ply: left.index + 1,
            side: left.side.key(),
            r#move: left.played.square.name(),
            better: left.best.square.name(),
            loss: left.cost(),
        }
    }
}

pub(super) fn json_lines(
    number: usize,
    game: &Annotated,
    words: &Catalogue,
) -> serde_json::Result<String> {
    let opening = Opening::of(game.record.game()).map(|opening| words.text(&opening.name()));
    let left_book = Book::bundled().departure(game.record.game()).map(LeftBook::from);
    let listed = game.analysis.moments(game.side).into_iter().map(|moment| Listed {
        game: number,
        ply: moment.ply + 1,
        side: moment.loss.side.key(),
        r#move: moment.loss.played.square.name(),
        better: moment.loss.better.square.name(),
        reply: moment.mistake.reply.map(|square| square.name()),
        loss: moment.loss.discs(),
        exact: moment.loss.is_exact(),
        idea: moment.mistake.idea.map(|idea| idea.id()),
        text: words.text(&moment.explanation()),
        opening: opening.clone(),
        left_book,
    });
    listed.map(|mistake| Ok(serde_json::to_string(&mistake)? + "\n")).collect()
}

pub(super) fn error_json(number: usize, error: &RecordError) -> serde_json::Value {
    serde_json::json!({ "game": number, "line": error.line(), "error": error.to_string() })
}

pub(super) fn text(
    number: usize,
    &Annotated { record, analysis, side }: &Annotated,
    words: &Catalogue,
) -> String {
    let tag = |name: &str| record.notes().tag(name);
    let about =
        Vec::from_iter([billing::players(tag), billing::occasion(tag)].into_iter().flatten());
    let heading = match about.is_empty() {
        true => say!("review-game", number),
        false => say!("review-game-about", number, about = commas(about)),
    };
    let paragraph = |message: &Message, indent| wrapped(&words.text(message), indent);
    let mut text = paragraph(&heading, 0);
    if analysis.moves().is_empty() {
        return text + &paragraph(&say!("review-no-moves"), 0);
    }
    text += &paragraph(&say!("sentence", clause = analysis.result(None)), 0);
    let opening = [opening_named(record.game()), left_book(Book::bundled(), record.game())];
    text.extend(opening.iter().flatten().map(|told| paragraph(told, 0)));

    text += "\n";
    text += &paragraph(&analysis.losses_caption(), 0);
    text += &row("", Phase::ALL.map(|phase| words.text(&phase.name())));
    for side in Color::ALL {
        let losses = analysis.phase_losses(side);
        let cells =
            losses.map(|loss| if loss.moves == 0 { "–".into() } else { loss.discs.to_string() });
        text += &row(&words.text(&Argument::from(side).into()), cells);
    }
    for moment in analysis.moments(side) {
        text += "\n";
        text +=
            &paragraph(&say!("review-entry", moment = moment.title(), cost = moment.swing()), 0);
        for told in [moment.explanation(), moment.line_told(false), moment.line_told(true)] {
            text += &paragraph(&told, 2);
        }
    }
    let last = analysis.focus(side).map_or(found(0, side), |focus| {
        say!("review-focus", side = focus.side, advice = focus.advice())
    });
    text + "\n" + &paragraph(&last, 0)
}

fn row(heading: &str, cells: [String; 3]) -> String {
    let gap = |text: &str, width: usize| " ".repeat(width.saturating_sub(columns(text)));
    let cells = cells.map(|cell| format!(" {}{cell}", gap(&cell, 17)));
    format!("{heading}{}{}\n", gap(heading, 12), cells.concat())
}
