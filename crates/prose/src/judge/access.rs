//! Where a side may play, and what it gets by force.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_features::Chase;

use super::comparisons::is_compared;
use super::kinds::{OF_MOVES, is_about_moves};
use super::parity::has_parity;
use super::squares::{PLACES, WAYS};
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, destinations};

/// A claim of `takes` looks further.
const CHASE_MOVES: u32 = 3;
const CHASE_NODES: u32 = 500_000;

impl Judge<'_> {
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
            if self.is_a_limit(said) {
                self.none_flips_more(said, side, at)?;
            }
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
                    || what.has(Tag::Edge) && what.has(Tag::Definite) && !what.has_any(&WAYS)
                    || what.has_any(&WAYS) && !what.has_any(&[Tag::Edge, Tag::Corner]));
        if !is_plain || is_unclear {
            return Ok(Proof::loose());
        }
        self.none_plays_elsewhere(said, what, side, at)?;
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
    pub(super) fn forces(
        &self,
        said: Said<'_>,
        what: &Phrase,
        side: Option<Color>,
        at: &Moment,
    ) -> Verdict {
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

    pub(super) fn has_moves(
        &self,
        said: Said<'_>,
        what: &Phrase,
        side: Color,
        at: &Moment,
    ) -> Verdict {
        let fitting = |side: Color, at: &Moment| {
            self.keep(at.moves_of(side), |played| self.move_fits(what, played))
        };
        if is_compared(what) && !what.has(Tag::Flipped) {
            let measure = |side: Option<Color>, at: &Moment| {
                side.and_then(|side| fitting(side, at).ok()).map_or(0, |moves| moves.len() as u32)
            };
            return self.has_more(said, what, Some(side), at, &measure);
        }
        let moves = fitting(side, at)?;
        let is_plain = moves.len() == at.moves_of(side).len();
        let fault = |letters| match is_plain {
            true => Fault::new(letters, at, truth::moves(at, side))
                .with_fact((!at.is_checkers()).then(|| format!("mobility.{}", side.key()))),
            false if what.has_any(&OF_MOVES) => {
                Fault::new(letters, at, truth::fitting_moves(&moves))
            }
            false => Fault::new(letters, at, truth::moves(at, side)),
        };
        if has_parity(what) {
            return self.parity(said, what, what, moves.len() as u32, &fault);
        }
        self.settle_spots(what);
        let is_denied = said.is_denied() != what.has(Tag::None);
        let is_named =
            |spot, played: &Moment| played.last().is_some_and(|ply| ply.is_named_by(spot));
        every(&what.spots, |spot| {
            require(moves.iter().any(|played| is_named(spot, played)) != is_denied, || {
                fault(spot.letters.clone())
            })
        })?;
        self.was(said, at, &|earlier| {
            fitting(side, earlier).map_or(0, |moves| moves.len() as u32)
        })?;
        if let Some(whole) = what.part(Role::Whole).filter(|whole| {
            whole.allows(if is_about_moves(whole) {
                at.moves_of(side).len() as u32
            } else {
                self.select(whole, at).len()
            })
        }) {
            self.settle_numbers(whole);
        }
        let is_hedged = what.has_any(&[Tag::Vague, Tag::Safe, Tag::Good]);
        if what.is_named() {
            let is_whole = !what.has(Tag::Only)
                || is_denied
                || (destinations(&moves) - what.squares()).is_empty();
            require(is_whole || is_hedged, || fault(what.word_for(&[Tag::Only])))?;
        } else if what.count().is_none() {
            if is_denied && is_hedged {
                return Ok(Proof::loose());
            }
            require(moves.is_empty() == is_denied, || {
                fault(what.word_for(&[Tag::None, Tag::Corner, Tag::Move]))
            })?;
        }
        if what.count().is_some() && said.is_denied() {
            self.settle_numbers(what);
            return require(!what.allows(moves.len() as u32), || fault(what.word_for(&[])));
        }
        let proof = self.count_moves(what, &moves, at).map_err(|wrong| fault(wrong.letters))?;
        let moves = moves.into_iter().filter(|played| {
            !what.is_named() || what.spots.iter().any(|spot| is_named(spot, played))
        });
        Ok(Proof {
            moves: if said.has(Tag::Cause) && !what.is_named() {
                Vec::new()
            } else {
                moves.filter(|_| !is_denied).collect()
            },
            ..proof
        })
    }
}
