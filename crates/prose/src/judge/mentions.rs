//! Words with no verb, or with one that the vocabulary lacks.

use outflank_engine::reversi::SquareSet;

use super::figures::unit;
use super::kinds::OF_MOVES;
use super::squares::region_named;
use super::statement::Said;
use super::verdict::{Doubt, Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag, Unit};
use crate::moment::{Moment, Ply, destinations};
use crate::scene::Kind;

impl Judge<'_> {
    /// Words with no verb: "A quiet move.", "Two lines, five discs."
    pub(super) fn mention(&self, said: Said<'_>, group: &Phrase) -> Verdict {
        let scene = self.scene;
        if group.has(Tag::Region) && (group.count().is_some() || group.part(Role::Size).is_some())
            || group.has_any(&[Tag::Unbalanced, Tag::Balanced]) && group.has(Tag::Definite)
        {
            let moments = [self.moments(said), self.earlier()].concat();
            return some(moments, |at| self.shape(said, group, None, &at));
        }
        if group.has(Tag::Single)
            && group.count().is_some()
            && !group.has(Tag::Flipped)
            && unit(group) != Some(Unit::Moves)
        {
            let in_a_row = some(self.moments(said), |at| self.shape(said, group, None, &at));
            let is_ray = self
                .in_hand()
                .iter()
                .filter_map(Moment::last)
                .flat_map(|ply| &ply.rays)
                .any(|ray| group.allows(ray.discs().len() as u32));
            return if is_ray && self.side_in(group).is_none() {
                otherwise(in_a_row, || Ok(Proof::loose()))
            } else {
                in_a_row
            };
        }
        // Standing by itself, a description is of the move that the words follow.
        let is_label = group.has(Tag::Alone)
            && (!group.has(Tag::Wrong) || group.has(Tag::Move))
            && !group.is_named()
            && group.count().is_none()
            && !group.has_any(&[Tag::Plural, Tag::None, Tag::Other]);
        let is_telling = group.has_any(&OF_MOVES)
            || group.has_any(&[Tag::Corner, Tag::Xsquare, Tag::Csquare])
            || group.has(Tag::Only) && group.has(Tag::Move);
        if is_label
            && is_telling
            && (!scene.played.is_empty()
                || scene.kind == Kind::Heading
                || (scene.kind == Kind::Hint || scene.is_asking() && group.has(Tag::Only))
                    && !group.has(Tag::Vague))
        {
            let moves = self.in_hand();
            let verdict = some(
                moves.iter().take(
                    if group.has_any(&[Tag::Best, Tag::Good, Tag::Mistake, Tag::Worst]) {
                        4
                    } else {
                        64
                    },
                ),
                |played| self.described_as(said, group, SquareSet::EMPTY, played),
            );
            let is_of_position = group.has_any(&[Tag::Win, Tag::Lose, Tag::Draw])
                || !group.has_any(&OF_MOVES)
                || scene.kind == Kind::Heading;
            return if is_of_position && !group.has(Tag::Move) {
                otherwise(verdict, || self.could_be(group))
            } else {
                verdict
            };
        }
        if group.is_named()
            && (self.talk.are_moves_fresh || group.spots.len() > 1)
            && !group.has_any(&[Tag::Either, Tag::Sequence])
            && group.spots.len() > 1
        {
            return self.spelt_out(group);
        }
        Ok(if group.is_named() || group.count().is_some() {
            Proof::default()
        } else {
            Proof::loose()
        })
    }

    /// Names that follow a count are of the things counted: "Two moves win, d1 and c2."
    pub(super) fn spelt_out(&self, group: &Phrase) -> Verdict {
        let (talk, named) = (&self.talk, group.squares());
        let moves = destinations(&talk.moves);
        let is_listed =
            |squares: SquareSet| squares.len() == named.len() && (squares & talk.known).is_empty();
        if is_listed(moves) && (named.len() > 1 || self.is_unplayed(&talk.moves[0])) {
            self.settle_spots(group);
            let at = talk.moves[0].before().unwrap_or_else(|| talk.focus.clone());
            return every(group.named(), |(spot, squares)| {
                require((squares - moves).is_empty(), || {
                    Fault::new(spot.letters.clone(), &at, truth::fitting_moves(&talk.moves))
                })
            });
        }
        if is_listed(talk.squares) && !(named & talk.squares).is_empty() {
            self.settle_spots(group);
            let fault = |letters| {
                Fault::new(
                    letters,
                    &talk.focus,
                    truth::squares(group, None, talk.squares, &talk.focus),
                )
            };
            return every(group.named(), |(spot, squares)| {
                require((squares - talk.squares).is_empty(), || fault(spot.letters.clone()))
            });
        }
        Ok(Proof::default())
    }

    /// A hint that points at a part of the board must point at the answer.
    fn points_the_way(&self, said: Said<'_>) -> Verdict {
        let ways = [Tag::Top, Tag::Bottom, Tag::Left, Tag::Right];
        let is_pointer = |group: &&Phrase| {
            !group.is_named()
                && (group.area.is_some() || group.has_any(&ways))
                && !group.has_any(&COLOURS)
                && !group.has(Tag::Disc)
        };
        if let Some(landmark) =
            said.part(Role::What).filter(|what| what.is_named() && what.has(Tag::About))
        {
            self.settle_spots(landmark);
            let around = landmark.squares() | landmark.squares().neighbours();
            let is_near =
                !((around | around.neighbours()) & destinations(&self.scene.answers)).is_empty();
            return require(is_near, || {
                Fault::new(
                    landmark.spots[0].letters.clone(),
                    &self.scene.now,
                    truth::answers(&self.scene.answers),
                )
            });
        }
        if let Some(beside) = said.part(Role::What).filter(|what| {
            what.has(Tag::Square) && what.part(Role::Near).is_some_and(Phrase::is_named)
        }) {
            let is_so = !(self.place(beside, &self.scene.now) & destinations(&self.scene.answers))
                .is_empty();
            return require(is_so, || {
                Fault::new(
                    beside.word_for(&[]),
                    &self.scene.now,
                    truth::answers(&self.scene.answers),
                )
            });
        }
        let Some(pointer) = said.part(Role::What).filter(is_pointer) else {
            return Ok(Proof::loose());
        };
        let mut around = pointer.clone();
        around.tags = around.tags - Tag::Corner.into();
        let place = region_named(&around);
        // "A square on the top row" is where the move is played.
        let is_exact = around.has_any(&[Tag::Square, Tag::Move]);
        let place = if place.len() == 8 && around.area.is_none() && !is_exact {
            place | place.neighbours()
        } else {
            place
        };
        let reaches = |ply: &Ply| {
            // A quarter of the board is where the move is played, and a line where it turns discs too.
            let touched = if is_exact
                || place.len() == 16 && around.area.is_none() && !around.has(Tag::Edge)
            {
                SquareSet::EMPTY
            } else {
                ply.taken
            };
            !((touched | ply.to().into()) & place).is_empty()
        };
        let is_so = self.scene.answers.iter().filter_map(Moment::last).any(reaches);
        require(is_so, || {
            Fault::new(
                pointer.word_for(&ways),
                &self.scene.now,
                truth::answers(&self.scene.answers),
            )
        })
        .map(|_| Proof::loose())
    }

    /// Whether some move at hand, played or not, answers to a description.
    fn could_be(&self, group: &Phrase) -> Verdict {
        let is_place =
            !group.has_any(&OF_MOVES) && !group.has(Tag::Only) && group.part(Role::Nth).is_none();
        let near = destinations(&self.in_hand()).neighbours()
            | self.scene.marks
            | self.scene.now.turn().map(|side| self.scene.now.targets(side)).unwrap_or_default();
        require(
            is_place
                && (group.has(Tag::Corner) && !(near & region_named(group)).is_empty()
                    || self.scene.kind == Kind::Heading && group.has(Tag::Vague)),
            || Fault::new(0..0, &self.scene.now, truth::turn(&self.scene.now)),
        )
    }

    /// A side does something for which the vocabulary has no word.
    pub(super) fn act(&self, said: Said<'_>) -> Verdict {
        let scene = self.scene;
        if scene.is_asking()
            && said.has(Tag::Look)
            && said.has(Tag::Bare)
            && !said.is_denied()
            && (said.phrase.letters.start == 0
                || said.phrase.family().iter().any(|part| part.is_named()))
        {
            return self.points_the_way(said);
        }
        let (Some(side), Some(who)) = (self.side(said), said.who) else {
            return Ok(Proof::loose());
        };
        let is_plain = !said.has_any(&[
            Tag::Mind,
            Tag::Can,
            Tag::Would,
            Tag::Future,
            Tag::Not,
            Tag::Must,
            Tag::Then,
            Tag::If,
            Tag::Look,
            Tag::Close,
        ]);
        let moves = self.in_hand();
        for spot in said.phrase.parts(Role::What).flat_map(|what| &what.spots).filter(|_| is_plain)
        {
            let played =
                moves.iter().find(|played| played.last().is_some_and(|ply| ply.is_named_by(spot)));
            match played {
                Some(played) if played.mover() == Some(side) => {
                    return Ok(Proof { is_loose: true, ..Proof::of_move(played) });
                }
                Some(played)
                    if (scene.played.contains(played) || scene.kind == Kind::Heading)
                        && !self.talk.has_narrated =>
                {
                    return Err(Fault::new(who.word_for(&COLOURS), played, truth::mover(played)));
                }
                _ => {}
            }
        }
        // The first thing that a caption or a title tells of a side is taken to be its move.
        let opens = self.talk.side.is_none()
            && !self.talk.has_narrated
            && self.talk.moves.is_empty()
            && said.phrase.letters.start == 0;
        let shown = self.shown();
        let is_idle = !shown.is_empty() && !shown.iter().any(|played| played.mover() == Some(side));
        let fault =
            || Fault { letters: who.word_for(&COLOURS), doubt: Doubt::Side, at: scene.now.clone() };
        require(
            !(is_plain && opens && is_idle && !said.has(Tag::Past) && who.has_any(&COLOURS)),
            fault,
        )
        .map(|_| Proof::loose())
    }
}
