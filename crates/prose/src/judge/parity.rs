//! Counts that are only called odd or even.

use std::ops::Range;

use super::Judge;
use super::lines::AXES;
use super::squares::{WAYS, region_named};
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, require};
use crate::language::{Phrase, Tag};

pub(super) const PARITIES: [Tag; 2] = [Tag::Odd, Tag::Even];

/// Whether it calls a count odd or even. Regions have a reading of their own.
pub(super) fn has_parity(group: &Phrase) -> bool {
    group.has(Tag::Odd) != group.has(Tag::Even)
        && group.count().is_none()
        && !group.is_named()
        && !group.mentions(&[Tag::Region])
}

impl Judge<'_> {
    /// `actual` is how many of `counted` there are, and `claim` holds the "odd" or the "even".
    pub(super) fn parity(
        &self,
        said: Said<'_>,
        counted: &Phrase,
        claim: &Phrase,
        actual: u32,
        fault: &dyn Fn(Range<usize>) -> Fault,
    ) -> Verdict {
        // Empty squares are often counted in one part of the board, whose bounds are not given.
        let is_placed = counted.has_any(&WAYS)
            || counted.has_any(&AXES)
            || counted.has_any(&[Tag::Edge, Tag::Centre, Tag::Corner]);
        let is_local = is_placed && region_named(counted).len() != 8
            || counted.has_any(&[Tag::Vague, Tag::This])
            || self.talk.tags.has(Tag::Region);
        if is_local {
            return Ok(Proof::loose());
        }
        let word = claim.word_for(&PARITIES);
        self.settle(&word);
        let is_so = (actual % 2 == 1) == claim.has(Tag::Odd);
        require(is_so != said.is_denied(), || fault(word))
    }
}
