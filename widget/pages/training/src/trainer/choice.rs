//! Finds the next task, fetching what that needs, and puts it on the stage.

use outflank_puzzles::{Puzzle, Theme};
use outflank_words::{Catalogue, Message, say};

use super::link::{Mode, Topic, fragment};
use super::placement::{Stand, stand};
use super::shelf::{Lack, Row, Wish};
use super::{Effect, Search, SearchState, Trainer, Visit};
use crate::record::{Outcome, points};
use crate::schedule::{PACKED, Task};

/// Puzzles are this far below the reader's rating, so that most are solved.
const EASE: i32 = 120;
/// Each of the last few in a row that was solved makes the next this much harder, and each that
/// was not makes it this much easier.
const MOMENTUM: i32 = 60;
const LONGEST_RUN: usize = 4;
/// A newcomer's first puzzles are easier still, by these amounts.
const WARM_UP: [i32; 3] = [300, 250, 150];

impl Trainer {
    pub(super) fn begin(
        &mut self,
        mode: Mode,
        named: Option<Task>,
        notice: Option<Message>,
        words: &Catalogue,
    ) {
        if mode != Mode::Placement {
            self.answers.clear();
        }
        (self.mode, self.notice) = (mode, notice);
        self.search = Search { named, state: SearchState::Over };
        self.shelf.begin_search();
        self.look(words);
    }

    pub(super) fn look(&mut self, words: &Catalogue) {
        self.search.state = SearchState::Over;
        match self.next_task().and_then(|task| self.visit_to(task)) {
            Ok(visit) => self.show(visit, words),
            Err(Lack::Fetch(route)) => {
                let is_index = self.shelf.route.as_ref() == Some(&route);
                self.search.state = SearchState::Fetching(route.clone());
                self.effects.push(Effect::Fetch { route, is_index });
            }
            Err(Lack::Unreachable) => self.fail(),
            Err(Lack::Absent) => self.do_without(words),
        }
    }

    pub(super) fn fail(&mut self) {
        (self.visit, self.search.state) = (None, SearchState::Failed);
        self.effects.push(Effect::Clear);
    }

    /// What was asked for is not there. The page says so, and offers the nearest thing that is.
    fn do_without(&mut self, words: &Catalogue) {
        let (usual, mode) = (self.usual_mode(), self.mode.clone());
        if self.search.named.is_some() {
            return self.begin(mode, None, Some(say!("puzzles-no-such")), words);
        }
        let notice = match &mode {
            Mode::Practice => match self.next_task() {
                Ok(Task { story, .. }) => {
                    self.schedule.forget(&story);
                    self.effects.push(Effect::Forget { story });
                    return self.begin(mode, None, Some(say!("puzzles-gone")), words);
                }
                Err(_) => say!("puzzles-nothing-waits"),
            },
            Mode::Placement if !self.chapters.is_empty() => return self.end_placement(),
            _ if mode == usual => {
                self.visit = None;
                return self.effects.push(Effect::Clear);
            }
            Mode::Book(name)
                if self.shelf.index().is_ok_and(|index| index.book(name).is_some()) =>
            {
                say!("puzzles-book-done")
            }
            _ => say!("puzzles-none-such"),
        };
        let notice = self.notice.take().or(Some(notice));
        self.begin(usual, None, notice, words);
    }

    fn end_placement(&mut self) {
        self.visit = None;
        self.effects.push(Effect::Clear);
        self.leave_address("");
        if let Stand::Begin(chapter) = stand(&self.chapters, &self.answers) {
            self.effects.push(Effect::Placed { lesson: chapter.0.clone() });
        }
    }

    fn next_task(&self) -> Result<Task, Lack> {
        if let Some(named) = &self.search.named {
            return Ok(named.clone());
        }
        let showing = self.visit.as_ref().map(|visit| &visit.task);
        let packed = |id: &str| Task::first_of(&[PACKED, id].concat());
        match &self.mode {
            Mode::Rated(topic) => Ok(packed(&self.suited(topic)?.id)),
            Mode::Daily if self.has_pack() => Ok(packed(&self.shelf.daily(self.clock.today())?.id)),
            Mode::Daily => {
                let turn = self.clock.today() % self.own.len().max(1) as u64;
                self.own.get(turn as usize).map(|own| Task::first_of(&own.0)).ok_or(Lack::Absent)
            }
            Mode::Book(name) => {
                let ids = &self.shelf.index()?.book(name).ok_or(Lack::Absent)?.puzzles;
                let next = match ids.iter().position(|id| Some(&packed(id)) == showing) {
                    Some(at) => ids.get(at + 1),
                    None => ids.iter().find(|id| self.record.entry(id).is_none()).or(ids.first()),
                };
                next.map(|id| packed(id)).ok_or(Lack::Absent)
            }
            Mode::Practice => self.schedule.after(showing, self.clock).cloned().ok_or(Lack::Absent),
            Mode::Own => self.next_own(showing).ok_or(Lack::Absent),
            Mode::Placement => match stand(&self.chapters, &self.answers) {
                Stand::Asking(story, _) => Ok(Task::first_of(story)),
                _ => Err(Lack::Absent),
            },
        }
    }

    fn suited(&self, topic: &Topic) -> Result<&Row, Lack> {
        let entries = &self.record.entries;
        let latest = entries.iter().rev().take(LONGEST_RUN);
        let signs =
            latest.map(|entry| if entry.attempt.outcome == Outcome::Solved { 1 } else { -1 });
        let last = signs.clone().next();
        let run: i32 = signs.take_while(|&sign| Some(sign) == last).sum();
        let ease = EASE + WARM_UP.get(entries.len()).unwrap_or(&0);
        let rating = points(self.record.rating()) - ease + MOMENTUM * run;
        self.shelf.suited(&Wish {
            topic,
            rating: rating.max(0).unsigned_abs(),
            record: &self.record,
            shown: &self.shown,
            was_endgame: self
                .visit
                .as_ref()
                .and_then(|at| at.puzzle.as_ref())
                .map(Puzzle::is_proved),
            seed: self.seed + self.shown.len() as u64,
        })
    }

    /// The next unsolved one among those that the filters show, or else just the next.
    fn next_own(&self, showing: Option<&Task>) -> Option<Task> {
        let at = self.own.iter().position(|own| showing.is_some_and(|task| task.story == own.0));
        let (before, after) = self.own.split_at(at.map_or(0, |at| at + 1));
        let round = || after.iter().chain(before);
        let next = round().min_by_key(|own| (!own.2, own.1));
        next.map(|own| Task::first_of(&own.0))
    }

    fn visit_to(&self, task: Task) -> Result<Visit, Lack> {
        let puzzle = match task.story.strip_prefix(PACKED) {
            Some(id) => Some(Puzzle::read(&self.shelf.find(id)?.line).or(Err(Lack::Unreachable))?),
            None if self.mode == Mode::Own && !self.own.iter().any(|own| own.0 == task.story) => {
                return Err(Lack::Absent);
            }
            None => None,
        };
        let is_daily = self.mode == Mode::Daily && self.search.named.is_none();
        let daily = is_daily.then(|| self.clock.today());
        Ok(Visit { task, puzzle, daily, ..Visit::default() })
    }

    fn show(&mut self, visit: Visit, words: &Catalogue) {
        let Task { story, exercise } = visit.task.clone();
        self.leave_address(&story);
        self.effects.push(match &visit.puzzle {
            Some(puzzle) => {
                self.shown.push(puzzle.id.clone());
                let data = puzzle.story(&|theme| self.lesson_on(theme), words);
                Effect::Packed { html: self.board(&story, &data.title).0, story: data }
            }
            None => Effect::Bring { story, exercise },
        });
        self.visit = Some(visit);
    }

    pub(super) fn leave_address(&mut self, story: &str) {
        let (fragment, answers) = (fragment(&self.mode, story), self.answers.clone());
        self.effects.push(Effect::Address { fragment, answers });
    }

    /// The address of a theme's lesson, if the course has it.
    fn lesson_on(&self, theme: Theme) -> Option<String> {
        let listing = self.shelf.index().ok()?.themes.iter().find(|own| own.id == theme.id())?;
        Some([&self.root[..], listing.lesson.as_ref()?].concat())
    }
}
