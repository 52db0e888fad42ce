//! The public queues. Two visitors are paired at once, so each game's queue holds one at most.

use std::collections::HashMap;

use crate::limits::Millis;
use crate::protocol::ClientId;
use crate::rules::Kind;

#[derive(Debug, Default)]
pub(super) struct Queues(HashMap<Kind, Waiter>);

#[derive(Debug)]
struct Waiter {
    client: ClientId,
    until: Millis,
}

impl Queues {
    /// Takes out the visitor who was waiting for this game, or else starts this one's wait.
    /// Call [`expire`](Self::expire) first.
    pub(super) fn enter(
        &mut self,
        game: Kind,
        client: ClientId,
        until: Millis,
    ) -> Option<ClientId> {
        let opponent = self.0.remove(&game).map(|waiter| waiter.client);
        if opponent.is_none() {
            self.0.insert(game, Waiter { client, until });
        }
        opponent
    }

    pub(super) fn leave(&mut self, client: ClientId) {
        self.0.retain(|_, waiter| waiter.client != client);
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = ClientId> {
        self.0.values().map(|waiter| waiter.client)
    }

    /// Takes out those whose wait is over.
    pub(super) fn expire(&mut self, now: Millis) -> Vec<(Kind, ClientId)> {
        let over = self.0.extract_if(|_, waiter| waiter.until <= now);
        over.map(|(game, waiter)| (game, waiter.client)).collect()
    }
}
