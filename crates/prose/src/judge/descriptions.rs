//! Statements that some squares are so: "e5 is Black", "the corner a1".

use std::ops::Range;

use outflank_engine::reversi::SquareSet;
use outflank_words::say;

use super::edges::is_a_whole_line;
use super::kinds::{OF_MOVES, is_about_moves};
use super::lines::AXES;
use super::squares::{PLACES, STATES, region_named};
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, UNASSERTED, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

/// "There is no disc on a1" does not say that there is one.
fn is_absent(said: Said<'_>, group: &Phrase) -> bool {
    said.has(Tag::Have)
        && group.has(Tag::Disc)
        && !group.has(Tag::Definite)
        && (said.is_denied() || group.has(Tag::None))
        && said.part(Role::What).is_some_and(|what| std::ptr::eq(what, group))
}

impl Judge<'_> {
    /// "White's e5" and "the corner a1" are claims of their own, whatever is then said of them.
    pub(super) fn descriptions(&self, said: Said<'_>) -> Verdict {
        let complement = said.part(Role::As);
        let is_described = |group: &&Phrase| {
            group.is_named()
                && !complement.is_some_and(|complement| std::ptr::eq(complement, *group))
                && !group.has(Tag::Sequence)
                && !is_absent(said, group)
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
            // "Your disc on e5", in a hint, is there before the answer is played.
            let is_standing = self.scene.is_asking()
                && (group.has(Tag::Disc)
                    || group.has(Tag::Corner)
                        && !(group.squares() & self.scene.now.filled()).is_empty())
                && !group.has_any(&[Tag::New, Tag::Flipped])
                && !group.has_any(&STATES);
            let moments = [
                if is_standing {
                    [self.here(), vec![self.scene.now.clone()]].concat()
                } else {
                    self.moments(said)
                },
                if is_standing && !said.has(Tag::Past) { Vec::new() } else { self.earlier() },
                if is_standing { Vec::new() } else { self.scene.answers.clone() },
                self.scene.next.iter().take(usize::from(!is_standing)).cloned().collect(),
            ]
            .concat();
            let proof = every(group.named(), |(spot, squares)| {
                some(&moments, |at| {
                    let mut fitting = self.select_any(group, at);
                    if let Some(side) = owner.filter(|_| !group.has(Tag::Empty)) {
                        let played = at
                            .history()
                            .filter(|played| played.mover() == Some(side) && !group.has(Tag::Disc));
                        let moves = match () {
                            () if group.has(Tag::Disc) => SquareSet::EMPTY,
                            () if said.has_any(&[Tag::Play, Tag::Result, Tag::Cause]) => at.empty(),
                            () => at.targets(side),
                        };
                        fitting = fitting
                            & (at.of(side) | moves | destinations(&played.collect::<Vec<_>>()));
                    }
                    self.among(group, spot.letters.clone(), squares, fitting, false, at)
                })
            })?;
            // That a disc is one's own does not show that it does what an unread verb says.
            let is_unread = !said.has_verb() || said.has(Tag::Act) || said.has(Tag::Vague);
            let is_movers = match self.scene.played[..] {
                [ref only] => group.has(Tag::Disc) && owner == only.mover(),
                _ => is_standing && self.scene.kind == Kind::Hint && owner == self.scene.now.turn(),
            };
            let has_a_part = is_unread
                && owner.is_some()
                && (self.talk.clause.has(Tag::Closing)
                    || is_movers && !self.talk.clause.has_any(&UNASSERTED));
            if !has_a_part && (owner.is_some() || group.has_any(&STATES) || is_related) {
                self.settle_spots(group);
            }
            Ok(proof)
        })
    }

    /// Whether some named squares are all among those that fit a description, or none of them is.
    fn among(
        &self,
        group: &Phrase,
        letters: Range<usize>,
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
        // "The move that wins is d8": the moves have been found, and here is their name.
        if let (None, Some(named)) = (said.part(Role::What), said.part(Role::As))
            && named.is_named()
            && !said.is_denied()
            && !self.talk.clause.has(Tag::Flip)
        {
            return self.spelt_out(named);
        }
        let (Some(subject), Some(complement)) = (said.part(Role::What), said.part(Role::As)) else {
            return Ok(Proof::loose());
        };
        if subject.has(Tag::Foreign)
            && !subject.is_named()
            && subject.count().is_none()
            && !complement.is_named()
            || subject.has(Tag::Foreign) && complement.is_named()
        {
            return Ok(Proof::loose());
        }
        if complement.is_named()
            && subject.has(Tag::Pronoun)
            && !said.has_any(&[Tag::Not, Tag::Would])
        {
            return self.spelt_out(complement);
        }
        let said = if complement.has(Tag::None) && !complement.is_named() {
            said.with(Tag::Not)
        } else {
            said
        };
        let is_judged = complement.has_any(&OF_MOVES)
            || complement.has(Tag::Flipped) && complement.has_any(&[Tag::Most, Tag::Fewest]);
        let is_move = is_judged
            || complement.has(Tag::Corner) && complement.part(Role::Nth).is_some()
            || complement.has_any(&[Tag::Move, Tag::Legal]) && !complement.has(Tag::Illegal);
        let is_denied = said.is_denied() || subject.has(Tag::None);
        if subject.is_named() && is_move && (is_judged || !is_denied) {
            return self.named_moves_fit(said, subject, complement);
        }
        if complement.is_named()
            && is_about_moves(subject)
            && (subject.has_any(&OF_MOVES) || !said.is_denied())
        {
            return self.named_moves_fit(said, complement, subject);
        }
        let of_the_move = || {
            let said = Said { by: Some(subject), ..said };
            self.of_moves(said, &|said, played| {
                self.described_as(said, complement, SquareSet::EMPTY, played)
            })
        };
        // In a hint, "the square" is the answer's.
        let is_sought = self.scene.kind == Kind::Hint
            && subject.has(Tag::Square)
            && subject.has(Tag::Definite)
            && !subject.has_any(&[Tag::Plural, Tag::Only, Tag::Other, Tag::Vague]);
        let is_placing = is_move
            || is_about_moves(subject)
            || (subject.has(Tag::Pronoun) || is_sought)
                && (complement.has_any(&PLACES)
                    || complement.area.is_some()
                    || complement.part(Role::Near).is_some_and(Phrase::is_named));
        if !subject.is_named()
            && !complement.is_named()
            && is_placing
            && !complement.has(Tag::Illegal)
        {
            let as_squares = || some(self.moments(said), |at| self.is_at(said, &at));
            let is_plain = is_judged
                || self.scene.is_asking() && self.talk.squares.is_empty()
                || is_about_moves(subject)
                || complement.has(Tag::Only)
                || !subject.has(Tag::Plural)
                    && !complement.has(Tag::Vague)
                    && (self.talk.squares.is_empty() && !self.scene.played.is_empty()
                        || self.talk.are_moves_fresh
                            && self.talk.squares == destinations(&self.talk.moves));
            return if is_plain { of_the_move() } else { otherwise(of_the_move(), as_squares) };
        }
        let mut moments = self.moments(said);
        // Whether the move just played "is legal" is asked of the position before it.
        if complement.has_any(&[Tag::Legal, Tag::Illegal])
            && !self.is_said_to_remain(said)
            && subject.is_named()
            && subject.squares() == destinations(&self.scene.played)
        {
            moments = self.earlier();
        }
        if self.scene.is_asking() && said.phrase.mentions(&[Tag::New, Tag::Flipped]) {
            moments.extend(self.scene.answers.iter().cloned());
        }
        let is_recalled = said.has(Tag::Past)
            && (subject.is_named() || subject.has(Tag::Corner) && subject.has(Tag::Definite))
            && !said.has(Tag::Before)
            && !complement.has_any(&[Tag::Legal, Tag::Illegal]);
        if !is_recalled {
            return Ok(some(moments, |at| self.is_at(said, &at))?.and(self.was_so_too(said)));
        }
        if self.looks_back(said) && !self.scene.played.is_empty() && !self.scene.is_overview() {
            return self.as_it_was(said);
        }
        // With no move to look back from, it may be of any time, which proves little.
        moments.extend(self.scene.now.history());
        some(moments, |at| self.is_at(said, &at)).map(|proof| proof.and(Proof::loose()))
    }

    pub(super) fn is_at(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let (Some(subject), Some(complement)) = (said.part(Role::What), said.part(Role::As)) else {
            return Ok(Proof::loose());
        };
        let is_of_a_square = subject.is_named() || complement.is_named() && subject.has(Tag::Disc);
        let is_denied = said.is_denied() || subject.has(Tag::None) && is_of_a_square;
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
        if named.is_named() && kind.is_named()
            || kind.has_any(&OF_MOVES)
            || said.has(Tag::Future)
                && !said.has(Tag::Cause)
                && !(named.squares() & at.empty()).is_empty()
        {
            return Ok(Proof::loose());
        }
        if kind.has(Tag::Single) && kind.has_any(&AXES) {
            return self.are_aligned(named, kind, is_denied, at);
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
                || kind.has(Tag::Disc) && kind.has_any(&[Tag::New, Tag::Flipped, Tag::None])
                || kind.part(Role::Near).or(kind.part(Role::Between)).is_some();
            if !is_plain || is_denied && kind.has(Tag::Vague) {
                return Ok(Proof::loose());
            }
            self.settle_spots(named);
            // "Now h8 is White's" may be said of a corner that White has yet to take.
            let is_conceded = (named.squares() - SquareSet::CORNERS).is_empty()
                && !kind.has(Tag::Disc)
                && (said.has(Tag::Now) || self.scene.kind == Kind::Reply);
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
                            .filter(|_| {
                                (kind.has_any(&PLACES) || said.has(Tag::Sure) || is_conceded)
                                    && !is_denied
                            })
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
            let proof = proof.and(self.leaves_none_out(said, named, kind, at)?);
            if kind.count().is_some() && kind.allows(named.squares().len()) {
                self.settle_numbers(kind);
            }
            return Ok(proof);
        }
        let fitting = fitting(complement);
        if is_a_whole_line(subject, complement) || self.is_some_whole_line(subject, complement) {
            return self.whole_line(subject, fitting, is_denied, at);
        }
        if subject.has(Tag::Pronoun) && subject.count().is_none() {
            // It may stand for something that the judge has not followed, so a misfit proves little.
            let ply = at.last().map(|ply| [ply.to().into(), ply.taken]).unwrap_or_default();
            let meant = [self.talk.squares, ply[0], ply[1], self.scene.marks]
                .into_iter()
                .filter(|squares| !squares.is_empty());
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
                && (complement.has_any(&STATES)
                    || complement.has_any(&COLOURS)
                    || complement.has_any(&[Tag::Xsquare, Tag::Csquare])
                    || complement.part(Role::Between).is_some())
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
