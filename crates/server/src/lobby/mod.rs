//! Who is waiting, invited or playing. Each call is handed the time, and leaves behind the
//! messages to send and the matches to save.

mod contest;
mod matches;
mod queue;
mod requests;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub(crate) use contest::{Finish, Saved, Seat};
pub(crate) use matches::MatchId;
use outflank_engine::Color;

use self::contest::{Match, UsedInvitation};
use self::matches::Matches;
use self::queue::Queues;
use crate::limits::{IDLE, Millis};
use crate::protocol::{ClientId, ServerMessage};
use crate::rules::Kind;
use crate::secret::Secret;

pub(crate) enum Effect {
    Send(ClientId, ServerMessage),
    Close(ClientId),
}

#[derive(Clone, Copy, Debug)]
enum Role {
    /// Has not said `hello`.
    Stranger {
        since: Millis,
    },
    Idle {
        since: Millis,
    },
    Waiting,
    /// Holds the token of a seat, in a match or in an invitation.
    Seated(Secret),
}

#[derive(Debug)]
struct Client {
    role: Role,
    visitor: Option<String>,
}

/// It outlives its maker's connection, since a phone drops that while the link is being sent.
#[derive(Debug)]
struct Invitation {
    game: Kind,
    code: Secret,
    host: Seat,
    visitor: Option<String>,
    until: Millis,
}

#[derive(Default)]
pub(crate) struct Lobby {
    pub(crate) wait: Millis,
    move_time: Millis,
    now: Millis,
    clients: HashMap<ClientId, Client>,
    queues: Queues,
    /// By the token of the host's seat.
    invitations: HashMap<Secret, Invitation>,
    matches: Matches,
    effects: Vec<Effect>,
}

impl Lobby {
    pub(crate) fn new(wait: Millis, move_time: Millis) -> Self {
        Self { wait, move_time, ..Self::default() }
    }

    /// Takes up a stored match. One that could not be read still holds on to its number.
    pub(crate) fn restore(&mut self, id: MatchId, saved: Option<Saved>, now: Millis) {
        self.matches.last_id = self.matches.last_id.max(id);
        if let Some(saved) = saved {
            self.matches.restore(id, Match::new(saved, self.move_time, now));
        }
    }

    pub(crate) fn connect(&mut self, client: ClientId, now: Millis) {
        self.clients.insert(client, Client { role: Role::Stranger { since: now }, visitor: None });
    }

    pub(crate) fn disconnect(&mut self, client: ClientId, now: Millis) {
        self.now = now;
        self.stand_up(client);
        self.clients.remove(&client);
    }

    /// Ends whatever has run out of time.
    pub(crate) fn tick(&mut self, now: Millis) {
        self.advance_to(now);
        for token in self.matches.expire(now) {
            self.record_change(token);
        }
        for id in self.matches.due_for_deletion(now) {
            self.delete(id);
        }
        let expired: Vec<_> = self.invitations.extract_if(|_, each| each.until <= now).collect();
        for client in expired.into_iter().filter_map(|(_, invitation)| invitation.host.client) {
            self.dismiss(client, ServerMessage::InvitationExpired);
        }
        let is_idle = |_: &ClientId, client: &mut Client| match client.role {
            Role::Stranger { since } | Role::Idle { since } => since + IDLE <= now,
            Role::Waiting | Role::Seated(_) => false,
        };
        self.effects
            .extend(self.clients.extract_if(is_idle).map(|(client, _)| Effect::Close(client)));
    }

    /// The matches changed since the last call; `None` stands for a deleted one.
    pub(crate) fn take_unsaved(&mut self) -> Vec<(MatchId, Option<&Saved>)> {
        let ids = std::mem::take(&mut self.matches.unsaved);
        ids.into_iter().map(|id| (id, self.matches.saved(id))).collect()
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn match_count(&self) -> usize {
        self.matches.len()
    }

    /// Waits end before anything else is looked at, so a visitor is either matched or timed out.
    fn advance_to(&mut self, now: Millis) {
        self.now = now;
        for (game, client) in self.queues.expire(now) {
            self.dismiss(client, ServerMessage::NoOpponent { game });
        }
    }

    fn send(&mut self, client: ClientId, reply: ServerMessage) {
        self.effects.push(Effect::Send(client, reply));
    }

    fn role(&self, client: ClientId) -> Option<Role> {
        self.clients.get(&client).map(|client| client.role)
    }

    fn visitor(&self, client: ClientId) -> Option<String> {
        self.clients.get(&client)?.visitor.clone()
    }

    fn set_role(&mut self, client: ClientId, role: Role) {
        self.clients.entry(client).and_modify(|client| client.role = role);
    }

    fn dismiss(&mut self, client: ClientId, reply: ServerMessage) {
        self.set_role(client, Role::Idle { since: self.now });
        self.send(client, reply);
    }

    /// Takes a client out of its queue or its seat. The seat is kept for its token.
    fn stand_up(&mut self, client: ClientId) {
        match self.role(client) {
            Some(Role::Waiting) => self.queues.leave(client),
            Some(Role::Seated(token)) => {
                self.invitations
                    .entry(token)
                    .and_modify(|invitation| invitation.host.client = None);
                if let Some((_, left)) = self.matches.with_seat(token) {
                    left.vacate(left.side_of(token));
                    self.broadcast(token);
                }
            }
            _ => return,
        }
        self.set_role(client, Role::Idle { since: self.now });
    }

    fn begin_match(
        &mut self,
        game: Kind,
        black: Seat,
        white: Seat,
        invitation: Option<UsedInvitation>,
    ) {
        let mut new = Match::new(Saved::opening(game, black, white, 1), self.move_time, self.now);
        new.invitation = invitation;
        let id = self.matches.add(new);
        tracing::info!(id, ?game, "match began");
        for seat in [black, white] {
            seat.client.inspect(|&client| self.set_role(client, Role::Seated(seat.token)));
        }
        self.broadcast(black.token);
    }

    fn delete(&mut self, id: MatchId) {
        let Some(Match { saved, .. }) = self.matches.remove(id) else { return };
        for client in [saved.seats.black, saved.seats.white].into_iter().filter_map(|s| s.client) {
            self.set_role(client, Role::Idle { since: self.now });
        }
    }

    /// Has a changed match saved, and shown to its players.
    fn record_change(&mut self, token: Secret) {
        let Some((id, changed)) = self.matches.with_seat(token) else { return };
        if let Some(Finish { reason, .. }) = changed.saved.finish {
            tracing::info!(id, ?reason, moves = changed.saved.game.move_count(), "match ended");
        }
        self.matches.unsaved.insert(id);
        self.broadcast(token);
    }

    fn broadcast(&mut self, token: Secret) {
        let Some((_, shown)) = self.matches.with_seat(token) else { return };
        for side in Color::ALL {
            if let Some(client) = shown.saved.seats[side].client {
                self.effects
                    .push(Effect::Send(client, ServerMessage::Match(shown.view(side, self.now))));
            }
        }
    }
}
