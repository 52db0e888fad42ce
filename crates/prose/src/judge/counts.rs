//! What a side has, and how many there are.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;

use super::comparisons::is_compared;
use super::edges::is_some_line;
use super::figures::unit;
use super::kinds::is_about_moves;
use super::parity::has_parity;
use super::squares::{PLACES, WAYS};
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Quote, Role, Tag, Tags, Unit};
use crate::moment::Moment;
use crate::scene::Kind;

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

pub(super) fn has_noun(group: &Phrase) -> bool {
    group.has_any(&NOUNS)
        || is_about_moves(group)
        || group.has_any(&[Tag::Xsquare, Tag::Csquare, Tag::Edge, Tag::Line, Tag::Region])
}

impl Judge<'_> {
    pub(super) fn have(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let Some(what) = said.part(Role::What) else { return Ok(Proof::loose()) };
        let whom = said.part(Role::Whom).and_then(|whom| self.side_in(whom));
        let owner = self.side_in(what).filter(|_| what.has(Tag::Move) && !what.has(Tag::Same));
        let whole = what
            .part(Role::Whole)
            .filter(|whole| whole.count().is_some() && what.count().is_none());
        if whole.is_some() {
            return Ok(Proof::loose());
        }
        let stray = said
            .stray
            .filter(|_| {
                !said.has(Tag::Cause) && !what.has_any(&[Tag::Empty, Tag::Square, Tag::Region])
            })
            .and_then(|stray| self.side_in(stray));
        let side = owner.or(self.side(said)).or(whom).or(self.side_in(what)).or(stray);
        // A lesson may look back, and quote a fact of another step or board.
        let quote = what.count().and_then(|count| self.passage.quote(&count.letters));
        if self.scene.kind == Kind::Lesson
            && said.has(Tag::Past)
            && side.is_some()
            && quote == Some(Quote::Count(unit(what), side))
        {
            return self.unsettle(what);
        }
        if what.has(Tag::Last) && what.has(Tag::Move) && !what.is_named() {
            return self.has_last_move(said, side, at);
        }
        if what.has_any(&[Tag::Region, Tag::Balanced, Tag::Unbalanced])
            || what.has(Tag::Single) && !what.is_named()
        {
            return self.shape(said, what, None, at);
        }
        // "You have the black discs" says who the reader is.
        if let Some(who) = said.who.filter(|who| {
            who.has(Tag::You)
                && what.has(Tag::Disc)
                && what.has(Tag::Definite)
                && what.has_any(&COLOURS)
                && what.count().is_none()
                && !what.is_named()
        }) {
            return require(self.side_in(who) == self.side_in(what), || {
                Fault::new(what.word_for(&COLOURS), at, truth::turn(at))
            });
        }
        // In "five of the seven discs", the five are discs.
        let of_whole = what.part(Role::Whole).map(|whole| whole.tags).unwrap_or_default();
        let of_whole = of_whole & Tags::of(&[Tag::Corner, Tag::Disc]);
        if of_whole.has(Tag::Corner) || !of_whole.is_empty() && what.count().is_some() {
            return self.has(said, &what.retagged(what.tags | of_whole), side, at);
        }
        let is_whole_line = what.has(Tag::All) && is_some_line(what);
        if has_noun(what) || what.is_named() || what.has(Tag::Flipped) || is_whole_line {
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
        let is_open = recalled.is_none_or(|noun| {
            !self.talk.is_noun_fresh && !noun.has_any(&[Tag::Move, Tag::Frontier])
        });
        let usual = if side.is_some() { Tag::Disc } else { Tag::Empty };
        // With nothing counted before it, "Black has more" is of discs.
        let is_lead =
            is_compared(what) && side.is_some() && recalled.is_none() && !said.has(Tag::Cause);
        let guesses = [usual, Tag::Move].into_iter().take(if is_open {
            1 + usize::from(side.is_some() && !is_lead)
        } else {
            0
        });
        let verdict =
            some(quoted.into_iter().chain(recalled).chain(guesses.map(Tags::from)), |noun| {
                let mut what = what.clone();
                what.tags = what.tags | noun;
                self.has(said, &what, side, at)
            });
        let is_quoted =
            what.count().is_some_and(|count| self.passage.quote(&count.letters).is_some());
        let is_unsure = side.is_none() && !(is_quoted && recalled.is_some())
            || what.has_any(&[Tag::Foreign, Tag::Vague])
            || is_quoted && recalled.is_none()
            || what.count().is_none() && recalled.is_none() && !is_lead;
        if is_unsure { otherwise(verdict, || self.unsettle(what)) } else { verdict }
    }

    pub(super) fn has(
        &self,
        said: Said<'_>,
        what: &Phrase,
        side: Option<Color>,
        at: &Moment,
    ) -> Verdict {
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
            let is_left = said.has(Tag::Final) || what.has(Tag::Empty);
            let is_to_go = has_no_owner && is_left && what.allows(at.empty().len());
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
        if what.has(Tag::Square)
            && what.count().is_some()
            && !what.has_any(&PLACES)
            && what.area.is_none()
            && !what.is_named()
        {
            match side {
                Some(_)
                    if what.part(Role::Whole).is_some()
                        || what.has_any(&[Tag::All, Tag::Vague]) =>
                {
                    return self.unsettle(what);
                }
                Some(side) if is_access => return self.has_moves(said, what, side, at),
                None if said.has(Tag::Cause) => return otherwise(held, || self.unsettle(what)),
                _ => {}
            }
        }
        match side.or(victim).filter(|_| is_access) {
            // "That gives Black a corner", of Black's own move.
            Some(side)
                if said.has(Tag::Cause)
                    && at.mover() == Some(side)
                    && !said.is_denied()
                    && !what.is_named()
                    && what.count().is_none()
                    && self.move_fits(what, at).is_ok() =>
            {
                held
            }
            Some(side) if said.has(Tag::Cause) && !what.is_named() && what.count().is_none() => {
                self.has_moves(said, what, side, at)
            }
            // "Black has h8" may be of a move there, but may as well be a slip about a disc.
            Some(side)
                if what.is_named()
                    && (what.squares() - at.empty()).is_empty()
                    && !said.has(Tag::Already) =>
            {
                let is_of_moves = said.has_any(&[Tag::Cause, Tag::Not]) || what.has(Tag::Only);
                Ok(self.has_moves(said, what, side, at)?.loose_if(!is_of_moves))
            }
            Some(side)
                if !said.is_denied()
                    && !what.has(Tag::None)
                    && !what.is_named()
                    && (what.has(Tag::Square) && !what.has_any(&PLACES)
                        || what.count().is_none() && owned.is_empty()) =>
            {
                let as_a_move = || Ok(self.has_moves(said, what, side, at)?.loose_if(true));
                if said.has(Tag::Already) { held } else { otherwise(held, as_a_move) }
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
            let is_denied = said.is_denied() != what.has(Tag::None);
            every(what.named(), |(spot, squares)| {
                let stray = if is_denied { squares & owned } else { squares - owned };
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
            // "Three discs: g5, g6 and e6" counts all that there are, and "two on g5 and g6" may not.
            let is_short = what.count().is_some() && owned != what.squares();
            if what.allows(what.squares().len()) && !(is_short && what.has(Tag::Apposed)) {
                self.settle_numbers(what);
                return Ok(Proof { is_loose: is_short, ..Proof::default() });
            }
        }
        self.was(said, at, &|earlier| self.owned(what, side, earlier).len())?;
        self.count_whole(what, at)?;
        if has_parity(what) {
            return self.parity(said, what, what, owned.len(), &fault);
        }
        let Some(count) = what.count() else {
            let is_none = said.is_denied() != what.has(Tag::None);
            let all = self.select_any(what, at);
            let is_true = if what.has(Tag::All) {
                (owned == all) != is_none
            } else {
                owned.is_empty() == is_none
            };
            let is_unplaced =
                what.has_any(&[Tag::Diagonal, Tag::Line, Tag::Row, Tag::Column, Tag::This])
                    && what.area.is_none()
                    && !what.has_any(&WAYS);
            if (what.has(Tag::Vague) || is_unplaced) && (is_none || what.has(Tag::All)) && !is_true
            {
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
            || what.has(Tag::This)
            || what.has_any(&[Tag::Row, Tag::Column, Tag::Edge])
                && what.area.is_none()
                && !what.has_any(&WAYS)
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
            () if is_part && count.value < owned.len() => {
                let fits = self.is_figure_of_speech(said, what) || self.fits_loosely(said, what);
                require(fits, || fault(count.letters.clone())).map(|_| Proof::loose())
            }
            () => Err(fault(count.letters.clone())),
        }
    }
}
