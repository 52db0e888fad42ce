//! Who is ahead, and by how much.

use std::cmp::Ordering;

use outflank_engine::{ByColor, Color};

use super::kinds::is_about_moves;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Role, Tag};
use crate::moment::Moment;

impl Judge<'_> {
    pub(super) fn lead(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let whom = said.part(Role::Whom).and_then(|whom| self.side_in(whom));
        let owner = said.by.filter(|by| by.has(Tag::Disc)).and_then(|by| self.side_in(by));
        let side = self.side(said).or(whom).or(owner).or(at.mover().filter(|_| said.by.is_some()));
        let measures = [Role::Margin, Role::As].into_iter().filter_map(|role| said.part(role));
        let by_moves = measures.clone().any(is_about_moves);
        let measure = measures
            .clone()
            .find(|measure| measure.has_any(&[Tag::Corner, Tag::Frontier, Tag::Stable, Tag::Edge]));
        let actual = ByColor::from_fn(|side| match measure {
            _ if by_moves => at.moves_of(side).len() as u32,
            Some(measure) => (self.select_any(measure, at) & at.of(side)).len(),
            None => at.of(side).len(),
        });
        let fault = |letters| {
            Fault::new(
                letters,
                at,
                truth::sides(by_moves, Color::Black, actual.black, actual.white),
            )
        };
        if said.has_any(&[Tag::More, Tag::Fewer]) && !by_moves {
            return self.lead_changes(said, at);
        }
        let wanted = match () {
            () if said.has(Tag::Level) => Ordering::Equal,
            () if said.has(Tag::Lead) => Ordering::Greater,
            () => Ordering::Less,
        };
        let is_so = match side.or(Some(Color::Black).filter(|_| wanted.is_eq())) {
            Some(side) if said.has(Tag::About) && wanted.is_eq() => {
                actual[side].abs_diff(actual[side.opponent()]) <= 3
            }
            Some(side) => actual[side].cmp(&actual[side.opponent()]) == wanted,
            None if measures.clone().next().or(said.part(Role::Score)).is_none() => {
                return Ok(Proof::loose());
            }
            None => actual.black != actual.white,
        };
        let word = said.who.map_or_else(
            || said.phrase.word_for(&[Tag::Level, Tag::Lead, Tag::Trail]),
            |who| who.word_for(&COLOURS),
        );
        let by_count = require(is_so != said.is_denied(), || fault(word)).and_then(|proof| {
            if said.is_denied() { Ok(proof) } else { self.figures(said, side, actual, &fault) }
        });
        // A plain "ahead" is the count, so that its verdict never rests on an estimate.
        let is_rough = said.part(Role::Margin).is_some_and(|margin| margin.has(Tag::About));
        let is_opinion = said.has(Tag::Standing)
            && (is_rough || said.has(Tag::Opinion))
            && !said.has(Tag::Disc)
            && said.part(Role::As).or(said.part(Role::Score)).is_none()
            && !at.is_checkers();
        let is_to_come =
            said.has(Tag::Perfect) || said.has(Tag::Final) && self.talk.tags.has(Tag::Perfect);
        match side.or(Some(Color::Black)) {
            Some(side) if is_to_come && !at.is_checkers() => self.stands(said, side, at),
            Some(side) if is_opinion && said.has(Tag::Opinion) => {
                otherwise(self.stands(said, side, at), || by_count)
            }
            Some(side) if is_opinion => by_count.or_else(|by_count| {
                self.stands(said, side, at)
                    .map_err(|by_value| if self.is_estimated.get() { by_value } else { by_count })
            }),
            _ => by_count,
        }
    }

    /// "The lead grows", "the gap is smaller than it was".
    fn lead_changes(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let gap = |at: &Moment| at.counts().black.abs_diff(at.counts().white);
        some(
            self.befores(at)
                .into_iter()
                .take(1)
                .chain(self.scene.played.first().and_then(Moment::before)),
            |before| {
                let (old, new) = (gap(&before), gap(at));
                let is_so = if said.has(Tag::More) { new > old } else { new < old };
                require(is_so != said.is_denied(), || {
                    Fault::new(
                        said.phrase.word_for(&[Tag::More, Tag::Fewer]),
                        at,
                        truth::change(old, new),
                    )
                })
            },
        )
    }
}
