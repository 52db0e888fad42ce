//! What a side has, how many there are, and who has more.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;

use super::choices::{OF_MOVES, is_about_moves};
use super::squares::PLACES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Quote, Role, Tag, Tags, Unit};
use crate::moment::{Moment, destinations};

/// What a bare number takes over from the last thing that was counted.
pub(super) const NOUNS: [Tag; 10] = [
    Tag::Disc,
    Tag::Move,
    Tag::Square,
    Tag::Corner,
    Tag::Frontier,
    Tag::Stable,
    Tag::Empty,
    Tag::King,
    Tag::Man,
    Tag::Interior,
];
const COMPARED: [Tag; 7] =
    [Tag::More, Tag::Fewer, Tag::Equal, Tag::Twice, Tag::Half, Tag::Most, Tag::Fewest];

pub(super) fn has_noun(group: &Phrase) -> bool {
    group.has_any(&NOUNS)
        || is_about_moves(group)
        || group.has_any(&[Tag::Xsquare, Tag::Csquare, Tag::Edge, Tag::Line, Tag::Region])
}

pub(super) fn is_compared(group: &Phrase) -> bool {
    group.has_any(&COMPARED)
}

/// Whether one count stands to another as "two more", "twice as many" and the like say.
pub(super) fn compares(group: &Phrase, own: u32, other: u32) -> bool {
    let roughly = |one: u32, two: u32| match () {
        () if group.has(Tag::Over) => one > two,
        () if group.has(Tag::Atleast) => one >= two,
        () if group.has(Tag::Under) => one < two,
        () if group.has(Tag::About) => one.abs_diff(two) <= (two / 5).max(1),
        () => one == two,
    };
    let times = group.count().map_or(2, |count| count.value);
    match () {
        () if group.has(Tag::Twice) => roughly(own, other.saturating_mul(times)),
        () if group.has(Tag::Half) => roughly(own * 2, other),
        () if group.has_any(&[Tag::More, Tag::Most]) => {
            (own > other && group.allows(own - other)) != group.has(Tag::None)
        }
        () if group.has_any(&[Tag::Fewer, Tag::Fewest]) => {
            (own < other && group.allows(other - own)) != group.has(Tag::None)
        }
        () => roughly(own, other),
    }
}

impl Judge<'_> {
    pub(super) fn have(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let Some(what) = said.part(Role::What) else { return Ok(Proof::loose()) };
        let whom = said.part(Role::Whom).and_then(|whom| self.side_in(whom));
        let side = self.side(said).or(whom).or(self.side_in(what));
        if what.has(Tag::Last) && what.has(Tag::Move) && !what.is_named() {
            return self.has_last_move(said, side, at);
        }
        if what.has_any(&[Tag::Region, Tag::Balanced, Tag::Unbalanced])
            || what.has(Tag::Single) && !what.is_named()
        {
            return self.shape(said, what, None, at);
        }
        if has_noun(what) || what.is_named() || what.has(Tag::Flipped) {
            return self.has(said, what, side, at);
        }
        if what.has(Tag::Pronoun)
            || what.count().is_none() && !is_compared(what) && !what.has(Tag::None)
        {
            return Ok(Proof::loose());
        }
        let quoted = match what.count().and_then(|count| self.passage.quote(&count.letters)) {
            Some(Quote::Count(Some(Unit::Moves), _)) if self.talk.noun.is_empty() => {
                Some(Tag::Move.into())
            }
            _ => None,
        };
        let recalled = Some(self.talk.noun).filter(|noun| !noun.is_empty());
        let is_fresh = recalled.is_none() && side.is_some();
        let usual = if side.is_some() { Tag::Disc } else { Tag::Empty };
        let nouns = quoted.into_iter().chain(recalled).chain([usual.into()]);
        let verdict = some(nouns.chain(is_fresh.then(|| Tags::from(Tag::Move))), |noun| {
            let mut what = what.clone();
            what.tags = what.tags | noun;
            self.has(said, &what, side, at)
        });
        let is_quoted =
            what.count().is_some_and(|count| self.passage.quote(&count.letters).is_some());
        let is_unsure = side.is_none()
            || what.has_any(&[Tag::Foreign, Tag::Vague])
            || is_quoted
            || what.count().is_none() && recalled.is_none();
        if is_unsure { otherwise(verdict, || self.unsettle(what)) } else { verdict }
    }

    fn has(&self, said: Said<'_>, what: &Phrase, side: Option<Color>, at: &Moment) -> Verdict {
        let victim = at.mover().filter(|_| said.has(Tag::Cause)).map(Color::opponent);
        if is_about_moves(what) {
            let Some(side) = side.or(victim).or(at.turn()) else {
                return if what.count().is_some() {
                    self.unsettle(what)
                } else {
                    Ok(Proof::loose())
                };
            };
            let verdict = self.has_moves(said, what, side, at);
            // "Two moves left" are as often the moves that the game has to run.
            let has_no_owner =
                self.side(said).or(self.side_in(what)).is_none() && what.count().is_some();
            let is_to_go = has_no_owner && said.has(Tag::Final) && what.allows(at.empty().len());
            return if is_to_go { otherwise(verdict, || Ok(Proof::default())) } else { verdict };
        }
        let is_access = !what.has(Tag::Disc) && !said.has(Tag::Own) && !what.has(Tag::Empty);
        let owned = self.owned(what, side, at);
        if is_compared(what) {
            return self
                .has_more(said, what, side, at, &|side, at| self.owned(what, side, at).len());
        }
        let is_edge_itself = what.has_any(&[
            Tag::Edge,
            Tag::Long,
            Tag::Line,
            Tag::Row,
            Tag::Column,
            Tag::Diagonal,
            Tag::Centre,
        ]) && !what.has_any(&NOUNS)
            && !what.is_named();
        if is_edge_itself {
            return self.shape(said, what, None, at);
        }
        let held = self.holds(said, what, side, owned, at);
        match side.or(victim).filter(|_| is_access) {
            Some(side)
                if what.is_named() && (what.squares() - at.empty()).is_empty()
                    || said.has(Tag::Cause) && !what.is_named() && what.count().is_none() =>
            {
                self.has_moves(said, what, side, at)
            }
            Some(side)
                if !said.is_denied()
                    && !what.has(Tag::None)
                    && !what.is_named()
                    && (what.has(Tag::Square) && !what.has_any(&PLACES)
                        || what.count().is_none() && owned.is_empty()) =>
            {
                otherwise(held, || self.has_moves(said, what, side, at))
            }
            _ => held,
        }
    }

    fn owned(&self, what: &Phrase, side: Option<Color>, at: &Moment) -> SquareSet {
        match side.filter(|_| !what.has_any(&[Tag::Empty, Tag::Flipped])) {
            Some(side) => self.select_any(what, at) & at.of(side),
            None if what.has(Tag::Flipped) => self.select_any(what, at),
            None if what.has(Tag::Square)
                && !what.has_any(&[Tag::Filled, Tag::Marked, Tag::Disc]) =>
            {
                self.select(what, at) & at.empty()
            }
            None => self.select(what, at),
        }
    }

    fn holds(
        &self,
        said: Said<'_>,
        what: &Phrase,
        side: Option<Color>,
        owned: SquareSet,
        at: &Moment,
    ) -> Verdict {
        let fault = |letters| {
            Fault::new(letters, at, truth::squares(what, side, owned, at))
                .with_fact(truth::fact(what, side, at))
        };
        if what.is_named() {
            if side.is_none() && !what.has_any(&NOUNS) {
                return Ok(Proof::loose());
            }
            self.settle_spots(what);
            every(what.named(), |(spot, squares)| {
                let stray = if said.is_denied() { squares & owned } else { squares - owned };
                stray.iter().next().map_or(Ok(Proof::default()), |square| {
                    Err(Fault::new(spot.letters.clone(), at, truth::content(at, square)))
                })
            })?;
            require(
                !what.has(Tag::Only)
                    || said.is_denied()
                    || what.has(Tag::Vague)
                    || owned == what.squares(),
                || fault(what.word_for(&[Tag::Only])),
            )?;
            if what.allows(what.squares().len()) {
                self.settle_numbers(what);
                return Ok(Proof::default());
            }
        }
        self.was(said, at, &|earlier| self.owned(what, side, earlier).len())?;
        self.count_whole(what, at)?;
        let Some(count) = what.count() else {
            let is_none = said.is_denied() != what.has(Tag::None);
            let all = self.select_any(what, at);
            let is_true = if what.has(Tag::All) {
                (owned == all) != is_none
            } else {
                owned.is_empty() == is_none
            };
            if what.has(Tag::Vague) && (is_none || what.has(Tag::All)) && !is_true {
                return Ok(Proof::loose());
            }
            return require(is_true, || fault(what.word_for(&[Tag::None, Tag::Corner])))
                .map(|_| Proof::of_squares(owned));
        };
        self.settle_numbers(what);
        let is_denied =
            said.is_denied() && !what.has_any(&[Tag::Over, Tag::Under]) && count.value == 1;
        let is_true = if is_denied {
            owned.is_empty() || !what.allows(owned.len()) && !what.has(Tag::Single)
        } else {
            what.allows(owned.len()) != said.is_denied()
        };
        let is_part = what.has_any(&[Tag::Vague, Tag::Stable, Tag::New, Tag::Diagonal, Tag::Line])
            || what.has_any(&[Tag::Row, Tag::Column, Tag::Edge])
                && what.area.is_none()
                && !what.has_any(&[Tag::Top, Tag::Bottom, Tag::Left, Tag::Right])
            || what.has_any(&[
                Tag::Top,
                Tag::Bottom,
                Tag::Left,
                Tag::Right,
                Tag::Centre,
                Tag::Long,
            ]) && !what.has_any(&[Tag::Edge, Tag::Row, Tag::Column, Tag::Corner]);
        match () {
            () if is_true => Ok(Proof::of_squares(owned)),
            () if is_part && count.value < owned.len() && self.fits_loosely(said, what) => {
                Ok(Proof::loose())
            }
            () => Err(fault(count.letters.clone())),
        }
    }

    /// The 32 of "20 of those 32 discs".
    fn count_whole(&self, what: &Phrase, at: &Moment) -> Verdict {
        if let Some(whole) =
            what.part(Role::Whole).filter(|whole| whole.allows(self.select(whole, at).len()))
        {
            self.settle_numbers(whole);
        }
        Ok(Proof::default())
    }

    /// The six of "down from six to five".
    fn was(&self, said: Said<'_>, at: &Moment, measure: &dyn Fn(&Moment) -> u32) -> Verdict {
        let Some((earlier, count)) =
            said.part(Role::Than).and_then(|than| Some((than, than.count()?)))
        else {
            return Ok(Proof::default());
        };
        self.settle_numbers(earlier);
        some(self.befores(at), |before| {
            let actual = measure(&before);
            require(earlier.allows(actual), || {
                Fault::new(count.letters.clone(), &before, truth::earlier(actual))
            })
        })
    }

    /// What "before" may mean: before the move, the step, or the same side's last turn.
    pub(super) fn befores(&self, at: &Moment) -> Vec<Moment> {
        let start = self.scene.played.first().and_then(Moment::before);
        at.history().skip(1).take(2).chain(start).collect()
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

    fn has_more(
        &self,
        said: Said<'_>,
        what: &Phrase,
        side: Option<Color>,
        at: &Moment,
        measure: &dyn Fn(Option<Color>, &Moment) -> u32,
    ) -> Verdict {
        self.settle_numbers(what);
        let (own, than) = (measure(side, at), said.part(Role::Than));
        let word =
            what.count().map_or_else(|| what.word_for(&COMPARED), |count| count.letters.clone());
        let against = |other: u32, truth: &dyn Fn() -> _| {
            require(compares(what, own, other) != said.is_denied(), || {
                Fault::new(word.clone(), at, truth())
            })
        };
        let then = || {
            some(self.befores(at), |before| {
                let earlier = measure(side, &before);
                against(earlier, &|| truth::change(earlier, own))
            })
        };
        if let Some(than) = than.filter(|than| than.is_named()) {
            self.settle_spots(than);
            return every(&than.spots, |spot| {
                let rivals = self.locate(
                    said.with(Tag::Instead),
                    spot,
                    at.mover(),
                    std::slice::from_ref(at),
                    false,
                )?;
                some(rivals, |rival| {
                    against(measure(side, &rival), &|| {
                        truth::compared(at, own, &rival, measure(side, &rival))
                    })
                })
            });
        }
        if what.has_any(&[Tag::Most, Tag::Fewest]) && said.has(Tag::Cause) {
            return self.is_extreme(what, at, &|rival| measure(side, rival));
        }
        let Some(side) =
            side.or(said.who.is_none().then_some(Color::Black).filter(|_| what.has(Tag::Equal)))
        else {
            return self.unsettle(what);
        };
        if what.has(Tag::Half) && than.is_none() || what.has(Tag::Most) && what.has_any(&PLACES) {
            return self.unsettle(what);
        }
        let (own, other) = (measure(Some(side), at), measure(Some(side.opponent()), at));
        let between_sides = require(compares(what, own, other) != said.is_denied(), || {
            Fault::new(word.clone(), at, truth::sides(is_about_moves(what), side, own, other))
        });
        match than {
            Some(than) if than.has(Tag::Before) => then(),
            Some(than) if self.side_in(than).is_some() => between_sides,
            _ if said.has(Tag::Before) => then(),
            _ if said.has(Tag::Cause)
                || what.count().is_some()
                || than.is_some()
                || said.has(Tag::Now) =>
            {
                otherwise(otherwise(between_sides, then), || {
                    if than.is_some() || what.has(Tag::Vague) {
                        self.unsettle(what)
                    } else {
                        self.more_than_a_rival(what, at, &|rival| measure(Some(side), rival))
                    }
                })
            }
            _ => between_sides,
        }
    }

    /// "That leaves White more moves" may compare it with the move that was wanted.
    pub(super) fn more_than_a_rival(
        &self,
        what: &Phrase,
        played: &Moment,
        measure: &dyn Fn(&Moment) -> u32,
    ) -> Verdict {
        let scene = self.scene;
        let rivals = self
            .talk
            .moves
            .iter()
            .chain(&scene.answers)
            .chain(&scene.played)
            .filter(|rival| *rival != played && rival.before() == played.before());
        let rivals: Vec<_> = rivals.collect();
        let fault = |rival| {
            Fault::new(
                what.word_for(&COMPARED),
                played,
                truth::compared(played, measure(played), rival, measure(rival)),
            )
        };
        require(!rivals.is_empty(), || fault(played))?;
        some(rivals, |rival| {
            require(compares(what, measure(played), measure(rival)), || fault(rival))
        })
    }

    /// "Three squares are empty", "all of Black's discs touch an empty square".
    pub(super) fn so_many_are(
        &self,
        said: Said<'_>,
        subject: &Phrase,
        complement: &Phrase,
        fitting: SquareSet,
        at: &Moment,
    ) -> Verdict {
        if subject.has(Tag::Foreign) && subject.count().is_none()
            || complement.has(Tag::Pronoun)
            || complement.count().is_some()
            || complement.has(Tag::Vague) && complement.parts.is_empty() && fitting.len() == 64
        {
            return Ok(Proof::loose());
        }
        let is_recalled = !has_noun(subject)
            && subject.part(Role::Whole).is_none()
            && self.talk.squares.len() > 1
            && subject.has_any(&[Tag::All, Tag::Pronoun, Tag::None]);
        let domain = if is_recalled { self.talk.squares } else { self.select(subject, at) };
        let found = if said.is_denied() { domain - fitting } else { domain & fitting };
        let side = self.side_in(subject).or(self.side_in(complement));
        let fault = |letters| {
            Fault::new(letters, at, truth::squares(complement, side, found, at))
                .with_fact(truth::fact(complement, side, at).filter(|_| domain.len() == 64))
        };
        self.count_whole(subject, at)?;
        let is_sure = !subject.has(Tag::Vague)
            && !complement.has(Tag::Vague)
            && (has_noun(subject) || subject.part(Role::Whole).is_some_and(has_noun));
        let Some(count) = subject.count() else {
            let is_true = match () {
                () if subject.has(Tag::None) => found.is_empty(),
                () if subject.has(Tag::Half) => compares(subject, found.len(), domain.len()),
                () if subject.has(Tag::All)
                    || !subject.has_any(&NOUNS)
                        && subject.has(Tag::Edge)
                        && complement.has_any(&[Tag::Filled, Tag::Empty])
                        && subject.has_any(&[Tag::Top, Tag::Bottom, Tag::Left, Tag::Right]) =>
                {
                    found == domain
                }
                () => !found.is_empty(),
            };
            let is_sure = is_sure
                && !(subject.has(Tag::All)
                    && subject.has_any(&[Tag::This, Tag::Diagonal, Tag::Line, Tag::Edge])
                    && !subject.has_any(&[Tag::Top, Tag::Bottom, Tag::Left, Tag::Right]));
            return if is_true || is_sure {
                require(is_true, || fault(subject.word_for(&[Tag::All, Tag::None, Tag::Half])))
                    .map(|_| Proof::of_squares(found))
            } else {
                Ok(Proof::loose())
            };
        };
        self.settle_numbers(subject);
        if subject.allows(found.len())
            && (!subject.has(Tag::All) || found == domain || !is_sure || subject.has(Tag::This))
        {
            return Ok(Proof::of_squares(found));
        }
        // "These five discs" are some that the reader can see, and not all that there are.
        let is_pointed_at = subject.has_any(&[Tag::Definite, Tag::This, Tag::All])
            && !subject.has(Tag::Corner)
            || !is_sure
            || complement.has_any(&[Tag::Stable, Tag::Edge, Tag::Diagonal, Tag::Row, Tag::Column])
                && complement.area.is_none()
            || subject.has(Tag::Edge);
        if is_pointed_at && count.value <= found.len() && self.fits_loosely(said, subject) {
            Ok(Proof::loose())
        } else {
            Err(fault(count.letters.clone()))
        }
    }

    fn has_last_move(&self, said: Said<'_>, side: Option<Color>, at: &Moment) -> Verdict {
        let shown = self.scene.next.last().into_iter().chain([at]).find(|end| end.turn().is_none());
        let is_local = said
            .part(Role::What)
            .is_some_and(|what| what.has_any(&PLACES) || what.has_any(&[Tag::Vague, Tag::Region]));
        match (shown.filter(|_| !is_local), said.who) {
            (Some(end), Some(who)) => require((end.mover() == side) != said.is_denied(), || {
                Fault::new(who.word_for(&super::COLOURS), end, truth::mover(end))
            }),
            _ => Ok(Proof::loose()),
        }
    }
}
