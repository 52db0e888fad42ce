//! Who wins, who leads, and by how much.

use std::cmp::Ordering;
use std::ops::Range;

use outflank_engine::checkers::{Proof as Forced, forced_win};
use outflank_engine::{ByColor, Color, Outcome};
use outflank_words::say;

use super::figures::NEARLY_OVER;
use super::kinds::is_about_moves;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Board, Moment};
use crate::scene::Kind;

const RESULTS: [Tag; 3] = [Tag::Win, Tag::Lose, Tag::Draw];
/// A claim of `wins` looks further.
const CHECKERS_MOVES: u32 = 5;
const CHECKERS_NODES: u64 = 500_000;

/// How a game ends.
pub(super) struct Ending {
    pub(super) winner: Option<Color>,
    /// With the empty squares going to the winner, and without if that differs.
    pub(super) scores: Vec<ByColor<u32>>,
}

impl Ending {
    pub(super) fn for_side(&self, side: Color) -> Tag {
        self.winner.map_or(Tag::Draw, |winner| if winner == side { Tag::Win } else { Tag::Lose })
    }
}

impl Judge<'_> {
    /// How the game has ended, or ends under perfect play.
    pub(super) fn ending(&self, at: &Moment) -> Option<Ending> {
        if let Some(outcome) = at.outcome() {
            let official = at.position().and_then(|position| position.tournament_score());
            let winner = if let Outcome::Win(side) = outcome { Some(side) } else { None };
            return Some(Ending {
                winner,
                scores: [at.counts()].into_iter().chain(official).collect(),
            });
        }
        let mover = at.turn()?;
        match at.board() {
            Board::Reversi(position) => {
                let margin = self.margin(position)?;
                let score = ByColor::from_fn(|side| {
                    (32 + if side == mover { margin } else { -margin } / 2).cast_unsigned()
                });
                let winner =
                    (margin != 0).then_some(if margin > 0 { mover } else { mover.opponent() });
                Some(Ending { winner, scores: vec![score] })
            }
            Board::Checkers(game) => {
                let claimed = self.scene.backing.winner.filter(|_| *at == self.scene.now);
                let wins = |&side: &Color| {
                    matches!(
                        forced_win(game, side, CHECKERS_MOVES, CHECKERS_NODES),
                        Forced::Proved(_)
                    )
                };
                let winner = claimed.or_else(|| Color::ALL.into_iter().find(wins))?;
                Some(Ending { winner: Some(winner), scores: Vec::new() })
            }
        }
    }

    pub(super) fn beyond_proof(&self, word: Range<usize>, at: &Moment) -> Fault {
        let reason = if at.is_checkers() {
            say!("words-checkers-undecided")
        } else {
            say!("words-result-undecided", empty = at.empty().len())
        };
        Fault::undecided(word, at, reason)
    }

    pub(super) fn result(&self, said: Said<'_>) -> Verdict {
        let scene = self.scene;
        let whom = said.part(Role::Whom).and_then(|whom| self.side_in(whom));
        let side = self.side(said).or(whom);
        let has_figure =
            said.part(Role::Margin).or(said.part(Role::Score)).or(said.part(Role::What)).is_some();
        let has_subject =
            side.is_some() || said.by.is_some_and(|by| !by.has(Tag::Foreign) || by.is_named());
        let is_of_move = said
            .by
            .is_some_and(|by| has_subject && !by.has(Tag::Disc) || by.is_named())
            || said.part(Role::With).is_some_and(Phrase::is_named)
            || said.has_any(&[Tag::Most, Tag::Worst]) && side.is_none() && !scene.played.is_empty();
        let verdict = if is_of_move {
            let own = Said { who: said.who.filter(|_| said.by.is_none()), ..said };
            self.of_moves(own, &|said, played| {
                let proof = self.result_at(said, side.or(played.mover()), played)?;
                // "c7 wins by the most" calls it the best move.
                let is_best = said.has(if said.has(Tag::Lose) { Tag::Fewest } else { Tag::Most });
                if (is_best || said.has(Tag::Worst)) && !said.is_denied() {
                    let rank = if is_best { Tag::Best } else { Tag::Worst };
                    self.worth(&said.phrase.retagged(rank.into()), played)?;
                }
                Ok(proof)
            })
        } else {
            let mut moments = self.moments(said);
            if scene.is_overview() && moments.len() > 4 {
                moments.drain(1..moments.len() - 2);
            }
            let is_shown =
                scene.is_overview() || said.has(Tag::Future) || scene.kind == Kind::Reply;
            let end =
                scene.next.last().filter(|end| end.turn().is_none() && !said.has(Tag::Perfect));
            let is_known = || self.ending(&self.talk.focus).is_some();
            moments.extend(end.filter(|_| is_shown || !is_known()).cloned());
            // Over a game that is played out, a plain "Black wins" tells how it did end.
            let is_told = !said.has_any(&[
                Tag::Can,
                Tag::Would,
                Tag::Standing,
                Tag::Find,
                Tag::Not,
                Tag::Bare,
            ]);
            if scene.is_overview()
                && end.is_some()
                && is_told
                && !self.talk.tags.has(Tag::Perfect)
                && scene.kind != Kind::Lesson
            {
                moments = scene
                    .elsewhere
                    .iter()
                    .rev()
                    .filter(|at| at.turn().is_none())
                    .cloned()
                    .collect();
            }
            some(moments, |at| {
                let actor =
                    if scene.is_asking() || scene.played.is_empty() && !self.talk.are_moves_fresh {
                        scene.now.turn().or(at.mover())
                    } else {
                        at.mover()
                    };
                match side {
                    None if said.has(Tag::Alone)
                        && !scene.is_asking()
                        && ((said.has(Tag::Vague) || has_figure) && scene.kind != Kind::Reply
                            || scene.played.is_empty()
                            || scene.you.is_none()) =>
                    {
                        some(Color::ALL, |side| self.result_at(said, Some(side), &at))
                    }
                    _ => self.result_at(said, side.or(actor), &at),
                }
            })
        };
        // With no subject, as in "it takes patience to win", it may be about no game in particular.
        let is_tied =
            has_subject || has_figure || scene.kind == Kind::Reply && said.has(Tag::Standing);
        let is_idle = !is_tied
            && (!said.has(Tag::Draw)
                || said.has(Tag::Vague)
                    && !said.has(Tag::Perfect)
                    && !self.talk.tags.has(Tag::Perfect)
                    && scene.kind != Kind::Reply
                    && scene.kind != Kind::Caption)
            && (said.has_any(&[Tag::Vague, Tag::Bare]) || said.by.is_some())
            && !(self.is_request(said) && scene.kind == Kind::Question && !said.has(Tag::Vague));
        if is_idle { Ok(Proof::loose()) } else { verdict }
    }

    pub(super) fn result_at(&self, said: Said<'_>, side: Option<Color>, at: &Moment) -> Verdict {
        let word = said.phrase.word_for(&RESULTS);
        let Some(ending) = self.ending(at) else {
            return match side
                .filter(|_| said.has_any(&[Tag::Opinion, Tag::Standing]) && !at.is_checkers())
            {
                Some(side) => self.stands(said, side, at),
                // "It is a tie, eleven all" is the count.
                None if said.has(Tag::Draw) && said.part(Role::Score).is_some() => {
                    self.score(said, at)
                }
                None => Err(self.beyond_proof(word, at)),
            };
        };
        let side = side.unwrap_or(Color::Black);
        let fault = |letters| Fault::new(letters, at, truth::ending(at, &ending));
        let actual = ending.for_side(side);
        let is_saved = actual == Tag::Win && said.has(Tag::Draw) && said.has(Tag::Atleast);
        let is_so = !said.has_any(&RESULTS) || said.has(actual) || is_saved;
        let culprit = said
            .who
            .filter(|who| who.has_any(&COLOURS) && ending.winner.is_some() && !said.has(Tag::Draw));
        require(is_so != said.is_denied(), || {
            fault(culprit.map_or(word, |who| who.word_for(&COLOURS)))
        })?;
        // "So would h8" repeats the result, but perhaps not its margin.
        if said.is_denied() || said.has(Tag::Echo) {
            return Ok(Proof::default());
        }
        let is_for_side = said.who.or(said.by).or(said.part(Role::Whom)).is_some()
            || said.has_any(&[Tag::Win, Tag::Lose]);
        some(&ending.scores, |&score| {
            self.figures(said, Some(side).filter(|_| is_for_side), score, &fault)
        })
    }

    /// The margin, the score and the side's own total, whichever of them a statement gives.
    fn figures(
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
            require(!endings.is_empty(), || self.beyond_proof(word, at))?;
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
}
