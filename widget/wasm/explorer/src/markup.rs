//! The pieces of HTML that both pages are made of.

use outflank_engine::reversi::{Game, Position};
use outflank_scenario::render::{self, Frame, button, escape};
use outflank_scenario::reversi::{frame, narrate};
use outflank_scenario::{Message, put};

use crate::study::Study;
use crate::tree::{Node, ROOT, Token};

pub(crate) const SEARCH_FAILED: &str = "The computer could not be started.";

/// A game's position, showing what its last move did.
pub(crate) fn last_move_frame(game: &Game) -> Frame {
    frame(game, game.moves().len().saturating_sub(1))
}

pub(crate) fn last_move_words(game: &Game) -> Message {
    narrate::moves(&game.position(), &game.moves()[game.moves().len().saturating_sub(1)..])
}

pub(crate) fn stage(position: &Position, surface: &str) -> String {
    let score = render::score_bar(position.discs(), position.turn(), &narrate::standing(position));
    format!(r#"<div class="board-stage">{score}{surface}</div>"#)
}

/// The players and the event, if any are known.
pub(crate) fn heading(study: &Study) -> String {
    let players = study.players().unwrap_or_default();
    if players.is_empty() && study.event.is_empty() {
        return String::new();
    }
    let (players, event) = (escape(&players), escape(&study.event));
    format!(r#"<p class="study-heading"><b>{players}</b> <span>{event}</span></p>"#)
}

/// Back and Next around `shown` of `total`, and buttons for either end.
pub(crate) fn stepper(noun: &str, shown: usize, total: usize, can_leave: bool) -> String {
    let (back, next) = (shown > 0 || can_leave, shown < total);
    let end = |action: &str, label: &str, path: &str, enabled: bool| {
        format!(
            r#"<button type="button" class="button end" data-key="{action}" data-action="{action}" aria-label="{label}" title="{label}"{}><svg viewBox="0 0 16 16" aria-hidden="true"><path d="{path}"/></svg></button>"#,
            if enabled { "" } else { r#" aria-disabled="true""# }
        )
    };
    format!(
        r#"<div class="board-stepper">{}{}<span><span class="visually-hidden">{noun} </span>{shown} of {total}</span>{}{}</div>"#,
        end("first", "To the start", "M3 2v12M13 2L6 8l7 6", shown > 0),
        button("back", "Back", false, back),
        button("next", "Next", false, next),
        end("last", "To the end", "M13 2v12M3 2l7 6-7 6", next),
    )
}

/// A button that stays down.
pub(crate) fn toggle(action: &str, words: &str, pressed: bool) -> String {
    format!(
        r#"<button type="button" class="button toggle" data-key="{action}" data-action="{action}" aria-pressed="{pressed}">{words}</button>"#
    )
}

pub(crate) fn group(label: &str, buttons: &str) -> String {
    format!(
        r#"<div class="study-group" role="group" aria-label="{label}" data-key="{label}"><span aria-hidden="true">{label}</span>{buttons}</div>"#
    )
}

/// The status region, with the buttons that belong to it.
pub(crate) fn words(lead: &str, caption: &str, actions: &str) -> String {
    format!(
        r#"<div class="board-words" data-key="words"><div role="status">{lead}<div class="board-caption">{caption}</div></div><div class="board-actions">{actions}</div></div>"#
    )
}

pub(crate) fn paragraph(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p>{}</p>", escape(text)) }
}

/// Every move of the tree, with variations set in. `flag` says what else to call a move.
pub(crate) fn move_list(study: &Study, flag: impl Fn(Node) -> &'static str) -> String {
    let mut out = String::from(
        r#"<div class="board-moves tree" role="group" aria-label="Moves" data-key="moves">"#,
    );
    let entry = |node: Node, class: &str, label: &str, words: &str| {
        let current = if node == study.at { r#" aria-current="step""# } else { "" };
        format!(
            r#"<button type="button" class="{class}" data-key="{node}" data-action="go:{node}" aria-label="{label}"{current}>{words}</button>"#
        )
    };
    out += &entry(ROOT, "start", "Start", "Start");
    let first_empties = study.tree.position(ROOT).empty_squares().len();
    for token in study.tree.tokens() {
        match token {
            Token::Move(node, played) => {
                let number = first_empties - played.after().empty_squares().len();
                let (square, side) = (played.square(), played.side().key());
                let (mut label, mut words) = (
                    format!("{number} {square}, {side}"),
                    format!("<small>{number}</small> {square}"),
                );
                let noted = if study.tree.note(node).is_empty() { "" } else { "has a comment" };
                for (flag, sign) in [(flag(node), "?"), (noted, "*")] {
                    if !flag.is_empty() {
                        put!(label, ", {flag}");
                        put!(words, r#"<b data-sign="{sign}"></b>"#);
                    }
                }
                out += &entry(node, side, &label, &words);
            }
            Token::Open => out += r#"<div role="group" aria-label="Variation">"#,
            Token::Close => out += "</div>",
        }
    }
    out + "</div>"
}

pub(crate) fn coached(message: &outflank_words::Message) -> String {
    outflank_words::Catalogue::from_rows(outflank_words::english!("common" "coach")).text(message)
}

pub(crate) fn spaced(line: &[outflank_engine::reversi::Square]) -> String {
    line.iter().map(|square| square.name()).collect::<Vec<_>>().join(" ")
}
