//! Values every exercise, however early in the game.

use std::ops::Range;

use outflank_engine::reversi::{Position, SquareSet};
use outflank_yaml::{Document, Place, Problem};

use super::accept::Accepting;
use super::answers::Key;
use super::verifier::{Purpose, Verifier};
use crate::scenario::Scenario;

/// What [`audit`](crate::audit) found.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// The Reversi exercises whose answers could be worked out, in the order of their numbers.
    pub exercises: Vec<AuditedExercise>,
    pub tags: Vec<String>,
    /// All that [`verify`](crate::verify) finds, and the answers that are weak.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug)]
pub struct AuditedExercise {
    /// Among the scenario's exercises, from 1.
    pub number: usize,
    /// Where its answers are written, in bytes.
    pub span: Range<usize>,
    pub position: Position,
    pub accept: SquareSet,
    pub is_drill: bool,
    /// The discs that its worst right answer loses against the best move.
    pub cost: i32,
    pub is_exact: bool,
}

/// An exercise after the line and step that it is, and the place of its answers.
pub(super) type Entry = ((usize, Option<usize>), Place, AuditedExercise);

impl Audit {
    pub(super) fn of(scenario: Scenario, entries: Vec<Entry>, document: &Document<'_>) -> Self {
        let lines = scenario.story.lines.iter().enumerate();
        let asking = lines.flat_map(|(index, line)| {
            let steps = line.steps.iter().enumerate();
            steps.filter(|(_, step)| step.exercise.is_some()).map(move |(at, _)| (index, Some(at)))
        });
        let numbered = |(whereabouts, number)| {
            let (_, place, exercise) = entries.iter().find(|entry| entry.0 == whereabouts)?;
            Some(AuditedExercise { number, span: document.span(place), ..exercise.clone() })
        };
        let exercises = asking.zip(1..).filter_map(numbered).collect();
        Self { exercises, tags: scenario.tags, problems: Vec::new() }
    }
}

impl Verifier<'_> {
    pub(super) fn audit_answers(&self, key: &Key<'_>) {
        let Purpose::Auditing(audited) = self.purpose else { return };
        let values = match key.accepting {
            Accepting::Best => None,
            Accepting::Winning => self.proofs.solved_values(&key.position),
            _ => Some(self.proofs.values(&key.position)),
        };
        let (cost, is_exact) =
            values.map_or((0, true), |values| (values.cost(key.accept), values.is_exact));
        let (position, accept, is_drill) = (key.position, key.accept, key.is_drill());
        let exercise =
            AuditedExercise { number: 0, span: 0..0, position, accept, is_drill, cost, is_exact };
        audited.borrow_mut().push(((self.at.line, self.at.step), key.place.clone(), exercise));
    }
}
