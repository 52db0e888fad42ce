//! The form for the scenario as a whole, and for its starting position.

use maud::{Markup, html};
use outflank_engine::Color;
use outflank_scenario::source::{GameKind, Source, Step};
use outflank_view::Control;
use outflank_words::{Message, say};

use super::claims::{self, Wording};
use super::form::{Entry, Form, joined, written};
use crate::action::{Action, Backed, Field, StartEdit};
use crate::cursor::Cursor;
use crate::scene::Scene;

pub(super) fn fields(form: &mut Form<'_>, scene: &Scene) -> Markup {
    let (screen, sheet) = (form.screen, form.screen.sheet);
    let (source, game) = (&sheet.draft.source, sheet.draft.game());
    let (has_board, has_moves) =
        (source.board.is_some(), scene.is_played && !scene.moves.is_empty());
    let choice = |form: &mut Form<'_>, key, legend, options: [(StartEdit, Message, bool); 2]| {
        form.group(key, legend, |form| html! {
            @for (edit, label, is_on) in options { (form.radio(key, Action::Start(edit), label, is_on)) }
        })
    };
    let summary = Wording {
        backed: Backed::Summary,
        key: "expect",
        label: say!("editor-back-summary"),
        texts: &[&source.title.value, written(source.summary.as_ref())],
        claims: source.expect.as_ref(),
    };
    html! {
        (form.heading(say!("editor-start")))
        (form.line(Entry::new(Field::Title, "title", say!("editor-field-title")), &source.title.value))
        (choice(form, "board", say!("editor-starts-from"), [
            (StartEdit::Moves, say!("editor-starts-from-moves"), !has_board),
            (StartEdit::Board, say!("editor-starts-from-board"), has_board),
        ]))
        @if has_board {
            (choice(form, "turn", say!("editor-first"), [
                (StartEdit::BlackFirst, say!("black"), sheet.side_to_move() == Color::Black),
                (StartEdit::WhiteFirst, say!("white"), sheet.side_to_move() == Color::White),
            ]))
            .editor-buttons data-key="clear" {
                (form.destructive(Action::Start(StartEdit::Clear), say!("editor-clear")))
            }
        }
        @if !has_board || source.from.is_some() {
            @let take_back = form.button(Action::Start(StartEdit::TakeBack), say!("editor-take-back"), has_moves);
            @let from = Entry::new(Field::From, "from", say!("editor-from")).help(say!("editor-from-help"));
            (form.notation(from.beside(take_back), source.from.as_ref()))
            .editor-buttons data-key="narrate" {
                (form.button(Action::Start(StartEdit::Narrate), say!("editor-narrate"), has_moves))
            }
        }
        @let entry = Entry::new(Field::Summary, "summary", say!("editor-summary"));
        (form.prose(entry.help(say!("editor-summary-help")), source.summary.as_ref()))
        (claims::of_wording(form, summary, &Scene::still(&scene.after, scene.is_played)))
        @let entry = Entry::new(Field::Tags, "tags", say!("editor-tags"));
        (form.line(entry.help(say!("editor-tags-help")), &joined(source.tags.as_ref(), ", ")))
        @if fits_either_game(source) {
            (choice(form, "game", say!("editor-game"), [
                (StartEdit::Reversi, say!("editor-reversi"), game == GameKind::Reversi),
                (StartEdit::Checkers, say!("editor-checkers"), game == GameKind::Checkers),
            ]))
        }
        .editor-buttons data-key="onward" {
            (screen.button(Control::new(Action::go(Cursor::first(), "board"), say!("editor-onward")).primary(true)))
        }
    }
}

/// Moves, marks and claims belong to one game, so it is settled by the first of them.
fn fits_either_game(source: &Source) -> bool {
    let is_only_words = |step: &Step| {
        let bare = Step { say: None, ask: None, hint: None, ..step.clone() };
        serde_json::json!(bare) == serde_json::json!({})
    };
    source.expect.is_none() && source.steps.iter().all(is_only_words)
}
