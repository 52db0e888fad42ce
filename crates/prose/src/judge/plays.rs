//! Who plays where.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_words::say;

use super::counts::has_noun;
use super::edges::is_some_line;
use super::kinds::is_about_moves;
use super::squares::{PLACES, WAYS};
use super::statement::Said;
use super::time::AHEAD;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Spot, Tag};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

impl Judge<'_> {
    pub(super) fn play(&self, said: Said<'_>) -> Verdict {
        let what = said.part(Role::What).filter(|what| !what.has(Tag::Foreign) || what.is_named());
        // "Black's last move was b2."
        if let Some(last) = said.part(Role::With).filter(|with| {
            said.has(Tag::Last) && with.is_named() && what.is_some_and(|what| what.has(Tag::Last))
        }) {
            self.settle_spots(last);
            let side = what.and_then(|what| self.side_in(what));
            let played = self.scene.now.history().find(|played| {
                played.last().is_some() && (side.is_none() || played.mover() == side)
            });
            return every(played.filter(|_| !self.scene.is_overview()), |played| {
                require(
                    destinations(std::slice::from_ref(&played)) == last.squares()
                        || played.is_checkers(),
                    || Fault::new(last.spots[0].letters.clone(), &played, truth::played(&played)),
                )
            });
        }
        let side = self
            .side(said)
            .or_else(|| self.side_in(said.part(Role::Whom)?))
            .or_else(|| self.side_in(what.filter(|what| what.has(Tag::Move))?))
            .or_else(|| self.side_in(said.by.filter(|by| by.has_any(&[Tag::Man, Tag::King]))?));
        let is_none = said.is_denied() != what.is_some_and(|what| what.has(Tag::None));
        if said.has(Tag::Again) && what.is_none() && !is_none && !said.has(Tag::Can) {
            return some(
                self.moments(said)
                    .into_iter()
                    .chain(self.scene.played.iter().filter_map(Moment::before))
                    .chain(self.scene.next.first().cloned()),
                |at| self.turn(said, &at),
            );
        }
        let is_listed = what.is_none_or(|what| {
            !what.is_named()
                || what.spots.len() > 1 && !what.has(Tag::Sequence)
                || what.has(Tag::Only)
        });
        // A reply may not deny a move that was there to be played.
        let is_denied_rival = is_none
            && said.has(Tag::Can)
            && side == self.scene.now.mover()
            && self.scene.now.turn() != side
            && (said.has(Tag::Past)
                || said.has(Tag::Would) && !self.talk.tags.has(Tag::If)
                || what.is_some_and(|what| what.squares() == destinations(&self.scene.played)));
        if let Some(before) = self
            .scene
            .played
            .last()
            .and_then(Moment::before)
            .filter(|_| is_denied_rival && said.by.is_none())
        {
            return self.allowed(said, &before);
        }
        if said.has(Tag::Can)
            && said.by.is_none()
            && (is_none || is_listed && !self.is_request(said))
        {
            let mut moments = self.moments(said);
            let own = self.scene.played.iter().filter(|played| {
                played.mover() == side
                    && !said.has(Tag::Now)
                    && !(is_none && self.scene.now.turn() == side)
            });
            let is_narrated = is_none
                || what.is_some_and(|what| {
                    what.squares().iter().any(|at| destinations(&self.scene.played).contains(at))
                });
            moments.extend(own.filter(|_| is_narrated).filter_map(Moment::before));
            // A summary may not deny the very move that its story opens with.
            let opening = destinations(self.scene.next.get(..1).unwrap_or_default());
            if is_none
                && self.scene.kind == Kind::Heading
                && what.is_some_and(|what| what.squares() == opening)
                && side == self.scene.now.turn()
            {
                moments.truncate(1);
            }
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
        match what.filter(|what| is_later && what.part(Role::Nth).is_none()) {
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
        // In Checkers, "from 11 to 15" is one move.
        let mut what = what.clone();
        if let [from, to] = &what.spots[..]
            && to.ends_run
            && self.scene.now.is_checkers()
        {
            let path = [&from.path[..], &to.path].concat();
            what.spots = vec![Spot { path, letters: to.letters.clone(), ends_run: false }];
        }
        let what = &what;
        let is_choice = what.has(Tag::Either) || what.spots.len() > 1 && said.has(Tag::Can);
        let said = if is_choice { said.with(Tag::Either) } else { said };
        let (start, mut proof) = (self.here(), Proof::default());
        let mut from = start.clone();
        for (index, spot) in what.spots.iter().enumerate() {
            let side = side.filter(|_| index == 0 || !what.has(Tag::Sequence));
            let onward = if index > 0 && !is_choice { said.with(Tag::Then) } else { said };
            let found = self.locate(onward, spot, side, &from, true).or_else(|fault| {
                if index == 0 {
                    Err(fault)
                } else if what.has(Tag::Sequence) {
                    // "f8 and then a8" may be two moves by one side.
                    self.locate(onward, spot, from[0].mover(), &from, true).map_err(|_| fault)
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
            if index > 0 && !said.has_any(&AHEAD) {
                proof = proof.and(self.is_shown_too(what, spot, &from[0], &told.moves)?);
            }
            if !is_choice {
                from = told.moves.clone();
            }
            proof = proof.and(told);
        }
        Ok(proof)
    }

    /// "Black plays h8 and c8" tells of two moves. That the second could follow does not make it so.
    fn is_shown_too(&self, what: &Phrase, spot: &Spot, first: &Moment, told: &[Moment]) -> Verdict {
        let is_shown =
            |played: &Moment| !self.is_unplayed(played) || self.scene.next.contains(played);
        if told.iter().all(is_shown) {
            return Ok(Proof::default());
        }
        require(what.has_any(&[Tag::Sequence, Tag::Either]) || !is_shown(first), || {
            Fault::new(spot.letters.clone(), first, truth::played(first))
        })
        .map(|_| Proof::loose())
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
        let landmark = said.part(Role::Near).or(said.part(Role::Between));
        if let Some(near) = landmark.filter(|near| near.is_named() && !played.is_checkers()) {
            require(self.place(said.phrase, &ply.before).contains(ply.to()), || {
                Fault::new(near.word_for(&[]), played, truth::neighbours(played, ply.to()))
            })?;
        }
        every(
            said.phrase.parts(Role::Along).filter(|along| {
                along.count().is_none()
                    && (along.has(Tag::Edge)
                        || along.area.is_some()
                        || along.has_any(&WAYS) && !along.has(Tag::Sequence))
            }),
            |along| match self.move_fits(along, played) {
                verdict if along.has(Tag::Sequence) => {
                    otherwise(verdict, || self.flips(said, None, played))
                }
                verdict => verdict,
            },
        )
    }

    /// "Must play g7": there is no other move, or none as good.
    fn is_forced(&self, said: Said<'_>, what: &Phrase, played: &Moment) -> Verdict {
        if said.has(Tag::Opinion) && said.has(Tag::Would) && what.is_named() && !said.has(Tag::If) {
            return self.worth(&what.retagged(what.tags | Tag::Good.into()), played);
        }
        let is_sole = what.has(Tag::Only) || said.has(Tag::Only);
        let is_bound = said.has_any(&[Tag::Must, Tag::Forced]) || is_sole && said.has(Tag::Can);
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
        let filled = said.by.filter(|by| said.has(Tag::Filled) && is_some_line(by));
        let (Some(ply), Some(what)) = (played.last(), what.or(filled)) else {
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
        // To fill an edge is to leave none of it empty.
        let is_filling = said.has(Tag::Filled) && !what.has(Tag::Centre);
        if (what.has(Tag::All) || is_filling) && is_some_line(what) && !what.has(Tag::Sequence) {
            return self.whole_line(what, played.filled(), said.is_denied(), played);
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
        // "A third corner for Black" is Black's third.
        let owner =
            said.who.filter(|_| what.part(Role::Nth).is_some_and(|nth| !nth.has(Tag::First)));
        let what = &what.retagged(what.tags | owner.map(|who| who.tags).unwrap_or_default());
        // "Strikes up the e-file" may tell where the discs turn.
        let fits = self.move_fits(what, played).or_else(|fault| {
            let turns_there = what.has(Tag::Sequence) && self.portions(what, played, false).is_ok();
            require(turns_there, || fault)
        });
        let proof = fits?.and(self.is_forced(said, what, played)?);
        if what.has(Tag::Last)
            && what.has(Tag::Square)
            && what.parts.is_empty()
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
        Ok(if is_understood {
            proof.loose_if(is_filling && what.has(Tag::Plural))
        } else {
            Proof::loose()
        })
    }
}
