//! A reader's way through one story.
//!
//! [`route`] replays the story into stops. [`Session::act`] takes the action that a control or a
//! square sends; this file moves between stops, and [`moves`] handles what the reader plays.
//! [`view`] draws the result, and [`diagrams`] draws every stop for pages without scripts.

mod diagrams;
mod moves;
mod route;
mod text;
mod view;

use route::{Kind, Route, Stop};
pub use text::Screen;

use crate::story::{Exercise, Step, Story};
use crate::{Message, Table};

/// Where a reader is in a story, and what they have done there.
#[derive(Debug)]
pub struct Session<T> {
    story: Story,
    routes: Vec<Route<T>>,
    at: Cursor,
    /// For each exercise, whether the reader has been past it.
    passed: Vec<bool>,
    visit: Visit<T>,
    /// Games to show one after another, on the way to the current one.
    reel: Vec<T>,
    request: Option<Request>,
    progress: Option<(usize, Progress)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cursor {
    line: usize,
    stop: usize,
    /// How many of the stop's moves are still to be played; 0 unless the move list was used.
    rewound: usize,
}

/// What has happened since the reader arrived at the current stop.
#[derive(Debug)]
struct Visit<T> {
    /// The game after each move that left the story.
    detour: Vec<T>,
    answer: Answer,
    hinted: bool,
    /// HTML that takes the place of the caption.
    remark: Option<String>,
    /// Moves that show what the remark means.
    punishment: Vec<String>,
    aside: Aside,
}

/// What the last touch brought up. Any action clears it.
#[derive(Debug, Default)]
struct Aside {
    message: Option<Message>,
    marks: Vec<String>,
    held: Vec<String>,
    /// The square that the reader may now ask about.
    subject: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    None,
    Right,
    Wrong,
    /// Right so far, and being played out against perfect defence.
    PlayingOut,
}

impl<T> Visit<T> {
    fn new(answer: Answer) -> Self {
        let (detour, punishment, aside) = Default::default();
        Self { detour, answer, hinted: false, remark: None, punishment, aside }
    }
}

/// Work for the search worker. Its reply comes back as an action, unless another came first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Why is this answer worse than the right one? Reply `coach:MOVES|SENTENCE`.
    Coach { position: String, wrong: String, right: String },
    /// What is the best move here? Reply `defence:MOVE`, or `defence:` if the worker failed.
    Defence { position: String },
}

/// Something worth remembering about an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Solved,
    Missed,
    Skipped,
}

impl<T: Table> Session<T> {
    /// Replays a story, or says where it and the rules disagree.
    pub fn new(story: Story) -> Result<Self, String> {
        let start = T::begin(&story.start)?;
        Self::starting_at(start, story)
    }

    /// The same, given the game at the story's start.
    pub(crate) fn starting_at(start: T, story: Story) -> Result<Self, String> {
        Ok(Self {
            routes: route::replay(&story, start)?,
            passed: vec![false; story.exercises().count()],
            story,
            at: Cursor::default(),
            visit: Visit::new(Answer::None),
            reel: Vec::new(),
            request: None,
            progress: None,
        })
    }

    /// Does what a control or a square asks. An action that makes no sense here does nothing.
    pub fn act(&mut self, action: &str) {
        (self.request, self.progress) = (None, None);
        self.reel.clear();
        let held = std::mem::take(&mut self.visit.aside).held;
        match action.split_once(':').unwrap_or((action, "")) {
            ("next" | "skip", _) => self.next(),
            ("back", _) => self.back(),
            ("go", place) => self.go(place),
            ("exercise", number) => self.go_to_exercise(number),
            ("leave", _) => self.leave_variation(),
            ("return", _) => self.visit = Visit::new(Answer::None),
            ("undo", _) => self.undo(),
            ("hint", _) => self.hint(),
            ("square", square) => self.touch(&held, square),
            ("ask", square) => self.ask_about(square),
            ("coach", reply) => self.coach(reply),
            ("punish", _) => self.show_punishment(),
            ("defence", name) => self.defend(name),
            _ => {}
        }
        self.request = self.request.take().or_else(|| self.defence_wanted());
    }

    /// What the last action wants from the search worker.
    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// What the last action did to which exercise.
    pub fn progress(&self) -> Option<(usize, Progress)> {
        self.progress
    }

    /// The current place, as the action `go:PLACE` takes it.
    pub fn place(&self) -> String {
        place(self.at)
    }

    /// Whether the reader stands at the end of the main line.
    pub fn is_finished(&self) -> bool {
        self.at.line == 0 && !self.has_next()
    }

    fn stops(&self) -> &[Stop<T>] {
        &self.routes[self.at.line].stops
    }

    fn stop(&self) -> &Stop<T> {
        &self.stops()[self.at.stop]
    }

    fn step_of(&self, stop: &Stop<T>) -> &Step {
        &self.story.lines[self.at.line].steps[stop.step]
    }

    /// The story's own game at the cursor.
    fn story_table(&self) -> &T {
        &self.stop().tables[self.stop().moves() - self.at.rewound]
    }

    /// The game on the board.
    fn table(&self) -> &T {
        self.visit.detour.last().unwrap_or_else(|| self.story_table())
    }

    /// The exercise at this stop, and its number.
    fn exercise(&self) -> Option<(usize, &Exercise)> {
        let Kind::Question(number) = self.stop().kind else { return None };
        Some((number, self.step_of(self.stop()).exercise.as_ref()?))
    }

    /// The exercise that is waiting for its answer, during which nothing may give that away.
    fn open_exercise(&self) -> Option<&Exercise> {
        self.exercise().filter(|_| self.visit.detour.is_empty()).map(|(_, exercise)| exercise)
    }

    /// A story of one position is simply a board to play on.
    fn is_sandbox(&self) -> bool {
        self.routes[0].stops.len() == 1
    }

    fn has_next(&self) -> bool {
        self.at.rewound > 0 || self.at.stop + 1 < self.stops().len()
    }

    fn has_back(&self) -> bool {
        !self.visit.detour.is_empty() || self.at.stop > 0 || self.at.line > 0
    }

    fn arrive(&mut self, at: Cursor) {
        self.at = at;
        self.visit = Visit::new(Answer::None);
    }

    /// Arrives at a stop by playing its moves one after another.
    fn play_to(&mut self, line: usize, stop: usize) {
        self.arrive(Cursor { line, stop, rewound: 0 });
        self.reel = self.stop().tables.get(1..self.stop().moves()).unwrap_or_default().to_vec();
    }

    fn next(&mut self) {
        let Cursor { line, stop, rewound } = self.at;
        if let Some((number, _)) = self.exercise()
            && !std::mem::replace(&mut self.passed[number], true)
        {
            self.progress = Some((number, Progress::Skipped));
        }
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
        if let Some((line, stop)) = self.routes[self.at.line].parent {
            self.arrive(Cursor { line, stop, rewound: 0 });
        }
    }

    fn go_to_exercise(&mut self, number: &str) {
        let wanted = number.parse().ok().map(Kind::Question);
        let found = self.routes.iter().enumerate().find_map(|(line, route)| {
            let stop = route.stops.iter().position(|stop| Some(stop.kind) == wanted)?;
            Some(Cursor { line, stop, rewound: 0 })
        });
        self.arrive(found.unwrap_or(self.at));
    }

    fn go(&mut self, place: &str) {
        let mut numbers = place.split('.').map_while(|number| number.parse().ok());
        let (Some(line), Some(stop), Some(rewound)) =
            (numbers.next(), numbers.next(), numbers.next())
        else {
            return;
        };
        let Some(target) = self.routes.get(line).and_then(|route: &Route<T>| route.stops.get(stop))
        else {
            return;
        };
        if line != self.at.line && rewound == 0 {
            self.play_to(line, stop);
        } else if rewound < target.moves().max(1) {
            self.arrive(Cursor { line, stop, rewound });
        }
    }
}

fn place(Cursor { line, stop, rewound }: Cursor) -> String {
    format!("{line}.{stop}.{rewound}")
}
