//! The search for a pack's puzzles.
//!
//! Work goes in rounds. The threads share a round, but what it holds and what is kept of it is
//! decided in order, between rounds, so their number cannot change the pack.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use outflank_engine::reversi::Position;
use outflank_features::identity;
use outflank_puzzles::{Puzzle, id_of};
use rayon::prelude::*;

use crate::games::Games;
use crate::shelves::Shelves;
use crate::sift::Candidate;

/// Puzzles from one game are this many moves apart, so that one does not give another away.
const SPACING: u32 = 7;
/// The same, in a file that has too few otherwise.
const TIGHT_SPACING: u32 = 4;
/// Self-play needs about two games for each puzzle, and far more only if something is wrong.
const MOST_GAMES_EACH: usize = 200;

/// How far the work has come, for another thread to show.
#[derive(Debug, Default)]
pub struct Headway {
    pub games: AtomicUsize,
    pub puzzles: AtomicUsize,
}

/// Up to `count` puzzles, easiest first. None is a turned or mirrored copy of another, or of one of
/// the `known` positions.
pub fn mine(games: &Games, count: usize, known: &[Position], headway: &Headway) -> Vec<Puzzle> {
    let mut miner = Miner {
        games,
        headway,
        batch: (count / 2).clamp(8, 128),
        places: Places { shelves: Shelves::new(count), spacing: SPACING, by_game: HashMap::new() },
        tried: known.iter().map(identity).collect(),
        ids: known.iter().map(id_of).collect(),
        puzzles: Vec::new(),
    };
    let available = games.count().unwrap_or(count * MOST_GAMES_EACH);
    miner.search(available);
    miner.places.shelves.open_all();
    miner.search(available);
    miner.places.spacing = TIGHT_SPACING;
    miner.search(available);
    miner.puzzles.sort_by(|one, other| (one.rating, &one.id).cmp(&(other.rating, &other.id)));
    miner.puzzles
}

#[derive(Clone)]
struct Places {
    shelves: Shelves,
    spacing: u32,
    /// The empty squares of each game's puzzles.
    by_game: HashMap<usize, Vec<u32>>,
}

impl Places {
    fn admits(&self, game: usize, position: &Position) -> bool {
        let empties = position.empty_squares().len();
        let mut others = self.by_game.get(&game).into_iter().flatten();
        self.shelves.has_room(empties)
            && others.all(|other| other.abs_diff(empties) >= self.spacing)
    }

    fn take(&mut self, game: usize, position: &Position) {
        let empties = position.empty_squares().len();
        self.shelves.fill(empties);
        self.by_game.entry(game).or_default().push(empties);
    }
}

struct Miner<'a> {
    games: &'a Games,
    headway: &'a Headway,
    /// How many games a round scans.
    batch: usize,
    places: Places,
    tried: HashSet<(u64, u64)>,
    ids: HashSet<String>,
    puzzles: Vec<Puzzle>,
}

impl Miner<'_> {
    fn search(&mut self, available: usize) {
        for first in (0..available).step_by(self.batch) {
            if self.places.shelves.is_full() {
                return;
            }
            let numbers = (first..available.min(first + self.batch)).into_par_iter();
            let mut waiting: Vec<_> = numbers.flat_map_iter(|game| self.scan(game)).collect();
            while !waiting.is_empty() {
                let chosen = self.choose(&mut waiting);
                self.confirm(chosen);
            }
        }
    }

    fn scan(&self, game: usize) -> Vec<(usize, Candidate)> {
        let is_wanted = |position: &Position| {
            self.places.admits(game, position) && !self.tried.contains(&identity(position))
        };
        let glance =
            |position| Candidate::at_a_glance(position, self.games.credit(game, &position));
        let wanted = self.games.positions(game).into_iter().filter(is_wanted);
        let found = wanted.filter_map(glance).map(|candidate| (game, candidate)).collect();
        self.headway.games.fetch_max(game + 1, Relaxed);
        found
    }

    /// As many as would fit if all were confirmed. The others wait to see, unless nothing could
    /// make room for them.
    fn choose(&mut self, waiting: &mut Vec<(usize, Candidate)>) -> Vec<(usize, Candidate)> {
        let (mut hoped, mut chosen) = (self.places.clone(), Vec::new());
        for (game, candidate) in std::mem::take(waiting) {
            let position = &candidate.position;
            if hoped.admits(game, position) {
                if self.tried.insert(identity(position)) {
                    hoped.take(game, position);
                    chosen.push((game, candidate));
                }
            } else if self.places.admits(game, position) {
                waiting.push((game, candidate));
            }
        }
        chosen
    }

    fn confirm(&mut self, chosen: Vec<(usize, Candidate)>) {
        let confirm = |(game, candidate): (usize, Candidate)| {
            let puzzle = candidate.confirm()?;
            self.headway.puzzles.fetch_add(1, Relaxed);
            Some((game, puzzle))
        };
        let found: Vec<_> = chosen.into_par_iter().with_max_len(1).filter_map(confirm).collect();
        for (game, puzzle) in found {
            if self.ids.insert(puzzle.id.clone()) {
                self.places.take(game, &puzzle.position);
                self.puzzles.push(puzzle);
            }
        }
    }
}
