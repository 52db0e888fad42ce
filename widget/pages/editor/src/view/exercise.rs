//! The part of a step's form that makes it an exercise.

use outflank_scenario::source::{Accept, FullReply, GameKind, Statement, Step};

use super::claims::{self, Passage};
use super::controls::{Field, Form, joined, plain_button};
use crate::actions::{Judging, listed_answers};
use crate::scene::Scene;

pub(super) fn fields(form: &mut Form<'_>, step: &Step, scene: &Scene) {
    form.group("exercise", "Exercise", |form| {
        form.tick("exercise:ask", "Ask the reader to find this move", step.ask.is_some());
        let Some(ask) = &step.ask else { return };
        form.prose(Field("ask", "Question", ""), &ask.value, "");
        form.group("accept", "Right answers", |form| answers(form, step, scene));
        form.prose(
            Field("hint", "Hint", ""),
            step.hint.as_ref().map_or("", |hint| &hint.value),
            "",
        );
        let words = format!("{} {}", ask.value, step.hint.as_ref().map_or("", |hint| &hint.value));
        let claims = step.ask_expect.as_ref();
        let passage = Passage { key: "ask_expect", name: "the question", words: &words, claims };
        claims::of_passage(form, &passage, &Scene::still(&scene.before, scene.is_reached));
        for (wrong, written) in step.replies.iter().flat_map(|replies| &replies.0) {
            reply(form, &wrong.value, &written.0, scene);
        }
        form.buttons("reply", &[plain_button("exercise:reply", "Reply to a wrong move", true)]);
    });
}

fn reply(form: &mut Form<'_>, wrong: &str, reply: &FullReply, scene: &Scene) {
    let (key, words) = (format!("replies.{wrong}"), reply.say.value.as_str());
    form.prose(
        Field(&key, &format!("Reply to {wrong}"), ""),
        words,
        &plain_button(&format!("exercise:drop-reply:{wrong}"), "Remove", true),
    );
    let help = "The reader can watch these by pressing Show me.";
    form.notation(
        Field(&format!("{key}.show"), &format!("Moves that follow {wrong}"), help),
        &joined(reply.show.as_ref(), " "),
        "",
    );
    let (key, name) = (format!("{key}.expect"), format!("the reply to {wrong}"));
    let passage = Passage { key: &key, name: &name, words, claims: reply.expect.as_ref() };
    claims::of_passage(form, &passage, &scene.instead(wrong));
}

fn answers(form: &mut Form<'_>, step: &Step, scene: &Scene) {
    const ACTION: &str = "exercise:judging";
    let (judging, has_solver) = (Judging::of(step), form.editor.draft.game() == GameKind::Reversi);
    form.radio(ACTION, "listed", "The moves that I choose", judging == Judging::Listed);
    if judging == Judging::Listed && scene.is_reached {
        let right = listed_answers(step, scene);
        form.out += r#"<div class="editor-moves" data-key="moves">"#;
        for name in scene.before.legal_moves() {
            form.tick(&format!("exercise:answer:{name}"), &name, right.contains(&name));
        }
        form.out += "</div>";
    }
    if has_solver || judging == Judging::Best {
        form.radio(ACTION, "best", "Every best move (in the endgame)", judging == Judging::Best);
    }
    if has_solver || judging == Judging::Winning {
        let words = "Every winning move (in the endgame)";
        form.radio(ACTION, "winning", words, judging == Judging::Winning);
    }
    let claims = match step.accept.as_ref().map(|accept| &accept.value) {
        Some(Accept::Claims(claims)) => Some(&**claims),
        _ => step.expect.as_ref(),
    };
    if claims.is_some() {
        let sentences: Vec<_> = Statement::split(claims).iter().map(Statement::words).collect();
        let words = format!("Every move after which this holds: {}", sentences.join(" "));
        form.radio(ACTION, "claims", &words, judging == Judging::Claims);
    }
    let plays_out = step.play_out.as_ref().is_some_and(|flag| flag.value);
    if plays_out || matches!(judging, Judging::Best | Judging::Winning) {
        form.tick(
            "exercise:play-out",
            "The reader then plays on against perfect defence",
            plays_out,
        );
        let problems = form.problems("play_out");
        form.out += &problems;
    }
}
