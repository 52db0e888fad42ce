//! What passes between a room and its page. `widget/js/play/messages.js` has the other end.

use outflank_engine::Color;
use serde::{Deserialize, Serialize};

use crate::opponent::Side;
use crate::{Opponent, Question};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Event {
    /// A control's action, or `square:NAME`. The empty action only draws.
    Press(String),
    Settings(Settings),
    Resume(Saved),
    /// Another tab has moved in this game too, so it goes on here under a new id.
    Fork {},
    /// What followed `#link=`, and the games that it might continue.
    Link {
        text: String,
        known: Vec<Saved>,
    },
    /// What followed `#invite=`.
    Invitation(String),
    /// The page has a seat's token, and is taking the seat again.
    Rejoin {},
    /// The computer's answer; `None` if it could not be started.
    Answer(Option<String>),
    News(News),
    /// Asks for these as HTML.
    Lists {
        games: Vec<Saved>,
        scores: Vec<Saved>,
    },
}

/// For the next game against the computer.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(super) struct Settings {
    #[serde(with = "Side")]
    pub(super) side: Color,
    pub(super) level: u8,
}

/// A game as the browser stores it.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Saved {
    pub(super) id: String,
    pub(super) game: String,
    pub(super) opponent: Opponent,
    pub(super) moves: Vec<String>,
    pub(super) over: bool,
    /// The page sets this, since it has the clock.
    #[serde(default, skip_serializing)]
    pub(super) at: u64,
}

/// From the match server, or about it.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum News {
    Waiting {
        ms: u32,
    },
    NoOpponent {},
    Invited {
        code: String,
    },
    Cancelled {},
    Match(Report),
    Reconnecting {},
    /// The attempt is over, for a reason such as `no_server`.
    Failed(String),
}

/// A whole match, as the server has it.
#[derive(Debug, Deserialize)]
pub(super) struct Report {
    #[serde(with = "Side")]
    pub(super) you: Color,
    pub(super) moves: Vec<String>,
    pub(super) clock_ms: Option<u32>,
    pub(super) result: Option<Verdict>,
    pub(super) opponent_connected: bool,
    /// Who has offered one: `you` or `opponent`.
    pub(super) rematch: Option<String>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Verdict {
    pub(super) winner: Option<String>,
    pub(super) reason: String,
}

#[derive(Debug, Default, Serialize)]
pub(super) struct Reply {
    pub(super) html: String,
    /// Pictures to show in turn before the one in `html`.
    pub(super) reel: Vec<String>,
    /// The game on the board, unless the server keeps it.
    pub(super) game: Option<Saved>,
    pub(super) think: Option<Thought>,
    pub(super) order: Option<Order>,
    /// Milliseconds to count down from now. With `None`, a countdown goes on as it was.
    pub(super) clock: Option<u32>,
    /// The settings, if the person has just changed them.
    pub(super) settings: Option<Settings>,
    pub(super) lists: Option<String>,
}

/// A question for the computer, with the game in both the forms that a worker may want.
#[derive(Debug, Serialize)]
pub(super) struct Thought {
    #[serde(flatten)]
    pub(super) question: Question,
    pub(super) position: Option<String>,
    pub(super) moves: Vec<String>,
}

/// For the match server.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Order {
    Queue,
    Invite,
    Join { code: String },
    Cancel,
    Move { name: String },
    Resign,
    Rematch,
    Leave,
}
