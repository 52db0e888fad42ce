use outflank_engine::reversi::{Square, SquareSet};
use outflank_words::Message;

pub(super) use crate::idea::Idea;

/// An idea that fits.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) idea: Idea,
    /// What is wrong with the move. It does not offer the better one.
    pub(crate) reason: Message,
    /// The same facts for the better move.
    pub(crate) contrast: Message,
    /// The squares that the reason names, besides the move itself.
    pub(crate) named: SquareSet,
    /// The squares that the reason is about.
    pub(crate) marks: SquareSet,
    /// How many moves of the line the reason rests on.
    pub(crate) evidence: usize,
}

impl Finding {
    pub(super) const fn new(idea: Idea, reason: Message, contrast: Message) -> Self {
        let none = SquareSet::EMPTY;
        Self { idea, reason, contrast, named: none, marks: none, evidence: 0 }
    }

    pub(super) fn naming(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { named: squares.into_iter().collect(), ..self }
    }

    pub(super) fn marking(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { marks: squares.into_iter().collect(), ..self }
    }

    pub(super) fn resting_on(self, evidence: usize) -> Self {
        Self { evidence, ..self }
    }
}
