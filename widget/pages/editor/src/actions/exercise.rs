//! Changes to a step's question, its right answers and its replies.

use outflank_scenario::source::{Accept, Step, Values};

use super::{Tool, toggle};
use crate::Editor;
use crate::scene::Scene;

/// How an exercise's right answers are given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Judging {
    Listed,
    Best,
    Winning,
    Claims,
}

impl Judging {
    pub(crate) fn of(step: &Step) -> Self {
        let is = |moves: &Values, word| {
            moves.only_word().is_some_and(|it| it.eq_ignore_ascii_case(word))
        };
        match step.accept.as_ref().map(|accept| &accept.value) {
            Some(Accept::Claims(_)) => Self::Claims,
            Some(Accept::Moves(moves)) if is(moves, "best") => Self::Best,
            Some(Accept::Moves(moves)) if is(moves, "winning") => Self::Winning,
            _ => Self::Listed,
        }
    }
}

/// The right answers that can be told without a search: those listed, or else the step's move.
pub(crate) fn listed_answers(step: &Step, scene: &Scene) -> Vec<String> {
    match step.accept.as_ref().map(|accept| &accept.value) {
        Some(Accept::Moves(moves)) if Judging::of(step) == Judging::Listed => {
            moves.words().filter_map(|word| scene.before.resolve(word.value)).collect()
        }
        _ => scene.moves.iter().take(1).cloned().collect(),
    }
}

impl Editor {
    pub(super) fn change_exercise(&mut self, what: &str, value: &str) -> Option<()> {
        let (scene, step) = (self.scene(), self.step_mut()?);
        match what.split_once(':').unwrap_or((what, value)) {
            ("ask", "") => {
                (step.ask, step.ask_mark, step.accept) = (None, None, None);
                (step.hint, step.replies, step.play_out, step.ask_expect) =
                    (None, None, None, None);
            }
            ("ask", _) => {
                let side = scene.before.turn().map_or(String::new(), |side| format!(" for {side}"));
                step.ask = Some(format!("Find the move{side}.").into());
                self.tool = Tool::Right;
            }
            ("judging", word @ ("best" | "winning")) => {
                step.accept = Some(Accept::Moves(Values::one(word)).into())
            }
            ("judging", "claims") => {
                step.accept = Some(Accept::Claims(step.expect.clone()?.into()).into())
            }
            ("judging", _) => step.accept = None,
            ("play-out", _) => step.play_out = (!value.is_empty()).then(|| true.into()),
            ("answer", name) => self.toggle_answer(&scene, name)?,
            ("reply", _) => {
                self.tool = Tool::Wrong;
                self.aside.focus = "board".into();
            }
            ("drop-reply", name) => {
                step.replies.as_mut()?.0.retain(|(wrong, _)| wrong.value != name);
                step.replies.take_if(|replies| replies.0.is_empty());
                self.tell(format!("The reply to {name} was removed."));
            }
            _ => {}
        }
        Some(())
    }

    /// The story always goes on with a right answer, so `play` follows suit.
    pub(super) fn toggle_answer(&mut self, scene: &Scene, name: &str) -> Option<()> {
        let step = self.step_mut()?;
        if Judging::of(step) != Judging::Listed {
            step.play = Some(Values::one(name));
            self.tell(format!("The story goes on with {name}."));
            return Some(());
        }
        let mut answers = listed_answers(step, scene);
        toggle(&mut answers, name);
        let is_right = answers.iter().any(|answer| answer == name);
        if !scene.moves.first().is_some_and(|played| answers.contains(played)) {
            step.play = answers.first().map(Values::one);
        }
        step.accept = (answers.len() > 1).then(|| Accept::Moves(answers.iter().collect()).into());
        self.tell(format!(
            "{name} is {} a right answer.",
            if is_right { "now" } else { "no longer" }
        ));
        Some(())
    }

    pub(super) fn add_reply(&mut self, scene: &Scene, name: &str) -> Option<()> {
        let step = self.step_mut()?;
        if listed_answers(step, scene).iter().any(|answer| answer == name) {
            self.tell(format!("{name} is a right answer. Choose a wrong move."));
            return None;
        }
        let replies = &mut step.replies.get_or_insert_default().0;
        let known =
            replies.iter().find(|it| scene.before.resolve(&it.0.value).as_deref() == Some(name));
        let written = known.map(|(wrong, _)| wrong.value.clone());
        if written.is_none() {
            replies.push((name.to_owned().into(), Default::default()));
        }
        self.aside.focus = format!("replies.{}", written.as_deref().unwrap_or(name));
        Some(())
    }
}
