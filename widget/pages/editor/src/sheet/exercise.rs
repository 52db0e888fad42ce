//! Changes to a step's question, its right answers and its replies.

use std::mem::swap;

use outflank_engine::Color;
use outflank_scenario::source::{Accept, DEFAULT_MARGIN, Step, Values};
use outflank_words::{Catalogue, say};

use super::{Sheet, toggle};
use crate::action::{ExerciseEdit, Judging, Tool};
use crate::scene::Scene;
use crate::spares::StepSpares;

const BEST: &str = "best";
const WINNING: &str = "winning";
const GOOD: &str = "good";

pub(crate) fn judging(step: &Step) -> Judging {
    match step.accept.as_ref().map(|accept| &accept.value) {
        Some(Accept::Claims(_)) => Judging::Claims,
        Some(Accept::Moves(moves)) if moves.is(BEST) => Judging::Best,
        Some(Accept::Moves(moves)) if moves.is(WINNING) => Judging::Winning,
        Some(Accept::Moves(moves)) if moves.is(GOOD) => Judging::Good,
        _ => Judging::Listed,
    }
}

/// The right answers that can be told without a search: those listed, or else the step's move.
pub(crate) fn listed_answers(step: &Step, scene: &Scene) -> Vec<String> {
    match step.accept.as_ref().map(|accept| &accept.value) {
        Some(Accept::Moves(moves)) if judging(step) == Judging::Listed => {
            moves.words().map(|word| scene.usual_name(word.value)).collect()
        }
        _ => scene.moves.iter().take(1).cloned().collect(),
    }
}

impl Sheet {
    pub(crate) fn edit_exercise(&mut self, edit: ExerciseEdit, words: &Catalogue) -> Option<()> {
        let (scene, step) = (self.scene(), self.step_mut()?);
        match (edit, step.ask.is_some()) {
            (ExerciseEdit::Ask(true), false) => self.ask(scene.mover(), words)?,
            (ExerciseEdit::Ask(true), _) | (_, false) => {}
            (ExerciseEdit::Ask(false), _) => {
                let (step, spares) = self.step_and_spares()?;
                swap_exercises(step, spares.exercise.insert(Box::default()));
                self.notice = Some(say!("editor-question-aside"));
            }
            (ExerciseEdit::Judge(wanted), _) => self.judge_by(wanted)?,
            (ExerciseEdit::PlayOut(is_on), _) => step.play_out = is_on.then(|| true.into()),
            (ExerciseEdit::Drill(is_on), _) => step.drill = is_on.then(|| true.into()),
            (ExerciseEdit::Margin(discs), _) => {
                step.margin = (discs != DEFAULT_MARGIN).then(|| discs.into());
            }
            (ExerciseEdit::Answer(name), _) => self.toggle_answer(&scene, &name)?,
            (ExerciseEdit::AddReply, _) => {
                (self.tool, self.focus) = (Tool::Wrong, Some("board".into()))
            }
            (ExerciseEdit::RemoveReply(index), _) => {
                let replies = step.replies.as_mut().filter(|replies| index < replies.0.len())?;
                let (wrong, _) = replies.0.remove(index);
                step.replies.take_if(|replies| replies.0.is_empty());
                self.notice = Some(say!("editor-reply-removed", name = wrong.value));
            }
        }
        Some(())
    }

    fn step_and_spares(&mut self) -> Option<(&mut Step, &mut StepSpares)> {
        let step = self.cursor.step_mut(&mut self.draft.source)?;
        Some((step, self.draft.spares.of_step_mut(&self.cursor)))
    }

    fn ask(&mut self, mover: Option<Color>, words: &Catalogue) -> Option<()> {
        let (step, spares) = self.step_and_spares()?;
        if let Some(mut earlier) = spares.exercise.take() {
            swap_exercises(step, &mut earlier);
        }
        let question = mover.map_or_else(
            || say!("editor-new-question-open"),
            |side| say!("editor-new-question", side),
        );
        step.ask.get_or_insert_with(|| words.text(&question).into());
        self.tool = Tool::Right;
        Some(())
    }

    fn judge_by(&mut self, wanted: Judging) -> Option<()> {
        let present = Some(judging(self.step()?)).filter(|&present| present != wanted)?;
        let (step, spares) = self.step_and_spares()?;
        let accept = match wanted {
            Judging::Listed => spares.listed.take().map(Accept::Moves),
            Judging::Best => Some(Accept::Moves(Values::one(BEST))),
            Judging::Winning => Some(Accept::Moves(Values::one(WINNING))),
            Judging::Good => Some(Accept::Moves(Values::one(GOOD))),
            Judging::Claims => {
                Some(Accept::Claims(spares.claims.take().or_else(|| step.expect.clone())?.into()))
            }
        };
        if wanted == Judging::Good {
            step.margin = step.margin.take().or(spares.margin.take().map(Into::into));
        } else if present == Judging::Good {
            spares.margin = step.margin.take().map(|margin| margin.value);
        }
        match std::mem::replace(&mut step.accept, accept.map(Into::into)).map(|accept| accept.value)
        {
            Some(Accept::Moves(moves)) if present == Judging::Listed => spares.listed = Some(moves),
            Some(Accept::Claims(claims)) => spares.claims = Some(*claims),
            _ => return Some(()),
        }
        self.notice = Some(say!("editor-answers-aside"));
        Some(())
    }

    /// The story always goes on with a right answer, so `play` follows suit.
    pub(super) fn toggle_answer(&mut self, scene: &Scene, name: &str) -> Option<()> {
        let step = self.step_mut()?;
        if judging(step) != Judging::Listed {
            self.aside = say!("editor-goes-on", name).into();
            return self.go_on_with(scene, Some(name));
        }
        let mut answers = listed_answers(step, scene);
        let is_right = toggle(&mut answers, name);
        step.accept = (answers.len() > 1).then(|| Accept::Moves(answers.iter().collect()).into());
        self.aside = say!("editor-answer", name, is_right).into();
        let played = scene.moves.first().filter(|played| answers.contains(played));
        self.go_on_with(scene, played.or(answers.first()).map(String::as_str))
    }

    /// Each answer keeps the moves that the story played after it.
    fn go_on_with(&mut self, scene: &Scene, answer: Option<&str>) -> Option<()> {
        let opens_with_it = |line: &Values| {
            answer.is_some() && scene.instead(line).moves.first().map(String::as_str) == answer
        };
        if self.step()?.play.as_ref().is_some_and(opens_with_it) {
            return Some(());
        }
        let (step, spares) = self.step_and_spares()?;
        let known =
            spares.plays.iter().rposition(opens_with_it).map(|index| spares.plays.remove(index));
        let left = std::mem::replace(&mut step.play, known.or_else(|| answer.map(Values::one)));
        spares.plays.extend(left.filter(|_| scene.moves.len() > 1 || !scene.is_played));
        Some(())
    }

    pub(super) fn add_reply(&mut self, scene: &Scene, name: &str) -> Option<()> {
        let step = self.step_mut()?;
        if listed_answers(step, scene).iter().any(|answer| answer == name) {
            self.aside = say!("editor-not-wrong", name).into();
            return None;
        }
        let replies = &mut step.replies.get_or_insert_default().0;
        let known = replies.iter().position(|(wrong, _)| scene.usual_name(&wrong.value) == name);
        let index = known.unwrap_or_else(|| {
            replies.push((name.to_owned().into(), Default::default()));
            replies.len() - 1
        });
        self.focus = Some(format!("replies.{}", replies[index].0.value));
        Some(())
    }
}

fn swap_exercises(one: &mut Step, other: &mut Step) {
    swap(one, other);
    // Naming what stays, so that a new key of an exercise needs no change here.
    swap(&mut one.play, &mut other.play);
    swap(&mut one.say, &mut other.say);
    swap(&mut one.mark, &mut other.mark);
    swap(&mut one.expect, &mut other.expect);
    swap(&mut one.variations, &mut other.variations);
}
