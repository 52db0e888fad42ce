//! Who a game is against. These types are stored, so their names are part of a format.

use outflank_engine::Color;
use serde::{Deserialize, Serialize};

/// [`Color`] as stored data and the match server spell it.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "lowercase")]
pub(crate) enum Side {
    Black,
    White,
}

/// In each case, `side` is that of the person at this board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer(Computer),
    /// A second person at the same board.
    Beside {},
    /// A friend who is sent a link after each turn. Both know the game by `thread`.
    Link {
        #[serde(with = "Side")]
        side: Color,
        thread: String,
    },
    /// A person reached through the match server, which keeps the game.
    #[serde(skip)]
    Online {
        side: Color,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    #[serde(with = "Side")]
    pub(crate) side: Color,
    pub(crate) level: u8,
    pub(crate) seed: u32,
    /// Whether the person has used Undo.
    pub(crate) undone: bool,
    pub(crate) hinted: bool,
}

impl Opponent {
    /// The computer, against a person who plays `side`.
    pub fn computer(side: Color, level: u8, seed: u32) -> Self {
        Self::Computer(Computer { side, level, seed, undone: false, hinted: false })
    }

    /// The side of the person at this board; `None` if both sides are played here.
    pub fn own_side(&self) -> Option<Color> {
        match *self {
            Self::Computer(Computer { side, .. })
            | Self::Link { side, .. }
            | Self::Online { side } => Some(side),
            Self::Beside {} => None,
        }
    }

    /// The opponent at the start of a sentence.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Computer(_) => "The computer",
            Self::Link { .. } => "Your friend",
            Self::Beside {} | Self::Online { .. } => "Your opponent",
        }
    }
}
