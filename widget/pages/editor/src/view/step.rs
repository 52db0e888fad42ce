//! The form for one step.

use outflank_scenario::put;
use outflank_scenario::render::escape;
use outflank_scenario::source::Step;

use super::controls::{Field, Form, joined, plain_button};
use super::{claims, exercise};
use crate::scene::Scene;

/// The facts that a caption can be given, those about the step's move first.
const FACTS: [(&str, &str); 17] = [
    ("move", "The move"),
    ("flips", "Discs flipped"),
    ("flipped", "Squares flipped"),
    ("captures", "Pieces captured"),
    ("discs.black", "Black's discs"),
    ("discs.white", "White's discs"),
    ("mobility.black", "Black's moves"),
    ("mobility.white", "White's moves"),
    ("frontier.black", "Black's frontier"),
    ("frontier.white", "White's frontier"),
    ("pieces.black", "Black's pieces"),
    ("pieces.white", "White's pieces"),
    ("kings.black", "Black's kings"),
    ("kings.white", "White's kings"),
    ("empty", "Empty squares"),
    ("turn", "Side to move"),
    ("legal", "Legal moves"),
];
const MOVE_FACTS: usize = 4;

pub(super) fn fields(form: &mut Form<'_>, step: &Step, scene: &Scene, is_searching: bool) {
    let (cursor, source) = (&form.editor.cursor, &form.editor.draft.source);
    let (index, length) = (cursor.index().unwrap_or(0), cursor.line(source).len());
    let variation = cursor.variation(source);
    form.heading(&format!("Step {}{}", index + 1, variation.map_or("", |_| " of a variation")));
    if let Some(variation) = variation {
        let field =
            Field("variation", "Name of the variation", "The words on the reader's button.");
        form.line(field, &variation.title.value);
    }

    let help = if step.ask.is_some() { "Shown once the exercise is solved." } else { "" };
    form.prose(Field("say", "Caption", help), step.say.as_ref().map_or("", |say| &say.value), "");
    if form.fold("facts", "Put a fact in the caption") {
        facts(form, scene);
    }
    form.notation(
        Field("play", "Moves of this step", ""),
        &joined(step.play.as_ref(), " "),
        &plain_button("step:take-back", "Take back", !scene.moves.is_empty()),
    );
    exercise::fields(form, step, scene);
    claims::of_step(form, step, scene, is_searching);

    form.group("variations", "Variations", |form| {
        let open = |(index, title)| {
            plain_button(&format!("go:{}/heading", cursor.enter(index)), title, true)
        };
        let titles = step.variations.iter().flatten().map(|it| it.title.value.as_str());
        let titles = titles.map(|title| if title.trim().is_empty() { "No name" } else { title });
        let mut buttons: Vec<_> = titles.enumerate().map(open).collect();
        buttons.push(plain_button("step:add-variation", "Add a variation", true));
        form.buttons("variations", &buttons);
        form.help("Another line that the reader can try instead of this step.");
    });
    form.group("order", "This step", |form| {
        let mut buttons = vec![
            plain_button("step:earlier", "Move earlier", index > 0),
            plain_button("step:later", "Move later", index + 1 < length),
            plain_button("step:delete", "Delete step", true),
        ];
        buttons.extend(
            variation.map(|_| plain_button("step:delete-variation", "Delete variation", true)),
        );
        form.buttons("order", &buttons);
    });
}

fn facts(form: &mut Form<'_>, scene: &Scene) {
    let mut buttons = String::new();
    for (name, words) in &FACTS[if scene.moves.is_empty() { MOVE_FACTS } else { 0 }..] {
        if let Some(value) = scene.after.fact(name).filter(|_| scene.is_played) {
            put!(
                buttons,
                r#"<button type="button" class="button" data-key="{name}" data-insert="{{{{ {name} }}}}">{words}: {}</button>"#,
                escape(&value)
            );
        }
    }
    form.buttons("facts", &[buttons]);
    form.help("The engine fills a fact in, so it stays right when the moves change.");
}
