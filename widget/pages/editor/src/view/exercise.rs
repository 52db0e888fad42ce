//! The part of a step's form that makes it an exercise.

use maud::{Markup, html};
use outflank_games::{Table, either};
use outflank_scenario::source::{
    Accept, DEFAULT_MARGIN, FullReply, GameKind, Statement, Step, Values,
};
use outflank_words::{Argument, Message, say, sentences};

use super::claims::{self, Wording};
use super::form::{Entry, Form, written};
use crate::action::{Action, Backed, ExerciseEdit, Field, Judging};
use crate::scene::Scene;
use crate::sheet::{judging, listed_answers};

/// The margins on offer, in discs. Any other can be typed under YAML.
const MARGINS: [u32; 5] = [0, 2, DEFAULT_MARGIN, 6, 10];

pub(super) fn fields(form: &mut Form<'_>, step: &Step, scene: &Scene) -> Markup {
    let (ask, hint) = (step.ask.as_ref(), step.hint.as_ref());
    let is_drill = step.drill.as_ref().is_some_and(|flag| flag.value);
    let question = Wording {
        backed: Backed::Question,
        key: "ask_expect",
        label: say!("editor-back-question"),
        texts: &[written(ask), written(hint)],
        claims: step.ask_expect.as_ref(),
    };
    form.group("exercise", say!("editor-exercise"), |form| html! {
        (form.tick(|is_on| Action::Exercise(ExerciseEdit::Ask(is_on)), say!("editor-ask"), ask.is_some()))
        @if ask.is_some() {
            (form.prose(Entry::new(Field::Ask, "ask", say!("editor-question")), ask))
            @if is_drill || GameKind::of(&scene.before) == GameKind::Reversi {
                (form.tick(|is_on| Action::Exercise(ExerciseEdit::Drill(is_on)), say!("editor-drill"), is_drill))
            }
            (form.group("accept", say!("editor-answers"), |form| answers(form, step, scene)))
            (form.prose(Entry::new(Field::Hint, "hint", say!("hint")), hint))
            (claims::of_wording(form, question, &Scene::still(&scene.before, scene.is_reached)))
            @for (index, (wrong, written)) in step.replies.iter().flat_map(|replies| &replies.0).enumerate() {
                (reply(form, index, &wrong.value, &written.0, scene))
            }
            .editor-buttons data-key="reply" {
                (form.button(Action::Exercise(ExerciseEdit::AddReply), say!("editor-add-reply"), true))
            }
        }
    })
}

fn reply(
    form: &mut Form<'_>,
    index: usize,
    name: &str,
    reply: &FullReply,
    scene: &Scene,
) -> Markup {
    let [key, show, expect] = ["", ".show", ".expect"].map(|part| format!("replies.{name}{part}"));
    let wording = Wording {
        backed: Backed::Reply(index),
        key: &expect,
        label: say!("editor-back-reply", name),
        texts: &[&reply.say.value],
        claims: reply.expect.as_ref(),
    };
    // Drawn first, so that the words' field gets only the problems that these leave.
    let claims = claims::of_wording(form, wording, &scene.instead(&Values::one(name)));
    let moves = Entry::new(Field::Show(index), &show, say!("editor-show", name));
    let moves = form.notation(moves.help(say!("editor-show-help")), reply.show.as_ref());
    let remove =
        form.destructive(Action::Exercise(ExerciseEdit::RemoveReply(index)), say!("editor-remove"));
    let words = Entry::new(Field::Reply(index), &key, say!("editor-reply", name)).beside(remove);
    html! { (form.prose(words, Some(&reply.say))) (moves) (claims) }
}

fn answers(form: &mut Form<'_>, step: &Step, scene: &Scene) -> Markup {
    let (sheet, present) = (form.screen.sheet, judging(step));
    let has_solver = sheet.draft.game() == GameKind::Reversi;
    let radio = |form: &Form<'_>, kind, label: Message| {
        form.radio("judging", Action::Exercise(ExerciseEdit::Judge(kind)), label, kind == present)
    };
    let spare = sheet.draft.spares.of_step(&sheet.cursor).and_then(|spares| spares.claims.as_ref());
    let claims = match step.accept.as_ref().map(|accept| &accept.value) {
        Some(Accept::Claims(claims)) => Some(&**claims),
        _ => spare.or(step.expect.as_ref()),
    };
    let plays_out = step.play_out.as_ref().is_some_and(|flag| flag.value);
    html! {
        (radio(form, Judging::Listed, say!("editor-judge-listed")))
        @if present == Judging::Listed && scene.is_reached { (moves(form, step, scene)) }
        @if has_solver || present == Judging::Best { (radio(form, Judging::Best, say!("editor-judge-best"))) }
        @if has_solver || present == Judging::Winning {
            (radio(form, Judging::Winning, say!("editor-judge-winning")))
        }
        @if has_solver || present == Judging::Good { (radio(form, Judging::Good, say!("editor-judge-good"))) }
        @if present == Judging::Good || step.margin.is_some() { (margins(form, step)) }
        @if let Some(claims) = claims {
            @let claims = sentences(claims.iter().map(Statement::sentence));
            (radio(form, Judging::Claims, say!("editor-judge-claims", claims)))
        }
        @if plays_out || matches!(present, Judging::Best | Judging::Winning) {
            (form.tick(|is_on| Action::Exercise(ExerciseEdit::PlayOut(is_on)), say!("editor-play-out"), plays_out))
            (form.problems("play_out"))
        }
    }
}

fn margins(form: &mut Form<'_>, step: &Step) -> Markup {
    let present = step.margin.as_ref().map_or(DEFAULT_MARGIN, |margin| margin.value);
    let own = Some(present).filter(|discs| !MARGINS.contains(discs));
    form.group("margin", say!("editor-margin"), |form| {
        html! {
            .editor-moves data-key="margins" {
                @for discs in MARGINS.into_iter().chain(own) {
                    @let action = Action::Exercise(ExerciseEdit::Margin(discs));
                    (form.radio("margin", action, Argument::from(discs).into(), discs == present))
                }
            }
        }
    })
}

/// Every legal move, and any other that is listed, so that it can be unticked.
fn moves(form: &Form<'_>, step: &Step, scene: &Scene) -> Markup {
    let (right, legal) =
        (listed_answers(step, scene), either!(&scene.before, table => table.legal_moves()));
    html! {
        .editor-moves data-key="moves" {
            @for name in legal.iter().chain(right.iter().filter(|name| !legal.contains(name))) {
                @let toggle = |_| Action::Exercise(ExerciseEdit::Answer(name.clone()));
                (form.tick(toggle, Argument::from(name).into(), right.contains(name)))
            }
        }
    }
}
