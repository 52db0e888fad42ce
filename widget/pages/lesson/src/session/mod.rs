//! A reader's way through one story. This file moves between stops, [`moves`] takes what the
//! reader plays, [`attempt`] reads off the board how an exercise stands, and [`feedback`] gathers
//! what is said of an answer.

mod attempt;
mod cursor;
mod exchange;
mod feedback;
mod moves;

use outflank_games::{Aside, Table};
use outflank_story::{Exercise, Step, Story};
use outflank_words::Message;

pub(crate) use self::attempt::Attempt;
pub use self::cursor::Cursor;
pub use self::exchange::{Action, Effect, ExerciseOutcome};
use crate::route::{Kind, Routes, Stop};

/// Where a reader is in a story, and what they have done there.
#[derive(Debug)]
pub struct Session<T> {
    pub(crate) routes: Routes<T>,
    pub(crate) at: Cursor,
    pub(crate) records: Vec<Tries>,
    pub(crate) visit: Visit<T>,
    pub(crate) aside: Aside,
    /// Games to show one after another, on the way to the current one.
    pub(crate) reel: Vec<T>,
    /// Quarter turns clockwise.
    pub(crate) rotation: u8,
    /// The reader is here for one exercise, and not for the story.
    pub(crate) is_practice: bool,
    effects: Vec<Effect>,
}

/// What the reader has done about one exercise.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tries {
    /// They have been past it, and so have seen its answer.
    pub(crate) is_passed: bool,
    pub(crate) is_solved: bool,
    refused: Vec<String>,
}

/// What has happened since the reader arrived at the current stop. No verdict is kept here.
#[derive(Debug)]
pub(crate) struct Visit<T> {
    /// Each move that left the story, with the game after it.
    pub(crate) detour: Vec<(String, T)>,
    /// They came here by playing the answer to the exercise before.
    by_answer: bool,
    pub(crate) is_hinted: bool,
    /// What the coach says of the detour's first move.
    pub(crate) coaching: Option<Coaching>,
    /// There is no computer to defend, so the reader plays both sides.
    is_undefended: bool,
    /// The first move of the detour after which the defence proved the result gone.
    slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug)]
struct Slip {
    index: usize,
    /// The reader's final lead after it, with perfect play.
    margin: i32,
}

#[derive(Debug)]
pub(crate) struct Coaching {
    pub(crate) words: Message,
    /// The moves that show what the words mean.
    line: Vec<String>,
    marks: Vec<String>,
}

impl<T> Default for Visit<T> {
    fn default() -> Self {
        Self {
            detour: Vec::new(),
            by_answer: false,
            is_hinted: false,
            coaching: None,
            is_undefended: false,
            slip: None,
        }
    }
}

impl<T: Table> Session<T> {
    /// Replays a story, or says where it and the rules disagree.
    pub fn new(story: Story) -> Result<Self, Message> {
        let start = T::begin(&story.start)?;
        Routes::replay(story, start).map(Self::along)
    }

    pub(crate) fn along(routes: Routes<T>) -> Self {
        let records = vec![Tries::default(); routes.story.exercises().count()];
        let (at, visit, aside, reel, effects) = Default::default();
        Self { routes, at, records, visit, aside, reel, rotation: 0, is_practice: false, effects }
    }

    /// An action that makes no sense here changes nothing.
    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.reel.clear();
        let aside = std::mem::take(&mut self.aside);
        match action {
            Action::Next if self.awaits_answer() => {}
            Action::Next => self.next(),
            Action::Skip => self.skip(),
            Action::Continue => self.go_on(),
            Action::Rotate => (self.rotation, self.aside) = ((self.rotation + 1) % 4, aside),
            Action::Back => self.back(),
            Action::Go(at) => self.go(at),
            Action::Exercise(number) => self.go_to_exercise(number),
            Action::LeaveVariation => self.leave_variation(),
            Action::Return => self.visit = Visit::default(),
            Action::Undo => self.undo(),
            Action::Hint => self.hint(),
            Action::Square(square) => self.touch(aside, &square),
            Action::Ask(square) => self.ask_about(&square),
            Action::Punish => {
                let line = self.feedback().line.to_vec();
                self.demonstrate(&line);
            }
        }
        self.take_effects()
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.effects);
        let passed = (0..self.records.len()).filter(|&number| self.records[number].is_passed);
        effects.push(Effect::Place { place: self.at.to_string(), passed: passed.collect() });
        let mut questions =
            self.routes.lines[0].stops.iter().filter_map(|stop| self.routes.exercise(stop));
        if self.is_at_end()
            || questions.next_back().is_some_and(|(last, _)| self.records[last].is_solved)
        {
            effects.push(Effect::Finished);
        }
        effects.extend(self.position_to_defend().map(|position| Effect::Defence { position }));
        effects
    }

    /// The reader had been past this exercise before a reload.
    pub fn pass(&mut self, exercise: usize) {
        if let Some(record) = self.records.get_mut(exercise) {
            record.is_passed = true;
        }
    }

    /// Whether the reader stands at the end of the main line.
    pub fn is_at_end(&self) -> bool {
        self.at.line == 0 && !self.has_next()
    }

    /// The game on the board.
    pub fn table(&self) -> &T {
        self.visit.detour.last().map_or_else(|| self.story_table(), |(_, table)| table)
    }

    pub(crate) fn stops(&self) -> &[Stop<T>] {
        &self.routes.lines[self.at.line].stops
    }

    pub(crate) fn stop(&self) -> &Stop<T> {
        &self.stops()[self.at.stop]
    }

    pub(crate) fn step(&self) -> &Step {
        self.routes.step(self.stop())
    }

    /// The story's own game at the cursor.
    fn story_table(&self) -> &T {
        &self.stop().tables[self.stop().moves() - self.at.rewound]
    }

    /// The exercise at this stop, and its number.
    pub(crate) fn exercise(&self) -> Option<(usize, &Exercise)> {
        self.routes.exercise(self.stop())
    }

    pub(crate) fn has_next(&self) -> bool {
        self.at.rewound > 0 || self.at.stop + 1 < self.stops().len()
    }

    /// In practice, only a skip shows the answer.
    pub(crate) fn awaits_answer(&self) -> bool {
        self.is_practice && self.unanswered().is_some()
    }

    fn unanswered(&self) -> Option<usize> {
        self.exercise().map(|(number, _)| number).filter(|&number| !self.records[number].is_passed)
    }

    pub(crate) fn has_back(&self) -> bool {
        !self.visit.detour.is_empty() || self.at.stop > 0 || self.at.line > 0
    }

    /// Whoever stands here has seen the answers before it, even if a reload brought them.
    fn arrive(&mut self, at: Cursor) {
        (self.at, self.visit) = (at, Visit::default());
        for stop in &self.routes.lines[at.line].stops[..at.stop] {
            if let Kind::Question(number) = stop.kind {
                self.records[number].is_passed = true;
            }
        }
    }

    /// Arrives at a stop by playing its moves one after another.
    fn play_to(&mut self, line: usize, stop: usize) {
        self.arrive(Cursor { line, stop, rewound: 0 });
        self.reel = self.stop().tables.get(1..self.stop().moves()).unwrap_or_default().to_vec();
    }

    fn skip(&mut self) {
        if let Some(exercise) = self.unanswered() {
            self.effects.push(Effect::Exercise { exercise, outcome: ExerciseOutcome::Skipped });
        }
        self.next();
    }

    /// After a right answer, or in practice a skipped one. A variation's end has its own way back.
    pub(crate) fn leads_on(&self) -> bool {
        match self.is_practice {
            true => self.attempt().is_right() || self.exercise().is_none(),
            false => self.attempt().is_right() && (self.at.line == 0 || self.has_next()),
        }
    }

    fn go_on(&mut self) {
        match self.leads_on() {
            true if self.is_practice || self.is_at_end() => self.effects.push(Effect::Onward),
            true => self.next(),
            false => {}
        }
    }

    fn next(&mut self) {
        let Cursor { line, stop, rewound } = self.at;
        if rewound > 0 {
            self.arrive(Cursor { rewound: rewound - 1, ..self.at });
        } else if self.has_next() {
            self.play_to(line, stop + 1);
        }
    }

    fn back(&mut self) {
        let Cursor { stop, rewound, .. } = self.at;
        if !self.visit.detour.is_empty() {
            self.undo();
        } else if rewound > 0 && rewound + 1 < self.stop().moves() {
            self.arrive(Cursor { rewound: rewound + 1, ..self.at });
        } else if stop > 0 {
            self.arrive(Cursor { stop: stop - 1, rewound: 0, ..self.at });
        } else {
            self.leave_variation();
        }
    }

    fn leave_variation(&mut self) {
        if let Some((line, stop)) = self.routes.lines[self.at.line].parent {
            self.arrive(Cursor { line, stop, rewound: 0 });
        }
    }

    fn go_to_exercise(&mut self, number: usize) {
        let found = self.routes.lines.iter().enumerate().find_map(|(line, route)| {
            let stop = route.stops.iter().position(|stop| stop.kind == Kind::Question(number))?;
            Some(Cursor { line, stop, rewound: 0 })
        });
        self.arrive(found.unwrap_or(self.at));
        self.is_practice = true;
        if let Some(record) = self.records.get_mut(number) {
            *record = Tries::default();
        }
    }

    fn go(&mut self, at: Cursor) {
        let route = self.routes.lines.get(at.line);
        let Some(target) = route.and_then(|route| route.stops.get(at.stop)) else { return };
        if at.line != self.at.line && at.rewound == 0 {
            self.play_to(at.line, at.stop);
        } else if at.rewound < target.moves().max(1) {
            self.arrive(at);
        }
    }
}
