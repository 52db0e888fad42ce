//! The browser's `puzzles` store, and the rating and streak that follow from it.
//!
//! It holds each puzzle's first attempt and no rating. So two tabs, or an import, only ever add
//! attempts, and a puzzle cannot count twice.

use serde::{Deserialize, Serialize};

use crate::Rating;
use crate::clock::{Clock, DAY};

const NEWCOMER: Rating = Rating { value: 1000.0, deviation: 250.0, volatility: 0.06 };
/// A puzzle's difficulty is a model's label, and so is not taken as exact.
const PUZZLE_DEVIATION: f64 = 100.0;
/// With a greater deviation, a rating is shown as provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// A puzzle counts as no further than this from the reader, beyond which Glicko-2 is unstable.
const WIDEST_GAP: f64 = 800.0;
const LOWEST: f64 = 100.0;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Stored {
    /// The oldest first.
    attempts: Vec<Attempt>,
    /// The local dates on which something was solved, as days since 1970.
    days: Vec<u64>,
    /// The dates whose daily puzzle has been done.
    dailies: Vec<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub(crate) id: String,
    /// The puzzle's, as it was then.
    pub(crate) rating: u32,
    pub(crate) themes: Vec<String>,
    pub(crate) outcome: Outcome,
    pub(crate) at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Solved,
    Missed,
    /// A hint, or a move taken back, came before any verdict. It is not rated.
    Helped,
}

/// An attempt, with the reader's rating on either side of it.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) attempt: Attempt,
    pub(crate) before: Rating,
    pub(crate) after: Rating,
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    pub(crate) entries: Vec<Entry>,
    days: Vec<u64>,
    dailies: Vec<u64>,
}

impl From<Stored> for Record {
    fn from(Stored { attempts, days, dailies }: Stored) -> Self {
        let mut record = Self { entries: Vec::new(), days, dailies };
        attempts.into_iter().for_each(|attempt| record.add(attempt));
        record
    }
}

impl Record {
    /// Each puzzle is a rating period, and so is each whole day without one.
    pub(crate) fn add(&mut self, attempt: Attempt) {
        let idle = attempt.at.saturating_sub(self.latest().unwrap_or(attempt.at)) / DAY;
        let mut before = self.rating().rested(idle as f64);
        before.deviation = before.deviation.min(NEWCOMER.deviation);
        let mut entry = Entry { attempt, before, after: before };
        if let Some(score) = entry.score() {
            entry.after = before.after(&[(entry.puzzle(), score)]);
            entry.after.value = entry.after.value.max(LOWEST);
        }
        self.entries.push(entry);
    }

    pub(crate) fn latest(&self) -> Option<u64> {
        self.entries.last().map(|entry| entry.attempt.at)
    }

    pub(crate) fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.attempt.id == id)
    }

    pub(crate) fn rating(&self) -> Rating {
        self.entries.last().map_or(NEWCOMER, |entry| entry.after)
    }

    pub(crate) fn is_provisional(&self) -> bool {
        self.rating().deviation > SETTLED_DEVIATION
    }

    pub(crate) fn rated(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.score().is_some())
    }

    /// Days in a row with something solved. It lasts until a whole day has passed without.
    pub(crate) fn streak(&self, clock: Clock) -> usize {
        let earlier = (0..clock.today()).rev().take_while(|day| self.days.contains(day));
        earlier.count() + usize::from(self.has_solved_on(clock.today()))
    }

    pub(crate) fn has_solved_on(&self, day: u64) -> bool {
        self.days.contains(&day)
    }

    pub(crate) fn has_done_daily(&self, day: u64) -> bool {
        self.dailies.contains(&day)
    }
}

impl Entry {
    pub(crate) fn score(&self) -> Option<f64> {
        match self.attempt.outcome {
            Outcome::Solved => Some(1.0),
            Outcome::Missed => Some(0.0),
            Outcome::Helped => None,
        }
    }

    /// How much better it went than the reader's rating foretold.
    pub(crate) fn surprise(&self) -> f64 {
        self.score().map_or(0.0, |score| score - self.before.expected(self.puzzle()))
    }

    /// In the points that are shown, so that the changes add up.
    pub(crate) fn change(&self) -> i32 {
        points(self.after) - points(self.before)
    }

    fn puzzle(&self) -> Rating {
        let (own, value) = (self.before.value, f64::from(self.attempt.rating));
        let value = value.max(own - WIDEST_GAP).min(own + WIDEST_GAP);
        Rating { value, deviation: PUZZLE_DEVIATION, volatility: 0.0 }
    }
}

pub(crate) fn points(rating: Rating) -> i32 {
    (rating.value + 0.5) as i32
}
