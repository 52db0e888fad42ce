//! The lines along which a move turns discs, and the discs that close them.

use outflank_engine::Color;
use outflank_engine::reversi::{Direction, Ray, SquareSet};

use super::shapes::runs_along;
use super::squares::{WAYS, region_named};
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Tag, Tags};
use crate::moment::{Moment, Ply};
use crate::scene::Kind;

pub(super) const AXES: [Tag; 3] = [Tag::Row, Tag::Column, Tag::Diagonal];

pub(super) fn discs(ray: &Ray) -> SquareSet {
    ray.discs().iter().copied().collect()
}

pub(super) fn points(tags: Tags, way: Direction) -> bool {
    use Direction::*;
    let ways = [
        [Up, UpLeft, UpRight],
        [Down, DownLeft, DownRight],
        [Left, UpLeft, DownLeft],
        [Right, UpRight, DownRight],
    ];
    WAYS.into_iter().zip(ways).all(|(tag, ways)| !tags.has(tag) || ways.contains(&way))
}

/// Whether it is a direction, as "upwards" is, and not a place, as "along the top row" is.
pub(super) fn is_heading(along: &Phrase) -> bool {
    let is_rim = along.has(Tag::Edge)
        || along.has(Tag::Row) && along.has_any(&[Tag::Top, Tag::Bottom])
        || along.has(Tag::Column) && along.has_any(&[Tag::Left, Tag::Right]);
    along.has(Tag::Sequence) && along.has_any(&WAYS) && !is_rim
}

impl Judge<'_> {
    /// The sets of turned discs that "along the row" or "on the left" may mean.
    pub(super) fn portions(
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
            let is_pointing = is_way
                && points(along.tags, ray.direction())
                && along.area.is_none_or(|area| area.contains(ply.to()));
            runs_along(along.tags, ray.direction())
                && (is_pointing || is_inside(ray) && !is_heading(along))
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

    /// "…between f5 and d5", "…against d5".
    pub(super) fn ends(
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
        let ahead: SquareSet =
            rays.clone().flat_map(|ray| ply.to().toward(ray.direction())).collect();
        // "As far as b7" may name the last disc that turns.
        let is_reach = said.phrase.parts(Role::Ends).any(|group| group.has(Tag::Partial));
        let last = rays.clone().filter(|_| is_reach).filter_map(|ray| ray.discs().last().copied());
        let ends = rays
            .map(Ray::anchor)
            .chain(last)
            .chain(ply.path.iter().copied())
            .collect::<SquareSet>();
        // "Towards b4" names any square on the way.
        let is_aimed = said.phrase.parts(Role::Ends).any(|group| group.has(Tag::About));
        let ends = if is_aimed { ends | ahead } else { ends };
        every(said.phrase.parts(Role::Ends).flat_map(|group| &group.spots), |spot| {
            self.settle(&spot.letters);
            require((spot.squares() - ends).is_empty(), || {
                Fault::new(spot.letters.clone(), played, truth::closers(played))
            })
        })
    }

    /// "d5 closes the line". The move may be one that is only being thought of.
    pub(super) fn close(&self, said: Said<'_>) -> Verdict {
        let Some(ends) = said
            .part(Role::Ends)
            .filter(|ends| ends.is_named() && (!said.is_denied() || self.scene.kind == Kind::Hint))
        else {
            return self.act(said);
        };
        self.settle_spots(ends);
        let closes = |played: &Moment| {
            let along = said.part(Role::Along).map(|along| along.tags).unwrap_or_default();
            let ends_of = |ply: &Ply| {
                let rays = ply.rays.iter().filter(|ray| runs_along(along, ray.direction()));
                rays.map(Ray::anchor).chain([ply.to()]).collect::<SquareSet>()
            };
            let closers = played.last().map(ends_of).unwrap_or_default();
            every(&ends.spots, |spot| {
                require(closers.contains(spot.path[0]) != said.is_denied(), || {
                    Fault::new(spot.letters.clone(), played, truth::closers(played))
                })
            })
        };
        let unnamed = Said { who: None, ..said };
        let verdict =
            self.of_moves(unnamed.without(Tag::Not).without(Tag::Can), &|_, played| closes(played));
        let is_told = !self.scene.played.is_empty()
            && !said.has_any(&[Tag::Can, Tag::Would, Tag::Future, Tag::Past, Tag::Vague])
            && self.talk.moves.iter().all(|told| self.scene.played.contains(told))
            && said.part(Role::With).is_none();
        let is_advice =
            self.scene.kind == Kind::Hint || self.scene.is_asking() && said.has(Tag::Bare);
        let is_asked = is_advice && !said.has(Tag::Would);
        if is_told && self.side_in(ends).is_none_or(|side| self.scene.now.mover() == Some(side))
            || is_asked && self.side_in(ends).is_none_or(|side| self.scene.now.turn() == Some(side))
        {
            return verdict;
        }
        let places = [self.moments(said), self.earlier()].concat();
        let moves = places.iter().flat_map(|at| Color::ALL.map(|side| at.moves_of(side))).flatten();
        otherwise(verdict, || some(moves, |played| closes(&played).map(|_| Proof::loose())))
    }
}
