//! The transposition table, which threads share.
//!
//! An entry holds the whole board, so no collision can falsify a proof, and each bucket has a
//! sequence lock, so neither can a half-written entry.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use crate::reversi::board::Board;

pub(super) const NO_MOVE: u32 = 64;

/// What a search learned about a board.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) lower: i32,
    pub(super) upper: i32,
    /// The [`Reach::rank`](super::reach::Reach::rank) of that search.
    pub(super) rank: u8,
    pub(super) best: u32,
    /// How costly it was, on a logarithmic scale. Cheap entries are replaced first.
    pub(super) cost: u8,
}

impl Entry {
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(self.rank) << 32
            | u64::from(self.best) << 40
            | u64::from(self.cost) << 48
            | u64::from(age) << 56
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self {
            lower: (bits as i16).into(),
            upper: ((bits >> 16) as i16).into(),
            rank: (bits >> 32) as u8,
            best: ((bits >> 40) as u8).into(),
            cost: (bits >> 48) as u8,
        }
    }

    /// Combines this with what was known before about the same board.
    #[inline(always)]
    fn merged(mut self, old: Self) -> Self {
        if old.rank > self.rank {
            return old;
        }
        if old.rank == self.rank && old.lower <= self.upper && self.lower <= old.upper {
            self.lower = self.lower.max(old.lower);
            self.upper = self.upper.min(old.upper);
        }
        let best = if self.best == NO_MOVE { old.best } else { self.best };
        Self { best, cost: self.cost.max(old.cost), ..self }
    }
}

#[derive(Default)]
struct Slot {
    mover: AtomicU64,
    opponent: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn holds(&self, board: Board) -> bool {
        self.mover.load(Relaxed) == board.mover && self.opponent.load(Relaxed) == board.opponent
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// Odd while a thread writes.
    version: AtomicU64,
    slots: [Slot; 2],
}

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// Readies the table for another search. If it must grow, it forgets everything.
    pub(super) fn prepare(&mut self, bytes: usize) {
        let wanted = (bytes / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        if self.buckets.len() < wanted {
            // The old table goes first, so that the two never add up.
            self.buckets = Vec::new();
            let mut granted = wanted;
            while granted > 1 && self.buckets.try_reserve_exact(granted).is_err() {
                granted /= 2;
            }
            self.buckets.resize_with(granted, Bucket::default);
        }
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, board: Board) -> &Bucket {
        &self.buckets[(((board.hash() >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board) {
        crate::reversi::kernel::prefetch(self.bucket(board));
    }

    #[inline(always)]
    pub(super) fn get(&self, board: Board) -> Option<Entry> {
        let bucket = self.bucket(board);
        let version = bucket.version.load(Acquire);
        let entry = bucket.slots.iter().find(|slot| slot.holds(board))?.entry.load(Relaxed);
        fence(Acquire);
        let intact = version.is_multiple_of(2) && bucket.version.load(Relaxed) == version;
        intact.then(|| Entry::unpack(entry))
    }

    #[inline(always)]
    pub(super) fn put(&self, board: Board, mut entry: Entry) {
        let bucket = self.bucket(board);
        let version = bucket.version.load(Relaxed) & !1;
        if bucket.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let worth = |slot: &Slot| {
            let bits = slot.entry.load(Relaxed);
            ((bits >> 56) as u8 == self.age, Entry::unpack(bits).cost)
        };
        let [first, second] = &bucket.slots;
        let slot = match bucket.slots.iter().find(|slot| slot.holds(board)) {
            Some(slot) => {
                entry = entry.merged(Entry::unpack(slot.entry.load(Relaxed)));
                slot
            }
            None if worth(first) <= worth(second) => first,
            None => second,
        };
        slot.mover.store(board.mover, Relaxed);
        slot.opponent.store(board.opponent, Relaxed);
        slot.entry.store(entry.pack(self.age), Relaxed);
        bucket.version.store(version + 2, Release);
    }
}
