//! What a tab holds on the match server: a request, a wait, an invitation or a match.

use outflank_words::{Message, say};

use super::exchange::{MatchState, Order, Party};
use crate::games::Playable;
use crate::opponent::{EndReason, Opponent};
use crate::sitting::Sitting;
use crate::stored::SavedGame;

#[derive(Debug)]
pub(super) struct ServerLine<T> {
    pub(super) phase: Phase<T>,
    pub(super) token: Option<String>,
    /// That of the invitation which led here.
    pub(super) code: Option<String>,
    /// `false` while the seat is being won back.
    pub(super) is_connected: bool,
    /// Without the board it goes on all the same, behind a stored game.
    pub(super) has_board: bool,
    /// The seat that was given up for this line, and is taken again if this comes to nothing.
    pub(super) earlier: Option<String>,
}

#[derive(Debug)]
pub(super) enum Phase<T> {
    /// The server has yet to answer this.
    Asking(Order),
    Waiting,
    Inviting,
    Playing(Box<Match<T>>),
}

impl<T: Playable> ServerLine<T> {
    pub(super) fn game(&self) -> Option<&Match<T>> {
        if let Phase::Playing(game) = &self.phase { Some(game) } else { None }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.game().is_some_and(Match::is_over)
    }

    pub(super) fn is_live(&self) -> bool {
        self.is_connected && self.game().is_some_and(|game| !game.is_over())
    }

    /// Only the server can withdraw an invitation, and a seat is never simply given up.
    pub(super) fn can_cancel(&self) -> bool {
        match self.phase {
            Phase::Asking(Order::Resume { .. }) | Phase::Playing(_) => false,
            _ => self.is_connected,
        }
    }

    /// What the board cannot show.
    pub(super) fn remark(&self) -> Option<Message> {
        if !self.is_connected {
            return Some(say!("play-reconnecting"));
        }
        let game = self.game()?;
        Some(match (game.is_over(), game.state.opponent_connected, game.state.rematch) {
            (false, ..) if game.is_resigning => say!("play-resign-question"),
            (false, false, _) => say!("play-opponent-away"),
            (false, true, _) if game.sitting.moves().is_empty() => say!("play-opponent-joined"),
            (true, false, _) => say!("play-opponent-left"),
            (true, true, Some(Party::You)) => say!("play-rematch-offered"),
            (true, true, Some(Party::Opponent)) => say!("play-rematch-wanted"),
            _ => return None,
        })
    }
}

#[derive(Debug)]
pub(super) struct Match<T> {
    /// It may be one move ahead of `state`, until the server confirms that move.
    pub(super) sitting: Sitting<T>,
    pub(super) state: MatchState,
    /// The person is being asked whether they mean it.
    pub(super) is_resigning: bool,
}

impl<T: Playable> Match<T> {
    /// `None` if the server's moves are not legal here.
    pub(super) fn after(earlier: Option<&Self>, state: MatchState) -> Option<Self> {
        let ending = state.result.filter(|ending| ending.reason != EndReason::Played);
        let opponent = Opponent::Online { side: state.you, ending };
        let earlier = earlier.filter(|earlier| *earlier.sitting.opponent() == opponent);
        let sitting = match earlier.filter(|earlier| earlier.sitting.moves() == state.moves) {
            // A jump that is half entered stays so.
            Some(earlier) => earlier.sitting.clone(),
            None => Sitting::replay(opponent, &state.moves).ok()?,
        };
        let is_resigning = state.result.is_none() && earlier.is_some_and(|game| game.is_resigning);
        Some(Self { sitting, state, is_resigning })
    }

    pub(super) fn is_over(&self) -> bool {
        self.state.result.is_some()
    }

    /// After a skip, the next move waits for the server to confirm the last.
    pub(super) fn is_confirmed(&self) -> bool {
        self.sitting.moves() == self.state.moves
    }

    /// The finished game, unless it was called off before it began.
    pub(super) fn record(&self) -> Option<SavedGame> {
        self.state.result.filter(|ending| ending.reason != EndReason::Aborted)?;
        // An export holds the id, so it must not give the token away.
        let seat = crc32fast::hash(self.state.token.as_bytes());
        Some(SavedGame {
            id: format!("{seat:08x}-{}", self.state.round),
            game: T::KEY.into(),
            opponent: self.sitting.opponent().clone(),
            start: None,
            moves: self.state.moves.clone(),
            over: true,
            at: None,
        })
    }
}
