//! The ideas that can explain a loss. Each is a function that looks for one difference between
//! the two sides of a [`Comparison`], and words only what it has counted there.

mod corners;
mod edges;
mod endgame;
mod middle;
#[cfg(test)]
mod tests;

use outflank_engine::reversi::SquareSet;
use serde::{Deserialize, Serialize};

use crate::comparison::Comparison;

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
    pub(crate) reason: String,
    /// The same facts for the better move.
    pub(crate) contrast: String,
    /// The squares that the reason is about.
    pub(crate) marks: SquareSet,
    /// How many moves of the line the reason rests on.
    pub(crate) evidence: usize,
}

/// Every idea that fits, from the most concrete to the most general.
pub(crate) fn findings(comparison: &Comparison) -> impl Iterator<Item = Finding> {
    let ideas: [fn(&Comparison) -> Option<Finding>; _] = [
        middle::wipe_out,
        middle::missed_wipe_out,
        corners::given_at_once,
        edges::wedge,
        endgame::parity,
        corners::missed,
        edges::unbalanced,
        corners::given_later,
        endgame::counting,
        corners::stable_run,
        middle::greed,
        middle::mobility,
        middle::quiet_move,
        middle::frontier,
    ];
    ideas.into_iter().filter_map(|idea| idea(comparison))
}
