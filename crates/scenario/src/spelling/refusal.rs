use outflank_words::Message;

/// Why a written move cannot be played.
pub(crate) struct Refusal {
    pub(crate) reason: Message,
    pub(crate) kind: RefusalKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RefusalKind {
    Illegal,
    /// A skip that the position does not force.
    Skip,
    /// It may stand for a legal move, but is badly written.
    Miswritten,
}

impl RefusalKind {
    pub(super) fn because(self, reason: Message) -> Refusal {
        Refusal { reason, kind: self }
    }
}
