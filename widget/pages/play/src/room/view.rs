//! A room as the live part of an `<outflank-board>`.

use outflank_scenario::Message;
use outflank_scenario::render::{self, escape};

use super::Room;
use super::online::{Match, Online};
use crate::{Opponent, Playable, Sitting};

/// The words around the board.
struct Captions {
    /// Who is playing whom.
    matchup: String,
    /// For the score bar.
    standing: String,
    message: Message,
}

impl<T: Playable> Room<T> {
    /// The game on the board, if there is one.
    pub(super) fn sitting(&self) -> Option<&Sitting<T>> {
        match &self.online {
            Some(Online::Match(game)) => Some(&game.sitting),
            Some(_) => None,
            None => self.local.as_ref().map(|local| &local.sitting),
        }
    }

    pub(super) fn current_match(&self) -> Option<&Match<T>> {
        if let Some(Online::Match(game)) = &self.online { Some(game) } else { None }
    }

    pub(super) fn html(&self) -> String {
        let unplayed = Sitting::new(Opponent::computer(self.settings.side, self.settings.level, 0));
        let sitting = self.sitting().unwrap_or(&unplayed);
        let (mut frame, mut turn) = (sitting.frame(), sitting.table().turn());
        if self.sitting().is_none() || self.current_match().is_some_and(Match::is_over) {
            turn = None;
        }
        if turn.is_none() || self.current_match().is_some_and(|game| !game.takes_moves()) {
            frame.lock();
        }
        let Captions { matchup, standing, message } = self.captions();
        let remark = self.current_match().map_or("", Match::remark);
        format!(
            r#"<div class="board-stage">{}{}</div><div class="board-panel"><p class="play-matchup">{}{}</p><div class="play-status" role="status"><p class="play-notice">{}</p>{}</div>{}</div>"#,
            render::score_bar(sitting.table().score(), turn, &standing),
            render::surface(&frame),
            escape(&matchup),
            self.clock(),
            escape(self.notice.as_deref().unwrap_or(remark)),
            render::message(&message),
            self.controls(),
        )
    }

    fn captions(&self) -> Captions {
        let before_a_game = |matchup: &str, standing: &str, words: &str| Captions {
            matchup: matchup.into(),
            standing: standing.into(),
            message: words.to_owned().into(),
        };
        match (&self.online, self.sitting()) {
            (_, Some(sitting)) => {
                let (standing, message) = match self.current_match().and_then(Match::early_end) {
                    Some((standing, why)) => (standing, why.to_owned().into()),
                    None => (sitting.standing(), sitting.message()),
                };
                Captions { matchup: sitting.matchup(), standing, message }
            }
            (Some(Online::Waiting), _) => before_a_game(
                "In the queue",
                "Waiting",
                "Waiting for another person. If nobody comes, you will play the computer.",
            ),
            (Some(Online::Inviting { .. }), _) => before_a_game(
                "A private invitation",
                "Waiting",
                "Send this link to a friend. The match starts when they open it.",
            ),
            (Some(_), _) => {
                before_a_game("Online", "Connecting", "Connecting to the match server…")
            }
            (None, _) if self.notice.is_some() => {
                before_a_game("No game in progress", "New game", "")
            }
            (None, _) => {
                before_a_game("No game in progress", "New game", "Choose an opponent to begin.")
            }
        }
    }

    /// The page writes the time into it.
    fn clock(&self) -> &'static str {
        match &self.online {
            Some(Online::Waiting) => {
                r#"<span class="play-clock" role="timer" aria-label="Time left to wait"></span>"#
            }
            Some(Online::Match(game)) if game.is_live() => {
                r#"<span class="play-clock move" role="timer" aria-label="Time left for this move"></span>"#
            }
            _ => "",
        }
    }
}
