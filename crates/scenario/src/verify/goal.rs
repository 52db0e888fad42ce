//! What a question asks for.

use outflank_engine::Color;
use outflank_prose as prose;

use super::answers::{Aim, Goal};
use super::verifier::Verifier;
use crate::source::Step;

impl Verifier<'_> {
    pub(super) fn goal(&self, step: &Step, mover: Option<Color>) -> Option<Goal> {
        let question = self.reader.passage(&step.ask.as_ref()?.value, |_, _| None);
        let goal = prose::goal(&question, mover?, self.reader.vocabulary().ok()?)?;
        let aim = match goal.aim {
            prose::Aim::Win => Aim::Win,
            prose::Aim::Draw => Aim::Draw,
            prose::Aim::Best => Aim::Best,
            prose::Aim::Good => Aim::Good,
        };
        Some(Goal { aim, is_whole: goal.is_whole })
    }
}
