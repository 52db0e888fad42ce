//! What the browser keeps. `widget/js/storage/stores` checks the same shapes.

use std::rc::Rc;

use outflank_engine::Color;
use outflank_words::Message;
use serde::{Deserialize, Serialize};

use crate::games::Playable;
use crate::opponent::{Opponent, SpeltColor};
use crate::sitting::Sitting;

/// For the next game against the computer.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct ComputerSettings {
    #[serde(with = "SpeltColor")]
    pub(crate) side: Color,
    pub(crate) level: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) balanced: bool,
    /// On the person's clock; none for a game without one.
    #[serde(default)]
    pub(crate) minutes: u8,
}

impl ComputerSettings {
    /// Those that the form offers.
    pub(crate) const MINUTES: [u8; 7] = [0, 1, 3, 5, 10, 15, 30];

    /// The same colour and level, from the opening position and without a clock.
    pub(crate) const fn plain(self) -> Self {
        Self { balanced: false, minutes: 0, ..self }
    }

    pub(crate) fn is_offered<T: Playable>(&self) -> bool {
        T::level(self.level).is_some()
            && Self::MINUTES.contains(&self.minutes)
            && (!self.balanced || T::BALANCED_START.is_some())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SavedGame {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) opponent: Opponent,
    /// The position that it began from, unless that is the opening.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<String>,
    pub(crate) moves: Vec<String>,
    pub(crate) over: bool,
    /// When it last changed. `None` is now, which only the page can tell.
    pub(crate) at: Option<u64>,
}

impl SavedGame {
    /// Whether they differ in nothing but how much time is left, as long as some is.
    pub(crate) fn stands_as(&self, other: &Self) -> bool {
        let mut opponents = [self.opponent.clone(), other.opponent.clone()];
        opponents.iter_mut().for_each(|opponent| opponent.run_clock_to(1));
        self.moves == other.moves && opponents[0] == opponents[1]
    }

    /// The game, or a clause that says why it cannot be replayed.
    pub(crate) fn sitting<T: Playable>(&self) -> Result<Sitting<T>, Message> {
        Sitting::replay_from(self.start.as_deref(), self.opponent.clone(), &self.moves)
    }
}

/// A place in a match or an invitation that has not been seen to end.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Seat {
    pub(crate) token: String,
    pub(crate) game: String,
    /// That of the invitation which led to it, as its host or its guest.
    pub(crate) code: Option<String>,
    /// `false` while the invitation is open.
    pub(crate) playing: bool,
}

/// What one tab is playing, so that two tabs can play two games. Its history entry holds this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct TabPlace {
    pub(crate) game: String,
    pub(crate) id: Option<String>,
    /// A seat's token.
    pub(crate) seat: Option<String>,
    /// The seat is held, but the stored game has the board.
    #[serde(default)]
    pub(crate) behind: bool,
}

/// The stores as they were last read, the latest entry first. Only `seats` holds both games.
#[derive(Debug, Default, Deserialize)]
pub struct Shelf {
    /// Those in progress, and the last few that ended.
    pub(crate) games: Vec<SavedGame>,
    /// Finished against the computer.
    pub(crate) scores: FinishedGames,
    /// Finished against a person.
    pub(crate) finished: FinishedGames,
    pub(crate) seats: Vec<Seat>,
}

/// A long list, which is cheap to copy and to compare with its copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<SavedGame>")]
pub struct FinishedGames(pub(crate) Rc<Vec<SavedGame>>);

impl From<Vec<SavedGame>> for FinishedGames {
    fn from(games: Vec<SavedGame>) -> Self {
        Self(games.into())
    }
}

impl Shelf {
    /// A game that went on after its end was taken back comes first as it now stands.
    pub(crate) fn openable(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().chain(self.finished.0.iter())
    }

    pub(crate) fn find(&self, id: &str) -> Option<&SavedGame> {
        self.openable().find(|saved| saved.id == id)
    }

    pub(crate) fn seat(&self, token: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.token == token)
    }
}
