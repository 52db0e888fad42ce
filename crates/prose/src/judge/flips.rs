//! What a move turns or captures.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_words::say;

use super::comparisons::is_compared;
use super::limits::confining_line;
use super::lines::{AXES, discs};
use super::parity::has_parity;
use super::squares::WAYS;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, Ply};

impl Judge<'_> {
    pub(super) fn flip(&self, said: Said<'_>) -> Verdict {
        let what = said.part(Role::What);
        // "It flips nothing" is said of a square where one cannot play.
        if what.is_some_and(|what| {
            what.has(Tag::None)
                && !what.is_named()
                && !what.has_any(&[Tag::Other, Tag::Edge, Tag::Frontier])
        }) && !said.has(Tag::Can)
            && !self.scene.now.is_checkers()
            && said.part(Role::Along).is_none()
        {
            let named = said.by.filter(|by| by.is_named());
            return named.map_or(Ok(Proof::loose()), |by| {
                some(self.moments(said), |at| {
                    self.has_moves(
                        said.with(Tag::Not),
                        by,
                        self.side(said).or(at.turn()).unwrap_or(Color::Black),
                        &at,
                    )
                })
            });
        }
        // No corner can be turned, so to capture one is to play there.
        let is_corner = |what: &Phrase| {
            if what.is_named() {
                (what.squares() - SquareSet::CORNERS).is_empty()
            } else {
                what.has(Tag::Corner) && !what.has(Tag::Disc)
            }
        };
        if what.is_some_and(is_corner)
            && !said.has_any(&[Tag::Passive, Tag::Not, Tag::Never])
            && !said.by.is_some_and(Phrase::is_named)
            && !self.scene.now.is_checkers()
        {
            return self.play(said.without(Tag::Flip).with(Tag::Take));
        }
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
        // "It can be flipped only along the edge" is of a disc's lines, and of no move in hand.
        if said.has(Tag::Can) && said.has(Tag::Passive) && confining_line(said).is_some() {
            return Ok(Proof::loose());
        }
        if self.is_a_limit(said) {
            return some(self.moments(said), |at| self.allowed(said, &at));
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
        if let Some(subject) = what.filter(|_| {
            said.has(Tag::Passive)
                && said.has(Tag::Bare)
                && named
                    .is_some_and(|named| named.spots.len() == 1 || said.part(Role::Along).is_some())
        }) {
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
        let (mut portions, mut together) = (vec![ply.taken], SquareSet::EMPTY);
        for along in said.phrase.parts(Role::Along).filter(|_| !played.is_checkers()) {
            if along.count().is_some() && !along.has(Tag::Disc) {
                self.lines(along, played, is_denied)?;
                if along.has(Tag::Each) {
                    portions = ply.rays.iter().map(discs).collect();
                }
            } else {
                portions = self.portions(along, played, is_denied)?;
                // "Along the row and the column, three discs" counts them together.
                together |= portions[0];
                portions[0] = together;
                portions.truncate(if is_denied { 1 } else { usize::MAX });
            }
        }
        // "Both lines are diagonal", "all on the h-file".
        if let Some(along) =
            said.part(Role::Along).filter(|_| said.has(Tag::Each) && what.is_none() && !is_denied)
        {
            require(portions.contains(&ply.taken), || {
                Fault::new(along.word_for(&AXES), played, truth::directions(played))
            })?;
        }
        if let Some(along) = confining_line(said).filter(|_| !played.is_checkers()) {
            let is_confined =
                together == ply.taken || self.portions(along, played, false)?.contains(&ply.taken);
            require(is_confined, || {
                Fault::new(along.word_for(&[Tag::Only]), played, truth::directions(played))
            })?;
        }
        let ends = self.ends(said, what, played, is_denied)?;
        let Some(what) = what else {
            // "Cannot flip diagonally."
            let way = said
                .part(Role::Along)
                .filter(|along| along.has_any(&AXES) && along.count().is_none());
            if let Some(way) = way.filter(|_| is_denied && !played.is_checkers()) {
                return require(together.is_empty(), || {
                    Fault::new(way.word_for(&AXES), played, truth::directions(played))
                });
            }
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
        let is_unsure =
            what.has_any(&[Tag::Vague, Tag::Other, Tag::Definite, Tag::This, Tag::Foreign])
                && !what.has(Tag::All);
        let verdict = some(portions, |portion| {
            let taken = portion & fitting;
            every(what.named(), |(spot, squares)| {
                let is_true = if is_denied {
                    (squares & portion).is_empty()
                } else {
                    (squares - taken).is_empty()
                        || what.spots.len() > 1 && (squares - ply.taken).is_empty()
                };
                require(is_true, || fault(spot.letters.clone()))
            })?;
            if what.is_named() && (what.has(Tag::Only) || said.has(Tag::Only)) && !is_denied {
                // "Along the row, it flips only d6" is of that line alone.
                let is_one_line = self.talk.tags.has_any(&AXES)
                    && ply.rays.iter().any(|ray| discs(ray) == what.squares());
                require(is_one_line || (taken - what.squares()).is_empty(), || {
                    fault(what.word_for(&[Tag::Only]))
                })?;
            }
            if has_parity(what) {
                self.parity(said, what, what, taken.len(), &fault)?;
            } else if let Some(count) = what.count() {
                let is_true = what.allows(taken.len()) != is_denied
                    || what.has_any(&[Tag::Definite, Tag::Vague])
                        && what.is_named()
                        && what.allows(what.squares().len());
                require(is_true, || {
                    fault(count.letters.clone()).with_fact(
                        Some(if played.is_checkers() { "captures" } else { "flips" }.into())
                            .filter(|_| taken == ply.taken),
                    )
                })?;
            } else if !(what.is_named() || what.has(Tag::Pronoun) || is_denied && is_unsure) {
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
