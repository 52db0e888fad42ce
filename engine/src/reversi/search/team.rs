//! Several threads on one problem, after Jean-Christophe Weill's ABDADA. Every thread runs the
//! whole search over one table, and leaves until last the moves that another is busy with.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::reach::Reach;
use crate::reversi::board::Board;

const CLAIMS: usize = 1 << 12;

pub(super) struct Team {
    finished: AtomicBool,
    /// The hashes of the boards being searched. A collision only costs time.
    claims: Vec<AtomicU64>,
}

/// Marks a board as being searched, until it is dropped.
pub(super) struct Claim<'a>(Option<&'a AtomicU64>);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if let Some(slot) = self.0 {
            slot.store(0, Relaxed);
        }
    }
}

impl Team {
    pub(super) fn new() -> Self {
        let claims = std::iter::repeat_with(AtomicU64::default).take(CLAIMS).collect();
        Self { finished: AtomicBool::new(false), claims }
    }

    #[inline(always)]
    pub(super) fn is_worth_sharing(board: Board, reach: Reach) -> bool {
        reach.rank() >= 6 && board.empties() >= 14
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    #[inline(always)]
    pub(super) fn has_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    fn slot(&self, board: Board) -> &AtomicU64 {
        &self.claims[(board.hash() >> 32) as usize % CLAIMS]
    }

    pub(super) fn is_busy_with(&self, board: Board) -> bool {
        self.slot(board).load(Relaxed) == board.hash()
    }

    pub(super) fn claim(&self, board: Board) -> Claim<'_> {
        let slot = self.slot(board);
        Claim(slot.compare_exchange(0, board.hash(), Relaxed, Relaxed).is_ok().then_some(slot))
    }
}
