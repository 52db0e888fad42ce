//! Waiting for a person, and playing one. The server decides everything; this only asks and tells.

use outflank_engine::Color;

use super::Room;
use super::messages::{News, Order, Report, Verdict};
use crate::{Opponent, Playable, Sitting};

#[derive(Debug)]
pub(super) enum Online<T> {
    Connecting,
    Waiting,
    Inviting { code: String },
    Match(Box<Match<T>>),
}

#[derive(Debug)]
pub(super) struct Match<T> {
    /// It may be one move ahead of the report, until the server confirms that move.
    pub(super) sitting: Sitting<T>,
    pub(super) report: Report,
    pub(super) connected: bool,
    /// Resign has been pressed once.
    pub(super) resigning: bool,
}

impl<T: Playable> Match<T> {
    pub(super) fn is_over(&self) -> bool {
        self.report.result.is_some()
    }

    pub(super) fn is_live(&self) -> bool {
        self.connected && !self.is_over()
    }

    /// After a skip, the next move waits for the server to confirm the last.
    pub(super) fn takes_moves(&self) -> bool {
        self.is_live() && self.sitting.moves() == self.report.moves
    }

    pub(super) fn rematch_offered_by(&self, who: &str) -> bool {
        self.report.rematch.as_deref() == Some(who)
    }

    /// The score bar's words and a sentence, if the match ended away from the board.
    pub(super) fn early_end(&self) -> Option<(String, &'static str)> {
        let Verdict { winner, reason } = self.report.result.as_ref()?;
        let winner = Color::ALL.into_iter().find(|side| Some(side.key()) == winner.as_deref());
        let why = match (reason.as_str(), winner == Some(self.report.you)) {
            ("played", _) => return None,
            ("resigned", true) => "Your opponent resigned, so you win.",
            ("resigned", false) => "You resigned.",
            ("timeout", true) => "Your opponent ran out of time, so you win.",
            ("timeout", false) => "You ran out of time.",
            ("aborted", _) => "The match was called off, as a first move was not made in time.",
            _ => "The match is over.",
        };
        Some((winner.map_or("Called off".into(), |side| self.sitting.victory(side)), why))
    }

    /// What the board cannot show.
    pub(super) fn remark(&self) -> &'static str {
        match (self.is_over(), self.report.opponent_connected) {
            _ if !self.connected => "The connection was lost. Reconnecting…",
            (true, false) => "Your opponent has left.",
            (true, true) if self.rematch_offered_by("you") => "You have offered a rematch.",
            (true, true) if self.rematch_offered_by("opponent") => {
                "Your opponent offers a rematch."
            }
            (false, false) => "Your opponent is not connected, and may come back.",
            (false, true) if self.resigning => "Do you want to resign?",
            (false, true) if self.sitting.moves().is_empty() => "An opponent has joined.",
            _ => "",
        }
    }
}

impl<T: Playable> Room<T> {
    pub(super) fn connect(&mut self, order: Option<Order>) {
        (self.online, self.notice, self.reply.order) = (Some(Online::Connecting), None, order);
    }

    pub(super) fn leave(&mut self) {
        if self.online.take().is_some() {
            self.reply.order = Some(Order::Leave);
        }
    }

    /// Returns whether the action has been dealt with. A live match takes every action.
    pub(super) fn press_online(&mut self, action: &str) -> bool {
        match (&mut self.online, action) {
            (Some(Online::Match(game)), _) if game.is_live() => {
                let was_resigning = std::mem::take(&mut game.resigning);
                match action.split_once(':').unwrap_or((action, "")) {
                    ("resign", _) if was_resigning => self.reply.order = Some(Order::Resign),
                    ("resign", _) => game.resigning = true,
                    ("square", square) if game.takes_moves() && game.sitting.touch(square) => {
                        let name = game.sitting.moves().last().cloned();
                        self.reply.order = name.map(|name| Order::Move { name });
                    }
                    _ => {}
                }
            }
            (Some(Online::Match(_)), "rematch") => self.reply.order = Some(Order::Rematch),
            (Some(Online::Connecting), "cancel") => self.leave(),
            // Somebody may have joined already, and only the server knows.
            (Some(_), "cancel") => self.reply.order = Some(Order::Cancel),
            _ => return false,
        }
        true
    }

    pub(super) fn hear(&mut self, news: News) {
        let Some(online) = &mut self.online else { return };
        match (news, &mut *online) {
            (News::Waiting { ms }, _) => (*online, self.reply.clock) = (Online::Waiting, Some(ms)),
            (News::Invited { code }, _) => *online = Online::Inviting { code },
            (News::Match(report), _) => self.follow(report),
            (News::Reconnecting {}, Online::Match(game)) => game.connected = false,
            (News::Reconnecting {}, _) => *online = Online::Connecting,
            (News::NoOpponent {}, _) => {
                self.play_computer();
                self.notice = Some("No opponent joined, so you are playing the computer.".into());
            }
            (News::Cancelled {}, _) => {
                self.leave();
                self.notice = Some("You have stopped waiting.".into());
            }
            (News::Failed(reason), _) => self.fail(&reason),
        }
    }

    fn follow(&mut self, report: Report) {
        let opponent = Opponent::Online { side: report.you };
        let is_same =
            |shown: &Sitting<T>| *shown.opponent() == opponent && shown.moves() == report.moves;
        let sitting = match &self.online {
            // A jump that is half entered stays so.
            Some(Online::Match(game)) if is_same(&game.sitting) => Ok(game.sitting.clone()),
            _ => Sitting::replay(opponent, &report.moves),
        };
        let Ok(sitting) = sitting else { return self.fail("version") };
        (self.local, self.notice, self.reply.clock) = (None, None, report.clock_ms);
        let game = Match { sitting, report, connected: true, resigning: false };
        self.online = Some(Online::Match(Box::new(game)));
    }

    fn fail(&mut self, reason: &str) {
        let why = match reason {
            "no_server" => "This site has no match server, so online play is not available.",
            "full" => "The match server is full. Try again in a while.",
            "version" => "This page and the match server are of different versions. Try reloading.",
            "replaced" => "Your match has moved to another tab or window.",
            "expired" => "Nobody took up your invitation, and it has expired.",
            "unknown_invitation" => "That invitation has been used or cancelled, or has expired.",
            "wrong_game" => "That invitation is for another game.",
            "unknown_seat" => "Your match or invitation is no longer on the server.",
            _ => "The match server cannot be reached, so online play is not available right now.",
        };
        self.leave();
        self.notice = Some(format!("{why} You can play the computer instead."));
    }
}
