use outflank_words::Message;

/// Why a written move cannot be played.
pub(crate) struct Unplayable {
    pub(crate) reason: Message,
    pub(crate) kind: Obstacle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Illegal,
    /// A skip that the position does not force.
    Skip,
    /// It may stand for a legal move, but is badly written.
    Miswritten,
}

impl Obstacle {
    pub(super) fn because(self, reason: Message) -> Unplayable {
        Unplayable { reason, kind: self }
    }
}
