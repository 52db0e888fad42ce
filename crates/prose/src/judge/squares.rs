//! The squares that a description picks out, and statements that they are so.

use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Fate, Square, SquareSet, fate, stable_discs};
use outflank_words::say;

use super::choices::{OF_MOVES, is_about_moves};
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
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
const STATES: [Tag; 8] = [
    Tag::Empty,
    Tag::Filled,
    Tag::Stable,
    Tag::Unstable,
    Tag::Frontier,
    Tag::Interior,
    Tag::King,
    Tag::Man,
];
/// Each way with its half of the board and its edge.
const SIDES: [(Tag, u64, u64); 4] = [
    (Tag::Top, 0xffff_ffff, 0xff),
    (Tag::Bottom, 0xffff_ffff << 32, 0xff << 56),
    (Tag::Left, 0x0f0f_0f0f_0f0f_0f0f, 0x0101_0101_0101_0101),
    (Tag::Right, 0xf0f0_f0f0_f0f0_f0f0, 0x8080_8080_8080_8080),
];
const CENTRE: SquareSet = SquareSet::from_bits(0x0000_3c3c_3c3c_0000);
const LONG_DIAGONALS: SquareSet = SquareSet::from_bits(0x8142_2418_1824_4281);
/// Enough for nearly every disc. A claim of `stable` searches further.
const FATE: Budget = Budget::nodes(300_000);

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
                        SquareSet::ALL.iter().filter(|&at| beyond(at)).collect()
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
            (Tag::New, &|| if group.has(Tag::Disc) { placed | taken } else { SquareSet::ALL }),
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

    /// Those of some discs that are proved stable, and those that are proved not to be.
    pub(super) fn fates(&self, at: &Moment, discs: SquareSet) -> (SquareSet, SquareSet) {
        let Some(position) = at.position() else { return (discs, discs) };
        let backing = Some(&self.scene.backing).filter(|_| *at == self.scene.now);
        let mut stable =
            discs & (stable_discs(&position) | backing.map(|it| it.stable).unwrap_or_default());
        let mut unstable = discs & backing.map(|it| it.unstable).unwrap_or_default();
        for square in discs - stable - unstable {
            match fate(&position, square, FATE) {
                Fate::Stable(_) => stable |= square.into(),
                Fate::Flips(_) => unstable |= square.into(),
                Fate::Unknown => {}
            }
        }
        (stable, unstable)
    }

    /// "White's e5" and "the corner a1" are claims of their own, whatever is then said of them.
    pub(super) fn descriptions(&self, said: Said<'_>) -> Verdict {
        let complement = said.part(Role::As);
        let is_described = |group: &&Phrase| {
            group.is_named()
                && !complement.is_some_and(|it| std::ptr::eq(it, *group))
                && !group.has(Tag::Sequence)
        };
        every(said.phrase.family().into_iter().filter(is_described), |group| {
            let is_said_of =
                group.has_any(&PLACES) || group.has_any(&STATES) || group.area.is_some();
            let is_related = group.part(Role::Near).or(group.part(Role::Between)).is_some();
            let owner = self.side_in(group).filter(|_| !group.has(Tag::Same));
            if group.has(Tag::Restricted)
                || group.has_any(&OF_MOVES)
                || group.has(Tag::Only) && group.has(Tag::Move)
            {
                let said = Said { who: None, by: None, ..said.without(Tag::Not) };
                return if group.has(Tag::Restricted) {
                    Ok(Proof::default())
                } else {
                    self.named_moves_fit(said, group, group).map(|_| Proof::default())
                };
            }
            if !(is_said_of || is_related || owner.is_some() || group.has(Tag::Disc)) {
                return Ok(Proof::default());
            }
            let moments = [
                self.moments(said),
                self.earlier(),
                self.scene.answers.clone(),
                self.scene.next.iter().take(1).cloned().collect(),
            ]
            .concat();
            let proof = every(group.named(), |(spot, squares)| {
                some(&moments, |at| {
                    let mut fitting = self.select_any(group, at);
                    if let Some(side) = owner.filter(|_| !group.has(Tag::Empty)) {
                        let played = at
                            .history()
                            .filter(|it| it.mover() == Some(side) && !group.has(Tag::Disc));
                        let moves =
                            if group.has(Tag::Disc) { SquareSet::EMPTY } else { at.targets(side) };
                        fitting = fitting
                            & (at.of(side) | moves | destinations(&played.collect::<Vec<_>>()));
                    }
                    self.among(group, spot.letters.clone(), squares, fitting, false, at)
                })
            })?;
            if owner.is_some() || group.has_any(&STATES) || is_related {
                self.settle_spots(group);
            }
            Ok(proof)
        })
    }

    /// Whether some named squares are all among those that fit a description, or none of them is.
    fn among(
        &self,
        group: &Phrase,
        letters: std::ops::Range<usize>,
        named: SquareSet,
        fitting: SquareSet,
        is_denied: bool,
        at: &Moment,
    ) -> Verdict {
        let stray = if is_denied { named & fitting } else { named - fitting };
        let Some(square) = stray.iter().next() else { return Ok(Proof::default()) };
        let is_about_fate =
            group.has_any(&[Tag::Stable, Tag::Unstable]) && at.filled().contains(square);
        let is_owned = self.side_in(group).is_none_or(|side| at.owner(square) == Some(side));
        let truth = match self
            .fates(at, if is_about_fate && is_owned { square.into() } else { SquareSet::EMPTY })
        {
            (stable, unstable) if !(stable | unstable).is_empty() => {
                say!("words-stable", square = at.name(square), stable = !stable.is_empty())
            }
            _ if is_about_fate && is_owned => {
                return Err(Fault::undecided(
                    letters,
                    at,
                    say!("undecided-fate", square = at.name(square)),
                ));
            }
            _ if region_named(group).contains(square) == is_denied && group.has_any(&PLACES)
                || !region_named(group).contains(square) =>
            {
                truth::place(at, square)
            }
            _ if group.has_any(&[Tag::Frontier, Tag::Interior])
                && is_owned
                && at.filled().contains(square) =>
            {
                truth::exposure(at, square)
            }
            _ if self.place(group, at).contains(square) == is_denied && !group.parts.is_empty() => {
                truth::neighbours(at, square)
            }
            _ => truth::content(at, square),
        };
        Err(Fault::new(letters, at, truth))
    }

    /// "e5 is Black", "three squares are empty", "the best move is d8".
    pub(super) fn is(&self, said: Said<'_>) -> Verdict {
        let (Some(subject), Some(complement)) = (said.part(Role::What), said.part(Role::As)) else {
            return Ok(Proof::loose());
        };
        let is_judged = complement.has_any(&OF_MOVES)
            || complement.has(Tag::Flipped) && complement.has_any(&[Tag::Most, Tag::Fewest]);
        let is_move = is_judged || complement.has_any(&[Tag::Move, Tag::Legal]);
        if subject.is_named() && is_move && !(said.is_denied() && !is_judged) {
            return self.named_moves_fit(said, subject, complement);
        }
        if complement.is_named()
            && is_about_moves(subject)
            && !(said.is_denied() && !subject.has_any(&OF_MOVES))
        {
            return self.named_moves_fit(said, complement, subject);
        }
        let of_the_move = || {
            let said = Said { by: Some(subject), ..said };
            self.of_moves(said, &|said, played| {
                self.described_as(said, complement, SquareSet::EMPTY, played)
            })
        };
        let is_placing = is_move
            || is_about_moves(subject)
            || subject.has(Tag::Pronoun) && complement.has_any(&PLACES);
        if !subject.is_named()
            && !complement.is_named()
            && is_placing
            && !complement.has(Tag::Illegal)
        {
            let as_squares = || some(self.moments(said), |at| self.is_at(said, &at));
            let is_plain = is_judged || is_about_moves(subject) || complement.has(Tag::Only);
            return if is_plain { of_the_move() } else { otherwise(of_the_move(), as_squares) };
        }
        let mut moments = self.moments(said);
        if said.has(Tag::Past) && subject.is_named() && !said.has(Tag::Before) {
            moments.extend(self.scene.now.history());
        }
        some(moments, |at| self.is_at(said, &at))
    }

    /// Some named moves answer to a description, which may say that they are the only ones.
    pub(super) fn named_moves_fit(&self, said: Said<'_>, named: &Phrase, kind: &Phrase) -> Verdict {
        self.settle_spots(named);
        let side = self
            .side_in(kind)
            .or(self.side_in(named))
            .or_else(|| self.side_in(said.part(Role::Whom)?));
        let is_judged = kind.has_any(&OF_MOVES);
        let said = if named.has(Tag::None) { said.with(Tag::Not) } else { said };
        let is_stale = |played: &Moment| {
            let is_current =
                played.before().is_some_and(|before| self.moments(said).contains(&before));
            !is_current
                && !self.scene.played.contains(played)
                && kind.has_any(&[Tag::Legal, Tag::Plural])
                && !is_judged
                && self.scene.answers.is_empty()
                && !said.has(Tag::Instead)
        };
        every(&named.spots, |spot| {
            let mut found = self.locate(said, spot, side, &self.here(), false)?;
            found.retain(|played| !is_stale(played));
            let at = &self.talk.focus;
            let turn = side.or(at.turn()).unwrap_or(Color::Black);
            require(!found.is_empty(), || {
                Fault::new(spot.letters.clone(), at, truth::moves(at, turn))
            })?;
            some(&found, |played| {
                let is_sole = named.has(Tag::Only) && !std::ptr::eq(named, kind);
                let proof = self.described_as(said, kind, named.squares(), played)?;
                let others = if is_sole {
                    self.keep(played.rivals(), |rival| self.move_fits(kind, rival))?
                } else {
                    Vec::new()
                };
                require((destinations(&others) - named.squares()).is_empty(), || {
                    Fault::new(named.word_for(&[Tag::Only]), played, truth::fitting_moves(&others))
                })?;
                Ok(proof.and(Proof::of_move(played)))
            })
        })
    }

    pub(super) fn described_as(
        &self,
        said: Said<'_>,
        kind: &Phrase,
        named: SquareSet,
        played: &Moment,
    ) -> Verdict {
        let Some(ply) = played.last() else { return Ok(Proof::loose()) };
        if self.side_in(kind).is_some_and(|side| side != ply.side)
            && is_about_moves(kind)
            && !kind.has(Tag::Same)
        {
            return Err(Fault::new(kind.word_for(&COLOURS), played, truth::mover(played)));
        }
        let fits = self.move_fits(kind, played);
        let is_listed = kind.has(Tag::Plural)
            && kind.has(Tag::Definite)
            && !named.is_empty()
            && kind.part(Role::Whole).is_none()
            && !kind.has(Tag::Other);
        let is_sole = kind.has(Tag::Only) || is_listed && !kind.has_any(&[Tag::Good, Tag::Mistake]);
        let counted = |proof: Proof| {
            let whole = kind.part(Role::Whole).filter(|whole| whole.count().is_some());
            if !is_sole && kind.count().is_none() && whole.is_none() {
                return Ok(proof);
            }
            let fitting =
                self.keep(played.rivals(), |rival| self.move_fits(whole.unwrap_or(kind), rival))?;
            let named = named | ply.to().into();
            let is_whole = !is_sole || (destinations(&fitting) - named).is_empty();
            if !is_whole && kind.has_any(&[Tag::Vague, Tag::Safe, Tag::Good]) {
                return self.only_by_some_measure(kind, played);
            }
            require(is_whole, || {
                Fault::new(
                    kind.word_for(&[Tag::Only, Tag::Move]),
                    &ply.before,
                    truth::fitting_moves(&fitting),
                )
            })?;
            if whole.is_none()
                && kind.count().is_some_and(|count| count.value == named.len())
                && !kind.has(Tag::Definite)
            {
                self.settle_numbers(kind);
                return Ok(proof);
            }
            Ok(proof.and(if is_sole && kind.count().is_none() {
                Proof::default()
            } else {
                self.count_moves(whole.unwrap_or(kind), &fitting, &ply.before)?
            }))
        };
        match (fits.and_then(counted), said.is_denied()) {
            (verdict, false) => verdict,
            (Err(fault), true) if fault.is_undecided() => Err(fault),
            (Err(_), true) => Ok(Proof::default()),
            (Ok(_), true)
                if self.is_estimated.get()
                    || kind.has(Tag::Vague)
                    || !is_about_moves(kind) && !kind.has_any(&PLACES)
                    || !is_sole && !kind.has_any(&OF_MOVES) && !kind.has_any(&PLACES) =>
            {
                Ok(Proof::loose())
            }
            (Ok(_), true) => Err(Fault::new(
                said.phrase.word_for(&[Tag::Not]),
                played,
                self.truth_of(kind, played),
            )),
        }
    }

    pub(super) fn is_at(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let (Some(subject), Some(complement)) = (said.part(Role::What), said.part(Role::As)) else {
            return Ok(Proof::loose());
        };
        let is_denied = said.is_denied() || subject.has(Tag::None) && subject.is_named();
        let (named, kind) = if complement.is_named() && !subject.is_named() {
            (complement, subject)
        } else {
            (subject, complement)
        };
        if subject.has(Tag::Region)
            || complement.has(Tag::Region)
            || complement.has_any(&[Tag::Balanced, Tag::Unbalanced])
        {
            return self.shape(
                said,
                if complement.has(Tag::Region) && !subject.has(Tag::Region) {
                    complement
                } else {
                    subject
                },
                Some(complement),
                at,
            );
        }
        let side = said.part(Role::Whom).and_then(|whom| self.side_in(whom)).or(self.side_in(kind));
        let fitting = |kind: &Phrase| match side.or(at.turn()) {
            Some(side) if kind.has(Tag::Illegal) => !at.targets(side),
            Some(side) if kind.has_any(&[Tag::Legal, Tag::Move]) => {
                at.targets(side) & self.place(kind, at)
            }
            _ => self.select(kind, at),
        };
        if named.is_named() && kind.is_named() || kind.has_any(&OF_MOVES) {
            return Ok(Proof::loose());
        }
        if named.is_named() {
            if named.has(Tag::Pronoun) || kind.has(Tag::Pronoun) && !kind.has_any(&PLACES) {
                return Ok(Proof::loose());
            }
            let is_plain = kind.has_any(&PLACES)
                || kind.has_any(&STATES)
                || kind.area.is_some()
                || side.is_some()
                || kind.has_any(&[Tag::Illegal, Tag::Legal, Tag::Move])
                || kind.part(Role::Near).or(kind.part(Role::Between)).is_some();
            if !is_plain || is_denied && kind.has(Tag::Vague) {
                return Ok(Proof::loose());
            }
            self.settle_spots(named);
            let fitting = match kind.has_any(&[Tag::Stable, Tag::Unstable]) {
                true => {
                    let (stable, unstable) = self.fates(at, named.squares() & at.filled());
                    let (so, not_so) =
                        if kind.has(Tag::Stable) { (stable, unstable) } else { (unstable, stable) };
                    let owned = side.map_or(SquareSet::ALL, |side| at.of(side));
                    if is_denied { at.filled() - not_so } else { so & owned & region_named(kind) }
                }
                // The square that a side has just played on is its X-square, and so is one that it may.
                false => {
                    fitting(kind)
                        | (side
                            .filter(|_| kind.has_any(&PLACES) && !is_denied)
                            .map(|side| at.targets(side))
                            .unwrap_or_default()
                            & self.place(kind, at))
                }
            };
            let proof = every(named.named(), |(spot, squares)| match side.or(at.turn()) {
                Some(side) if kind.has_any(&[Tag::Illegal, Tag::Legal, Tag::Move]) => {
                    require((squares & fitting).is_empty() == is_denied, || {
                        Fault::new(spot.letters.clone(), at, truth::moves(at, side))
                    })
                }
                _ => self.among(kind, spot.letters.clone(), squares, fitting, is_denied, at),
            })?;
            let is_sole = (kind.has(Tag::Only) || named.has(Tag::Only))
                && !is_denied
                && !kind.has(Tag::Vague);
            let all = if is_sole {
                self.select(kind, at) & self.select(named, at)
            } else {
                SquareSet::EMPTY
            };
            require((all - named.squares()).is_empty(), || {
                Fault::new(kind.word_for(&[Tag::Only]), at, truth::squares(kind, side, all, at))
            })?;
            if kind.count().is_some() && kind.allows(named.squares().len()) {
                self.settle_numbers(kind);
            }
            return Ok(proof);
        }
        let fitting = fitting(complement);
        if subject.has(Tag::Pronoun) && subject.count().is_none() {
            // It may stand for something that the judge has not followed, so a misfit proves little.
            let ply = at.last().map(|ply| [ply.to().into(), ply.taken]).unwrap_or_default();
            let meant = [self.talk.squares, ply[0], ply[1], self.scene.marks]
                .into_iter()
                .filter(|it| !it.is_empty());
            let is_plain = !complement.has(Tag::Vague) && !subject.has(Tag::Same);
            let verdict = some(meant, |squares| {
                self.among(
                    complement,
                    complement.word_for(&STATES),
                    squares,
                    fitting,
                    is_denied,
                    at,
                )
            });
            return if is_plain
                && (complement.has_any(&STATES) || complement.has_any(&COLOURS))
                && !self.talk.squares.is_empty()
            {
                verdict
            } else {
                otherwise(verdict, || Ok(Proof::loose()))
            };
        }
        self.so_many_are(said, subject, complement, fitting, at)
    }
}
