//! Every match that is kept, found by number or by a seat's token.

use std::collections::{BTreeSet, HashMap};

use super::contest::{Match, Saved};
use crate::limits::{self, Millis};
use crate::secret::Secret;

pub(crate) type MatchId = i64;

#[derive(Debug, Default)]
pub(super) struct Matches {
    by_id: HashMap<MatchId, Match>,
    by_token: HashMap<Secret, MatchId>,
    pub(super) last_id: MatchId,
    /// The matches that the store has yet to write or delete.
    pub(super) unsaved: BTreeSet<MatchId>,
}

impl Matches {
    pub(super) fn len(&self) -> usize {
        self.by_id.len()
    }

    pub(super) fn saved(&self, id: MatchId) -> Option<&Saved> {
        self.by_id.get(&id).map(|found| &found.saved)
    }

    pub(super) fn with_seat(&mut self, token: Secret) -> Option<(MatchId, &mut Match)> {
        let id = *self.by_token.get(&token)?;
        Some((id, self.by_id.get_mut(&id)?))
    }

    /// The seat that a visitor has in the match that an invitation led to.
    pub(super) fn invited_seat(&self, code: Secret, visitor: &str) -> Option<Secret> {
        let mut used = self.by_id.values().filter_map(|each| each.invitation.as_ref());
        let players = &used.find(|invitation| invitation.code == code)?.players;
        players.iter().find(|(known, _)| known.as_deref() == Some(visitor)).map(|&(_, token)| token)
    }

    pub(super) fn restore(&mut self, id: MatchId, kept: Match) {
        self.by_token
            .extend([kept.saved.seats.black, kept.saved.seats.white].map(|s| (s.token, id)));
        self.by_id.insert(id, kept);
    }

    pub(super) fn add(&mut self, new: Match) -> MatchId {
        self.last_id += 1;
        self.restore(self.last_id, new);
        self.unsaved.insert(self.last_id);
        self.last_id
    }

    pub(super) fn remove(&mut self, id: MatchId) -> Option<Match> {
        let removed = self.by_id.remove(&id)?;
        self.by_token.remove(&removed.saved.seats.black.token);
        self.by_token.remove(&removed.saved.seats.white.token);
        self.unsaved.insert(id);
        Some(removed)
    }

    /// Runs every clock. It returns a seat of each match that has just ended.
    pub(super) fn expire(&mut self, now: Millis) -> Vec<Secret> {
        let ended = |each: &mut Match| each.expire(now).then_some(each.saved.seats.black.token);
        self.by_id.values_mut().filter_map(ended).collect()
    }

    pub(super) fn due_for_deletion(&self, now: Millis) -> Vec<MatchId> {
        self.by_id
            .iter()
            .filter(|each| each.1.is_due_for_deletion(now))
            .map(|each| *each.0)
            .collect()
    }

    pub(super) fn is_full(&self) -> bool {
        self.len() >= limits::MATCHES
    }

    pub(super) fn longest_finished(&self) -> Option<MatchId> {
        let finished =
            self.by_id.iter().filter_map(|(&id, each)| Some((each.saved.finish?.at, id)));
        finished.min().map(|(_, id)| id)
    }
}
