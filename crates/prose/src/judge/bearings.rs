//! Rows, columns, edges and directions that no reading has used. Beside words about a move, they
//! must be where a move in hand is played or turns discs.

use outflank_engine::Color;
use outflank_engine::reversi::{Direction, Square, SquareSet};

use super::lines::{AXES, is_heading, points};
use super::shapes::runs_along;
use super::squares::{WAYS, region_named};
use super::statement::Said;
use super::verdict::{Doubt, Fault, Proof, Verdict, every, require};
use super::{COLOURS, Judge, UNASSERTED, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, Ply, destinations};
use crate::scene::Kind;

/// Whether it is one line or part of the board, and nobody's in particular.
fn is_bearing(group: &Phrase) -> bool {
    let is_placed = group.has_any(&AXES) || group.has_any(&WAYS) || group.area.is_some();
    let is_unsure = group.has_any(&[Tag::Plural, Tag::This, Tag::Each, Tag::Other, Tag::Either]);
    let is_shape = group.has_any(&[Tag::Region, Tag::Balanced, Tag::Unbalanced]);
    is_placed
        && !is_unsure
        && !is_shape
        && !group.is_named()
        && !group.has_any(&COLOURS)
        && !group.has_any(&[Tag::Lead, Tag::Trail])
}

impl Judge<'_> {
    pub(super) fn bearings(&self, said: Said<'_>) -> Verdict {
        let (scene, clause, moves) = (self.scene, self.talk.clause, self.in_hand());
        let is_mover = |(tag, side)| {
            clause.has(tag) && moves.iter().any(|played| played.mover() == Some(side))
        };
        let is_told = !clause.has_any(&UNASSERTED)
            && !clause.has_any(&[Tag::Can, Tag::Before])
            && !said.is_open()
            && (!clause.has_any(&COLOURS) || COLOURS.into_iter().zip(Color::ALL).any(is_mover));
        if !is_told || moves.is_empty() || scene.kind == Kind::Lesson || scene.now.is_checkers() {
            return Ok(Proof::default());
        }
        let groups = said.phrase.family().into_iter();
        every(groups.filter(|group| is_bearing(group) && self.is_of_a_move(said, group)), |group| {
            // A hint may walk a line backwards, from the disc that closes it.
            let is_walked = |ply: &Ply| {
                ply.rays.iter().any(|ray| {
                    (self.scene.is_asking()
                        && self.talk.clause.has(Tag::Look)
                        && !self.talk.named.contains(ply.to())
                        || self.talk.named.contains(ray.anchor()))
                        && points(group.tags, ray.direction().opposite())
                })
            };
            // "Try the left edge", in a reply, is of the move that was wanted.
            let is_advice = scene.kind == Kind::Reply
                && (clause.has_any(&[Tag::Mind, Tag::Bare])
                    || clause.has(Tag::You) && !clause.has(Tag::Past));
            let wanted = scene.answers.iter().filter(|_| is_advice);
            let is_borne_out = moves.iter().chain(wanted).any(|played| self.lies(group, played))
                || is_heading(group) && moves.iter().filter_map(Moment::last).any(is_walked)
                || self.is_shown_there(group);
            require(is_borne_out, || Fault {
                letters: group.word_for(&[WAYS.as_slice(), &AXES].concat()),
                doubt: Doubt::Place(truth::directions(&moves[0])),
                at: moves[0].clone(),
            })
        })
    }

    /// Whether the words around a bearing show that it is a move's.
    fn is_of_a_move(&self, said: Said<'_>, group: &Phrase) -> bool {
        let (scene, clause, named) = (self.scene, self.talk.clause, self.talk.named);
        let is_located = group.area.is_some() || group.has_any(&[Tag::Edge, Tag::Corner]);
        let is_pointed = scene.kind == Kind::Hint || !named.is_empty();
        let is_subject = said.has(Tag::Is)
            && said.part(Role::What).is_some_and(|what| std::ptr::eq(what, group));
        let names_two_edges =
            clause.has(Tag::Edge) && WAYS.chunks(2).all(|pair| clause.has_any(pair));
        let is_advice = scene.kind == Kind::Hint
            && named.is_empty()
            && !clause.has(Tag::Disc)
            && !names_two_edges;
        clause.has_any(&[Tag::Flip, Tag::Flipped])
            || scene.kind == Kind::Heading
                && !said.has_verb()
                && (is_located || group.has(Tag::Sequence))
            || group.has(Tag::Single)
            || clause.has_any(&[Tag::Line, Tag::Closing])
                && (is_pointed || !clause.has(Tag::Plural))
            || clause.has_any(&[Tag::Take, Tag::Play, Tag::Move])
                && (is_pointed
                    || is_located && !scene.played.is_empty() && !clause.has(Tag::Plural))
            || !(named & destinations(&scene.played)).is_empty() && !said.has(Tag::Look)
            || is_advice && (said.has(Tag::Look) || is_located && !is_subject)
    }

    fn lies(&self, group: &Phrase, played: &Moment) -> bool {
        let place = region_named(group);
        // "The top left corner" is also the part of the board around it.
        let place = if place.len() == 1 {
            place | place.neighbours() | place.neighbours().neighbours()
        } else {
            place
        };
        let is_a_ray = group.has(Tag::Sequence)
            && (self.talk.clause.has_any(&[Tag::Flip, Tag::Line]) || !self.scene.is_asking());
        let is_of_flips = self.talk.clause.has_any(&[Tag::Flip, Tag::Flipped])
            && !self.talk.clause.has_any(&[
                Tag::Play,
                Tag::Move,
                Tag::Take,
                Tag::Corner,
                Tag::Square,
            ])
            && self.talk.named.is_empty();
        let is_played_there = place != SquareSet::ALL
            && !is_of_flips
            && !is_heading(group)
            && !is_a_ray
            && played.last().is_some_and(|ply| place.contains(ply.to()));
        // "A move in the c-column" is not one that only turns discs there.
        let is_of_square = self.talk.clause.has_any(&[Tag::Play, Tag::Move, Tag::Square])
            && !self.talk.clause.has_any(&[
                Tag::Flip,
                Tag::Flipped,
                Tag::Take,
                Tag::Line,
                Tag::Disc,
            ])
            && !group.has(Tag::Sequence)
            && place != SquareSet::ALL;
        is_played_there || !is_of_square && self.portions(group, played, false).is_ok()
    }

    /// Whether the marks, or the squares that the words name, lie there.
    fn is_shown_there(&self, group: &Phrase) -> bool {
        let place = region_named(group);
        let lie_there = |squares: SquareSet| {
            if place == SquareSet::ALL {
                let is_aligned = |from: Square| {
                    let mut ways =
                        Direction::ALL.into_iter().filter(|&way| runs_along(group.tags, way));
                    ways.any(|way| from.toward(way).any(|to| squares.contains(to)))
                };
                squares.iter().any(is_aligned)
            } else {
                !(squares & place).is_empty() && !is_heading(group)
            }
        };
        // That a move is played on a line does not show that it turns discs along it.
        let moved = if group.has(Tag::Sequence) {
            destinations(&self.scene.played)
        } else {
            SquareSet::EMPTY
        };
        let recalled = if group.has(Tag::Single) { self.talk.squares } else { SquareSet::EMPTY };
        [self.scene.marks, self.talk.named - moved, recalled].into_iter().any(lie_there)
    }
}
