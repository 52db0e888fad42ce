//! What each request does to the lobby.

use outflank_engine::Color;

use super::contest::{Match, UsedInvitation};
use super::{Client, Effect, Invitation, Lobby, Role, Seat};
use crate::limits::{INVITATION_LIFE, INVITATIONS, Millis};
use crate::protocol::{ClientId, Code, Refusal, Request, ServerMessage, VERSION};
use crate::rules::Kind;
use crate::secret::Secret;

type Outcome = Result<(), Refusal>;

impl Lobby {
    /// A refused request is answered with the reason, and changes no match.
    pub(crate) fn handle(&mut self, client: ClientId, request: Request, now: Millis) {
        self.advance_to(now);
        let Some(role) = self.role(client) else { return };
        let outcome = match (role, request) {
            (Role::Stranger { .. }, Request::Hello { version, visitor }) => {
                return self.greet(client, version, visitor);
            }
            (Role::Stranger { .. }, _) => Err(Code::Malformed.because("say `hello` first")),
            (_, Request::Hello { .. }) => Err(Code::Malformed.because("say `hello` only once")),
            (_, Request::Ping) => return self.send(client, ServerMessage::Pong),
            (_, Request::Queue { game }) => self.queue(client, game),
            (_, Request::Invite { game }) => self.invite(client, game),
            (_, Request::Join { game, code }) => self.join(client, game, &code),
            (_, Request::Resume { token }) => self.resume(client, &token),
            (_, Request::Cancel) => self.cancel(client, role),
            (_, Request::Move { ply, written }) => {
                self.in_match(role, |contest, side| contest.play(side, ply, &written, now))
            }
            (_, Request::Resign) => self.in_match(role, |contest, side| contest.resign(side, now)),
            (_, Request::Rematch) => {
                self.in_match(role, |contest, side| contest.ask_rematch(side, now))
            }
        };
        if let Err(refusal) = outcome {
            tracing::debug!(client, code = ?refusal.code, "request refused");
            self.send(client, ServerMessage::Error(refusal));
        }
    }

    fn greet(&mut self, client: ClientId, version: u32, visitor: Option<String>) {
        if version == VERSION {
            self.clients.insert(client, Client { role: Role::Idle { since: self.now }, visitor });
            self.send(client, ServerMessage::Welcome { version });
        } else {
            let message = format!("this server speaks version {VERSION}, and the page {version}");
            self.send(client, ServerMessage::Error(Code::Version.because(message)));
            self.effects.push(Effect::Close(client));
        }
    }

    /// A client does one thing at a time, but may walk away from a finished match.
    fn make_free(&mut self, client: ClientId) -> Outcome {
        let is_free = match self.role(client) {
            Some(Role::Waiting) => false,
            Some(Role::Seated(token)) => {
                self.matches.with_seat(token).is_some_and(|m| m.1.is_over())
            }
            _ => true,
        };
        if !is_free {
            return Err(Code::Busy.because("you are already waiting or playing"));
        }
        self.stand_up(client);
        Ok(())
    }

    fn make_room(&mut self) -> Outcome {
        if self.matches.is_full() {
            let refusal = || Code::Full.because("the server has no room for another match");
            self.delete(self.matches.longest_finished().ok_or_else(refusal)?);
        }
        Ok(())
    }

    fn replace(&mut self, old: ClientId) {
        let notice = Code::Replaced.because("you are now connected from somewhere else");
        self.dismiss(old, ServerMessage::Error(notice));
    }

    fn queue(&mut self, client: ClientId, game: Kind) -> Outcome {
        self.make_free(client)?;
        self.make_room()?;
        let visitor = self.visitor(client);
        let is_same = |&other: &ClientId| visitor.is_some() && self.visitor(other) == visitor;
        let earlier = self.queues.waiting().find(is_same);
        if let Some(earlier) = earlier {
            self.queues.leave(earlier);
            self.replace(earlier);
        }
        if let Some(opponent) = self.queues.enter(game, client, self.now + self.wait) {
            self.begin_match(game, Seat::taken_by(opponent), Seat::taken_by(client), None);
        } else {
            self.set_role(client, Role::Waiting);
            self.send(client, ServerMessage::Waiting { game, wait_ms: self.wait });
        }
        Ok(())
    }

    fn invite(&mut self, client: ClientId, game: Kind) -> Outcome {
        self.make_free(client)?;
        if self.invitations.len() >= INVITATIONS {
            return Err(Code::Full.because("the server has no room for another invitation"));
        }
        let (host, until) = (Seat::empty(Secret::new()), self.now + INVITATION_LIFE);
        let (code, visitor) = (Secret::new(), self.visitor(client));
        self.invitations.insert(host.token, Invitation { game, code, host, visitor, until });
        self.sit_down(client, host.token)
    }

    /// Whoever has a seat through this code already, as its host or its guest, gets that back.
    fn join(&mut self, client: ClientId, game: Kind, code: &str) -> Outcome {
        self.make_free(client)?;
        let unknown = || {
            Code::UnknownInvitation
                .because("the invitation has been used or cancelled, or has expired")
        };
        let (code, visitor) = (Secret::parse(code).ok_or_else(unknown)?, self.visitor(client));
        let is_open = |each: &&Invitation| each.code == code && self.now < each.until;
        let Some(open) = self.invitations.values().find(is_open) else {
            let token = visitor.and_then(|visitor| self.matches.invited_seat(code, &visitor));
            return self.sit_down(client, token.ok_or_else(unknown)?);
        };
        if open.game != game {
            return Err(Code::WrongGame.because(format!("the invitation is for {:?}", open.game)));
        }
        let (host, guest) = (open.host, Seat::taken_by(client));
        if visitor.is_some() && visitor == open.visitor {
            return self.sit_down(client, host.token);
        }
        let players = [(open.visitor.clone(), host.token), (visitor, guest.token)];
        let used = UsedInvitation { code, until: open.until, players };
        self.make_room()?;
        self.invitations.remove(&host.token);
        self.begin_match(game, host, guest, Some(used));
        Ok(())
    }

    fn resume(&mut self, client: ClientId, token: &str) -> Outcome {
        self.make_free(client)?;
        self.sit_down(client, Secret::parse(token).ok_or_else(unknown_seat)?)
    }

    /// The newest connection gets the seat: the older one is most often half-open.
    fn sit_down(&mut self, client: ClientId, token: Secret) -> Outcome {
        let earlier = if let Some(invitation) = self.invitations.get_mut(&token) {
            let (code, expires_ms) =
                (invitation.code.reveal(), invitation.until.saturating_sub(self.now));
            let reply = ServerMessage::Invited {
                game: invitation.game,
                code,
                token: token.reveal(),
                expires_ms,
            };
            self.effects.push(Effect::Send(client, reply));
            invitation.host.client.replace(client)
        } else {
            let (_, contest) = self.matches.with_seat(token).ok_or_else(unknown_seat)?;
            let side = contest.side_of(token);
            contest.saved.seats[side].client.replace(client)
        };
        earlier.inspect(|&earlier| self.replace(earlier));
        self.set_role(client, Role::Seated(token));
        self.broadcast(token);
        Ok(())
    }

    fn cancel(&mut self, client: ClientId, role: Role) -> Outcome {
        match role {
            Role::Waiting => self.queues.leave(client),
            Role::Seated(token) if self.invitations.remove(&token).is_some() => {}
            _ => return Err(Code::NotWaiting.because("there is no wait to cancel")),
        }
        self.dismiss(client, ServerMessage::Cancelled);
        Ok(())
    }

    fn in_match(&mut self, role: Role, act: impl FnOnce(&mut Match, Color) -> Outcome) -> Outcome {
        let no_match = || Code::NoMatch.because("you are not in a match");
        let Role::Seated(token) = role else { return Err(no_match()) };
        if self.matches.with_seat(token).ok_or_else(no_match)?.1.expire(self.now) {
            self.record_change(token);
        }
        let (_, contest) = self.matches.with_seat(token).ok_or_else(no_match)?;
        let was_over = contest.is_over();
        act(contest, contest.side_of(token))?;
        // An offer of a rematch is not kept across a restart.
        if was_over && contest.is_over() {
            self.broadcast(token)
        } else {
            self.record_change(token)
        }
        Ok(())
    }
}

fn unknown_seat() -> Refusal {
    Code::UnknownSeat.because("no match or invitation has this seat any more")
}
