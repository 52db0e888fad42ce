//! The HTML that every live board is made of. `<outflank-board>` gives it its behaviour.

use outflank_engine::{ByColor, Color};

use super::{Cell, Frame, escape, svg};
use crate::words::list;
use crate::{Message, put};

/// The picture with a button over each square. The two are apart so that the buttons can tell
/// the truth at once while the picture is still catching up.
pub fn surface(frame: &Frame) -> String {
    let turn = frame.turn.map_or("none", Color::key);
    let mut out = format!(
        r#"<div class="board-surface" data-turn="{turn}">{}<div class="board-squares" role="grid" aria-label="Board">"#,
        svg(frame, "")
    );
    let mut rows = [[None; 8]; 8];
    for cell in &frame.cells {
        let (column, row) = frame.place(cell.column, cell.row);
        rows[usize::from(row)][usize::from(column)] = Some(cell);
    }
    for row in rows {
        out += r#"<div role="row">"#;
        for cell in row {
            out += r#"<div role="gridcell">"#;
            if let Some(cell) = cell {
                square(&mut out, frame, cell);
            }
            out += "</div>";
        }
        out += "</div>";
    }
    out + "</div></div>"
}

fn square(out: &mut String, frame: &Frame, cell: &Cell) {
    let disc = cell.piece.map_or("empty", |piece| piece.color.key());
    let mut label = format!("{}, {disc}", cell.name);
    put!(*out, r#"<button type="button" data-square="{}" data-disc="{disc}""#, cell.name);
    if cell.piece.is_some_and(|piece| piece.king) {
        *out += " data-king";
        label += " king";
    }
    if cell.legal {
        *out += " data-legal";
    }
    if cell.legal && frame.shows_legal {
        *out += " data-offered";
        label += if cell.piece.is_some() { ", can move" } else { ", legal" };
    }
    if !cell.would_turn.is_empty() {
        put!(*out, r#" data-turns="{}""#, cell.would_turn.join(" "));
        put!(label, ", flips {}", list(&cell.would_turn));
    }
    for (applies, words) in [
        (cell.last, "last move"),
        (cell.crossed, "jumped"),
        (cell.marked, "marked"),
        (!cell.note.is_empty(), &cell.note),
    ] {
        if applies {
            put!(label, ", {words}");
        }
    }
    put!(*out, r#" aria-label="{}"></button>"#, escape(&label));
}

/// Each side's count, with a few words between them on whose turn it is.
pub fn score_bar(score: ByColor<u32>, turn: Option<Color>, standing: &str) -> String {
    let [black, white] = Color::ALL.map(|side| {
        let to_move = if turn == Some(side) { " to-move" } else { "" };
        format!(
            r#"<span class="board-count {}{to_move}"><span class="visually-hidden">{side} </span>{}</span>"#,
            side.key(),
            score[side]
        )
    });
    format!(r#"<p class="board-score">{black} <span>{}</span> {white}</p>"#, escape(standing))
}

/// A [`Message`] as a paragraph, for the board's status region.
pub fn message(message: &Message) -> String {
    format!(
        r#"<p class="board-event">{}<span class="visually-hidden"> {}</span></p>"#,
        escape(&message.shown),
        escape(&message.spoken)
    )
}

/// A control that sends `action` when pressed. One that is not `enabled` keeps its focus, which
/// the `disabled` attribute would drop.
pub fn button(action: &str, words: &str, primary: bool, enabled: bool) -> String {
    format!(
        r#"<button type="button" class="button{}" data-key="{action}" data-action="{action}"{}>{}</button>"#,
        if primary { " primary" } else { "" },
        if enabled { "" } else { r#" aria-disabled="true""# },
        escape(words),
        action = escape(action),
    )
}
