//! Who wins.

use std::ops::Range;

use outflank_engine::checkers::{Proof as Forced, forced_win};
use outflank_engine::{ByColor, Color, Outcome};
use outflank_words::say;

use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, require, some};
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
        // "Has won" tells of a game that is over, whoever is bound to win this one.
        let is_told = said.has(Tag::Done)
            || said.has(Tag::Past)
                && said.who.is_some()
                && !said.has_any(&[Tag::Not, Tag::Can, Tag::Standing]);
        let is_early = is_told && !said.has_any(&[Tag::Would, Tag::Perfect]) && at.turn().is_some();
        if is_early && said.is_denied() {
            return Ok(Proof::default());
        }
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
            fault(culprit.map_or(word.clone(), |who| who.word_for(&COLOURS)))
        })?;
        require(!is_early, || Fault::undecided(word, at, say!("words-not-over")))?;
        // "The game was drawn" may be of its value, or may tell of an end that has not come.
        let is_loose = said.has(Tag::Past)
            && !said.has_any(&[Tag::Would, Tag::Perfect, Tag::Can])
            && said.by.is_none()
            && at.turn().is_some();
        // "So would h8" repeats the result, but perhaps not its margin.
        if said.is_denied() || said.has(Tag::Echo) {
            return Ok(Proof::default());
        }
        let is_for_side = said.who.or(said.by).or(said.part(Role::Whom)).is_some()
            || said.has_any(&[Tag::Win, Tag::Lose]);
        some(&ending.scores, |&score| {
            self.figures(said, Some(side).filter(|_| is_for_side), score, &fault)
        })
        .map(|proof| proof.loose_if(is_loose))
    }
}
