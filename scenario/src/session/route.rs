//! A story replayed: the places at which a reader can stand, each with its game.

use crate::story::Story;
use crate::{Message, Table};

/// One line of a story, replayed.
#[derive(Debug)]
pub(super) struct Route<T> {
    pub(super) stops: Vec<Stop<T>>,
    /// The line and stop that offer this variation; `None` for the main line.
    pub(super) parent: Option<(usize, usize)>,
}

#[derive(Debug)]
pub(super) struct Stop<T> {
    pub(super) kind: Kind,
    /// Which of the line's steps this belongs to.
    pub(super) step: usize,
    /// The game before the step's moves, then after each of them. Never empty.
    pub(super) tables: Vec<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The position before a first step that opens with a move.
    Intro,
    /// An exercise, before its answer. Exercises are numbered through the whole story.
    Question(usize),
    /// A step, played.
    Told,
}

impl<T: Table> Stop<T> {
    pub(super) fn moves(&self) -> usize {
        self.tables.len() - 1
    }

    pub(super) fn table(&self) -> &T {
        &self.tables[self.moves()]
    }

    /// What the first `played` of this stop's moves did.
    pub(super) fn narrate(&self, played: usize) -> Message {
        let since = if played == self.moves() { 0 } else { played - 1 };
        self.tables[played].narrate(self.tables[since].ply())
    }
}

/// Plays every line and checks every recorded fact again.
pub(super) fn replay<T: Table>(story: &Story, start: T) -> Result<Vec<Route<T>>, String> {
    let mut starts = vec![None; story.lines.len()];
    *starts.first_mut().ok_or("it has no steps")? = Some((start, None));
    let (mut routes, mut exercises) = (Vec::new(), 0);
    for (line_number, line) in story.lines.iter().enumerate() {
        let start = starts[line_number].take().filter(|_| !line.steps.is_empty());
        let (mut table, parent) = start.ok_or("one of its lines is missing")?;
        let mut stops = Vec::new();
        for (number, step) in line.steps.iter().enumerate() {
            let failure = |cause: String| format!("at step {}, {cause}", number + 1);
            let mut tables = vec![table.clone()];
            if let Some(exercise) = &step.exercise {
                for answer in &exercise.accept {
                    table.clone().play(answer).map_err(failure)?;
                }
                stops.push(Stop {
                    kind: Kind::Question(exercises),
                    step: number,
                    tables: tables.clone(),
                });
                exercises += 1;
            } else if parent.is_none() && number == 0 && !step.play.is_empty() {
                stops.push(Stop { kind: Kind::Intro, step: number, tables: tables.clone() });
            }
            for &variation in &step.variations {
                let start = starts.get_mut(variation).filter(|_| variation > line_number);
                *start.ok_or("one of its lines is missing")? =
                    Some((table.clone(), Some((line_number, stops.len()))));
            }
            for name in &step.play {
                table.play(name).map_err(failure)?;
                tables.push(table.clone());
            }
            for (fact, claimed) in &step.checks {
                let actual = table.fact(fact).unwrap_or_default();
                if actual != *claimed {
                    return Err(failure(format!("{fact} is {actual}, not {claimed}")));
                }
            }
            stops.push(Stop { kind: Kind::Told, step: number, tables });
        }
        routes.push(Route { stops, parent });
    }
    Ok(routes)
}
