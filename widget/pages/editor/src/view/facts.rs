//! The buttons that put a fact in a caption.

use maud::{Markup, html};
use outflank_engine::Color;
use outflank_games::{AnyTable, Value};
use outflank_scenario::Proofs;
use outflank_scenario::claims::{fact_paths, is_about_last_move, quote, takes_a_search};
use outflank_scenario::source::{GameKind, Step};
use outflank_words::{Message, say};

use super::form::Form;
use crate::action::{Action, Fold};
use crate::scene::Scene;

pub(super) fn buttons(form: &Form<'_>, step: &Step, scene: &Scene) -> Markup {
    let (game, moved) = (GameKind::of(&scene.after), !scene.moves.is_empty());
    let (searched, plain): (Vec<_>, Vec<_>) = (fact_paths(game).into_iter())
        .filter(|path| scene.is_played && (moved || !is_about_last_move(game, path)))
        .flat_map(|path| for_each_square(path, &scene.squares(step.mark.as_ref())))
        .partition(|path| takes_a_search(path));
    let (mut values, mut phrases) = (Vec::new(), Vec::new());
    for path in plain {
        let Ok(value) = quote(&scene.after, &path, moved, &Proofs::default()) else { continue };
        let group = if matches!(value, Value::Phrase(_)) { &mut phrases } else { &mut values };
        group.push((say!("editor-fact", name = name(&path), value), path));
    }
    // Their values would hold up the page, and show in the reader's view.
    let mut searched = Vec::from_iter(searched.into_iter().map(|path| (name(&path), path)));
    searched.extend(comparisons(scene));
    let group = |help: Message, buttons: Vec<(Message, String)>| {
        html! {
            (form.help(help))
            .editor-buttons {
                @for (label, path) in buttons { (form.button(Action::Quote(path), label, true)) }
            }
        }
    };
    let folds = [
        (Fold::Phrases, say!("editor-phrases"), say!("editor-phrases-help"), phrases),
        (Fold::Searched, say!("editor-searched"), say!("editor-searched-help"), searched),
    ];
    html! {
        .editor-facts data-key="facts" {
            @for (fold, label, help, buttons) in folds.into_iter().filter(|fold| !fold.3.is_empty()) {
                div data-key=(fold) {
                    (form.fold(fold, label))
                    @if form.is_open(fold) { (group(help, buttons)) }
                }
            }
            div data-key="values" { (group(say!("editor-facts-help"), values)) }
        }
    }
}

/// A fact about a square is offered for each that is marked.
fn for_each_square(path: String, marked: &[String]) -> Vec<String> {
    match path.split_once('.') {
        Some((name, "a1" | "1")) => {
            marked.iter().map(|square| format!("{name}.{square}")).collect()
        }
        _ => vec![path],
    }
}

/// The step's last move against each other that could have been played.
fn comparisons(scene: &Scene) -> Vec<(Message, String)> {
    let AnyTable::Reversi(table) = &scene.after else { return Vec::new() };
    let mut game = table.game().clone();
    let Some(last) = game.undo().filter(|_| scene.is_played && !scene.moves.is_empty()) else {
        return Vec::new();
    };
    let (one, others) = (last.square(), game.position().legal_moves() - last.square().into());
    let button =
        |other| (say!("editor-fact-comparison", one, other), format!("estimate.{one}.{other}"));
    others.iter().map(button).collect()
}

fn name(path: &str) -> Message {
    let path = path.strip_prefix("phrase.").filter(|told| *told != "perfect").unwrap_or(path);
    let (fact, detail) = path.split_once('.').unwrap_or((path, ""));
    match Color::ALL.into_iter().find(|side| side.key() == detail) {
        Some(side) => say!("editor-fact-of-side", fact, side),
        None if detail.ends_with(|last: char| last.is_ascii_digit()) => {
            say!("editor-fact-of-square", fact, square = detail)
        }
        None => say!("editor-fact-name", fact = path.replace('.', "-")),
    }
}
