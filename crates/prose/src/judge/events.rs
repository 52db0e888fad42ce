//! Whether a move is told as the story has it: as played if it was, and as possible if it still is.

use outflank_words::say;

use super::kinds::OF_MOVES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict};
use super::{Judge, truth};
use crate::language::{Role, Tag};
use crate::moment::Moment;
use crate::scene::Kind;

/// Words with which a move is supposed, asked for or weighed, and not said to be played.
const UNTOLD: [Tag; 13] = [
    Tag::Would,
    Tag::If,
    Tag::After,
    Tag::When,
    Tag::Maybe,
    Tag::Query,
    Tag::Must,
    Tag::Forced,
    Tag::Sure,
    Tag::Bare,
    Tag::Find,
    Tag::Cause,
    Tag::Not,
];

impl Judge<'_> {
    /// What is left of a proof, once the moves that it rests on are held against the story.
    pub(super) fn as_shown(&self, said: Said<'_>, proof: Proof) -> Verdict {
        let is_of_a_move = matches!(said.verb(), Some(Tag::Play | Tag::Take | Tag::Flip));
        let is_offered = is_of_a_move && said.has(Tag::Can)
            || said.has(Tag::Is) && said.part(Role::As).is_some_and(|state| state.has(Tag::Legal));
        let move_meant = said.part(Role::What).filter(|what| what.has(Tag::Move));
        let is_offered = is_offered || said.has(Tag::Have) && move_meant.is_some();
        // "White's move is c5."
        let is_named_as_played = said.has(Tag::Is)
            && move_meant.is_some_and(|what| {
                !what.has_any(&OF_MOVES) && !what.has_any(&[Tag::Plural, Tag::Legal, Tag::Other])
            });
        match () {
            () if said.has_any(&UNTOLD) || self.scene.is_overview() || self.scene.is_asking() => {
                Ok(proof)
            }
            () if is_offered => self.is_still_open(said, proof),
            () if is_named_as_played || is_of_a_move && said.who.is_some() => {
                self.is_played(said, proof)
            }
            () => Ok(proof),
        }
    }

    /// Whether "still" speaks of the position shown. In "can still take h8, and plays it", it does not.
    pub(super) fn is_said_to_remain(&self, said: Said<'_>) -> bool {
        let leads_up = self.tells_its_move_until.is_some_and(|end| said.phrase.letters.end < end);
        self.talk.clause.has(Tag::Still) && !said.has_any(&[Tag::Past, Tag::Not]) && !leads_up
    }

    /// "Black can take h8" may introduce the move that was just played, but is no longer so.
    fn is_still_open(&self, said: Said<'_>, proof: Proof) -> Verdict {
        let spent = proof.moves.iter().find(|told| self.scene.played.contains(told));
        let Some(spent) = spent.filter(|_| !said.has(Tag::Past)) else { return Ok(proof) };
        if !self.is_said_to_remain(said) {
            return Ok(proof.loose_if(true));
        }
        match said.who {
            Some(_) => self.allowed(said, &self.scene.now),
            None => Err(Fault::new(said.phrase.word_for(&[Tag::Can]), spent, truth::played(spent))),
        }
    }

    /// That White may play c5 does not prove "White plays c5", unless there is no other move.
    fn is_played(&self, said: Said<'_>, proof: Proof) -> Verdict {
        let scene = self.scene;
        let is_unshown = |told: &&Moment| {
            self.is_unplayed(told) && !scene.next.contains(told) && told.rivals().len() > 1
        };
        let Some(told) = proof.moves.iter().find(is_unshown) else {
            // "Had already taken h8" and "will take h8" put the step's move at another time.
            let is_earlier = said.has(Tag::Already) && said.has(Tag::Past) && !said.has(Tag::Done);
            let is_later =
                said.has(Tag::Future) && proof.moves.iter().any(|told| scene.played.contains(told));
            return Ok(proof.loose_if(is_earlier || is_later));
        };
        // A reply, a forecast and a line that the words have begun all go beyond the story openly.
        let is_foreseen = scene.kind != Kind::Caption
            || self.is_unplayed(&self.talk.focus)
            || said.has_any(&[Tag::Future, Tag::Then, Tag::Instead, Tag::Perfect, Tag::Either])
            || self.talk.tags.has_any(&[Tag::If, Tag::After, Tag::When, Tag::Perfect])
            || said.part(Role::What).is_none_or(|what| what.spots.len() != 1)
            || said.has(Tag::Flip);
        if is_foreseen {
            return Ok(proof.loose_if(true));
        }
        let reason = say!("words-not-shown", name = truth::name(told));
        let what = said.part(Role::What).unwrap_or(said.phrase);
        Err(Fault::undecided(what.word_for(&[Tag::Named]), &scene.now, reason))
    }
}
