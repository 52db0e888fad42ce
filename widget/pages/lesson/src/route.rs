//! A story replayed: the places at which a reader can stand, each with its game.

use outflank_games::Table;
use outflank_story::{Exercise, Step, Story};
use outflank_view::{Frame, Narration};
use outflank_words::{Message, say};

/// A story, with one route for each of its lines.
#[derive(Debug)]
pub(crate) struct Routes<T> {
    pub(crate) story: Story,
    pub(crate) lines: Vec<Route<T>>,
}

#[derive(Debug)]
pub(crate) struct Route<T> {
    pub(crate) stops: Vec<Stop<T>>,
    /// The line and stop that offer this variation; `None` for the main line.
    pub(crate) parent: Option<(usize, usize)>,
}

#[derive(Debug)]
pub(crate) struct Stop<T> {
    pub(crate) kind: Kind,
    /// The line, and which of its steps this belongs to.
    line: usize,
    pub(crate) step: usize,
    /// The game before the step's moves, then after each of them. Never empty.
    pub(crate) tables: Vec<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The position before a first step that opens with a move.
    Intro,
    /// An exercise, before its answer. Exercises are numbered through the whole story.
    Question(usize),
    /// A step, played.
    Told,
}

impl<T: Table> Stop<T> {
    pub(crate) fn moves(&self) -> usize {
        self.tables.len() - 1
    }

    pub(crate) fn table(&self) -> &T {
        &self.tables[self.moves()]
    }

    /// What the first `played` of this stop's moves did.
    pub(crate) fn narrate(&self, played: usize) -> Narration {
        let since = if played == self.moves() { 0 } else { played - 1 };
        self.tables[played].narrate(self.tables[since].ply())
    }
}

impl<T: Table> Routes<T> {
    /// Plays every line from the game at the story's start, and checks every recorded fact again.
    pub(crate) fn replay(story: Story, start: T) -> Result<Self, Message> {
        let missing = || say!("lesson-line-missing");
        let mut starts = vec![None; story.lines.len()];
        *starts.first_mut().ok_or_else(missing)? = Some((start, None));
        let (mut lines, mut exercises) = (Vec::new(), 0);
        for (line, steps) in story.lines.iter().map(|line| &line.steps).enumerate() {
            let start = starts[line].take().filter(|_| !steps.is_empty());
            let (mut table, parent) = start.ok_or_else(missing)?;
            let mut stops = Vec::new();
            for (index, step) in steps.iter().enumerate() {
                let stop = |kind, tables| Stop { kind, line, step: index, tables };
                if step.exercise.is_some() {
                    stops.push(stop(Kind::Question(exercises), vec![table.clone()]));
                    exercises += 1;
                } else if parent.is_none() && index == 0 && !step.play.is_empty() {
                    stops.push(stop(Kind::Intro, vec![table.clone()]));
                }
                for &variation in &step.variations {
                    let start = starts.get_mut(variation).filter(|_| variation > line);
                    *start.ok_or_else(missing)? = Some((table.clone(), Some((line, stops.len()))));
                }
                let tables = play(step, &mut table)
                    .map_err(|cause| say!("lesson-fault-at-step", step = index + 1, cause))?;
                stops.push(stop(Kind::Told, tables));
            }
            lines.push(Route { stops, parent });
        }
        Ok(Self { story, lines })
    }

    pub(crate) fn step(&self, stop: &Stop<T>) -> &Step {
        &self.story.lines[stop.line].steps[stop.step]
    }

    /// The exercise that is asked at this stop, and its number.
    pub(crate) fn exercise(&self, stop: &Stop<T>) -> Option<(usize, &Exercise)> {
        let Kind::Question(number) = stop.kind else { return None };
        Some((number, self.step(stop).exercise.as_ref()?))
    }

    /// A stop as the story shows it. `held` is absent from a picture that nobody can touch.
    pub(crate) fn frame(&self, stop: &Stop<T>, held: Option<&[String]>) -> Frame {
        let (step, is_told) = (self.step(stop), stop.kind == Kind::Told);
        let (table, exercise) = (stop.table(), self.exercise(stop));
        // A question is a reply to the move before it.
        let since = stop.tables[0].ply().saturating_sub(usize::from(exercise.is_some()));
        let mut frame =
            held.map_or_else(|| table.still_frame(since), |held| table.frame(since, held));
        // When any legal move is right, the dots would be the answer, even a stop earlier.
        let asked = self.story.lines[stop.line].steps.get(stop.step + usize::from(is_told));
        let asked = asked.and_then(|step| step.exercise.as_ref());
        frame.shows_legal = asked
            .is_none_or(|asked| asked.accept.len() < table.legal_moves().len())
            || (is_told && step.speaks_of_legal_moves());
        if let Some((_, exercise)) = exercise {
            frame.mark(&exercise.mark);
            frame.hide_previews();
            if held.is_some_and(|held| !held.is_empty()) {
                frame.shows_legal = true;
            } else {
                // What that move did could be taken for a hint.
                for cell in &mut frame.cells {
                    (cell.changed, cell.crossed) = (None, false);
                    cell.reached_from.clear();
                }
            }
        } else if is_told {
            frame.mark(&step.mark);
        }
        frame
    }
}

/// Plays one step, and returns the game before it and after each of its moves.
fn play<T: Table>(step: &Step, table: &mut T) -> Result<Vec<T>, Message> {
    for answer in step.exercise.iter().flat_map(|exercise| &exercise.accept) {
        table.clone().play(answer)?;
    }
    let mut tables = vec![table.clone()];
    for name in &step.play {
        table.play(name)?;
        tables.push(table.clone());
    }
    for (fact, claimed) in &step.checks {
        let actual = table.fact(fact).map(|value| value.notation()).unwrap_or_default();
        if actual != *claimed {
            return Err(say!("lesson-fact-differs", fact, actual, claimed));
        }
    }
    Ok(tables)
}
