//! What the reader makes of a task: for their rating, their streak, and what comes back.

use outflank_lesson::Action as BoardAction;

use super::link::Mode;
use super::{Effect, Trainer};
use crate::record::{Attempt, Outcome};
use crate::schedule::Task;

impl Trainer {
    pub(super) fn take_outcome(&mut self, task: Task, outcome: &str) {
        let right = outcome == "solved";
        let Some(visit) = self.visit.as_ref().filter(|visit| visit.task.story == task.story) else {
            return;
        };
        if self.mode == Mode::Placement {
            // Its questions are about lessons that have not been read, so none of them comes back.
            return self.settle_placement(right);
        }
        let is_asked = visit.task == task;
        let days = Vec::from_iter(right.then(|| self.clock.today()));
        let dailies = Vec::from_iter(visit.daily.filter(|_| is_asked && outcome != "missed"));
        if right && visit.puzzle.is_none() && !task.is_mistake() {
            self.effects.push(Effect::Solved { story: task.story.clone() });
        }
        if is_asked {
            self.settle(if right { Outcome::Solved } else { Outcome::Missed });
        }
        if !(days.is_empty() && dailies.is_empty()) {
            self.effects.push(Effect::Dates { days, dailies });
        }
        self.effects.push(Effect::Answer { story: task.story, exercise: task.exercise, right });
    }

    /// Before any verdict, the board offers these only as a hint, or to take back a move of an
    /// ending that is being played out.
    pub(super) fn take_press(&mut self, action: &str) {
        use BoardAction::{Back, Go, Hint, Return, Undo};
        let Some(visit) = self.visit.as_ref().filter(|visit| visit.first.is_none()) else { return };
        match action.parse() {
            Ok(Hint) if self.mode == Mode::Placement => self.settle_placement(false),
            Ok(Hint | Undo | Back | Return | Go(_)) if visit.puzzle.is_some() => {
                let Task { story, exercise } = visit.task.clone();
                self.settle(Outcome::Helped);
                self.effects.push(Effect::Answer { story, exercise, right: false });
            }
            _ => {}
        }
    }

    /// Only the first thing that ever happens to a puzzle goes into the record.
    fn settle(&mut self, outcome: Outcome) {
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.first.is_none()) else { return };
        visit.first = Some(outcome);
        let fresh = visit.puzzle.as_ref().filter(|puzzle| self.record.entry(&puzzle.id).is_none());
        let Some(puzzle) = fresh else { return };
        let attempt = Attempt {
            id: puzzle.id.clone(),
            rating: puzzle.rating,
            themes: puzzle.themes.iter().map(|theme| theme.id().into()).collect(),
            outcome,
            // The record is in order of time, which a clock that is put back must not disturb.
            at: self.clock.now().max(self.record.latest().unwrap_or(0)),
        };
        visit.is_counted = true;
        self.record.add(attempt.clone());
        self.effects.push(Effect::Attempt { attempt });
    }

    pub(super) fn settle_placement(&mut self, is_right: bool) {
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.first.is_none()) else { return };
        visit.first = Some(if is_right { Outcome::Solved } else { Outcome::Missed });
        self.answers.push(is_right);
        self.leave_address("");
    }
}
