//! Taking, gaining and losing, which may be said of squares, discs or moves.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_words::say;

use super::counts::has_noun;
use super::edges::{is_a_line, is_some_line};
use super::kinds::is_about_moves;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, otherwise, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, destinations};

impl Judge<'_> {
    /// One takes a square, or discs, or an edge.
    pub(super) fn take(&self, said: Said<'_>) -> Verdict {
        let Some(what) = said.part(Role::What) else { return self.act(said) };
        let (play, flip) = (|| self.play(said), || self.flip(said));
        let is_line = what.has_any(&[
            Tag::Edge,
            Tag::Row,
            Tag::Column,
            Tag::Diagonal,
            Tag::Line,
            Tag::Centre,
        ]) && !what.has_any(&[Tag::Disc, Tag::Square, Tag::Corner, Tag::Move]);
        match () {
            () if what.is_named() => {
                let is_disc = [&self.talk.focus].into_iter().chain(&self.scene.played).any(|at| {
                    at.last().is_some_and(|ply| !(ply.taken & what.squares()).is_empty())
                });
                let is_disc = is_disc
                    || what.has(Tag::Disc)
                    || said.by.is_some_and(Phrase::is_named)
                    || what.spots.len() > 1;
                let is_square = !(what.squares()
                    & (self.talk.focus.empty() | destinations(&self.scene.played)))
                .is_empty()
                    && !said.by.is_some_and(Phrase::is_named)
                    && !what.has(Tag::Disc)
                    && !self.scene.now.is_checkers();
                let is_open = (what.squares()
                    & (self.talk.focus.filled() - destinations(&self.scene.played)))
                .is_empty();
                if said.is_denied() {
                    if is_square { play() } else { flip() }
                } else if is_disc && !is_open && what.spots.len() > 1 {
                    flip()
                } else if is_disc {
                    otherwise(flip(), play)
                } else {
                    otherwise(play(), flip)
                }
            }
            () if said.part(Role::Along).is_some_and(|along| along.has(Tag::Sequence))
                && !what.has_any(&[Tag::Corner, Tag::Square]) =>
            {
                flip()
            }
            () if what.has(Tag::Pronoun) && said.has(Tag::Can) && said.who.is_some() => play(),
            () if what.has(Tag::Pronoun) || what.has(Tag::Foreign) && what.count().is_none() => {
                otherwise(if said.is_denied() { Ok(Proof::loose()) } else { self.act(said) }, play)
            }
            () if what.has(Tag::Last) && what.has(Tag::Move) => {
                some(self.moments(said), |at| self.have(said, &at))
            }
            () if is_a_line(what)
                && what.has(Tag::All)
                && what.has(Tag::Edge)
                && !said.is_denied() =>
            {
                self.of_moves(said, &|_, played| {
                    let own = played.mover().map(|side| played.of(side)).unwrap_or_default();
                    self.whole_line(what, own, false, played)
                })
            }
            () if is_some_line(what) && said.has(Tag::Filled) && what.has(Tag::Edge) => play(),
            // A move on an edge, or a flip along it, does not prove that the edge is taken.
            () if is_line && !said.is_denied() && what.count().is_none() => {
                let touches = otherwise(flip(), play).map(|proof| proof.loose_if(true));
                otherwise(touches, || {
                    some(self.moments(said), |at| {
                        self.edge(what, self.side(said), &at).and_then(|proof| {
                            let fault = || Fault::new(0..0, &at, truth::turn(&at));
                            require(!proof.squares.is_empty(), fault).map(|_| proof)
                        })
                    })
                })
            }
            () if what.has(Tag::Move) && what.count().is_some() => {
                otherwise(self.gain(said), || self.unsettle(what))
            }
            () if what.has(Tag::Corner)
                && what.has(Tag::Plural)
                && what.count().is_some()
                && self.side(said).is_some()
                && !said.has_any(&[Tag::Can, Tag::Would, Tag::Not])
                && !self.scene.is_asking() =>
            {
                self.takes_corners(said, what)
            }
            () if what.count().is_some()
                && what.has_any(&[Tag::Corner, Tag::Square])
                && (!said.has(Tag::Can) || what.has(Tag::All))
                || what.part(Role::Whole).is_some()
                    && !has_noun(what)
                    && !self.talk.noun.has(Tag::Disc) =>
            {
                self.act(said)
            }
            () if what.has(Tag::Disc)
                && what.count().is_none()
                && (what.has(Tag::Edge) || what.area.is_some()) =>
            {
                otherwise(flip(), play)
            }
            () if what.has(Tag::Disc)
                || what.has(Tag::Flipped)
                || !has_noun(what) && what.count().is_some() =>
            {
                if said.has(Tag::Gain) || said.has(Tag::Sure) { self.gain(said) } else { flip() }
            }
            () => play(),
        }
    }

    /// "White collects three corners": in the moves shown, or in all.
    fn takes_corners(&self, said: Said<'_>, what: &Phrase) -> Verdict {
        let (scene, side) = (self.scene, self.side(said));
        let end = scene.next.last().unwrap_or(&scene.now);
        let held = side.map(|side| end.of(side)).unwrap_or_default() & SquareSet::CORNERS;
        let (played, to_come) = (destinations(&scene.played), destinations(&scene.next));
        let readings = [held, held & scene.now.filled(), held & played, held & to_come];
        self.settle_numbers(what);
        require(readings.iter().any(|taken| what.allows(taken.len())), || {
            Fault::new(what.word_for(&[]), end, truth::squares(what, side, held, end))
        })
    }

    /// "Black gains four discs", with or without the new one; "White gains two moves".
    pub(super) fn gain(&self, said: Said<'_>) -> Verdict {
        let Some(what) = said.part(Role::What) else { return self.act(said) };
        let sign = if said.has(Tag::Shed) { -1 } else { 1 };
        if what.has(Tag::Flipped) && sign > 0 {
            return self.flip(said);
        }
        if what.has(Tag::Disc) && sign > 0
            || !has_noun(what) && !what.is_named() && !self.talk.noun.has(Tag::Move) && sign > 0
        {
            let with_new = || {
                self.of_moves(said, &|_, played| {
                    self.settle_numbers(what);
                    let gained = played.last().map_or(0, |ply| ply.taken.len() + 1);
                    let owned = |at: &Moment| {
                        played
                            .mover()
                            .map_or(0, |side| (self.select_any(what, at) & at.of(side)).len())
                    };
                    let change = played
                        .before()
                        .map_or(0, |before| owned(played).saturating_sub(owned(&before)));
                    require(
                        what.count().is_some() && (what.allows(gained) || what.allows(change)),
                        || Fault::new(what.word_for(&[]), played, truth::flips(played)),
                    )
                })
            };
            return otherwise(self.flip(said), with_new);
        }
        if !is_about_moves(what) && !what.is_named() && has_noun(what) {
            return self.play(said.with(Tag::Sure));
        }
        let changed = |at: &Moment| {
            let Some((side, before)) =
                self.side(said).or(at.mover().map(Color::opponent)).zip(at.before())
            else {
                return Ok(Proof::loose());
            };
            let (now, then) = (at.targets(side), before.targets(side));
            let (more, less) = if sign > 0 { (now, then) } else { (then, now) };
            self.settle_spots(what);
            self.settle_numbers(what);
            let is_none = said.is_denied() != what.has(Tag::None);
            let is_counted = if what.count().is_some() {
                what.allows((more - less).len())
                    || what.allows(more.len().saturating_sub(less.len()))
            } else {
                what.is_named()
                    || (more - less).is_empty() == is_none
                    || is_none && more.len() <= less.len()
            };
            let word =
                what.spots.first().map_or_else(|| what.word_for(&[]), |spot| spot.letters.clone());
            require(is_counted && (what.squares() - (more - less)).is_empty(), || {
                Fault::new(
                    word,
                    at,
                    say!(
                        "words-moves-change",
                        side,
                        before = truth::names(at, then),
                        after = truth::names(at, now)
                    ),
                )
            })
        };
        let verdict = some(self.moments(said), |at| changed(&at));
        if what.is_named() && sign > 0 {
            otherwise(verdict, || self.take(said.without(Tag::Gain).with(Tag::Sure)))
        } else {
            verdict
        }
    }

    /// A side loses discs, moves or a corner; a move loses discs against the best one.
    pub(super) fn shed(&self, said: Said<'_>) -> Verdict {
        let Some(what) =
            said.part(Role::What).filter(|what| !what.has_any(&[Tag::Foreign, Tag::Pronoun]))
        else {
            return Ok(Proof::loose());
        };
        let side = self.side(said);
        let is_square = what.has_any(&[Tag::Corner, Tag::Edge]) && !what.has(Tag::Disc)
            || what.is_named() && (what.squares() - SquareSet::CORNERS).is_empty();
        if is_square {
            let given = Said { who: None, ..said.with(Tag::Cause).with(Tag::Sure) };
            let concedes = |said: Said<'_>, at: &Moment| {
                self.allowed(
                    Said {
                        tags: (given.tags - Tag::Not.into()) | (said.tags & Tag::Not.into()),
                        ..given
                    },
                    at,
                )
            };
            let is_taken = self.scene.played.iter().any(|played| {
                played.last().is_some_and(|ply| {
                    side.is_some_and(|side| side != ply.side)
                        && self.place(what, played).contains(ply.to())
                })
            });
            return if is_taken || what.has(Tag::Edge) {
                Ok(Proof::loose())
            } else {
                self.of_moves(said, &concedes)
            };
        }
        if is_about_moves(what) {
            return self.gain(said);
        }
        let flipped = || {
            let moves =
                self.implied(Said { who: None, by: None, ..said }, side.map(Color::opponent))?;
            some(&moves, |played| {
                self.flips(Said { who: None, ..said }, Some(what), played).or_else(|fault| {
                    if self.side_in(what).is_some() && !what.is_named() {
                        Ok(Proof::loose())
                    } else {
                        Err(fault)
                    }
                })
            })
        };
        match () {
            () if what.is_named() => otherwise(flipped(), || self.gain(said)),
            () if what.count().is_none() => Ok(Proof::loose()),
            () if side.is_some() && !what.has(Tag::About) => otherwise(flipped(), || {
                if self.talk.noun.has(Tag::Move) && !has_noun(what) {
                    self.gain(said)
                } else {
                    self.exactly(|| {
                        self.of_moves(said, &|said, played| self.costs(said, what, played))
                    })
                }
            }),
            () => self.of_moves(said, &|said, played| self.costs(said, what, played)),
        }
    }
}
