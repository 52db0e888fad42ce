//! How many of some squares are so: "three squares are empty", "20 of those 32 discs".

use outflank_engine::reversi::SquareSet;

use super::comparisons::compares;
use super::counts::{NOUNS, has_noun};
use super::lines::AXES;
use super::parity::has_parity;
use super::squares::{PLACES, WAYS, region_named};
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, require};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Tag, Tags};
use crate::moment::{Moment, destinations};

impl Judge<'_> {
    /// The 32 of "20 of those 32 discs".
    pub(super) fn count_whole(&self, what: &Phrase, at: &Moment) -> Verdict {
        let Some((whole, count)) =
            what.part(Role::Whole).and_then(|whole| Some((whole, whole.count()?)))
        else {
            return Ok(Proof::default());
        };
        let (side, all) = (self.side_in(whole), self.select(whole, at));
        if !whole.allows(all.len()) && (side.is_none() || whole.has(Tag::Vague) || !has_noun(whole))
        {
            return Ok(Proof::default());
        }
        self.settle_numbers(whole);
        require(whole.allows(all.len()), || {
            Fault::new(count.letters.clone(), at, truth::squares(whole, side, all, at))
        })
    }

    /// "Three squares are empty", "all of Black's discs touch an empty square".
    pub(super) fn so_many_are(
        &self,
        said: Said<'_>,
        subject: &Phrase,
        complement: &Phrase,
        fitting: SquareSet,
        at: &Moment,
    ) -> Verdict {
        // "The number of empty squares is odd", "an even number of squares are empty".
        let is_counted = subject.has_any(&[Tag::Disc, Tag::Square]) && subject.count().is_none();
        if let Some(claim) = [subject, complement].into_iter().find(|part| has_parity(part)) {
            if !is_counted || subject.has(Tag::Foreign) {
                return Ok(Proof::loose());
            }
            let found = self.select(subject, at) & fitting;
            let truth = || truth::squares(subject, self.side_in(subject), found, at);
            return self
                .parity(said, subject, claim, found.len(), &|word| Fault::new(word, at, truth()));
        }
        if subject.has(Tag::Foreign) && subject.count().is_none()
            || complement.has(Tag::Pronoun)
            || complement.count().is_some()
            || complement.parts.is_empty() && fitting.len() == 64
        {
            return Ok(Proof::loose());
        }
        let is_recalled = !has_noun(subject)
            && !subject.has_any(&PLACES)
            && subject.part(Role::Whole).is_none()
            && self.talk.squares.len() > 1
            && subject.has_any(&[Tag::All, Tag::Pronoun, Tag::None]);
        let domain = if is_recalled { self.talk.squares } else { self.select(subject, at) };
        // Beside a move on a corner, "the corner" is that one.
        let played = domain & destinations(&self.scene.played);
        let is_the_one = subject.has(Tag::Definite)
            && subject.has_any(&[Tag::Corner, Tag::Xsquare, Tag::Csquare])
            && !subject.has_any(&[Tag::Plural, Tag::Other, Tag::Vague, Tag::All])
            && subject.count().is_none();
        let domain = if is_the_one && !played.is_empty() { played } else { domain };
        let found = if said.is_denied() { domain - fitting } else { domain & fitting };
        let side = self.side_in(subject).or(self.side_in(complement));
        let fault = |letters| {
            Fault::new(letters, at, truth::squares(complement, side, found, at))
                .with_fact(truth::fact(complement, side, at).filter(|_| domain.len() == 64))
        };
        self.count_whole(subject, at)?;
        let is_sure = !subject.has(Tag::Vague)
            && !complement.has(Tag::Vague)
            && (has_noun(subject) || subject.part(Role::Whole).is_some_and(has_noun));
        let is_sure = is_sure || subject.has(Tag::All) && region_named(subject).len() == 8;
        // In "the corners are all empty", "all" has strayed from its noun.
        let is_all = subject.has(Tag::All)
            || complement.has(Tag::All) && subject.has(Tag::Plural) && !said.is_denied();
        let Some(count) = subject.count() else {
            let is_true = match () {
                () if subject.has(Tag::None) => found.is_empty(),
                () if subject.has(Tag::Half) => compares(subject, found.len(), domain.len()),
                () if is_all => found == domain,
                () => !found.is_empty(),
            };
            let is_sure = is_sure
                && !(is_all && subject.has(Tag::Other))
                && !(is_all
                    && (subject.has_any(&[Tag::This, Tag::Line, Tag::Edge])
                        || subject.has_any(&AXES))
                    && subject.area.is_none()
                    && !subject.has_any(&WAYS));
            // "The corners are empty" says more than that one of them is.
            let is_partly_true = subject.has(Tag::Definite)
                && !subject.has_any(&[Tag::None, Tag::Half])
                && found != domain;
            return if is_true || is_sure {
                require(is_true, || fault(subject.word_for(&[Tag::All, Tag::None, Tag::Half])))
                    .map(|_| Proof { is_loose: is_partly_true, ..Proof::of_squares(found) })
            } else {
                Ok(Proof::loose())
            };
        };
        self.settle_numbers(subject);
        if subject.allows(found.len())
            && (!subject.has(Tag::All) || found == domain || !is_sure || subject.has(Tag::This))
        {
            return Ok(Proof::of_squares(found));
        }
        // "These five discs" are some that the reader can see, and not all that there are.
        let is_pointed_at = subject.has_any(&[Tag::Definite, Tag::This, Tag::All])
            && !subject.has(Tag::Corner)
            || !is_sure
            || complement.has_any(&[Tag::Stable, Tag::Edge, Tag::Diagonal, Tag::Row, Tag::Column])
                && complement.area.is_none()
            || subject.has(Tag::Edge);
        let is_elliptic = !has_noun(subject) && !is_sure;
        let is_one_of =
            count.value == 1 && !subject.has(Tag::Only) || is_elliptic && !self.talk.is_noun_fresh;
        let subject = &subject.retagged(
            subject.tags | complement.tags & Tags::of(if is_elliptic { &NOUNS } else { &[] }),
        );
        if count.value <= found.len()
            && (is_one_of || is_pointed_at && self.fits_loosely(said, subject))
        {
            Ok(Proof::loose())
        } else {
            Err(fault(count.letters.clone()))
        }
    }
}
