//! Scores, margins and totals.

use std::ops::Range;

use outflank_engine::{ByColor, Color};
use outflank_words::say;

use super::figures::NEARLY_OVER;
use super::kinds::is_about_moves;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::Moment;

impl Judge<'_> {
    /// "It is 6–3 to Black", "thirty-two each", "Black ends on 33".
    pub(super) fn score(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let whom = said.part(Role::Whom).and_then(|whom| self.side_in(whom));
        let side = self.side(said).or(whom);
        let stray = said.stray.filter(|_| {
            side.is_none()
                && self.talk.clause.has_any(&[Tag::Black, Tag::White, Tag::You])
                && !self.talk.tags.has_any(&[Tag::Lose, Tag::Trail, Tag::Not, Tag::Mistake])
        });
        let first = said.part(Role::Score).and_then(|score| score.numbers.first());
        let is_shared = |score: ByColor<u32>| {
            let favoured = stray.and_then(|stray| self.side_in(stray)).zip(first);
            favoured.is_none_or(|(side, first)| {
                score[side] >= score[side.opponent()] || first.value == score[side]
            })
        };
        let favours = |score: ByColor<u32>| {
            whom.is_none_or(|side| {
                score[side] >= score[side.opponent()] || said.part(Role::Score).is_none()
            })
        };
        let against = |score: ByColor<u32>, side: Option<Color>, fault: &dyn Fn(_) -> Fault| {
            require(favours(score) && is_shared(score), || {
                fault(said.part(Role::Whom).or(stray).map_or(0..0, |whom| whom.word_for(&COLOURS)))
            })?;
            self.figures(said, side, score, fault)
        };
        let as_it_stands =
            || against(at.counts(), side, &|letters| Fault::new(letters, at, truth::counts(at)));
        let at_the_end = || {
            let shown = self
                .scene
                .next
                .last()
                .filter(|end| end.turn().is_none() && !said.has(Tag::Perfect))
                .and_then(|end| self.ending(end));
            let word = said
                .phrase
                .family()
                .into_iter()
                .find_map(Phrase::count)
                .map_or(0..0, |count| count.letters.clone());
            let endings: Vec<_> = self.ending(at).into_iter().chain(shown).collect();
            require(!endings.is_empty(), || self.beyond_proof(word.clone(), at))?;
            let is_early = self.looks_back(said.without(Tag::Final))
                && !said.has(Tag::Perfect)
                && self.scene.next.last().unwrap_or(at).turn().is_some();
            require(!is_early, || Fault::undecided(word, at, say!("words-not-over")))?;
            let side = side.or(at.mover().filter(|_| said.by.is_some()));
            some(&endings, |ending| {
                some(&ending.scores, |&score| {
                    against(score, side, &|letters| {
                        Fault::new(letters, at, truth::ending(at, ending))
                    })
                })
            })
        };
        let by_moves = || {
            against(ByColor::from_fn(|side| at.moves_of(side).len() as u32), side, &|letters| {
                Fault::new(letters, at, truth::turn(at))
            })
        };
        let is_near_the_end = at.empty().len() <= NEARLY_OVER && !at.is_checkers();
        match () {
            () if said.has(Tag::Perfect) || said.has(Tag::Final) && is_near_the_end => at_the_end(),
            () if said.has(Tag::Final) => otherwise(as_it_stands(), at_the_end),
            // "One move each" more often counts moves that were made than moves to choose from.
            () if said.part(Role::Score).is_some_and(is_about_moves) => {
                let mut numbers = said.phrase.parts(Role::Score).flat_map(|score| &score.numbers);
                let are_few = numbers.all(|number| number.value <= 3);
                if are_few { otherwise(by_moves(), || Ok(Proof::loose())) } else { by_moves() }
            }
            () if self.talk.noun.has(Tag::Move) && !said.has(Tag::Disc) && by_moves().is_ok() => {
                by_moves()
            }
            () if (is_near_the_end || at.turn().is_none())
                && !said.has_any(&[Tag::Disc, Tag::Now]) =>
            {
                otherwise(as_it_stands(), at_the_end)
            }
            () if said.has(Tag::Disc)
                || said
                    .part(Role::Score)
                    .is_some_and(|score| score.has_any(&[Tag::Disc, Tag::Sequence])) =>
            {
                as_it_stands()
            }
            () => otherwise(as_it_stands(), by_moves),
        }
    }

    /// The margin, the score and the side's own total, whichever of them a statement gives.
    pub(super) fn figures(
        &self,
        said: Said<'_>,
        side: Option<Color>,
        actual: ByColor<u32>,
        fault: &dyn Fn(Range<usize>) -> Fault,
    ) -> Verdict {
        let (black, white) = (actual.black, actual.white);
        let counted = |role| {
            said.phrase.parts(role).filter_map(|part| Some((part, part.count()?.letters.clone())))
        };
        for (margin, word) in counted(Role::Margin) {
            self.settle_numbers(margin);
            require(margin.allows(black.abs_diff(white)), || fault(word))?;
        }
        for (own, word) in counted(Role::What) {
            self.settle_numbers(own);
            let side = self.side_in(own).or(side);
            require(
                side.map_or(own.allows(black) || own.allows(white), |side| {
                    own.allows(actual[side])
                }),
                || fault(word),
            )?;
        }
        every(said.phrase.parts(Role::Score), |score| {
            self.settle_numbers(score);
            let said_of: Vec<_> = score.numbers.iter().map(|number| number.value).collect();
            let (high, low) = (black.max(white), black.min(white));
            let mut orders = vec![[high, low]];
            match side {
                Some(side) => orders.push([actual[side], actual[side.opponent()]]),
                None => orders.extend(
                    self.talk
                        .side
                        .or(self.talk.you)
                        .map(|side| [actual[side], actual[side.opponent()]]),
                ),
            }
            // Some languages give Black's number first, whoever wins.
            if side.is_none()
                || score.has(Tag::First)
                || score.has(Tag::Sequence) && said.has(Tag::Result) && !said.has(Tag::Win)
            {
                orders.push([black, white]);
            }
            if side.is_none() && !score.has(Tag::Sequence) {
                orders.push([low, high]);
            }
            let is_true = match said_of[..] {
                // "Outnumbers White two to one."
                [times, 1] if said.has(Tag::Lead) && low.checked_mul(times) == Some(high) => true,
                [each] => [black, white] == [each; 2],
                _ => orders.iter().any(|order| order[..] == said_of),
            };
            let wrong = score
                .numbers
                .iter()
                .find(|number| ![black, white].contains(&number.value))
                .or(score.numbers.first());
            require(is_true, || fault(wrong.map_or(0..0, |number| number.letters.clone())))
        })
    }
}
