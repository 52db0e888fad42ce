//! The course's packed puzzles, as far as they have been fetched, and the choice among them.
//!
//! The build sorts all puzzles by id and cuts them into parts. So an id names its part, and each
//! part is a fair sample of every rating and theme.

use std::ops::RangeInclusive;

use outflank_puzzles::Puzzle;
use serde::Deserialize;

use super::link::Topic;
use crate::record::Record;

const FORMAT: u32 = 1;
/// Any puzzle within this of the rating that is wanted will do.
const NEAR: u32 = 100;
/// No more parts than this are fetched for the sake of one nearer puzzle.
const MOST_FETCHES: usize = 2;
/// Everybody gets the same daily puzzle, so it is neither of the easiest nor of the hardest.
const DAILY_RATINGS: RangeInclusive<u32> = 900..=1500;

#[derive(Debug, Deserialize)]
pub struct Index {
    version: u32,
    parts: Vec<PartListing>,
    pub(super) themes: Vec<ThemeListing>,
    pub(super) books: Vec<Book>,
}

#[derive(Debug, Deserialize)]
struct PartListing {
    route: String,
    /// Its first id.
    from: String,
}

#[derive(Debug, Deserialize)]
pub(super) struct ThemeListing {
    pub(super) id: String,
    pub(super) lesson: Option<String>,
    ideas: Vec<String>,
    parts: Vec<usize>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Book {
    pub(super) name: String,
    pub(super) title: String,
    pub(super) puzzles: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Part {
    version: u32,
    puzzles: Vec<Row>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Row {
    pub(super) id: String,
    rating: u32,
    themes: Vec<String>,
    pub(super) line: String,
}

/// Why there is no puzzle, or none yet.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Lack {
    /// The file at this route is needed first.
    Fetch(String),
    Unreachable,
    Absent,
}

/// What a rated puzzle is chosen by.
pub(super) struct Wish<'a> {
    pub(super) topic: &'a Topic,
    pub(super) rating: u32,
    pub(super) record: &'a Record,
    /// The ids that this visit has shown, the latest last.
    pub(super) shown: &'a [String],
    /// The last puzzle's kind. Other things being equal, the next is of the other.
    pub(super) was_endgame: Option<bool>,
    pub(super) seed: u64,
}

#[derive(Debug, Default)]
pub(super) struct Shelf {
    /// The index's route, if the course has a pack.
    pub(super) route: Option<String>,
    index: Option<Index>,
    parts: Vec<(String, Vec<Row>)>,
    unreachable: Vec<String>,
    /// How many parts have come since the last task began.
    fetches: usize,
}

impl Shelf {
    pub(super) fn new(route: Option<String>) -> Self {
        Self { route, ..Self::default() }
    }

    pub(super) fn put_index(&mut self, index: Index) {
        match index.version {
            FORMAT => self.index = Some(index),
            _ => self.unreachable.extend(self.route.clone()),
        }
    }

    pub(super) fn put_part(&mut self, route: String, part: Part) {
        self.fetches += 1;
        match part.version {
            FORMAT => self.parts.push((route, part.puzzles)),
            _ => self.give_up(route),
        }
    }

    pub(super) fn give_up(&mut self, route: String) {
        self.unreachable.push(route);
    }

    /// The connection may be back.
    pub(super) fn begin_search(&mut self) {
        self.unreachable.clear();
        self.fetches = 0;
    }

    /// The site may have been published again, with other parts.
    pub(super) fn forget_index(&mut self) {
        self.index = None;
    }

    pub(super) fn index(&self) -> Result<&Index, Lack> {
        let lack = || self.route.as_ref().map_or(Lack::Absent, |route| self.lack(route));
        self.index.as_ref().ok_or_else(lack)
    }

    fn lack(&self, route: &String) -> Lack {
        if self.unreachable.contains(route) {
            Lack::Unreachable
        } else {
            Lack::Fetch(route.clone())
        }
    }

    fn rows(&self, part: usize) -> Result<&[Row], Lack> {
        let route = &self.index()?.parts.get(part).ok_or(Lack::Absent)?.route;
        let held = self.parts.iter().find(|held| held.0 == *route);
        held.map(|held| &held.1[..]).ok_or_else(|| self.lack(route))
    }

    pub(super) fn find(&self, id: &str) -> Result<&Row, Lack> {
        let rows = self.rows(self.index()?.part_of(id))?;
        rows.iter().find(|row| row.id == id).ok_or(Lack::Absent)
    }

    /// Each day takes the next part, and each round of the parts takes the next row.
    pub(super) fn daily(&self, day: u64) -> Result<&Row, Lack> {
        let parts = self.index()?.parts.len().max(1) as u64;
        let rows = self.rows((day % parts) as usize)?;
        let mut fitting =
            Vec::from_iter(rows.iter().filter(|row| DAILY_RATINGS.contains(&row.rating)));
        if fitting.len() < 2 {
            fitting = rows.iter().collect();
        }
        let turn = day / parts % fitting.len().max(1) as u64;
        fitting.get(turn as usize).copied().ok_or(Lack::Absent)
    }

    /// A fresh puzzle near the rating; else the nearest fresh one; else the one longest unseen.
    pub(super) fn suited(&self, wish: &Wish<'_>) -> Result<&Row, Lack> {
        let index = self.index()?;
        let themes = Vec::from_iter(index.themes_of(wish.topic));
        let is_by_theme = matches!(wish.topic, Topic::Theme(_) | Topic::Idea(_));
        let fits = |row: &&Row| match wish.topic {
            Topic::Any => true,
            Topic::MiddleGame => row.is_endgame() == Some(false),
            Topic::Endgame => row.is_endgame() == Some(true),
            _ => themes.iter().any(|theme| row.themes.contains(&theme.id)),
        };
        let mut tried = vec![0_usize; index.parts.len() + 1];
        wish.record.entries.iter().for_each(|entry| tried[index.part_of(&entry.attempt.id)] += 1);

        let (mut rows, mut unfetched, mut lack) = (Vec::new(), None::<(usize, Lack)>, Lack::Absent);
        for (part, &tried) in tried.iter().enumerate().take(index.parts.len()) {
            match self.rows(part) {
                _ if is_by_theme && !themes.iter().any(|theme| theme.parts.contains(&part)) => {}
                Ok(held) => rows.extend(held.iter().filter(fits)),
                Err(Lack::Unreachable) => lack = Lack::Unreachable,
                Err(fetch) if unfetched.as_ref().is_none_or(|least| tried < least.0) => {
                    unfetched = Some((tried, fetch));
                }
                Err(_) => {}
            }
        }
        let mut random = fastrand::Rng::with_seed(wish.seed);
        let rank = |row: &Row| {
            let shown = wish.shown.iter().rposition(|id| *id == row.id);
            let distance = row.rating.abs_diff(wish.rating).max(NEAR);
            let is_alike = distance == NEAR && row.is_endgame() == wish.was_endgame;
            (shown, wish.record.entry(&row.id).is_some(), distance, is_alike, random.u32(..))
        };
        let ranked = rows.iter().copied().map(rank).zip(0..).min();
        let is_good_enough = ranked.is_some_and(|((shown, is_tried, distance, ..), _)| {
            shown.is_none() && !is_tried && (distance == NEAR || self.fetches >= MOST_FETCHES)
        });
        match (unfetched, ranked) {
            (Some((_, fetch)), _) if !is_good_enough => Err(fetch),
            (_, Some((_, best))) => Ok(rows[best]),
            _ => Err(lack),
        }
    }
}

impl Row {
    fn is_endgame(&self) -> Option<bool> {
        Puzzle::read(&self.line).ok().map(|puzzle| puzzle.is_proved())
    }
}

impl Index {
    fn part_of(&self, id: &str) -> usize {
        self.parts.partition_point(|part| part.from.as_str() <= id).saturating_sub(1)
    }

    pub(super) fn themes_of(&self, topic: &Topic) -> impl Iterator<Item = &ThemeListing> {
        self.themes.iter().filter(move |theme| match topic {
            Topic::Theme(id) => theme.id == *id,
            Topic::Idea(id) => theme.ideas.contains(id),
            _ => false,
        })
    }

    pub(super) fn book(&self, name: &str) -> Option<&Book> {
        self.books.iter().find(|book| book.name == name)
    }
}
