//! What a move turns or captures, and which discs close its lines.

use outflank_engine::Color;
use outflank_engine::reversi::{Direction, Ray, SquareSet};
use outflank_words::say;

use super::counts::{compares, is_compared};
use super::shapes::runs_along;
use super::squares::region_named;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag, Tags};
use crate::moment::{Moment, Ply};

const WAYS: [Tag; 4] = [Tag::Top, Tag::Bottom, Tag::Left, Tag::Right];
const AXES: [Tag; 3] = [Tag::Row, Tag::Column, Tag::Diagonal];

fn discs(ray: &Ray) -> SquareSet {
    ray.discs().iter().copied().collect()
}

fn points(tags: Tags, way: Direction) -> bool {
    use Direction::*;
    let ways = [
        [Up, UpLeft, UpRight],
        [Down, DownLeft, DownRight],
        [Left, UpLeft, DownLeft],
        [Right, UpRight, DownRight],
    ];
    WAYS.into_iter().zip(ways).all(|(tag, ways)| !tags.has(tag) || ways.contains(&way))
}

impl Judge<'_> {
    pub(super) fn flip(&self, said: Said<'_>) -> Verdict {
        let what = said.part(Role::What);
        let named = what.filter(|what| what.is_named());
        let is_about_fate = said.has(Tag::Can)
            && (said.has(Tag::Passive) && said.who.or(said.by).is_none() || said.has(Tag::Never))
            || said.has(Tag::Never) && said.has(Tag::Future);
        if is_about_fate
            && !said.has(Tag::Now)
            && !self.scene.now.is_checkers()
            && said.part(Role::Along).or(said.part(Role::With)).is_none()
        {
            return self.can_ever_flip(said, what);
        }
        let mut said = said;
        if let Some(side) = what
            .filter(|_| said.has(Tag::Passive) && said.has(Tag::Can) && said.who.is_none())
            .and_then(|what| what.squares().iter().next())
            .and_then(|square| self.talk.focus.owner(square))
        {
            let moves = self.talk.focus.moves_of(side.opponent());
            let judge = |played: &Moment| self.flips(said, what, played);
            return if said.is_denied() {
                every(&moves, judge).map(|_| Proof::default())
            } else {
                some(&moves, judge)
            };
        }
        let verdict = self.of_moves(said, &|said, played| self.flips(said, what, played));
        // In "e5 flips" the subject may be the disc, and in "f5 flips" the move.
        if let Some(subject) =
            what.filter(|_| said.has(Tag::Passive) && said.has(Tag::Bare) && named.is_some())
        {
            said.by = Some(subject);
            return otherwise(verdict, || {
                self.of_moves(said, &|said, played| self.flips(said, None, played))
            });
        }
        otherwise(verdict, || self.flips_in_all(said, what))
    }

    /// A step of several moves may add up what one side turned.
    fn flips_in_all(&self, said: Said<'_>, what: Option<&Phrase>) -> Verdict {
        let side = self.side(said);
        let own = self
            .scene
            .played
            .iter()
            .filter_map(Moment::last)
            .filter(|ply| side.is_none_or(|side| side == ply.side));
        let (moves, total, taken) = own
            .fold((0, 0, SquareSet::EMPTY), |(moves, total, taken), ply| {
                (moves + 1, total + ply.taken.len(), taken | ply.taken)
            });
        let is_true = what.is_some_and(|what| {
            moves > 1
                && said.by.is_none()
                && !said.is_denied()
                && (what.count().is_some() || what.is_named())
                && what.allows(total)
                && (what.squares() - taken).is_empty()
        });
        require(is_true, || Fault::new(0..0, &self.scene.now, truth::flips(&self.scene.now)))
    }

    fn can_ever_flip(&self, said: Said<'_>, what: Option<&Phrase>) -> Verdict {
        let Some(what) = what else { return Ok(Proof::loose()) };
        let at = &self.talk.focus;
        let is_meant = what.has(Tag::Pronoun) || what.has(Tag::New) || what.has(Tag::This);
        let placed = at.last().map(|ply| SquareSet::from(ply.to())).unwrap_or_default();
        let meant = match () {
            () if what.is_named() => vec![what.squares()],
            () if is_meant => [self.talk.squares, placed]
                .into_iter()
                .filter(|it| !(*it & at.filled()).is_empty())
                .collect(),
            () => Vec::new(),
        };
        self.settle_spots(what);
        let is_denied = said.is_denied() != what.has(Tag::None);
        some(meant, |squares| {
            every(squares & if what.is_named() { SquareSet::ALL } else { at.filled() }, |square| {
                let word = what.spots.iter().find(|spot| spot.path[0] == square).map_or_else(
                    || said.phrase.word_for(&[Tag::Not, Tag::Can]),
                    |spot| spot.letters.clone(),
                );
                let (stable, unstable) = self.fates(at, SquareSet::from(square) & at.filled());
                let name = at.name(square);
                match (stable.is_empty(), unstable.is_empty()) {
                    _ if at.owner(square).is_none() && self.scene.is_asking() => Ok(Proof::loose()),
                    _ if at.owner(square).is_none() => {
                        Err(Fault::new(word, at, truth::content(at, square)))
                    }
                    (true, true) => {
                        Err(Fault::undecided(word, at, say!("undecided-fate", square = name)))
                    }
                    // Without "never", it may only mean that no move turns it now.
                    (true, _)
                        if is_denied
                            && !said.has(Tag::Never)
                            && !Color::ALL.iter().flat_map(|&side| at.moves_of(side)).any(
                                |next| next.last().is_some_and(|ply| ply.taken.contains(square)),
                            ) =>
                    {
                        Ok(Proof::loose())
                    }
                    (is_unstable, _) => require(is_unstable != is_denied, || {
                        Fault::new(
                            word,
                            at,
                            say!("words-stable", square = name, stable = !is_unstable),
                        )
                    }),
                }
            })
        })
    }

    pub(super) fn flips(&self, said: Said<'_>, what: Option<&Phrase>, played: &Moment) -> Verdict {
        let Some(ply) = played.last() else { return Ok(Proof::loose()) };
        let fault = |letters| Fault::new(letters, played, truth::flips(played));
        let is_denied = said.is_denied() != what.is_some_and(|what| what.has(Tag::None));
        for (role, side) in [(Role::What, ply.side.opponent()), (Role::As, ply.side)] {
            let part = said
                .part(role)
                .filter(|part| !part.has(Tag::Same) && !part.has(Tag::New) && !is_denied);
            if let Some(part) = part.filter(|part| {
                self.side_in(part).is_some_and(|own| own != side)
                    && (role == Role::As || what.is_some())
            }) {
                return Err(Fault::new(part.word_for(&COLOURS), played, truth::mover(played)));
            }
        }
        let mut portions = vec![ply.taken];
        for along in said.phrase.parts(Role::Along).filter(|_| !played.is_checkers()) {
            if along.count().is_some() && !along.has(Tag::Disc) {
                self.lines(along, played, is_denied)?;
                if along.has(Tag::Each) {
                    portions = ply.rays.iter().map(discs).collect();
                }
            } else if !is_denied || what.is_none_or(|what| !what.is_named()) {
                portions = self.portions(along, played, is_denied)?;
            }
        }
        let ends = self.ends(said, what, played, is_denied)?;
        let Some(what) = what else {
            return require(
                ply.taken.is_empty() == is_denied || is_denied && !played.is_checkers(),
                || fault(said.phrase.word_for(&[Tag::Flip])),
            );
        };
        if what.has(Tag::Line) && !what.has_any(&[Tag::Disc, Tag::Single]) && !what.is_named() {
            return if what.has(Tag::Vague) {
                self.unsettle(what)
            } else {
                self.lines(what, played, is_denied)
            };
        }
        if is_compared(what) {
            return self.flips_more(said, what, played);
        }
        if (what.has_any(&AXES) || what.has_any(&WAYS) || what.has(Tag::Single))
            && !played.is_checkers()
        {
            portions = self.portions(what, played, is_denied)?;
        }
        let is_placed = !what.has_any(&AXES) && !what.has_any(&WAYS);
        let fitting = if is_placed && !what.has(Tag::New) && !played.is_checkers() {
            self.select_any(what, played)
        } else {
            SquareSet::ALL
        };
        let fitting = if played.is_checkers() {
            self.select_any(what, &ply.before)
                | if what.has(Tag::Flipped) { ply.taken } else { SquareSet::EMPTY }
        } else {
            fitting
        };
        let fitting = if what.has(Tag::Frontier) && !played.is_checkers() {
            fitting | self.select_any(what, &ply.before)
        } else {
            fitting
        };
        self.settle_spots(what);
        self.settle_numbers(what);
        let verdict = some(portions, |portion| {
            let taken = portion & fitting;
            every(what.named(), |(spot, squares)| {
                let is_true = if is_denied {
                    (squares & ply.taken).is_empty()
                } else {
                    (squares - taken).is_empty()
                        || what.spots.len() > 1 && (squares - ply.taken).is_empty()
                };
                require(is_true, || fault(spot.letters.clone()))
            })?;
            if what.is_named() && (what.has(Tag::Only) || said.has(Tag::Only)) && !is_denied {
                require((taken - what.squares()).is_empty(), || {
                    fault(what.word_for(&[Tag::Only]))
                })?;
            }
            if let Some(count) = what.count() {
                let is_true = what.allows(taken.len()) != is_denied
                    || what.has(Tag::Definite)
                        && what.is_named()
                        && what.allows(what.squares().len());
                require(is_true, || {
                    fault(count.letters.clone()).with_fact(
                        Some(if played.is_checkers() { "captures" } else { "flips" }.into())
                            .filter(|_| taken == ply.taken),
                    )
                })?;
            } else if !what.is_named()
                && !what.has(Tag::Pronoun)
                && !(is_denied
                    && what.has_any(&[
                        Tag::Vague,
                        Tag::Other,
                        Tag::Definite,
                        Tag::This,
                        Tag::Foreign,
                    ]))
            {
                let is_all = what.has(Tag::All)
                    && what.has(Tag::Disc)
                    && !what.has_any(&[Tag::Vague, Tag::This])
                    && is_placed
                    && !what.has(Tag::Edge);
                let victims =
                    self.select_any(what, &ply.before) & ply.before.of(ply.side.opponent());
                let is_so = if is_all {
                    (victims - ply.taken).is_empty()
                } else if what.has(Tag::Marked) && what.has(Tag::Plural) {
                    (self.scene.marks & victims) == taken && !taken.is_empty()
                } else {
                    !taken.is_empty()
                };
                require(is_so != is_denied, || fault(what.word_for(&[Tag::All, Tag::None])))?;
            } else if what.has(Tag::Pronoun) {
                return self.flips_it(said, what, ply, played, is_denied);
            }
            Ok(Proof::of_squares(if what.is_named() { what.squares() } else { taken }))
        });
        let is_part = what.has(Tag::Vague)
            && !what.is_named()
            && what.count().is_some_and(|count| count.value < ply.taken.len())
            && ply.rays.iter().any(|ray| what.allows(discs(ray).len()));
        Ok(if is_part { otherwise(verdict, || Ok(Proof::loose())) } else { verdict }?.and(ends))
    }

    /// "…and flips it back" speaks of a disc that has come up, if one has.
    fn flips_it(
        &self,
        said: Said<'_>,
        what: &Phrase,
        ply: &Ply,
        played: &Moment,
        is_denied: bool,
    ) -> Verdict {
        let meant = self.talk.squares & ply.before.of(ply.side.opponent());
        match (meant & ply.taken).is_empty() {
            _ if meant.is_empty() || meant.len() > 1 && !what.has(Tag::Plural) => {
                Ok(Proof::loose())
            }
            is_spared => require(is_spared == is_denied, || {
                Fault::new(
                    said.phrase.word_for(&[Tag::Not, Tag::Flip]),
                    played,
                    truth::flips(played),
                )
            })
            .map(|_| Proof::of_squares(meant)),
        }
    }

    /// The sets of turned discs that "along the row" or "on the left" may mean.
    fn portions(
        &self,
        along: &Phrase,
        played: &Moment,
        is_denied: bool,
    ) -> Result<Vec<SquareSet>, Fault> {
        let Some(ply) = played.last() else { return Ok(Vec::new()) };
        let place = region_named(along);
        let is_way = along.has_any(&WAYS) && !along.has(Tag::Edge);
        let is_inside = |ray: &Ray| {
            (discs(ray) - place).is_empty()
                && (place.contains(ply.to())
                    || !along.has_any(&[Tag::Edge, Tag::Long]) && along.area.is_none())
        };
        let fits = |ray: &&Ray| {
            runs_along(along.tags, ray.direction())
                && (is_inside(ray)
                    || is_way && along.area.is_none() && points(along.tags, ray.direction()))
        };
        let mut portions: Vec<_> = ply.rays.iter().filter(fits).map(discs).collect();
        portions.insert(0, portions.iter().copied().flatten().collect());
        let is_located = along.area.is_some()
            || along.has_any(&[Tag::Edge, Tag::Centre, Tag::Long])
            || along.has_any(&WAYS) && !along.has_any(&AXES);
        if is_located && !along.has(Tag::Sequence) {
            portions.push(ply.taken & place);
        }
        if !is_denied {
            portions.retain(|portion| !portion.is_empty());
        }
        let word = along.word_for(&[AXES.as_slice(), &WAYS, &[Tag::Edge]].concat());
        require(!portions.is_empty(), || Fault::new(word, played, truth::directions(played)))?;
        Ok(portions)
    }

    pub(super) fn lines(&self, group: &Phrase, played: &Moment, is_denied: bool) -> Verdict {
        let (Some(ply), Some(count)) = (played.last(), group.count()) else {
            return Ok(Proof::loose());
        };
        self.settle_numbers(group);
        let rays = ply.rays.iter().filter(|ray| runs_along(group.tags, ray.direction()));
        // Two directions along one row are one line to some, and two to others.
        let axes = rays.clone().filter(|ray| {
            !ply.rays
                .iter()
                .take_while(|other| other != ray)
                .any(|other| other.direction() == ray.direction().opposite())
        });
        let is_true = group.allows(rays.count() as u32)
            || !group.has(Tag::Sequence) && group.allows(axes.count() as u32);
        require(is_true != is_denied, || {
            Fault::new(count.letters.clone(), played, truth::directions(played))
                .with_fact(Some("lines".into()))
        })
    }

    fn flips_more(&self, said: Said<'_>, what: &Phrase, played: &Moment) -> Verdict {
        let taken = |moment: &Moment| moment.last().map_or(0, |ply| ply.taken.len());
        self.settle_numbers(what);
        if what.has_any(&[Tag::Most, Tag::Fewest]) {
            let verdict = self.is_extreme(what, played, &taken);
            return if said.is_denied() {
                require(verdict.is_err(), || {
                    Fault::new(
                        what.word_for(&[Tag::Most, Tag::Fewest]),
                        played,
                        truth::flips(played),
                    )
                })
            } else {
                verdict
            };
        }
        let Some(than) = said.part(Role::Than).filter(|than| than.is_named()) else {
            let is_plain_count =
                what.has(Tag::More) && what.count().is_some() && what.allows(taken(played));
            let is_any_other =
                said.part(Role::Than).is_some_and(|than| than.has_any(&[Tag::Other, Tag::All]));
            let others = || played.rivals().into_iter().filter(|rival| rival != played);
            let fits =
                |rival: &Moment| compares(what, taken(played), taken(rival)) != said.is_denied();
            let is_true = is_plain_count
                || if is_any_other {
                    others().all(|rival| fits(&rival))
                } else {
                    what.count().is_none()
                        && (others().any(|rival| fits(&rival)) || self.scene.played.len() > 1)
                };
            return if is_true {
                Ok(Proof::loose())
            } else {
                self.more_than_a_rival(what, played, &taken)
            };
        };
        self.settle_spots(than);
        every(&than.spots, |spot| {
            let rivals = self.locate(
                said.with(Tag::Instead),
                spot,
                None,
                std::slice::from_ref(played),
                false,
            )?;
            some(rivals, |rival| {
                let (own, other) = (taken(played), taken(&rival));
                let word = what.count().map_or_else(
                    || what.word_for(&[Tag::More, Tag::Fewer, Tag::Equal, Tag::Twice]),
                    |count| count.letters.clone(),
                );
                require(compares(what, own, other) != said.is_denied(), || {
                    Fault::new(word, played, truth::compared(played, own, &rival, other))
                })
            })
        })
    }

    /// "…between f5 and d5", "…against d5".
    fn ends(
        &self,
        said: Said<'_>,
        what: Option<&Phrase>,
        played: &Moment,
        is_denied: bool,
    ) -> Verdict {
        let Some(ply) = played.last().filter(|_| !is_denied) else { return Ok(Proof::default()) };
        let named = what.map(Phrase::squares).unwrap_or_default();
        let rays =
            ply.rays.iter().filter(|ray| named.is_empty() || !(discs(ray) & named).is_empty());
        let ends = rays.map(Ray::anchor).chain(ply.path.iter().copied()).collect::<SquareSet>();
        every(said.phrase.parts(Role::Ends).flat_map(|group| &group.spots), |spot| {
            self.settle(&spot.letters);
            require((spot.squares() - ends).is_empty(), || {
                Fault::new(spot.letters.clone(), played, truth::closers(played))
            })
        })
    }

    /// "d5 closes the line". The move may be one that is only being thought of.
    pub(super) fn close(&self, said: Said<'_>) -> Verdict {
        let Some(ends) = said.part(Role::Ends).filter(|ends| ends.is_named() && !said.is_denied())
        else {
            return self.act(said);
        };
        self.settle_spots(ends);
        let closes = |played: &Moment| {
            let closers =
                played.last().map(|ply| ply.closers() | ply.to().into()).unwrap_or_default();
            every(&ends.spots, |spot| {
                require(closers.contains(spot.path[0]), || {
                    Fault::new(spot.letters.clone(), played, truth::closers(played))
                })
            })
        };
        let unnamed = Said { who: None, ..said };
        let verdict = self.of_moves(unnamed, &|_, played| closes(played));
        let is_told = !self.scene.played.is_empty()
            && !said.has_any(&[Tag::Can, Tag::Would, Tag::Future, Tag::Past, Tag::Vague])
            && self.talk.moves.iter().all(|told| self.scene.played.contains(told))
            && said.part(Role::With).is_none();
        let is_asked = self.scene.is_asking()
            && self.scene.kind == crate::scene::Kind::Hint
            && !said.has(Tag::Would);
        if is_told && self.side_in(ends).is_none_or(|side| self.scene.now.mover() == Some(side))
            || is_asked && self.side_in(ends).is_none_or(|side| self.scene.now.turn() == Some(side))
        {
            return verdict;
        }
        let places = [self.moments(said), self.earlier()].concat();
        let moves = places.iter().flat_map(|at| Color::ALL.map(|side| at.moves_of(side))).flatten();
        otherwise(verdict, || some(moves, |played| closes(&played).map(|_| Proof::loose())))
    }

    pub(super) fn crown(&self, said: Said<'_>) -> Verdict {
        if said.has(Tag::Passive)
            && !said.has(Tag::Past)
            && said.part(Role::What).is_some_and(|what| what.has(Tag::Plural))
            || !self.scene.now.is_checkers()
        {
            return Ok(Proof::loose());
        }
        self.of_moves(said, &|said, played| {
            let crowns = played.last().is_some_and(|ply| ply.crowns);
            require(crowns != said.is_denied(), || {
                Fault::new(
                    said.phrase.word_for(&[Tag::Crown]),
                    played,
                    say!("words-crowns", crowns, name = truth::name(played)),
                )
            })
        })
    }
}
