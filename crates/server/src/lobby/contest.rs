//! One match: two seats, a game, a clock, and the rematches that follow.

use outflank_engine::{ByColor, Color, Outcome};

use crate::limits::{FIRST_MOVE, KEEP_FINISHED, Millis};
use crate::protocol::{ClientId, Code, Ending, MatchState, Reason, Refusal};
use crate::rules::{Game, Kind};
use crate::secret::Secret;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat {
    pub(crate) token: Secret,
    pub(super) client: Option<ClientId>,
}

impl Seat {
    pub(crate) const fn empty(token: Secret) -> Self {
        Self { token, client: None }
    }

    pub(super) fn taken_by(client: ClientId) -> Self {
        Self { token: Secret::new(), client: Some(client) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub(crate) winner: Option<Color>,
    pub(crate) reason: Reason,
    pub(crate) at: Millis,
}

/// What is kept of a match across a restart.
#[derive(Debug)]
pub(crate) struct Saved {
    pub(crate) game: Game,
    pub(crate) seats: ByColor<Seat>,
    pub(crate) round: u32,
    pub(crate) finish: Option<Finish>,
}

impl Saved {
    pub(super) fn opening(kind: Kind, black: Seat, white: Seat, round: u32) -> Self {
        Self { game: Game::new(kind), seats: ByColor { black, white }, round, finish: None }
    }
}

/// The invitation that a match came of. Like an open one, it does not outlast a restart.
#[derive(Debug)]
pub(super) struct UsedInvitation {
    pub(super) code: Secret,
    pub(super) until: Millis,
    /// Each player's `visitor`, and the token of their seat.
    pub(super) players: [(Option<String>, Secret); 2],
}

#[derive(Debug)]
pub(super) struct Match {
    pub(super) saved: Saved,
    pub(super) invitation: Option<UsedInvitation>,
    move_time: Millis,
    turn_began: Millis,
    rematch_offer: Option<Color>,
}

impl Match {
    /// The side to move gets a full clock, since time lost to a restart is no player's fault.
    pub(super) const fn new(saved: Saved, move_time: Millis, now: Millis) -> Self {
        Self { saved, invitation: None, move_time, turn_began: now, rematch_offer: None }
    }

    pub(super) fn side_of(&self, token: Secret) -> Color {
        if self.saved.seats.black.token == token { Color::Black } else { Color::White }
    }

    pub(super) const fn is_over(&self) -> bool {
        self.saved.finish.is_some()
    }

    pub(super) fn is_due_for_deletion(&self, now: Millis) -> bool {
        self.saved.finish.is_some_and(|finish| finish.at + KEEP_FINISHED <= now)
    }

    fn both_have_moved(&self) -> bool {
        self.saved.game.move_count() >= 2
    }

    fn deadline(&self) -> Millis {
        if self.both_have_moved() {
            return self.turn_began + self.move_time;
        }
        // A host may be away when the guest comes, and the guest by the time the host is back.
        let invitation = self.invitation.as_ref().filter(|_| self.saved.round == 1);
        let usual = self.turn_began + FIRST_MOVE.min(self.move_time);
        invitation.map_or(usual, |invitation| usual.max(invitation.until))
    }

    /// Ends the match if its clock has run out, and says whether it did.
    pub(super) fn expire(&mut self, now: Millis) -> bool {
        if self.is_over() || now < self.deadline() {
            return false;
        }
        let winner = self.saved.game.turn().map(Color::opponent).filter(|_| self.both_have_moved());
        self.end(winner, if winner.is_some() { Reason::Timeout } else { Reason::Aborted }, now);
        true
    }

    fn end(&mut self, winner: Option<Color>, reason: Reason, at: Millis) {
        self.saved.finish = Some(Finish { winner, reason, at });
    }

    fn ensure_in_play(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Code::MatchOver.because("the match is over")) } else { Ok(()) }
    }

    pub(super) fn play(
        &mut self,
        side: Color,
        ply: usize,
        written: &str,
        now: Millis,
    ) -> Result<(), Refusal> {
        let played = self.saved.game.move_count();
        if ply < played {
            return Err(Code::Repeated.because(format!("move {} has been played already", ply + 1)));
        }
        self.ensure_in_play()?;
        if self.saved.game.turn() != Some(side) {
            return Err(Code::OutOfTurn.because(format!("it is {}'s turn", side.opponent())));
        } else if ply > played {
            return Err(Code::OutOfTurn.because(format!("the next move has ply {played}")));
        }
        self.saved.game.play(written).map_err(|error| Code::Illegal.because(error.to_string()))?;
        self.turn_began = now;
        match self.saved.game.outcome() {
            Some(Outcome::Win(winner)) => self.end(Some(winner), Reason::Played, now),
            Some(Outcome::Draw) => self.end(None, Reason::Played, now),
            None => {}
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, side: Color, now: Millis) -> Result<(), Refusal> {
        self.ensure_in_play()?;
        self.end(Some(side.opponent()), Reason::Resigned, now);
        Ok(())
    }

    /// Once both sides have asked, they change colours and keep their tokens.
    pub(super) fn ask_rematch(&mut self, side: Color, now: Millis) -> Result<(), Refusal> {
        if !self.is_over() {
            return Err(Code::MatchNotOver.because("the match is still being played"));
        }
        if self.rematch_offer.replace(side) == Some(side.opponent()) {
            let Saved { game, seats, round, .. } = &self.saved;
            let next = Saved::opening(game.kind(), seats.white, seats.black, round + 1);
            *self =
                Self { invitation: self.invitation.take(), ..Self::new(next, self.move_time, now) };
        }
        Ok(())
    }

    /// An offer goes with its player, so that nobody starts a rematch against an empty seat.
    pub(super) fn vacate(&mut self, side: Color) {
        self.saved.seats[side].client = None;
        self.rematch_offer.take_if(|offerer| *offerer == side);
    }

    pub(super) fn view(&self, side: Color, now: Millis) -> MatchState {
        let Saved { game, seats, round, finish } = &self.saved;
        let turn = game.turn().filter(|_| finish.is_none());
        MatchState {
            game: game.kind(),
            token: seats[side].token.reveal(),
            round: *round,
            you: side.key(),
            moves: game.moves(),
            turn: turn.map(Color::key),
            clock_ms: turn.map(|_| self.deadline().saturating_sub(now)),
            result: finish
                .map(|end| Ending { winner: end.winner.map(Color::key), reason: end.reason }),
            opponent_connected: seats[side.opponent()].client.is_some(),
            rematch: self
                .rematch_offer
                .map(|offerer| if offerer == side { "you" } else { "opponent" }),
        }
    }
}
