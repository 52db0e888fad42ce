//! The numbers and squares that no reading has used. A square must still be one that the step is
//! about, and a number one that `figures` allows. Otherwise the judge cannot tell.

use std::ops::Range;

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;

use super::figures::unit;
use super::lines::AXES;
use super::parity::{PARITIES, has_parity};
use super::statement::Said;
use super::verdict::{Doubt, Fault, Proof, Verdict, every, require};
use super::{Judge, UNASSERTED, truth};
use crate::language::{Phrase, Role, Tag, Unit};
use crate::moment::{Moment, Ply, destinations};
use crate::scene::Kind;

impl Judge<'_> {
    /// The moves that the passage is about.
    pub(super) fn in_hand(&self) -> Vec<Moment> {
        let scene = self.scene;
        let answers = scene.answers.iter().filter(|_| scene.kind != Kind::Reply);
        let reach = if scene.is_overview() || scene.kind == Kind::Reply {
            usize::MAX
        } else {
            usize::from(scene.played.is_empty())
        };
        let last = [&scene.now]
            .into_iter()
            .filter(|_| scene.played.is_empty() && scene.kind == Kind::Caption);
        let moves = self
            .talk
            .moves
            .iter()
            .take(2)
            .chain(&scene.played)
            .chain(answers)
            .chain(scene.next.iter().take(reach))
            .chain(last);
        moves.filter(|played| played.last().is_some()).cloned().collect()
    }

    /// Judges the numbers and squares of a statement that no reading has used.
    pub(super) fn leftovers(&self, said: Said<'_>) -> Verdict {
        let is_left = |letters: &Range<usize>| !self.settled.borrow().contains(&letters.start);
        let asides: Vec<_> = said
            .phrase
            .family()
            .into_iter()
            .flat_map(|part| part.parts(Role::Aside).chain(part.parts(Role::Nth)))
            .flat_map(Phrase::family)
            .collect();
        every(said.phrase.family(), |group| {
            let mut proof = Proof::default();
            if group.spots.iter().all(|spot| is_left(&spot.letters)) {
                self.is_of_one_kind(group)?;
            }
            for (spot, squares) in group.named().filter(|(spot, _)| is_left(&spot.letters)) {
                let is_quoted = self.passage.quote(&spot.letters).is_some();
                let backed = if is_quoted {
                    SquareSet::ALL
                } else {
                    let cued = self.cued(said, group);
                    cued.unwrap_or_else(|| self.backed() | self.in_passing(said, group))
                };
                let ends = if (squares - backed).len() > 1 || spot.ends_run {
                    spot.squares()
                } else {
                    squares
                };
                // "The diagonal from a1 to h8" need only pass through a square that matters.
                let is_crossed =
                    group.spots.last().is_some_and(|last| last.ends_run)
                        && self.in_hand().iter().filter_map(Moment::last).any(|ply| {
                            !(group.squares() & (ply.taken | ply.to().into())).is_empty()
                        });
                let is_landmark = is_crossed
                    && (group.has_any(&AXES) || self.talk.clause.has_any(&AXES))
                    && group.spots.iter().all(|end| SquareSet::EDGES.contains(end.path[0]));
                if let Some(square) = (ends - backed).iter().next().filter(|_| !is_landmark) {
                    let at = self.talk.focus.clone();
                    return Err(Fault {
                        letters: spot.letters.clone(),
                        doubt: Doubt::Square(at.name(square)),
                        at,
                    });
                }
                // A move that is merely named is what "it" then stands for.
                let played = self
                    .locate(said, spot, None, &self.here(), false)
                    .unwrap_or_default()
                    .into_iter()
                    .next();
                let played = played
                    .filter(|played| self.is_unplayed(played) || self.scene.played.contains(played))
                    .filter(|_| {
                        group.spots.len() == 1
                            && !group.has(Tag::Disc)
                            && !said.has_any(&[
                                Tag::Flip,
                                Tag::Play,
                                Tag::Take,
                                Tag::Have,
                                Tag::Result,
                                Tag::Close,
                            ])
                    });
                proof = proof.and(Proof { is_loose: true, moves: Vec::from_iter(played), squares });
            }
            // An ordinal that nothing has counted is let through, but is not proved.
            let mut ordinals = group.parts(Role::Nth).filter_map(Phrase::count);
            proof.is_loose |= ordinals.any(|nth| is_left(&nth.letters));
            proof.is_loose |= has_parity(group)
                && !said.phrase.mentions(&[Tag::Region])
                && is_left(&group.word_for(&PARITIES));
            let is_aside = asides.iter().any(|aside| std::ptr::eq(*aside, group));
            if let Some(count) = group.count().filter(|count| is_left(&count.letters) && !is_aside)
            {
                let is_listed = group.is_named() && group.allows(group.squares().len());
                let is_supposed = said.has_any(&[Tag::Query, Tag::If])
                    || said.has(Tag::Maybe)
                        && group
                            .count()
                            .is_some_and(|count| count.value < 3 || unit(group).is_none());
                let is_idle = is_supposed || self.is_figure_of_speech(said, group);
                if !is_listed && !is_idle && !self.fits_loosely(said, group) {
                    let at = self.talk.focus.clone();
                    return Err(Fault {
                        letters: count.letters.clone(),
                        doubt: Doubt::Number(count.value),
                        at,
                    });
                }
                proof.is_loose |= !is_listed;
            }
            Ok(proof)
        })
    }

    /// An unread list that has a turned disc in it is taken for a list of turned discs.
    fn is_of_one_kind(&self, group: &Phrase) -> Verdict {
        let Some((played, ply)) =
            self.scene.played.last().and_then(|played| Some((played, played.last()?)))
        else {
            return Ok(Proof::default());
        };
        let named = group.squares();
        let is_of_flips = !(named & ply.taken).is_empty()
            && !named.contains(ply.to())
            && self.scene.played.len() == 1
            && !self.talk.clause.has_any(&UNASSERTED)
            && !self.talk.clause.has_any(&[Tag::Can, Tag::Stable, Tag::Frontier, Tag::Closing])
            && !group.has(Tag::Sequence)
            && !played.is_checkers()
            && !group.spots.iter().any(|spot| spot.ends_run)
            && named != self.scene.marks;
        every(group.spots.iter().filter(|_| is_of_flips), |spot| {
            require((spot.squares() - ply.taken).is_empty(), || Fault {
                letters: spot.letters.clone(),
                doubt: Doubt::Undecided(truth::flips(played)),
                at: played.clone(),
            })
        })
    }

    /// What a square may be, where a word nearby shows that it is turned or closes a line.
    fn cued(&self, said: Said<'_>, group: &Phrase) -> Option<SquareSet> {
        let moves = self.in_hand();
        let (scene, clause) = (self.scene, self.talk.clause);
        let is_unsure =
            clause.has_any(&UNASSERTED) || clause.has_any(&[Tag::Can, Tag::Past]) || said.is_open();
        if is_unsure
            || scene.played.is_empty() && !scene.is_asking()
            || scene.now.is_checkers()
            || group.spots.iter().any(|spot| spot.ends_run)
        {
            return None;
        }
        let plies = || moves.iter().filter_map(Moment::last);
        let (taken, closers): (SquareSet, SquareSet) =
            (plies().flat_map(|ply| ply.taken).collect(), plies().flat_map(Ply::closers).collect());
        let backed = scene.backing.squares - taken - closers;
        let cued = match (
            clause.has(Tag::Closing),
            clause.has_any(&[Tag::Flip, Tag::Flipped, Tag::Trail]),
        ) {
            (true, true) => taken | closers,
            (true, false) if clause.has_any(&[Tag::Line, Tag::Disc]) || clause.has_any(&AXES) => {
                closers
            }
            _ => return None,
        };
        Some(cued | backed | destinations(&moves))
    }

    /// The squares that unread words may name in passing. A slip puts a wrong square in the place of
    /// one that the step is about, so these are allowed only where none seems to be missing.
    fn in_passing(&self, said: Said<'_>, group: &Phrase) -> SquareSet {
        let (scene, clause) = (self.scene, self.talk.clause);
        let is_of_discs = clause.has_any(&[Tag::Flip, Tag::Flipped, Tag::Disc, Tag::Closing]);
        // A statement that is open only for want of being understood may well assert.
        let is_unasserted = said.is_open() && !said.has(Tag::Vague) || clause.has_any(&UNASSERTED);
        let is_denied = clause.has_any(&[Tag::Not, Tag::None]);
        if is_unasserted && !clause.has(Tag::Instead) && (is_denied || !is_of_discs) {
            return SquareSet::ALL;
        }
        let moments = [self.here(), self.earlier()].concat();
        let legal = |side| moments.iter().map(move |at| at.targets(side));
        let is_a_choice = group.spots.len() > 1
            && Color::ALL.into_iter().flat_map(legal).any(|all| (group.squares() - all).is_empty());
        let may_be_legal = is_unasserted
            || is_a_choice
            || self.talk.is_question
            || scene.is_asking() && !said.by.is_some_and(|by| std::ptr::eq(by, group))
            || scene.kind == Kind::Reply
            || self.names_its_move
            || clause.has(Tag::Can);
        let mut squares = SquareSet::EMPTY;
        if !is_of_discs && may_be_legal {
            squares |= Color::ALL.into_iter().flat_map(legal).flatten().collect();
        }
        let takes_a_corner = !(destinations(&self.in_hand()) & SquareSet::CORNERS).is_empty();
        let is_its_point = said.has_any(&[Tag::Play, Tag::Take, Tag::Have, Tag::Is])
            || clause.has_any(&[Tag::Legal, Tag::Illegal])
            || group.spots.iter().any(|spot| spot.ends_run);
        if !scene.now.is_checkers() && !is_its_point && (self.names_its_move || !takes_a_corner) {
            squares |= SquareSet::CORNERS;
        }
        squares
    }

    /// A small number that counts nothing in particular, as in "one gift" or "two steps to the left".
    pub(super) fn is_figure_of_speech(&self, said: Said<'_>, group: &Phrase) -> bool {
        let Some(count) =
            group.count().filter(|count| self.passage.quote(&count.letters).is_none())
        else {
            return false;
        };
        let is_of_flips =
            self.talk.clause.has_any(&[Tag::Flip, Tag::Flipped, Tag::Take, Tag::Line]);
        let is_narrowed = group.has_any(&[Tag::Vague, Tag::Other, Tag::Good, Tag::Safe, Tag::All])
            || group.has(Tag::Definite) && self.side_in(group).is_none()
            || said.has_any(&[Tag::Past, Tag::Gain]);
        let most = match unit(group) {
            _ if is_of_flips && unit(group).is_none_or(|unit| unit != Unit::Moves) => 0,
            None if group.has(Tag::Foreign) || self.scene.kind == Kind::Heading => 3,
            None => 2,
            Some(Unit::Moves) if is_narrowed => 3,
            Some(Unit::Squares) if self.names_its_move => 1,
            Some(_) if is_narrowed => 2,
            Some(_) => u32::from(!group.has(Tag::Only)),
        };
        (1..=most).contains(&count.value)
    }

    /// The squares that unread words may name: those that are claimed, played, or were settled
    /// earlier, and the discs that the moves in hand turn or close a line with.
    fn backed(&self) -> SquareSet {
        let (scene, moves) = (self.scene, self.in_hand());
        let mut squares = scene.backing.squares | self.talk.known;
        for ply in moves.iter().chain(&scene.answers).filter_map(Moment::last) {
            squares |= ply.taken | ply.closers() | ply.path.iter().copied().collect();
        }
        // A lesson has no claims of its own, so what its board shows must do.
        if scene.kind == Kind::Lesson {
            let moments = [self.here(), self.earlier()].concat();
            let legal = moments.iter().flat_map(|at| Color::ALL.map(|side| at.targets(side)));
            squares |= scene.marks | destinations(&scene.next) | legal.flatten().collect();
        }
        squares
    }
}
