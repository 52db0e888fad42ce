//! Statements about moves: a named one, the one just played, or so many of a side's choices.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_features as features;

use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{Judge, squares, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

/// What can be true of a move, but not of a square.
pub(super) const OF_MOVES: [Tag; 12] = [
    Tag::Quiet,
    Tag::Loud,
    Tag::Win,
    Tag::Lose,
    Tag::Draw,
    Tag::Best,
    Tag::Worst,
    Tag::Good,
    Tag::Mistake,
    Tag::Correct,
    Tag::Wrong,
    Tag::Wedge,
];

/// Judges a statement of one move, which is given as the position after it.
pub(super) type OfMove<'a> = &'a dyn Fn(Said<'_>, &Moment) -> Verdict;

pub(super) fn is_about_moves(group: &Phrase) -> bool {
    let is_superlative = group.has_any(&[Tag::Most, Tag::Fewest]) && group.has(Tag::Flipped);
    group.has_any(&[Tag::Move, Tag::Legal]) || group.has_any(&OF_MOVES) || is_superlative
}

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
        let is_sole = group.has(Tag::Only) && (group.has(Tag::Restricted) || !group.has(Tag::Move));
        if !is_sole {
            return Ok(Proof::default());
        }
        let (rivals, before) = (played.rivals(), played.before().unwrap_or_else(|| played.clone()));
        let fitting =
            self.keep(rivals, |rival| Ok(self.move_fits(group, rival)?.and(judge(said, rival)?)))?;
        let is_true = (destinations(&fitting) - group.squares()).is_empty();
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
                every(&moves, whole)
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

    /// The positions whose moves a statement may be counting.
    pub(super) fn choice_points(&self, said: Said<'_>, side: Option<Color>) -> Vec<Moment> {
        let mut points = self.moments(said);
        let own = self.scene.played.iter().rev().chain(&self.talk.moves);
        let own = own.filter(|played| side.is_none() || played.mover() == side).take(2);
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
        let is_recalled = |it: &Phrase| {
            it.has(Tag::Pronoun)
                || !is_about_moves(it) && !it.has_any(&squares::PLACES) && !it.has(Tag::Square)
        };
        let recalled = Some(&self.talk.moves).filter(|moves| {
            moves.len() > 1
                && side.is_none()
                && is_recalled(whole.unwrap_or(group))
                && !group.has(Tag::Other)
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
        let domain = self.keep(domain, |played| self.move_fits(group, played))?;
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
        let is_unsure =
            is_one_of || said.has_any(&[Tag::Partial, Tag::Vague]) && self.is_answer_count(group);
        let counted = otherwise(counted, || {
            if is_unsure { Ok(Proof::loose()) } else { self.count_moves(group, &fitting, at) }
        })?;
        let asked = || every(&self.scene.answers, |played| judge(said, played));
        if said.has(Tag::Find) && self.scene.kind == Kind::Question && !said.has(Tag::Result) {
            asked()?;
        }
        Ok(Proof { moves: fitting, ..counted })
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

    /// Whether a move answers to a description such as "a quiet move on the top edge".
    pub(super) fn move_fits(&self, group: &Phrase, played: &Moment) -> Verdict {
        let Some(ply) = played.last() else { return Ok(Proof::loose()) };
        let (to, before) = (ply.to(), &ply.before);
        let fault = |tags: &[Tag], truth| Fault::new(group.word_for(tags), played, truth);
        let place = self.place(group, before);
        require(place.contains(to), || fault(&squares::PLACES, truth::place(played, to)))?;
        let reversi = before
            .position()
            .filter(|position| position.turn() == Some(ply.side))
            .and_then(|position| position.play(to).ok());
        let exposed = reversi.map(|it| features::exposed(&it));
        if let Some(exposed) = exposed.filter(|_| group.has_any(&[Tag::Quiet, Tag::Loud])) {
            require(exposed.is_empty() == group.has(Tag::Quiet), || {
                fault(&[Tag::Quiet, Tag::Loud], truth::quiet(played, exposed))
            })?;
        }
        if let Some(reversi) = reversi.filter(|_| group.has(Tag::Wedge)) {
            require(!features::wedged_between(&reversi).is_empty(), || {
                fault(&[Tag::Wedge], truth::no_wedge(played))
            })?;
        }
        if group.has(Tag::Flipped) && group.has_any(&[Tag::Most, Tag::Fewest]) {
            self.is_extreme(group, played, &|rival| rival.last().map_or(0, |ply| ply.taken.len()))?;
        } else if group.has(Tag::Flipped) && played.is_checkers() {
            require(!ply.taken.is_empty(), || fault(&[Tag::Flipped], truth::flips(played)))?;
        }
        let is_old =
            || before.before().is_some_and(|earlier| earlier.targets(ply.side).contains(to));
        let left_out = self.talk.known
            | destinations(&self.scene.played)
            | destinations(&self.talk.moves[..self.talk.moves.len().min(1)]);
        let is_left_out = group.has(Tag::Other)
            && !group.is_named()
            && (left_out.contains(to) && self.talk.moves.len() < before.moves_of(ply.side).len()
                || self.is_first_of_answers(played));
        let is_excepted = group.parts(Role::Except).any(|except| {
            self.settle_spots(except);
            except.squares().contains(to)
        });
        let is_out =
            is_left_out || is_excepted || group.has(Tag::New) && group.has(Tag::Move) && is_old();
        require(!is_out, || fault(&[Tag::Other, Tag::New], truth::played(played)))?;
        if group.has(Tag::Safe) && !played.is_checkers() && group.count().is_some() {
            let corners = played.targets(ply.side.opponent()) & SquareSet::CORNERS;
            require(corners.is_empty(), || {
                fault(&[Tag::Safe], truth::moves(played, ply.side.opponent()))
            })?;
        }
        self.worth(group, played)
    }

    /// In a question, "the others" are the moves that it does not ask for.
    fn is_first_of_answers(&self, played: &Moment) -> bool {
        self.scene.is_asking() && self.talk.known.is_empty() && self.scene.answers.contains(played)
    }

    /// Whether no rival of a move has more, or fewer, of something.
    pub(super) fn is_extreme(
        &self,
        group: &Phrase,
        played: &Moment,
        measure: &dyn Fn(&Moment) -> u32,
    ) -> Verdict {
        let rivals = played.rivals();
        let measures = rivals.iter().map(measure);
        let extreme = if group.has(Tag::Most) { measures.max() } else { measures.min() };
        require(extreme == Some(measure(played)), || {
            let moves: Vec<_> =
                rivals.iter().filter(|rival| Some(measure(rival)) == extreme).cloned().collect();
            let at = played.before().unwrap_or_else(|| played.clone());
            Fault::new(group.word_for(&[Tag::Most, Tag::Fewest]), &at, truth::fitting_moves(&moves))
        })
    }
}
