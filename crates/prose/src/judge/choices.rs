//! Statements about moves: a named one, the one just played, or so many of a side's choices.

use outflank_engine::Color;

use super::kinds::{OF_MOVES, is_about_moves};
use super::squares::PLACES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

/// Judges a statement of one move, which is given as the position after it.
type OfMove<'a> = &'a dyn Fn(Said<'_>, &Moment) -> Verdict;

impl Judge<'_> {
    /// Judges a statement of whichever moves its subject picks out.
    pub(super) fn of_moves(&self, said: Said<'_>, judge: OfMove<'_>) -> Verdict {
        let with = said.part(Role::With).filter(|with| with.is_named());
        let subject = said.by.filter(|by| by.is_named()).or(with).or(said.by);
        let side = self
            .side(said)
            .or_else(|| self.side_in(said.by.filter(|by| !by.has(Tag::Disc) || by.is_named())?));
        let told = |said: Said<'_>, played: &Moment| {
            let proof = judge(said, played)?;
            Ok(if proof.moves.is_empty() { proof.and(Proof::of_move(played)) } else { proof })
        };
        match subject {
            Some(group) if group.is_named() => self.of_named(said, group, side, &told),
            Some(group)
                if group.has(Tag::Pronoun) && group.has(Tag::Only) && !self.scene.is_asking() =>
            {
                some(self.implied(said, side)?, |played| {
                    Ok(told(said, &played)?.and(self.is_alone(said, group, &played, &told)?))
                })
            }
            Some(group)
                if group.has(Tag::Disc) && !group.has(Tag::Move) && group.count().is_some() =>
            {
                Ok(Proof::loose())
            }
            Some(group) if self.is_quantified(said, group) => {
                some(self.choice_points(said, side), |at| {
                    self.of_choices(said, group, side, &at, &told)
                })
            }
            _ => self.of_implied(said, side, &told),
        }
    }

    fn is_quantified(&self, said: Said<'_>, group: &Phrase) -> bool {
        let counts = [Tag::All, Tag::None, Tag::Other, Tag::Only, Tag::Half, Tag::Plural];
        group.count().is_some()
            || group.has_any(&counts)
            || group.part(Role::Whole).is_some()
            || group.has_any(&[Tag::Best, Tag::Worst]) && !group.has(Tag::Pronoun)
            || !group.has_any(&[Tag::Definite, Tag::Pronoun, Tag::This])
                && !self.is_request(said)
                && self.side_in(group).is_none()
                && group.has(Tag::Restricted)
    }

    fn of_named(
        &self,
        said: Said<'_>,
        group: &Phrase,
        side: Option<Color>,
        judge: OfMove<'_>,
    ) -> Verdict {
        self.settle_spots(group);
        let said = if group.has(Tag::None) { said.with(Tag::Not) } else { said };
        let is_event = said.has_any(&[Tag::Flip, Tag::Play, Tag::Take])
            && !said.has(Tag::Cause)
            && group.spots.len() == 1
            && !group.has(Tag::Only);
        let mut from = self.here();
        let mut proof = Proof::default();
        for (index, spot) in group.spots.iter().enumerate() {
            let is_on_the_way = group.has(Tag::Sequence) && index + 1 < group.spots.len();
            let side = side.filter(|_| index == 0 || !group.has(Tag::Sequence));
            let found = self.locate(said, spot, side, &from, is_event)?;
            if is_on_the_way {
                from = found;
            } else {
                proof = proof.and(some(&found, |played| {
                    Ok(judge(said, played)?.and(self.is_alone(said, group, played, judge)?))
                })?);
            }
        }
        Ok(proof)
    }

    /// "Only d8 wins" also says that no other move does.
    fn is_alone(
        &self,
        said: Said<'_>,
        group: &Phrase,
        played: &Moment,
        judge: OfMove<'_>,
    ) -> Verdict {
        // "b7 is one of two moves that win."
        let is_counted = group.has(Tag::Restricted) && group.count().is_some();
        let is_sole = group.has(Tag::Only)
            && !group.has(Tag::Other)
            && (group.has(Tag::Restricted) || !group.has(Tag::Move));
        if !is_sole && !is_counted {
            return Ok(Proof::default());
        }
        let (rivals, before) = (played.rivals(), played.before().unwrap_or_else(|| played.clone()));
        let fitting =
            self.keep(rivals, |rival| Ok(self.move_fits(group, rival)?.and(judge(said, rival)?)))?;
        if is_counted && !said.has_any(&[Tag::Partial, Tag::Vague]) {
            return self.count_moves(group, &fitting, &before);
        }
        let is_true =
            (destinations(&fitting) - group.squares() - destinations(std::slice::from_ref(played)))
                .is_empty();
        if !is_true && (said.has(Tag::Partial) || said.has(Tag::Vague)) {
            return Ok(Proof::loose());
        }
        require(is_true, || {
            Fault::new(group.word_for(&[Tag::Only]), &before, truth::fitting_moves(&fitting))
        })
    }

    fn of_implied(&self, said: Said<'_>, side: Option<Color>, judge: OfMove<'_>) -> Verdict {
        let moves = self.implied(said, side)?;
        let described = |played: &Moment| match said.by {
            Some(by) if !by.has(Tag::Pronoun) => self.move_fits(by, played),
            _ => Ok(Proof::default()),
        };
        let whole = |played: &Moment| Ok(described(played)?.and(judge(said, played)?));
        if self.is_request(said) && self.scene.kind == Kind::Question && !said.is_denied() {
            // Whether each answer wins is told with the answers' values.
            let is_goal = said.has(Tag::Result)
                && said.part(Role::Margin).or(said.part(Role::Score)).is_none();
            return if is_goal {
                some(self.scene.now.moves().iter(), whole)
            } else {
                let proof = every(&moves, whole)?;
                self.no_other_answer(said, &whole).map(|_| proof)
            };
        }
        if said.is_denied() && said.has(Tag::Can) && said.by.is_none() {
            return some(self.moments(said), |at| {
                let moves = side.or(at.turn()).map(|side| at.moves_of(side)).unwrap_or_default();
                every(&moves, |played| judge(said, played)).map(|_| Proof::default())
            });
        }
        // "The corner" may be another move than the one in hand.
        let fitting: Vec<_> = moves.iter().filter(|played| described(played).is_ok()).collect();
        match said.by.filter(|_| fitting.is_empty()) {
            Some(by) => some(self.choice_points(said, side), |at| {
                self.of_choices(said, by, side, &at, judge)
            }),
            None if said.is_denied() => some(fitting.into_iter().take(2), whole),
            None => some(fitting, whole),
        }
    }

    /// A question that asks only for certain flips must accept every move that makes them.
    fn no_other_answer(&self, said: Said<'_>, fits: &dyn Fn(&Moment) -> Verdict) -> Verdict {
        let (now, answers) = (&self.scene.now, &self.scene.answers);
        let is_definite = |what: &Phrase| {
            (what.is_named() || what.count().is_some())
                && !what.has_any(&[Tag::Vague, Tag::Definite, Tag::This, Tag::Marked])
        };
        let is_whole = self.asks_one_thing
            && said.has(Tag::Flip)
            && !said.has_any(&[Tag::Vague, Tag::Partial])
            && said.part(Role::What).is_some_and(is_definite)
            && said.by.is_none_or(|by| !by.has(Tag::Vague));
        if !is_whole {
            return Ok(Proof::default());
        }
        let mut refused = now.moves();
        refused.retain(|played| {
            !answers.contains(played) && fits(played).is_ok_and(|proof| !proof.is_loose)
        });
        require(refused.is_empty(), || {
            Fault::new(said.phrase.word_for(&[Tag::Flip]), now, truth::refused(&refused))
        })
    }

    /// The positions whose moves a statement may be counting.
    fn choice_points(&self, said: Said<'_>, side: Option<Color>) -> Vec<Moment> {
        let is_now = self.scene.is_asking() && !said.has_any(&[Tag::Future, Tag::Then, Tag::Would]);
        let mut points = if is_now { self.here() } else { self.moments(said) };
        if let Some(asked) =
            self.scene.answers.first().and_then(Moment::before).filter(|_| self.scene.is_overview())
        {
            return vec![asked, self.scene.now.clone()];
        }
        let own = self.scene.played.iter().rev().chain(&self.talk.moves);
        let own = own.filter(|played| side.is_none() || played.mover() == side).take(2);
        // "No other move would have won" is of the choice that was made.
        let is_past = said.has(Tag::Past) && said.has(Tag::Would)
            || side.is_none()
                && said.by.is_some_and(|by| by.has(Tag::Other))
                && self.talk.moves.iter().all(|told| self.scene.played.contains(told));
        if is_past && !self.scene.played.is_empty() && own.clone().next().is_some() {
            return own.filter_map(Moment::before).collect();
        }
        let is_answered = !self.scene.answers.is_empty() || points[0].turn().is_none();
        let at = if is_answered || side.is_some() && side != points[0].turn() {
            0
        } else {
            points.len()
        };
        points.splice(at..at, own.filter_map(Moment::before));
        points
    }

    fn of_choices(
        &self,
        said: Said<'_>,
        group: &Phrase,
        side: Option<Color>,
        at: &Moment,
        judge: OfMove<'_>,
    ) -> Verdict {
        let whole = group.part(Role::Whole);
        let side = side.or_else(|| self.side_in(whole?));
        let is_recalled = |group: &Phrase| {
            group.has(Tag::Pronoun)
                || !is_about_moves(group) && !group.has_any(&PLACES) && !group.has(Tag::Square)
        };
        let recalled = Some(&self.talk.moves).filter(|moves| {
            moves.len() > 1
                && side.is_none()
                && is_recalled(whole.unwrap_or(group))
                && !group.has(Tag::Other)
                && (whole.is_some() || group.count().is_none() || group.has(Tag::All))
        });
        let mut domain = match (recalled, side.or(at.turn())) {
            (Some(moves), _) => moves.clone(),
            (_, Some(side)) => at.moves_of(side),
            _ => Vec::new(),
        };
        if let Some(whole) = whole {
            domain = self.keep(domain, |played| self.move_fits(whole, played))?;
            self.count_moves(whole, &domain, at)?;
        }
        if group.has(Tag::Other) {
            let sought = self
                .scene
                .answers
                .iter()
                .filter(|_| self.scene.is_asking() && self.talk.known.is_empty());
            let told = self.talk.moves.iter().filter(|_| self.talk.moves.len() < domain.len());
            let left_out: Vec<_> = sought.chain(told).chain(&self.scene.played).cloned().collect();
            let left_out = destinations(&left_out) | self.talk.known;
            domain.retain(|played| played.last().is_some_and(|ply| !left_out.contains(ply.to())));
        }
        let domain = self.keep(domain, |played| self.move_fits(group, played))?;
        let mut domain = domain;
        for except in said.phrase.parts(Role::Except) {
            self.settle_spots(except);
            domain.retain(|played| {
                played.last().is_some_and(|ply| !except.squares().contains(ply.to()))
            });
        }
        let is_none = group.has(Tag::None);
        let is_all = group.has_any(&[Tag::All, Tag::Either])
            || group.has(Tag::Other) && group.count().is_none() && !group.has(Tag::Only);
        let judged = |said| every(&domain, |played| judge(said, played));
        if is_none || is_all && !group.has(Tag::Restricted) {
            let proof = judged(if is_none { said.with(Tag::Not) } else { said })?;
            let is_counted = group.count().is_none() || group.allows(domain.len() as u32);
            self.settle_numbers(group);
            let is_idle = domain.is_empty() && !is_none;
            require(is_counted && !is_idle, || {
                Fault::new(group.word_for(&[Tag::All]), at, truth::fitting_moves(&domain))
            })?;
            return Ok(Proof { moves: domain, ..proof });
        }
        let fitting = self.keep(domain.clone(), |played| judge(said, played))?;
        if group.has(Tag::Half) {
            let is_half = fitting.len() * 2 == domain.len();
            return require(is_half, || {
                Fault::new(group.word_for(&[Tag::Half]), at, truth::fitting_moves(&fitting))
            });
        }
        if fitting.is_empty() && group.count().is_none_or(|count| count.value > 0) {
            let fault = || Fault::new(group.word_for(&OF_MOVES), at, truth::fitting_moves(&[]));
            return Err(domain
                .iter()
                .filter(|_| domain.len() == 1)
                .find_map(|played| judge(said, played).err())
                .unwrap_or_else(fault));
        }
        let counted = self.count_moves(group, &fitting, at);
        // "One move flips five" may introduce a move and leave the others out of account.
        let is_one_of = group.count().is_some_and(|count| count.value == 1)
            && !group.has(Tag::Only)
            && !said.has(Tag::Result);
        let is_singled_out = self.scene.kind == Kind::Heading
            && !group.has_any(&[Tag::Only, Tag::Restricted])
            && !said.has(Tag::Result)
            && whole.is_none()
            && group.count().is_some_and(|count| (count.value as usize) < fitting.len());
        let is_unsure = is_one_of
            || is_singled_out
            || said.has_any(&[Tag::Partial, Tag::Vague]) && self.is_answer_count(group);
        let counted = otherwise(counted, || {
            if is_unsure { Ok(Proof::loose()) } else { self.count_moves(group, &fitting, at) }
        })?;
        let asked = || every(&self.scene.answers, |played| judge(said, played));
        if said.has(Tag::Find) && self.scene.kind == Kind::Question && !said.has(Tag::Result) {
            asked()?;
        }
        // "White's moves flip two discs" says more than that one of them does.
        let is_partly_true = group.has(Tag::Definite)
            && group.has(Tag::Plural)
            && group.count().is_none()
            && fitting.len() < domain.len();
        Ok(Proof { is_loose: counted.is_loose || is_partly_true, moves: fitting, ..counted })
    }

    fn is_answer_count(&self, group: &Phrase) -> bool {
        let answers = self.scene.answers.len() as u32;
        group.count().map_or(answers == 1, |_| group.allows(answers))
    }

    /// Compares a group's number, or its "only", with the moves that fit it.
    pub(super) fn count_moves(&self, group: &Phrase, moves: &[Moment], at: &Moment) -> Verdict {
        self.settle_numbers(group);
        let is_sole = group.has(Tag::Only)
            && group.count().is_none()
            && !group.has(Tag::Plural)
            && !group.is_named();
        let actual = moves.len() as u32;
        if group.allows(actual) && (!is_sole || actual == 1) {
            return Ok(Proof::default());
        }
        let is_narrower = group.count().map_or(1, |count| count.value) < actual;
        if is_narrower && group.has_any(&[Tag::Vague, Tag::Safe, Tag::Good]) {
            return self.unsettle(group);
        }
        let word = group
            .count()
            .map_or_else(|| group.word_for(&[Tag::Only]), |count| count.letters.clone());
        Err(Fault::new(word, at, truth::fitting_moves(moves)))
    }

    /// The moves of which something is true. One that cannot be decided spoils the count.
    pub(super) fn keep(
        &self,
        moves: Vec<Moment>,
        test: impl Fn(&Moment) -> Verdict,
    ) -> Result<Vec<Moment>, Fault> {
        let mut kept = Vec::new();
        for played in moves {
            match test(&played) {
                Ok(_) => kept.push(played),
                Err(fault) if fault.is_undecided() => return Err(fault),
                Err(_) => {}
            }
        }
        Ok(kept)
    }
}
