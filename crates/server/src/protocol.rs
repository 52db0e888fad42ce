//! The messages on the wire: JSON objects, told apart by `type`. A field may be added within a
//! version, so both ends ignore fields that they do not know.

use serde::{Deserialize, Serialize};

use crate::limits::Millis;
use crate::rules::Kind;

pub(crate) const VERSION: u32 = 1;

/// A connection, for as long as it lasts. It is never on the wire.
pub(crate) type ClientId = u64;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    Hello {
        version: u32,
        /// The same on each of a person's connections, so that they never meet themselves.
        visitor: Option<String>,
    },
    Queue {
        game: Kind,
    },
    Invite {
        game: Kind,
    },
    Join {
        game: Kind,
        code: String,
    },
    Cancel,
    Resume {
        token: String,
    },
    Move {
        /// How many moves come before it. This is what tells a repeat from a new move.
        ply: usize,
        #[serde(rename = "move")]
        written: String,
    },
    Resign,
    Rematch,
    Ping,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage {
    Welcome { version: u32 },
    Waiting { game: Kind, wait_ms: Millis },
    NoOpponent { game: Kind },
    Invited { game: Kind, code: String, token: String, expires_ms: Millis },
    InvitationExpired,
    Cancelled,
    Match(MatchState),
    Pong,
    Error(Refusal),
}

/// A whole match as one player sees it. Every change sends it again, so none can be missed.
#[derive(Serialize)]
pub(crate) struct MatchState {
    pub(crate) game: Kind,
    pub(crate) token: String,
    pub(crate) round: u32,
    pub(crate) you: &'static str,
    pub(crate) moves: Vec<String>,
    pub(crate) turn: Option<&'static str>,
    pub(crate) clock_ms: Option<Millis>,
    pub(crate) result: Option<Ending>,
    pub(crate) opponent_connected: bool,
    pub(crate) rematch: Option<&'static str>,
}

#[derive(Serialize)]
pub(crate) struct Ending {
    pub(crate) winner: Option<&'static str>,
    pub(crate) reason: Reason,
}

/// Why a match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    Played,
    Resigned,
    Timeout,
    Aborted,
}

#[derive(Debug, Serialize)]
pub(crate) struct Refusal {
    pub(crate) code: Code,
    /// For whoever writes a client. A page words the code, in its own language.
    pub(crate) message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    Malformed,
    Version,
    TooLarge,
    TooFast,
    Full,
    Busy,
    NotWaiting,
    UnknownInvitation,
    WrongGame,
    UnknownSeat,
    Replaced,
    NoMatch,
    MatchOver,
    MatchNotOver,
    Repeated,
    OutOfTurn,
    Illegal,
}

impl Code {
    pub(crate) fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }
}

impl ServerMessage {
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply holds only text and numbers")
    }
}
