//! What a move or a position is worth: exact where that can be proved, else the computer's opinion.

use std::collections::HashMap;

use outflank_engine::Color;
use outflank_engine::reversi::{Position, SquareSet};
use outflank_words::{Message, say};

use super::kinds::OF_MOVES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag, Unit};
use crate::moment::Moment;
use crate::scene::MoveValues;

/// Estimates this close are level.
const NOISE: i32 = 2;
/// A good move loses less than this.
const CLEAR_LOSS: i32 = 4;
/// The positions that one passage may have searched, so that no text can hold up a build.
const MAX_SEARCHES: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Searched {
    margins: HashMap<Position, Option<i32>>,
    values: HashMap<Position, MoveValues>,
}

/// A move's value beside the best one's, for the side that plays it.
struct Worth {
    own: i32,
    best: i32,
    values: MoveValues,
}

impl Judge<'_> {
    pub(super) fn margin(&self, position: &Position) -> Option<i32> {
        let margins = &mut self.searched.borrow_mut().margins;
        if margins.len() >= MAX_SEARCHES && !margins.contains_key(position) {
            return None;
        }
        *margins.entry(*position).or_insert_with(|| self.oracle.margin(position))
    }

    fn values(&self, position: &Position) -> Option<MoveValues> {
        let known = &mut self.searched.borrow_mut().values;
        if known.len() >= MAX_SEARCHES / 10 && !known.contains_key(position) {
            self.is_estimated.set(true);
            return None;
        }
        let values = known.entry(*position).or_insert_with(|| self.oracle.values(position));
        self.is_estimated.set(self.is_estimated.get() || !values.is_exact);
        Some(values.clone())
    }

    /// A far-fetched reading, which may count if it is proved but not if it is only estimated.
    pub(super) fn exactly(&self, judge: impl FnOnce() -> Verdict) -> Verdict {
        let (was, at) = (self.is_estimated.get(), &self.talk.focus);
        let fault = || Fault::new(0..0, at, truth::turn(at));
        require(at.empty().len() <= 16 && !at.is_checkers(), fault)?;
        let verdict = judge();
        if self.is_estimated.replace(was) && !was { Err(fault()) } else { verdict }
    }

    fn worth_of(&self, played: &Moment) -> Option<Worth> {
        let ply = played.last()?;
        let values =
            self.values(&ply.before.position().filter(|at| at.turn() == Some(ply.side))?)?;
        let own = values.moves.iter().find(|&&(square, _)| square == ply.to())?.1;
        Some(Worth { own, best: values.moves[0].1, values })
    }

    /// What a move turned out to be, for a description that it does or does not fit.
    pub(super) fn truth_of(&self, group: &Phrase, played: &Moment) -> Message {
        let is_valued =
            group.has_any(&OF_MOVES) && !group.has_any(&[Tag::Quiet, Tag::Loud, Tag::Wedge]);
        match (played.last(), is_valued.then(|| self.worth_of(played)).flatten()) {
            (_, Some(worth)) => truth::worth(played, worth.own, &worth.values),
            (Some(_), _) if group.has(Tag::Only) => truth::fitting_moves(
                &self
                    .keep(played.rivals(), |rival| self.move_fits(group, rival))
                    .unwrap_or_default(),
            ),
            (Some(ply), _) if group.has(Tag::Quiet) => {
                truth::quiet(played, ply.taken & played.empty().neighbours())
            }
            (Some(ply), _) => truth::place(played, ply.to()),
            _ => truth::turn(played),
        }
    }

    /// Whether a move is winning, best, a mistake or the answer, if a description says so.
    pub(super) fn worth(&self, group: &Phrase, played: &Moment) -> Verdict {
        let Some(ply) = played.last() else { return Ok(Proof::loose()) };
        if group.has_any(&[Tag::Win, Tag::Lose, Tag::Draw]) {
            let word = group.word_for(&[Tag::Win, Tag::Lose, Tag::Draw]);
            let ending =
                self.ending(played).ok_or_else(|| self.beyond_proof(word.clone(), played))?;
            let actual = ending.for_side(ply.side);
            let is_saved = actual == Tag::Win && group.has(Tag::Draw) && group.has(Tag::Atleast);
            require(group.has(actual) || is_saved, || {
                Fault::new(word, played, truth::ending(played, &ending))
            })?;
        }
        let answers = &self.scene.answers;
        let is_answer = answers
            .first()
            .filter(|answer| answer.before() == played.before())
            .map(|_| answers.contains(played));
        if let Some(is_answer) = is_answer.filter(|_| group.has_any(&[Tag::Correct, Tag::Wrong])) {
            // The right region may hold a wrong move.
            let is_so = is_answer == group.has(Tag::Correct)
                || !group.has(Tag::Move) && !group.has(Tag::Square)
                || group.has(Tag::Vague);
            return require(is_so, || {
                Fault::new(
                    group.word_for(&[Tag::Correct, Tag::Wrong]),
                    &ply.before,
                    truth::answers(answers),
                )
            });
        }
        const JUDGED: [Tag; 4] = [Tag::Best, Tag::Worst, Tag::Good, Tag::Mistake];
        if !group.has_any(&JUDGED) {
            return Ok(if group.has_any(&[Tag::Correct, Tag::Wrong]) {
                Proof::loose()
            } else {
                Proof::default()
            });
        }
        // Praise for an answer, or blame for a wrong one, says no more than the exercise does.
        if is_answer == Some(group.has(Tag::Good)) && !group.has_any(&[Tag::Best, Tag::Worst]) {
            return Ok(Proof::loose());
        }
        let Some(Worth { own, best, values }) = self.worth_of(played) else {
            // Only the side to move has a best move.
            require(!group.has(Tag::Best) || ply.before.turn() == Some(ply.side), || {
                Fault::new(group.word_for(&COLOURS), &ply.before, truth::turn(&ply.before))
            })?;
            let word = group.word_for(&JUDGED);
            let is_plain = !group.has_any(&[Tag::Best, Tag::Worst])
                || !played.is_checkers()
                || is_answer == Some(true);
            let wins = || self.ending(played).is_some_and(|ending| ending.winner == Some(ply.side));
            return if is_plain || played.rivals().len() == 1 || wins() {
                Ok(Proof::loose())
            } else {
                Err(self.beyond_proof(word, played))
            };
        };
        let slack = if values.is_exact { 0 } else { NOISE };
        let worst = values.moves[values.moves.len() - 1].1;
        let nth = group.part(Role::Nth).and_then(|nth| {
            self.settle_numbers(nth);
            values.moves.get(nth.count()?.value.checked_sub(1)? as usize)
        });
        let is_so = match () {
            () if group.has(Tag::Best) => {
                nth.map_or(best - own, |&(_, value)| (value - own).abs()) <= slack
            }
            () if group.has(Tag::Worst) => own - worst <= slack,
            () if group.has(Tag::Good) => {
                best - own < CLEAR_LOSS + slack || values.is_exact && own > 0
            }
            () => best - own > slack / 2 || group.has(Tag::Vague) && own < 0,
        };
        require(is_so, || {
            Fault::new(group.word_for(&JUDGED), &ply.before, truth::worth(played, own, &values))
        })
    }

    pub(super) fn is_the_one_good_move(&self, played: &Moment) -> bool {
        let others_give_a_corner = || {
            let gives = |rival: &Moment| {
                rival.mover().is_some_and(|side| {
                    !(rival.targets(side.opponent()) & SquareSet::CORNERS).is_empty()
                })
            };
            !played.is_checkers()
                && played.rivals().iter().all(|rival| gives(rival) != (rival == played))
        };
        let is_only_hope = || {
            let worth = self.worth_of(played);
            let is_alone = worth.is_some_and(|worth| {
                worth.own == worth.best
                    && worth
                        .values
                        .moves
                        .get(1)
                        .is_some_and(|next| next.1.signum() < worth.best.signum())
            });
            require(is_alone, || Fault::new(0..0, played, truth::turn(played)))
        };
        others_give_a_corner() || self.exactly(is_only_hope).is_ok()
    }

    /// "The only sensible move", where the judge cannot follow what makes it so.
    pub(super) fn only_by_some_measure(&self, kind: &Phrase, played: &Moment) -> Verdict {
        let is_backed = self.scene.answers == [played.clone()]
            || self
                .scene
                .backing
                .figures
                .iter()
                .any(|figure| figure.value == 1 && figure.unit == Some(Unit::Moves));
        if is_backed || kind.has_any(&[Tag::Safe, Tag::Good]) || self.is_the_one_good_move(played) {
            return Ok(Proof::loose());
        }
        Err(Fault::undecided(
            kind.word_for(&[Tag::Only]),
            &played.before().unwrap_or_else(|| played.clone()),
            say!("words-only-undecided"),
        ))
    }

    /// "f4 is about 7 discs better than g5", and with a side for subject "Black is better".
    pub(super) fn better(&self, said: Said<'_>) -> Verdict {
        let than = said.part(Role::Than).filter(|than| than.is_named());
        if self.scene.now.is_checkers() || said.by.is_some_and(|by| by.has(Tag::Foreign)) {
            return Ok(Proof::loose());
        }
        if said.who.or(said.part(Role::Whom)).is_some()
            && said.by.is_none_or(|by| !by.is_named())
            && than.is_none()
        {
            return some(self.moments(said).into_iter().take(2), |at| self.advantage(said, &at));
        }
        if said.by.is_none() && than.is_none() {
            return Ok(Proof::loose());
        }
        self.of_moves(said, &|said, played| {
            let meant = self.unnamed_rivals(said, played);
            if !meant.is_empty() && !said.is_denied() {
                return every(&meant, |rival| self.outdoes(said, played, rival));
            }
            let Some(than) = than else {
                let shown =
                    self.talk.moves.iter().chain(&self.scene.played).chain(&self.scene.answers);
                let mut rivals: Vec<_> = shown
                    .filter(|rival| *rival != played && rival.before() == played.before())
                    .cloned()
                    .collect();
                if rivals.is_empty() {
                    rivals = played.rivals().into_iter().filter(|rival| rival != played).collect();
                }
                return some(&rivals, |rival| self.outdoes(said, played, rival));
            };
            self.settle_spots(than);
            every(&than.spots, |spot| {
                let rivals = self.in_place_of(said, spot, played)?;
                some(&rivals, |rival| self.outdoes(said, played, rival))
            })
        })
    }

    fn outdoes(&self, said: Said<'_>, played: &Moment, rival: &Moment) -> Verdict {
        let (Some(one), Some(other)) = (self.worth_of(played), self.worth_of(rival)) else {
            return Ok(Proof::loose());
        };
        let gap = if said.has(Tag::Worse) { other.own - one.own } else { one.own - other.own };
        let is_exact = one.values.is_exact;
        let margin = said.part(Role::Margin).filter(|margin| margin.count().is_some());
        let is_so = match () {
            () if said.has(Tag::Equal) => {
                gap.abs() <= if is_exact && !said.has(Tag::About) { 0 } else { NOISE }
                    || gap > 0 && said.has(Tag::Atleast)
            }
            () if is_exact || said.is_denied() => gap > if is_exact { 0 } else { NOISE },
            () => gap >= 0,
        };
        // A side's own total moves half as far as the margin does.
        let is_margin = |margin| {
            self.is_near(margin, gap, is_exact)
                || said.has(Tag::Final) && self.is_near(margin, gap / 2, is_exact)
        };
        let word = margin.and_then(Phrase::count).map_or_else(
            || said.phrase.word_for(&[Tag::Better, Tag::Worse]),
            |count| count.letters.clone(),
        );
        require((is_so && margin.is_none_or(is_margin)) != said.is_denied(), || {
            let (better, worse) =
                if one.own >= other.own { (played, rival) } else { (rival, played) };
            let truth = say!(
                "words-gap",
                better = truth::name(better),
                worse = truth::name(worse),
                gap = gap.abs(),
                exact = is_exact
            );
            Fault::new(word, &played.before().unwrap_or_else(|| played.clone()), truth)
        })
    }

    fn is_near(&self, margin: &Phrase, actual: i32, is_exact: bool) -> bool {
        self.settle_numbers(margin);
        let slack = if is_exact { 0 } else { NOISE.max(actual.abs() / 4) };
        (actual - slack..=actual + slack)
            .any(|near| u32::try_from(near).is_ok_and(|near| margin.allows(near)))
    }

    /// "g5 costs about 7 discs", against the best move.
    pub(super) fn costs(&self, said: Said<'_>, what: &Phrase, played: &Moment) -> Verdict {
        let Some(Worth { own, best, values }) = self.worth_of(played) else {
            return self.unsettle(what);
        };
        let word = what.count().map_or_else(|| what.word_for(&[]), |count| count.letters.clone());
        require(self.is_near(what, best - own, values.is_exact) != said.is_denied(), || {
            Fault::new(word, played, truth::worth(played, own, &values))
        })
    }

    /// "That throws away the win".
    pub(super) fn spoils(&self, said: Said<'_>, played: &Moment) -> Verdict {
        let word = said.phrase.word_for(&[Tag::Spoil]);
        let Some(Worth { own, best, values }) = self.worth_of(played) else {
            return Ok(Proof::loose());
        };
        let is_so = match () {
            () if !values.is_exact => best - own > NOISE,
            () if said.has(Tag::Win) => best > 0 && own <= 0,
            () if said.has(Tag::Draw) => best >= 0 && own < 0,
            () => own.signum() < best.signum(),
        };
        require(is_so != said.is_denied(), || {
            Fault::new(word, played, truth::worth(played, own, &values))
        })
    }

    pub(super) fn advantage(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let side = said.part(Role::Whom).and_then(|whom| self.side_in(whom)).or(self.side(said));
        let verdict = side.map_or(Ok(Proof::loose()), |side| self.stands(said, side, at));
        // "Good for Black" may also be said of a move that is the best that Black has.
        let is_own_best = || {
            at.mover() == side
                && said.has(Tag::Better)
                && said.part(Role::Whom).is_some()
                && self.worth_of(at).is_some_and(|worth| worth.best - worth.own <= NOISE)
        };
        otherwise(verdict, || require(is_own_best(), || Fault::new(0..0, at, truth::turn(at))))
    }

    /// Who stands better, by the position's value.
    pub(super) fn stands(&self, said: Said<'_>, side: Color, at: &Moment) -> Verdict {
        let (lead, is_exact) = match (at.position(), at.turn()) {
            (Some(position), Some(mover)) => {
                let Some(values) = self.values(&position) else { return Ok(Proof::loose()) };
                let best = values.moves.first().map_or(0, |best| best.1);
                (if mover == side { best } else { -best }, values.is_exact)
            }
            _ => {
                (at.of(side).len().cast_signed() - at.of(side.opponent()).len().cast_signed(), true)
            }
        };
        let is_behind = said.has_any(&[Tag::Trail, Tag::Worse, Tag::Lose]);
        let gap = if is_behind { -lead } else { lead };
        let is_so = match () {
            () if said.has_any(&[Tag::Level, Tag::Draw]) => {
                gap.abs() <= if is_exact && !said.has(Tag::About) { 0 } else { CLEAR_LOSS }
            }
            () => gap > if is_exact || !said.is_denied() { 0 } else { NOISE },
        };
        let margin = said.part(Role::Margin).filter(|margin| margin.count().is_some());
        let word = said
            .who
            .or(said.part(Role::Whom))
            .map_or_else(|| said.phrase.word_for(&[]), |who| who.word_for(&COLOURS));
        require(
            (is_so && margin.is_none_or(|margin| self.is_near(margin, gap, is_exact)))
                != said.is_denied(),
            || {
                let leader = if lead >= 0 { side } else { side.opponent() };
                Fault::new(
                    word,
                    at,
                    say!("words-value", side = leader, lead = lead.abs(), exact = is_exact),
                )
            },
        )
    }
}
