//! Words that rule out anything more: "at most two discs", "the empty squares are h1 and h2".

use outflank_engine::Color;

use super::lines::AXES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, require};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Tag, Tags};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

/// The direction of "flips only diagonally". In "only flips two diagonally", the count is the limit.
pub(super) fn confining_line(said: Said<'_>) -> Option<&Phrase> {
    let is_plain =
        said.part(Role::What).is_none_or(|what| what.count().is_none() && !what.is_named());
    let object = said
        .part(Role::What)
        .filter(|what| is_plain && what.has(Tag::Sequence) && what.has_any(&AXES));
    said.phrase.parts(Role::Along).chain(object).find(|along| {
        (along.has(Tag::Only) || said.has(Tag::Only) && is_plain)
            && along.count().is_none()
            && !said.is_denied()
    })
}

impl Judge<'_> {
    /// Whether "can flip only two" is said of all of a side's moves, with no one move in hand.
    pub(super) fn is_a_limit(&self, said: Said<'_>) -> bool {
        let is_bounded = said.part(Role::What).is_some_and(|what| {
            (what.count().is_some() || what.is_named())
                && (what.has_any(&[Tag::Atmost, Tag::Only]) || said.has(Tag::Only))
        });
        let side = self.side(said);
        let in_hand = match self.scene.kind {
            _ if self.talk.are_moves_fresh && !self.talk.are_moves_offered => &self.talk.moves[..],
            Kind::Reply => &self.scene.played,
            _ if side == self.scene.now.turn() || said.has_any(&[Tag::Past, Tag::Would]) => &[],
            _ => &self.scene.played,
        };
        (is_bounded || confining_line(said).is_some())
            && said.has(Tag::Can)
            && !said.is_denied()
            && side.is_some()
            && (said.has(Tag::Cause) || said.by.or(said.part(Role::With)).is_none())
            && !in_hand.iter().any(|played| played.mover() == side)
            && !self.is_request(said)
    }

    /// No move of this side flips more than the words allow, or in another direction.
    pub(super) fn none_flips_more(&self, said: Said<'_>, side: Color, at: &Moment) -> Verdict {
        let Some(what) = said.part(Role::What).filter(|_| confining_line(said).is_none()) else {
            return every(at.moves_of(side), |played| self.flips(said, None, &played));
        };
        let more =
            what.retagged((what.tags - Tags::of(&[Tag::Atmost, Tag::Only])) | Tag::Over.into());
        every(at.moves_of(side), |played| {
            if !what.is_named() {
                self.flips(said.with(Tag::Not), Some(&more), &played)?;
                return Ok(Proof::default());
            }
            let taken = played.last().map(|ply| ply.taken).unwrap_or_default();
            require((taken - what.squares()).is_empty(), || {
                Fault::new(what.word_for(&[Tag::Only]), &played, truth::flips(&played))
            })
        })
    }

    /// "White can only play on the edge": no move of that side is anywhere else.
    pub(super) fn none_plays_elsewhere(
        &self,
        said: Said<'_>,
        what: &Phrase,
        side: Color,
        at: &Moment,
    ) -> Verdict {
        let is_confined = said.has(Tag::Only) && !said.is_denied() && what.count().is_none();
        let moves = if is_confined { at.moves_of(side) } else { Vec::new() };
        let is_listed = !what.is_named() || (destinations(&moves) - what.squares()).is_empty();
        require(
            is_listed && moves.iter().all(|played| self.move_fits(what, played).is_ok()),
            || Fault::new(said.phrase.word_for(&[Tag::Only]), at, truth::moves(at, side)),
        )
    }

    /// Squares that are given as the only ones of a kind, or as "the" ones, must be all of them.
    pub(super) fn leaves_none_out(
        &self,
        said: Said<'_>,
        named: &Phrase,
        kind: &Phrase,
        at: &Moment,
    ) -> Verdict {
        if said.is_denied() || named.has(Tag::None) || kind.has_any(&[Tag::Vague, Tag::Illegal]) {
            return Ok(Proof::default());
        }
        let is_sole = kind.has(Tag::Only) || named.has(Tag::Only);
        // "g5 and g6 are White's discs" may only say whose they are.
        let is_subject = said.part(Role::What).is_some_and(|what| std::ptr::eq(what, kind));
        let is_listed = kind.has(Tag::Definite)
            && (is_subject || kind.count().is_some() || kind.has_any(&[Tag::All, Tag::Last]))
            && !named.spots.iter().any(|spot| spot.ends_run)
            && (named.spots.len() > 1 || kind.has_any(&[Tag::Plural, Tag::Flipped]));
        if !is_sole && !is_listed {
            return Ok(Proof::default());
        }
        let all = self.select(kind, at) & self.select(named, at);
        if (all - named.squares()).is_empty() {
            return Ok(Proof::default());
        }
        // "The corners" and "the other discs" may be those that the lesson is about.
        let side = self.side_in(kind);
        let is_determined = (side.is_some() || kind.has_any(&[Tag::Empty, Tag::Flipped]))
            && !kind.has_any(&[Tag::Other, Tag::This, Tag::New]);
        require(said.has(Tag::Partial) || !is_sole && !is_determined, || {
            Fault::new(kind.word_for(&[Tag::Only]), at, truth::squares(kind, side, all, at))
        })
        .map(|_| Proof::loose())
    }
}
