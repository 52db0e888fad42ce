//! Who plays where, who may, and whose turn it is.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_features::Chase;
use outflank_words::say;

use super::choices::{OF_MOVES, is_about_moves};
use super::counts::has_noun;
use super::squares::PLACES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

/// A claim of `takes` looks further.
const CHASE_MOVES: u32 = 3;
const CHASE_NODES: u32 = 500_000;

impl Judge<'_> {
    pub(super) fn play(&self, said: Said<'_>) -> Verdict {
        let what = said.part(Role::What).filter(|what| !what.has(Tag::Foreign) || what.is_named());
        let side = self
            .side(said)
            .or_else(|| self.side_in(said.part(Role::Whom)?))
            .or_else(|| self.side_in(what.filter(|what| what.has(Tag::Move))?));
        let is_none = said.is_denied() != what.is_some_and(|what| what.has(Tag::None));
        if said.has(Tag::Again) && what.is_none() && !is_none && !said.has(Tag::Can) {
            return some(
                self.moments(said)
                    .into_iter()
                    .chain(self.scene.played.iter().filter_map(Moment::before)),
                |at| self.turn(said, &at),
            );
        }
        let is_listed = what.is_none_or(|what| {
            !what.is_named()
                || what.spots.len() > 1 && !what.has(Tag::Sequence)
                || what.has(Tag::Only)
        });
        if said.has(Tag::Can)
            && said.by.is_none()
            && (is_none || is_listed && !self.is_request(said))
        {
            let mut moments = self.moments(said);
            let own = self
                .scene
                .played
                .iter()
                .filter(|played| played.mover() == side && (is_none || !said.has(Tag::Now)));
            let is_narrated = is_none
                || what.is_some_and(|what| {
                    what.squares().iter().any(|at| destinations(&self.scene.played).contains(at))
                });
            moments.extend(own.filter(|_| is_narrated).filter_map(Moment::before));
            return some(moments, |at| self.allowed(said, &at));
        }
        if is_none {
            return self.declines(said, what, side);
        }
        let verdict = match what {
            Some(what) if what.is_named() && said.by.is_none_or(|by| !by.is_named()) => {
                self.plays_named(said, what, side)
            }
            _ => self.of_moves(
                Said { who: said.who.or(said.part(Role::Whom)), ..said },
                &|said, played| self.plays_such(said, what, played),
            ),
        };
        let is_later = said.has_any(&[Tag::Sure, Tag::Future])
            || self.scene.is_overview() && said.has(Tag::Take)
            || said.has(Tag::Take) && self.scene.kind == Kind::Reply;
        match what.filter(|_| is_later) {
            Some(what)
                if said.has(Tag::Sure)
                    && self.is_request(said)
                    && self.scene.kind == Kind::Question =>
            {
                otherwise(verdict, || {
                    every(&self.scene.answers, |at| self.forces(said, what, at.mover(), at))
                })
            }
            Some(what) => otherwise(verdict, || {
                let moves = self
                    .implied(Said { who: None, ..said }, None)
                    .unwrap_or_default()
                    .into_iter()
                    .take(3);
                some(self.moments(said).into_iter().chain(moves), |at| {
                    self.forces(said, what, side.or(at.mover()), &at)
                })
            }),
            None => verdict,
        }
    }

    /// "Black does not take a1" is false only if Black does.
    fn declines(&self, said: Said<'_>, what: Option<&Phrase>, side: Option<Color>) -> Verdict {
        let Some(what) = what
            .filter(|what| what.is_named() && !said.has_any(&[Tag::Must, Tag::Would, Tag::Bare]))
        else {
            return Ok(Proof::loose());
        };
        every(&what.spots, |spot| {
            let played = self.scene.played.iter().find(|played| {
                played.last().is_some_and(|ply| ply.is_named_by(spot) && side == Some(ply.side))
            });
            played.map_or(Ok(Proof::loose()), |played| {
                Err(Fault::new(spot.letters.clone(), played, truth::played(played)))
            })
        })
    }

    fn plays_named(&self, said: Said<'_>, what: &Phrase, side: Option<Color>) -> Verdict {
        self.settle_spots(what);
        let is_choice = what.has(Tag::Either) || what.spots.len() > 1 && said.has(Tag::Can);
        let said = if is_choice { said.with(Tag::Either) } else { said };
        let (start, mut proof) = (self.here(), Proof::default());
        let mut from = start.clone();
        for (index, spot) in what.spots.iter().enumerate() {
            let side = side.filter(|_| index == 0 || !what.has(Tag::Sequence));
            let onward = if index > 0 && !is_choice { said.with(Tag::Then) } else { said };
            let found = self.locate(onward, spot, side, &from, true).or_else(|fault| {
                if index == 0 || what.has(Tag::Sequence) {
                    Err(fault)
                } else {
                    self.locate(said.with(Tag::Either), spot, side, &start, true)
                }
            })?;
            let told = some(&found, |played| {
                let rest = if index + 1 == what.spots.len() && !is_choice {
                    self.manner(said, played)?
                } else {
                    Proof::default()
                };
                Ok(self.is_forced(said, what, played)?.and(rest).and(Proof::of_move(played)))
            })?;
            if !is_choice {
                from = told.moves.clone();
            }
            proof = proof.and(told);
        }
        Ok(proof)
    }

    /// What is added to a move: "…on the top edge", "…from 11", "…for three flips".
    fn manner(&self, said: Said<'_>, played: &Moment) -> Verdict {
        let Some(ply) = played.last() else { return Ok(Proof::default()) };
        for with in said
            .phrase
            .parts(Role::With)
            .chain(said.by)
            .filter(|with| with.is_named() && played.is_checkers())
        {
            self.settle_spots(with);
            every(&with.spots, |spot| {
                require(ply.is_named_by(spot), || {
                    Fault::new(spot.letters.clone(), played, truth::played(played))
                })
            })?;
        }
        every(
            said.phrase.parts(Role::Along).filter(|along| {
                along.count().is_none() && (along.has(Tag::Edge) || along.area.is_some())
            }),
            |along| otherwise(self.move_fits(along, played), || self.flips(said, None, played)),
        )
    }

    /// "Must play g7": there is no other move, or none as good.
    fn is_forced(&self, said: Said<'_>, what: &Phrase, played: &Moment) -> Verdict {
        let is_bound =
            said.has_any(&[Tag::Must, Tag::Forced]) || what.has(Tag::Only) && said.has(Tag::Can);
        let Some(ply) = played.last().filter(|_| is_bound && !said.has(Tag::Partial)) else {
            return Ok(Proof::default());
        };
        let is_offered = |rival: &Moment| {
            if what.is_named() {
                what.spots.iter().any(|spot| rival.last().is_some_and(|ply| ply.is_named_by(spot)))
            } else {
                self.move_fits(what, rival).is_ok()
            }
        };
        let fault = || {
            Fault::new(
                said.phrase.word_for(&[Tag::Must, Tag::Forced]),
                &ply.before,
                truth::moves(&ply.before, ply.side),
            )
        };
        match played.rivals().iter().all(is_offered) {
            true => Ok(Proof::default()),
            false
                if !what.is_named() && !said.has(Tag::Forced)
                    || self.scene.answers.contains(played) && !said.has(Tag::Forced) =>
            {
                Ok(Proof::loose())
            }
            false if said.has(Tag::Forced) => Err(fault()),
            false => require(self.is_the_one_good_move(played), fault),
        }
    }

    fn plays_such(&self, said: Said<'_>, what: Option<&Phrase>, played: &Moment) -> Verdict {
        let (Some(ply), Some(what)) = (played.last(), what) else {
            return self.manner(said, played);
        };
        if what.has(Tag::Region) {
            let region = ply
                .before
                .empty()
                .regions()
                .find(|region| region.contains(ply.to()))
                .unwrap_or_default();
            let sizes = what.parts(Role::Size).all(|size| {
                self.settle_numbers(size);
                size.allows(region.len())
            });
            let parity = !what.has_any(&[Tag::Odd, Tag::Even])
                || what.has(Tag::Odd) == (region.len() % 2 == 1);
            let fault = || {
                Fault::new(
                    what.word_for(&[Tag::Odd, Tag::Even, Tag::Region]),
                    &ply.before,
                    say!("words-region-of", name = truth::name(played), count = region.len()),
                )
            };
            return require(sizes && parity, fault);
        }
        if said.is_denied() {
            return require(self.move_fits(what, played).is_err(), || {
                Fault::new(
                    said.phrase.word_for(&[Tag::Not]),
                    played,
                    truth::place(played, ply.to()),
                )
            });
        }
        if what.is_named() {
            self.settle_spots(what);
            return every(&what.spots, |spot| {
                require(ply.is_named_by(spot), || {
                    Fault::new(spot.letters.clone(), played, truth::played(played))
                })
            });
        }
        let proof = self.move_fits(what, played)?.and(self.is_forced(said, what, played)?);
        let held = self.select_any(what, played) & played.of(ply.side);
        for nth in what.parts(Role::Nth).filter(|_| what.has(Tag::Corner)) {
            self.settle_numbers(nth);
            let is_true =
                nth.allows(held.len()) || nth.allows((played.filled() & SquareSet::CORNERS).len());
            require(is_true, || {
                Fault::new(
                    nth.word_for(&[]),
                    played,
                    truth::squares(what, Some(ply.side), held, played),
                )
            })?;
        }
        if what.has(Tag::Last)
            && what.has(Tag::Square)
            && !what.has_any(&PLACES)
            && !what.has(Tag::Vague)
            && !played.is_checkers()
            && self.scene.played.contains(played)
        {
            let is_last = played.turn().is_none()
                || (SquareSet::from(ply.to()).neighbours() & played.empty()).is_empty();
            require(is_last, || {
                Fault::new(what.word_for(&[Tag::Last]), played, truth::empty(played))
            })?;
        }
        if what.has(Tag::Only) && (is_about_moves(what) || what.has_any(&PLACES)) {
            let fitting = self.keep(played.rivals(), |rival| self.move_fits(what, rival))?;
            return Ok(proof.and(self.count_moves(what, &fitting, &ply.before)?));
        }
        let is_understood = has_noun(what) && !what.has(Tag::Vague) || what.area.is_some();
        Ok(if is_understood { proof } else { Proof::loose() })
    }

    /// What a side may do at a moment. After a move, that side is the other one unless it is named.
    pub(super) fn allowed(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let victim = at.mover().filter(|_| said.has(Tag::Cause)).map(Color::opponent);
        let whom = said.part(Role::Whom).and_then(|whom| self.side_in(whom));
        let Some(side) = self.side(said).or(whom).or(victim).or(at.turn()).or(at.mover()) else {
            return Ok(Proof::loose());
        };
        let what = said.part(Role::What);
        let by_flipping = || {
            let moves = at.moves_of(side);
            let judge =
                |played: &Moment| Ok(self.flips(said, what, played)?.and(Proof::of_move(played)));
            require(said.is_denied() || !moves.is_empty(), || {
                Fault::new(said.phrase.word_for(&[]), at, truth::moves(at, side))
            })?;
            if said.is_denied() {
                every(&moves, judge).map(|_| Proof::default())
            } else {
                some(&moves, judge)
            }
        };
        let is_disc = |what: &Phrase| {
            if what.is_named() {
                said.has(Tag::Take) && (what.squares() - at.of(side.opponent())).is_empty()
            } else {
                what.has(Tag::Disc) && said.has_any(&[Tag::Take, Tag::Gain])
            }
        };
        if said.has(Tag::Flip) || what.is_some_and(is_disc) {
            return by_flipping();
        }
        let Some(what) = what else {
            let word = said.phrase.word_for(&[Tag::Not, Tag::Can]);
            let is_so = at.targets(side).is_empty() == said.is_denied();
            return if said.has_any(&[Tag::Vague, Tag::Take]) {
                Ok(Proof::loose())
            } else {
                require(is_so, || Fault::new(word, at, truth::moves(at, side)))
            };
        };
        if what.has(Tag::Pronoun) && what.count().is_none() {
            let meant = self.talk.squares & at.empty();
            let is_so = (meant & at.targets(side)).is_empty() == said.is_denied();
            return if meant.len() == 1 {
                require(is_so, || {
                    Fault::new(
                        said.phrase.word_for(&[Tag::Not, Tag::Can]),
                        at,
                        truth::moves(at, side),
                    )
                })
            } else {
                Ok(Proof::loose())
            };
        }
        let is_plain = what.is_named()
            || what.area.is_some()
            || what.has_any(&PLACES)
            || what.has_any(&OF_MOVES)
            || what.count().is_some()
            || what.has(Tag::None)
            || is_about_moves(what);
        let is_unclear = what.has_any(&[Tag::Region, Tag::Foreign])
            || said.is_denied()
                && !what.is_named()
                && (what.has_any(&[Tag::Vague, Tag::Last, Tag::Other])
                    || what.has(Tag::Edge) && !what.has_any(&NAMED_EDGES)
                    || what.has_any(&NAMED_EDGES) && !what.has_any(&[Tag::Edge, Tag::Corner]));
        if !is_plain || is_unclear {
            return Ok(Proof::loose());
        }
        let verdict = self.has_moves(said, what, side, at);
        match said.has(Tag::Sure) && !said.is_denied() {
            true => otherwise(verdict, || self.forces(said, what, Some(side), at)),
            // "Cannot take the corner" speaks of the one in hand, though another may be open.
            false
                if said.is_denied()
                    && what.has(Tag::Definite)
                    && !what.is_named()
                    && what.has(Tag::Corner) =>
            {
                otherwise(verdict, || {
                    let near = (self.talk.squares | destinations(&self.scene.played)).neighbours()
                        | self.talk.squares;
                    let meant = near & SquareSet::CORNERS & at.empty();
                    require(!meant.is_empty() && (meant & at.targets(side)).is_empty(), || {
                        Fault::new(0..0, at, truth::turn(at))
                    })
                })
            }
            false => verdict,
        }
    }

    /// Whether a side gets one of some squares against any defence, or does in the story.
    fn forces(&self, said: Said<'_>, what: &Phrase, side: Option<Color>, at: &Moment) -> Verdict {
        let (Some(position), Some(side)) = (at.position(), side) else { return Ok(Proof::loose()) };
        self.settle_spots(what);
        let squares =
            if what.is_named() { what.squares() } else { self.place(what, at) } & at.empty();
        let within = said.part(Role::Within).and_then(|within| {
            self.settle_numbers(within);
            within.count()
        });
        let moves = within.map_or(
            if said.has(Tag::Then) && said.has(Tag::Now) { 1 } else { CHASE_MOVES },
            |count| count.value.min(8),
        );
        let is_claimed = self
            .scene
            .backing
            .takes
            .iter()
            .any(|&(taker, prize)| taker == side && (prize - squares).is_empty());
        let is_shown = self.scene.next.iter().any(|next| {
            next.last().is_some_and(|ply| ply.side == side && squares.contains(ply.to()))
        });
        let is_forced = is_claimed
            || within.is_none() && is_shown && !self.scene.is_asking()
            || Chase { side, squares }.is_forced(&position, moves, CHASE_NODES) == Some(true);
        let word =
            what.spots.first().map_or_else(|| what.word_for(&PLACES), |spot| spot.letters.clone());
        require(is_forced, || Fault::new(word, at, truth::moves(at, side)))
    }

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
                if said.is_denied() {
                    if is_square { play() } else { flip() }
                } else if is_disc {
                    otherwise(flip(), play)
                } else {
                    otherwise(play(), flip)
                }
            }
            () if what.has(Tag::Pronoun) || what.has(Tag::Foreign) && what.count().is_none() => {
                otherwise(if said.is_denied() { Ok(Proof::loose()) } else { self.act(said) }, play)
            }
            () if what.has(Tag::Last) && what.has(Tag::Move) => {
                some(self.moments(said), |at| self.have(said, &at))
            }
            () if is_line && !said.is_denied() && what.count().is_none() => {
                otherwise(otherwise(flip(), play), || {
                    some(self.moments(said), |at| {
                        self.edge(what, self.side(said), &at).and_then(|proof| {
                            require(!proof.is_loose, || Fault::new(0..0, &at, truth::turn(&at)))
                        })
                    })
                })
            }
            () if what.has(Tag::Move) && what.count().is_some() => self.gain(said),
            () if what.count().is_some()
                && what.has_any(&[Tag::Corner, Tag::Square])
                && !said.has(Tag::Can) =>
            {
                self.act(said)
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

    /// "Black gains four discs", with or without the new one; "White gains two moves".
    pub(super) fn gain(&self, said: Said<'_>) -> Verdict {
        let Some(what) = said.part(Role::What) else { return self.act(said) };
        let sign = if said.has(Tag::Shed) { -1 } else { 1 };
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
                        tags: given.tags - Tag::Not.into() | (said.tags & Tag::Not.into()),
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
                    if self.side_in(what).is_some() { Ok(Proof::loose()) } else { Err(fault) }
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

    pub(super) fn turn(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let (Some(side), Some(who)) = (self.side(said), said.who) else {
            return Ok(Proof::loose());
        };
        let scene = self.scene;
        let is_so = match () {
            () if said.has(Tag::You) => self.talk.you.is_none_or(|you| you == side),
            () if said.has(Tag::First) => {
                scene.played.first().map_or(at.turn(), Moment::mover) == Some(side)
                    || at.history().last().and_then(|start| start.turn()) == Some(side)
                        && scene.kind != Kind::Question
            }
            () if said.has(Tag::Again) && said.has(Tag::Play) => {
                at.turn() == Some(side) && at.skipped().is_some()
            }
            () if scene.kind == Kind::Heading && said.has(Tag::Turn) => {
                let asked = scene.answers.first().and_then(Moment::mover);
                scene.now.turn() == Some(side) && (asked.is_none() || !said.has(Tag::Find))
                    || asked == Some(side)
            }
            () => at.turn() == Some(side),
        };
        require(is_so != said.is_denied(), || {
            Fault::new(who.word_for(&COLOURS), at, truth::turn(at))
        })
    }

    pub(super) fn skip(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let side = self.side(said);
        let is_skipped = |at: &Moment| {
            at.skipped().is_some_and(|skipped| side.is_none_or(|side| side == skipped))
                || at.last().is_none()
                    && side.is_some_and(|side| at.turn().is_some() && at.targets(side).is_empty())
        };
        if said.has(Tag::Can) && said.is_denied() || said.has(Tag::Mind) || at.is_checkers() {
            return Ok(Proof::loose());
        }
        let mut others = self
            .scene
            .played
            .iter()
            .chain(self.scene.next.iter().filter(|_| self.scene.is_overview()))
            .cloned()
            .chain(self.scene.played.first().and_then(Moment::before));
        let is_so = is_skipped(at)
            || !said.is_denied()
                && !said.has(Tag::Cause)
                && (others.any(|it| is_skipped(&it))
                    || said.has(Tag::Past) && at.history().any(|it| is_skipped(&it)));
        let word = said
            .who
            .map_or_else(|| said.phrase.word_for(&[Tag::Skip]), |who| who.word_for(&COLOURS));
        require(is_so != said.is_denied(), || Fault::new(word, at, truth::skip(at)))
    }

    /// The game ends, the board is full, or a side is wiped out.
    pub(super) fn end(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let is_so = match said.part(Role::Whom).and_then(|whom| self.side_in(whom)) {
            Some(side) => at.of(side).is_empty(),
            None if said.has(Tag::None) => Color::ALL
                .iter()
                .any(|&side| at.of(side).is_empty() && self.side(said) != Some(side)),
            None if said.has(Tag::Filled) => at.empty().is_empty(),
            None => at.turn().is_none(),
        };
        let may = || {
            said.has(Tag::Can)
                && said.by.is_none()
                && !said.has(Tag::Cause)
                && at
                    .moves()
                    .iter()
                    .any(|next| self.end(said.without(Tag::Can).without(Tag::Not), next).is_ok())
        };
        let truth = || {
            if said.has(Tag::Filled) {
                truth::empty(at)
            } else if at.turn().is_none() {
                truth::counts(at)
            } else {
                truth::turn(at)
            }
        };
        require((is_so || may()) != said.is_denied(), || {
            Fault::new(said.phrase.word_for(&[Tag::End]), at, truth())
        })?;
        if said.part(Role::Score).is_some() { self.score(said, at) } else { Ok(Proof::default()) }
    }
}

const NAMED_EDGES: [Tag; 4] = [Tag::Top, Tag::Bottom, Tag::Left, Tag::Right];
