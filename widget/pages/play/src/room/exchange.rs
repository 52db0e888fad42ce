//! What passes between a room and its page. `widget/js/play/exchange.js` has the other end.

use outflank_engine::Color;
use serde::{Deserialize, Serialize};

use super::countdown::Countdown;
use crate::opponent::{MatchEnd, SpeltColor};
use crate::sitting::MoveRequest;
use crate::stored::{ComputerSettings, FinishedGames, SavedGame, Seat, Shelf, TabPlace};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// It comes first. `free` holds the tokens of the stored seats in which no open tab sits.
    Opened {
        shelf: Shelf,
        settings: Option<ComputerSettings>,
        place: Option<TabPlace>,
        free: Vec<String>,
        arrival: Option<Arrival>,
    },
    Arrived(Arrival),
    /// The person has come back to this tab.
    Focused {
        free: Vec<String>,
    },
    /// A store has changed, here or in another tab.
    Games(Vec<SavedGame>),
    Scores(FinishedGames),
    Finished(FinishedGames),
    Seats(Vec<Seat>),
    /// [`Effect::Keep`] was refused for the game with this id.
    Clashed(String),
    /// The computer's move; `None` if it could not be started.
    Thought(Option<String>),
    /// It comes just before any other event while the clock runs, and brings no effects.
    TimeLeft(Countdown),
    TimeUp,
    Copied,
    Server(ServerNews),
}

/// What followed `#link=`, `#invite=`, `#from=` or `#level=`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrival {
    Link(String),
    Invite(String),
    From(String),
    Level(String),
}

/// From the match server, or about it, as `widget/js/online/connection.js` tells it.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerNews {
    Waiting { wait_ms: u32 },
    NoOpponent {},
    Invited { code: String, token: String },
    InvitationExpired {},
    Cancelled {},
    Match(MatchState),
    Reconnecting {},
    Unavailable { reason: Trouble },
    SeatLost { reason: Trouble },
    Refused { code: Trouble },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    NoServer,
    Full,
    Version,
    Replaced,
    UnknownInvitation,
    WrongGame,
    UnknownSeat,
    #[serde(other)]
    Unreachable,
}

/// A whole match, as the server has it.
#[derive(Clone, Debug, Deserialize)]
pub struct MatchState {
    pub(super) token: String,
    pub(super) round: u32,
    #[serde(with = "SpeltColor")]
    pub(super) you: Color,
    pub(super) moves: Vec<String>,
    pub(super) clock_ms: Option<u32>,
    pub(super) result: Option<MatchEnd>,
    pub(super) opponent_connected: bool,
    /// Who has offered one.
    pub(super) rematch: Option<Party>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Party {
    You,
    Opponent,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    /// Stores a game, and lists it if it is over. It is refused if the stored moves are neither
    /// its own nor those of `replaces`, since another tab has then played on.
    Keep {
        game: SavedGame,
        replaces: Option<Vec<String>>,
    },
    /// Removes a game, unless another tab has played on.
    Forget {
        game: SavedGame,
    },
    KeepSeat {
        seat: Seat,
    },
    ForgetSeat {
        token: String,
    },
    Settings {
        settings: ComputerSettings,
    },
    Place {
        place: TabPlace,
    },
    /// It replaces any earlier one.
    Think {
        thought: Option<Thought>,
    },
    Send {
        order: Order,
    },
    /// Counts down from so many milliseconds.
    Clock {
        ms: u32,
    },
    /// Starts the person's game clock, or stops it.
    Countdown {
        running: Option<Countdown>,
    },
    Copy {
        text: String,
    },
    /// Brings the board and its words into view.
    Reveal,
}

/// Work for the computer, with the game in both the forms that a worker may want.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Thought {
    pub(super) request: MoveRequest,
    pub(super) position: Option<String>,
    pub(super) moves: Vec<String>,
}

/// For the match server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Order {
    Queue,
    Invite,
    Join { code: String },
    Resume { token: String },
    Cancel,
    Move { name: String },
    Resign,
    Rematch,
    Close,
}
