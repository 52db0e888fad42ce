//! The squares that a description picks out.

use outflank_engine::reversi::{Square, SquareSet};

use super::Judge;
use super::kinds::is_about_moves;
use crate::language::{Phrase, Role, Tag, between};
use crate::moment::{Moment, destinations};

pub(super) const PLACES: [Tag; 10] = [
    Tag::Corner,
    Tag::Xsquare,
    Tag::Csquare,
    Tag::Edge,
    Tag::Centre,
    Tag::Top,
    Tag::Bottom,
    Tag::Left,
    Tag::Right,
    Tag::Long,
];
pub(super) const STATES: [Tag; 8] = [
    Tag::Empty,
    Tag::Filled,
    Tag::Stable,
    Tag::Unstable,
    Tag::Frontier,
    Tag::Interior,
    Tag::King,
    Tag::Man,
];
pub(super) const WAYS: [Tag; 4] = [Tag::Top, Tag::Bottom, Tag::Left, Tag::Right];
/// Each way with its half of the board and its edge.
const SIDES: [(Tag, u64, u64); 4] = [
    (Tag::Top, 0xffff_ffff, 0xff),
    (Tag::Bottom, 0xffff_ffff << 32, 0xff << 56),
    (Tag::Left, 0x0f0f_0f0f_0f0f_0f0f, 0x0101_0101_0101_0101),
    (Tag::Right, 0xf0f0_f0f0_f0f0_f0f0, 0x8080_8080_8080_8080),
];
const CENTRE: SquareSet = SquareSet::from_bits(0x0000_3c3c_3c3c_0000);
const LONG_DIAGONALS: SquareSet = SquareSet::from_bits(0x8142_2418_1824_4281);

/// The part of the board that a description names, whatever stands there.
pub(super) fn region_named(group: &Phrase) -> SquareSet {
    let kinds = [
        (Tag::Corner, SquareSet::CORNERS),
        (Tag::Xsquare, SquareSet::X_SQUARES),
        (Tag::Csquare, SquareSet::C_SQUARES),
    ];
    let kinds = kinds.into_iter().filter(|&(tag, _)| group.has(tag)).map(|(_, squares)| squares);
    let kind = kinds.reduce(|one, other| one | other);
    let mut squares = kind.unwrap_or(SquareSet::ALL) & group.area.unwrap_or(SquareSet::ALL);
    for (tag, part) in
        [(Tag::Edge, SquareSet::EDGES), (Tag::Centre, CENTRE), (Tag::Long, LONG_DIAGONALS)]
    {
        // "The middle of the edge" is on the edge.
        if group.has(tag) && !(tag == Tag::Centre && group.has(Tag::Edge)) {
            squares = squares & part;
        }
    }
    let ways = || SIDES.into_iter().filter(|&(tag, ..)| group.has(tag));
    let is_rim = group.has_any(&[Tag::Edge, Tag::Row, Tag::Column]) && group.area.is_none();
    if is_rim && kind.is_none() && ways().count() > 0 {
        return squares & SquareSet::from_bits(ways().fold(0, |all, (.., edge)| all | edge));
    }
    for pair in SIDES.chunks(2) {
        let halves = pair.iter().filter(|&&(tag, ..)| group.has(tag)).map(|&(_, half, _)| half);
        squares = squares & SquareSet::from_bits(halves.reduce(|a, b| a | b).unwrap_or(u64::MAX));
    }
    squares
}

impl Judge<'_> {
    /// The same, with "next to" and "between".
    pub(super) fn place(&self, group: &Phrase, at: &Moment) -> SquareSet {
        let mut squares = region_named(group);
        for near in
            group.parts(Role::Near).filter(|near| !near.has_any(&[Tag::Pronoun, Tag::Vague]))
        {
            self.settle_spots(near);
            let around = if near.is_named() { near.squares() } else { self.select(near, at) };
            let beyond = |at: Square| {
                let pairs = around
                    .iter()
                    .map(move |from| (at.row().cmp(&from.row()), at.column().cmp(&from.column())));
                pairs.into_iter().any(|(down, across)| {
                    [
                        (Tag::Over, down.is_lt()),
                        (Tag::Under, down.is_gt()),
                        (Tag::Before, across.is_lt()),
                        (Tag::After, across.is_gt()),
                    ]
                    .into_iter()
                    .all(|(tag, is_so)| is_so || !near.has(tag))
                })
            };
            squares = squares
                & match () {
                    () if near.has_any(&[Tag::Over, Tag::Under, Tag::Before, Tag::After]) => {
                        let reach = if near.has(Tag::Single) {
                            around.neighbours()
                        } else {
                            SquareSet::ALL
                        };
                        reach.iter().filter(|&at| beyond(at)).collect()
                    }
                    () if near.is_named()
                        && !near.has(Tag::Either)
                        && near.spots.len() == 2
                        && group.count().is_none()
                        && !group.has(Tag::Plural)
                        && at.is_checkers() =>
                    {
                        around.neighbours()
                    }
                    () => around.iter().flat_map(|one| SquareSet::from(one).neighbours()).collect(),
                };
        }
        for ends in group.parts(Role::Between).filter(|ends| ends.spots.len() == 2) {
            self.settle_spots(ends);
            let inside = between(ends.spots[0].path[0], ends.spots[1].path[0]);
            squares = squares & inside.unwrap_or_default();
        }
        squares
    }

    pub(super) fn select(&self, group: &Phrase, at: &Moment) -> SquareSet {
        let owner = self.side_in(group).filter(|_| !group.has(Tag::Empty));
        match owner {
            Some(side) if is_about_moves(group) => self.select_any(group, at) & at.targets(side),
            Some(side) => self.select_any(group, at) & at.of(side),
            None => self.select_any(group, at),
        }
    }

    /// Whoever owns them.
    pub(super) fn select_any(&self, group: &Phrase, at: &Moment) -> SquareSet {
        let (filled, empty) = (at.filled(), at.empty());
        let mut squares = self.place(group, at) & (filled | empty);
        let taken = at.last().map(|ply| ply.taken).unwrap_or_default();
        let placed = destinations(std::slice::from_ref(at));
        let legal = || at.turn().map(|side| at.targets(side)).unwrap_or_default();
        let parts: [(Tag, &dyn Fn() -> SquareSet); 12] = [
            (Tag::Disc, &|| if group.has(Tag::Empty) { empty } else { filled | taken }),
            (Tag::Empty, &|| empty),
            (Tag::Filled, &|| filled),
            (Tag::King, &|| at.kings()),
            (Tag::Man, &|| (filled | taken) - at.kings()),
            (Tag::Frontier, &|| filled & empty.neighbours()),
            (Tag::Interior, &|| filled - empty.neighbours()),
            (Tag::Flipped, &|| taken),
            (Tag::New, &|| match () {
                () if !group.has(Tag::Disc) => SquareSet::ALL,
                () if group.has_any(&[Tag::Plural, Tag::Flipped, Tag::Frontier, Tag::Stable])
                    || !group.has(Tag::Definite) =>
                {
                    placed | taken
                }
                () => placed,
            }),
            (Tag::Marked, &|| {
                if self.scene.marks.is_empty() { SquareSet::ALL } else { self.scene.marks }
            }),
            (Tag::Legal, &|| if self.side_in(group).is_some() { empty } else { legal() }),
            (Tag::Illegal, &|| !legal()),
        ];
        for (tag, part) in parts {
            if group.has(tag) {
                squares = squares & part();
            }
        }
        if let Some(whole) = group.part(Role::Whole) {
            self.settle_spots(whole);
            squares = squares
                & match () {
                    () if whole.is_named() => whole.squares(),
                    () if whole.has(Tag::Pronoun) && self.talk.squares.len() > 1 => {
                        self.talk.squares
                    }
                    () => self.select(whole, at),
                };
        }
        for except in group.parts(Role::Except) {
            self.settle_spots(except);
            squares = squares - except.squares();
        }
        if group.has_any(&[Tag::Stable, Tag::Unstable]) {
            let asked = if group.is_named() { group.squares() } else { squares };
            let (stable, unstable) = self.fates(at, asked & squares & filled);
            squares = if group.has(Tag::Stable) { stable } else { unstable };
        }
        squares
    }
}
