//! How a pack is spread over the stages of the game.

use std::ops::RangeInclusive;

/// Empty squares, and their share of 3,200 puzzles. Long endgames are few, since each empty square
/// doubles the time that every cold build spends on the proof.
const SHELVES: [(RangeInclusive<u32>, usize); 22] = [
    (2..=2, 70),
    (3..=3, 130),
    (4..=4, 190),
    (5..=5, 200),
    (6..=6, 220),
    (7..=7, 220),
    (8..=8, 210),
    (9..=9, 190),
    (10..=10, 180),
    (11..=11, 160),
    (12..=12, 130),
    (13..=13, 110),
    (14..=14, 85),
    (15..=15, 60),
    (16..=16, 50),
    (17..=17, 35),
    (18..=18, 25),
    (19..=19, 20),
    (20..=20, 15),
    (24..=29, 330),
    (30..=35, 300),
    (36..=46, 270),
];

/// The places that are left in a pack.
#[derive(Clone, Debug)]
pub(crate) struct Shelves {
    room: [usize; SHELVES.len()],
    in_all: usize,
}

impl Shelves {
    pub(crate) fn new(count: usize) -> Self {
        let mut room = [0; SHELVES.len()];
        for _ in 0..count {
            // Sainte-Laguë's rule, which shares out seats in proportion.
            let claim = |&shelf: &usize| (SHELVES[shelf].1 << 16) / (2 * room[shelf] + 1);
            let shelf = (0..SHELVES.len()).max_by_key(claim).unwrap_or_default();
            room[shelf] += 1;
        }
        Self { room, in_all: count }
    }

    /// Lets any stage of the game fill the places that are left.
    pub(crate) fn open_all(&mut self) {
        self.room.fill(self.in_all);
    }

    pub(crate) fn is_full(&self) -> bool {
        self.in_all == 0
    }

    pub(crate) fn has_room(&self, empties: u32) -> bool {
        !self.is_full() && shelf(empties).is_some_and(|shelf| self.room[shelf] > 0)
    }

    /// There must be room.
    pub(crate) fn fill(&mut self, empties: u32) {
        if let Some(shelf) = shelf(empties) {
            self.room[shelf] -= 1;
            self.in_all -= 1;
        }
    }
}

fn shelf(empties: u32) -> Option<usize> {
    SHELVES.iter().position(|(range, _)| range.contains(&empties))
}
