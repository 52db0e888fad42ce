//! The form for the scenario as a whole, and for its starting position.

use outflank_engine::Color;
use outflank_scenario::render::button;
use outflank_scenario::source::GameKind;

use super::claims::{self, Passage};
use super::controls::{Field, Form, joined, plain_button};
use crate::scene::Scene;

pub(super) fn fields(form: &mut Form<'_>, scene: &Scene) {
    let editor = form.editor;
    let source = &editor.draft.source;
    form.heading("Start");
    form.line(Field("title", "Title", ""), &source.title.value);

    let has_board = source.board.is_some();
    form.group("board", "The scenario starts from", |form| {
        form.radio("start:kind", "moves", "The opening, or some moves after it", !has_board);
        form.radio("start:kind", "board", "A board that I set up", has_board);
    });
    if has_board {
        form.group("turn", "Who moves first?", |form| {
            for side in Color::ALL {
                form.radio(
                    "start:turn",
                    side.key(),
                    &side.to_string(),
                    editor.side_to_move() == side,
                );
            }
        });
        form.buttons("clear", &[plain_button("start:clear", "Clear the board", true)]);
    }
    if !has_board || source.from.is_some() {
        form.notation(
            Field(
                "from",
                "Moves before the first step",
                "Play them on the board, or paste a game.",
            ),
            &joined(source.from.as_ref(), " "),
            &plain_button("start:take-back", "Take back", !scene.moves.is_empty()),
        );
        let can_narrate = scene.is_played && !scene.moves.is_empty();
        form.buttons(
            "narrate",
            &[plain_button("start:narrate", "Make the last move a step", can_narrate)],
        );
    }

    let summary = source.summary.as_ref().map_or("", |summary| &summary.value);
    form.prose(
        Field("summary", "Summary", "One sentence for the gallery and for search."),
        summary,
        "",
    );
    let words = format!("{} {summary}", source.title.value);
    let passage = Passage {
        key: "expect",
        name: "the summary",
        words: &words,
        claims: source.expect.as_ref(),
    };
    claims::of_passage(form, &passage, &Scene::still(&scene.after, scene.is_played));
    form.line(
        Field("tags", "Tags", "With commas between them."),
        &joined(source.tags.as_ref(), ", "),
    );

    // Moves and claims belong to one game, so it is settled by the first of them.
    let is_open = source.expect.is_none()
        && source.steps.iter().all(|it| {
            it.play.is_none()
                && it.expect.is_none()
                && it.ask_expect.is_none()
                && it.accept.is_none()
        });
    if is_open {
        form.group("game", "Game", |form| {
            for (game, words) in [(GameKind::Reversi, "Reversi"), (GameKind::Checkers, "Checkers")]
            {
                form.radio("start:game", game.key(), words, editor.draft.game() == game);
            }
        });
    }
    form.buttons("onward", &[button("go:0/board", "Go on to step 1", true, true)]);
}
