use outflank_engine::reversi::{Square, SquareSet};
use outflank_words::Message;
use serde::{Deserialize, Serialize};

/// Why a move was worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idea {
    WipeOut,
    MissedWipeOut,
    /// An X- or C-square gave up its corner.
    RiskySquare,
    LostCorner,
    MissedCorner,
    StableDiscs,
    Wedge,
    UnbalancedEdge,
    Parity,
    Counting,
    Greed,
    Mobility,
    QuietMove,
    Frontier,
}

impl Idea {
    /// The route of the bundled course's lesson on it. Another course may have no such page.
    pub const fn lesson(self) -> &'static str {
        match self {
            Self::WipeOut | Self::MissedWipeOut => "middle-game/wipe-outs/",
            Self::RiskySquare => "corners/x-and-c-squares/",
            Self::LostCorner | Self::MissedCorner | Self::StableDiscs => "corners/corners-stay/",
            Self::Wedge => "edges/wedges/",
            Self::UnbalancedEdge => "edges/unbalanced-edges/",
            Self::Parity => "endgame/parity/",
            Self::Counting => "endgame/counting/",
            Self::Greed => "middle-game/more-is-not-ahead/",
            Self::Mobility => "middle-game/mobility/",
            Self::QuietMove => "middle-game/quiet-moves/",
            Self::Frontier => "middle-game/frontier/",
        }
    }
}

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
