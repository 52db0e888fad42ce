//! Runs of discs, edges and regions.

use outflank_engine::Color;
use outflank_engine::reversi::{Direction, SquareSet};
use outflank_features::Edge;
use outflank_words::{all, say};

use super::squares::region_named;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Role, Tag, Tags};
use crate::moment::Moment;

/// Whether a line in this direction is one that "row", "column" and "diagonal" allow.
pub(super) fn runs_along(tags: Tags, way: Direction) -> bool {
    let axis = match way {
        Direction::Left | Direction::Right => Tag::Row,
        Direction::Up | Direction::Down => Tag::Column,
        _ => Tag::Diagonal,
    };
    tags.has(axis) || !tags.has_any(&[Tag::Row, Tag::Column, Tag::Diagonal])
}

/// Every straight, unbroken line of these discs that could not be made longer.
pub(super) fn runs(discs: SquareSet, tags: Tags) -> Vec<SquareSet> {
    let ways = [Direction::Right, Direction::Down, Direction::DownRight, Direction::DownLeft];
    let mut runs = Vec::new();
    for way in ways.into_iter().filter(|&way| runs_along(tags, way)) {
        for first in discs
            .iter()
            .filter(|at| !at.step(way.opposite()).is_some_and(|before| discs.contains(before)))
        {
            runs.push(
                [first]
                    .into_iter()
                    .chain(first.toward(way).take_while(|&at| discs.contains(at)))
                    .collect(),
            );
        }
    }
    runs
}

impl Judge<'_> {
    /// `state` is what is said of the group, if it is a subject.
    pub(super) fn shape(
        &self,
        said: Said<'_>,
        group: &Phrase,
        state: Option<&Phrase>,
        at: &Moment,
    ) -> Verdict {
        let tags = group.tags | state.map(|state| state.tags).unwrap_or_default();
        let side = self.side(said).or(self.side_in(group));
        let verdict = match () {
            () if at.is_checkers() => return Ok(Proof::loose()),
            () if tags.has(Tag::Region) => {
                // "That opens the pair" names the region as it was before the move.
                let is_entered = group.has(Tag::Definite)
                    || said.part(Role::What).is_some_and(|what| what.has(Tag::Pronoun));
                let before = at.before().filter(|_| is_entered && !self.scene.played.is_empty());
                some([at].into_iter().chain(&before), |at| self.regions(group, state, at))
            }
            () if tags.has_any(&[Tag::Balanced, Tag::Unbalanced]) => {
                self.balance(group, tags, side, at)
            }
            () if group.has(Tag::Single) && group.count().is_some() => self.run(group, side, at),
            () if group.has(Tag::All) && group.count().is_none() => {
                let Some(side) = side else { return Ok(Proof::loose()) };
                return self.whole_line(group, at.of(side), said.is_denied(), at);
            }
            () => self.edge(group, side, at),
        };
        match verdict {
            verdict if !said.is_denied() && !group.has(Tag::None) => verdict,
            _ => Ok(Proof::loose()),
        }
    }

    /// "c4 and c3 share a column."
    pub(super) fn are_aligned(
        &self,
        named: &Phrase,
        line: &Phrase,
        is_denied: bool,
        at: &Moment,
    ) -> Verdict {
        if named.spots.len() < 2 {
            return Ok(Proof::loose());
        }
        self.settle_spots(named);
        let squares = named.squares();
        let is_so =
            runs(SquareSet::ALL, line.tags).into_iter().any(|run| (squares - run).is_empty());
        require(is_so != is_denied, || {
            Fault::new(line.word_for(&[Tag::Single]), at, truth::place(at, named.spots[0].path[0]))
        })
    }

    fn regions(&self, group: &Phrase, state: Option<&Phrase>, at: &Moment) -> Verdict {
        let tags = group.tags | state.map(|state| state.tags).unwrap_or_default();
        let place = region_named(group)
            | if group.has(Tag::Corner) { SquareSet::ALL } else { SquareSet::EMPTY };
        let every_region: Vec<_> = at.empty().regions().collect();
        let fault = |letters| {
            Fault::new(
                letters,
                at,
                say!(
                    "words-regions",
                    count = every_region.len(),
                    sizes = all(every_region.iter().map(|region| region.len()))
                ),
            )
        };
        let is_odd = |region: &SquareSet| region.len() % 2 == 1;
        let mut regions = every_region.clone();
        regions.retain(|region| {
            !(*region & place).is_empty()
                && (!tags.has_any(&[Tag::Odd, Tag::Even]) || is_odd(region) == tags.has(Tag::Odd))
        });
        let state = state.filter(|state| !std::ptr::eq(*state, group));
        let sizes: Vec<_> =
            [group].into_iter().chain(state).flat_map(|part| part.parts(Role::Size)).collect();
        for size in &sizes {
            self.settle_numbers(size);
            every(&size.numbers, |said| {
                require(regions.iter().any(|region| region.len() == said.value), || {
                    fault(said.letters.clone())
                })
            })?;
        }
        let mut lengths =
            sizes.iter().flat_map(|size| &size.numbers).map(|said| said.value).peekable();
        if lengths.peek().is_some() {
            regions.retain(|region| lengths.clone().any(|length| length == region.len()));
        }
        self.settle_numbers(group);
        let word = group
            .count()
            .map_or_else(|| group.word_for(&[Tag::Odd, Tag::Even]), |count| count.letters.clone());
        let is_whole = !group.has(Tag::All)
            || group.count().is_some()
            || regions.len() == every_region.len()
            || group.has(Tag::Other);
        let is_one_of =
            group.count().is_some_and(|count| count.value == 1) && !group.has(Tag::Only);
        require(
            !regions.is_empty() && is_whole && (is_one_of || group.allows(regions.len() as u32)),
            || fault(word),
        )?;
        Ok(Proof::of_squares(regions.into_iter().flatten().collect()))
    }

    fn balance(&self, group: &Phrase, tags: Tags, side: Option<Color>, at: &Moment) -> Verdict {
        let Some(position) = at.position() else { return Ok(Proof::loose()) };
        let place = region_named(group);
        let sides = || Color::ALL.into_iter().filter(|&one| side.is_none_or(|side| side == one));
        let is_so = |edge: &Edge| {
            sides().any(|side| {
                if tags.has(Tag::Unbalanced) {
                    edge.is_unbalanced(&position, side)
                } else {
                    edge.is_balanced(&position, side)
                }
            })
        };
        let found =
            Edge::ALL.into_iter().filter(|edge| (edge.squares() & place).len() > 3).find(is_so);
        let word = group.word_for(&[Tag::Balanced, Tag::Unbalanced, Tag::Edge]);
        require(found.is_some(), || {
            Fault::new(word, at, say!("words-no-such-edge", balanced = tags.has(Tag::Balanced)))
        })?;
        if group.allows(if tags.has(Tag::Unbalanced) { 5 } else { 6 }) {
            self.settle_numbers(group);
        }
        Ok(Proof::default())
    }

    /// "Four in a row". It is the run that the move made, or else one on an edge, if those are named.
    fn run(&self, group: &Phrase, side: Option<Color>, at: &Moment) -> Verdict {
        let sides = Color::ALL.into_iter().filter(|&one| side.is_none_or(|side| side == one));
        let place = region_named(group);
        let mut found: Vec<_> =
            sides.flat_map(|side| runs(at.of(side) & place, group.tags)).collect();
        let touched = self
            .scene
            .played
            .last()
            .and_then(Moment::last)
            .filter(|ply| side.is_none_or(|side| side == ply.side))
            .map(|ply| ply.to());
        let is_on_edge = |run: &SquareSet| (*run - SquareSet::EDGES).is_empty();
        if let Some(to) = touched.filter(|&to| place.contains(to) && at.owner(to).is_some()) {
            found.retain(|run| run.contains(to));
            if SquareSet::EDGES.contains(to)
                && found.iter().any(|run| is_on_edge(run) && run.len() > 2)
                && group.has_any(&[Tag::Edge, Tag::Here, Tag::This])
            {
                found.retain(is_on_edge);
            }
        }
        self.settle_numbers(group);
        let longest = found.iter().copied().max_by_key(|run| run.len()).unwrap_or_default();
        let fitting = found
            .into_iter()
            .find(|run| group.allows(run.len()) && (group.squares() - *run).is_empty());
        let word = group.count().map_or_else(|| group.word_for(&[]), |count| count.letters.clone());
        require(fitting.is_some(), || {
            Fault::new(
                word,
                at,
                say!("words-run", count = longest.len(), squares = truth::names(at, longest)),
            )
        })?;
        Ok(Proof::of_squares(fitting.unwrap_or_default()))
    }
}
