//! The little that a match needs to know of either game.

use outflank_engine::{Color, Outcome, checkers, reversi};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Reversi,
    Checkers,
}

#[derive(Debug)]
pub(crate) enum Game {
    Reversi(reversi::Game),
    Checkers(checkers::Game),
}

impl Game {
    pub(crate) fn new(kind: Kind) -> Self {
        match kind {
            Kind::Reversi => Self::Reversi(reversi::Game::default()),
            Kind::Checkers => Self::Checkers(checkers::Game::default()),
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Reversi(_) => Kind::Reversi,
            Self::Checkers(_) => Kind::Checkers,
        }
    }

    pub(crate) fn turn(&self) -> Option<Color> {
        match self {
            Self::Reversi(game) => game.position().turn(),
            Self::Checkers(game) => game.turn(),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Reversi(game) => game.position().outcome(),
            Self::Checkers(game) => game.outcome(),
        }
    }

    pub(crate) fn move_count(&self) -> usize {
        match self {
            Self::Reversi(game) => game.moves().len(),
            Self::Checkers(game) => game.moves().len(),
        }
    }

    pub(crate) fn moves(&self) -> Vec<String> {
        match self {
            Self::Reversi(game) => game.moves().iter().map(|m| m.square().to_string()).collect(),
            Self::Checkers(game) => game.moves().iter().map(ToString::to_string).collect(),
        }
    }

    /// Plays exactly one move. The error is the engine's own explanation.
    pub(crate) fn play(&mut self, written: &str) -> anyhow::Result<()> {
        match self {
            Self::Reversi(game) => _ = game.play(written.parse()?)?,
            Self::Checkers(game) => _ = game.play(&written.parse()?)?,
        }
        Ok(())
    }
}
