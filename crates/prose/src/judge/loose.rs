//! What is left when no verb is known for it. A number must still be one that its noun and its side
//! could have here, and a square one that the step is about. Otherwise the judge cannot tell.

use outflank_engine::Color;
use outflank_engine::reversi::{SquareSet, stable_discs};

use super::choices::{OF_MOVES, is_about_moves};
use super::counts::has_noun;
use super::shapes::runs;
use super::squares::{PLACES, region_named};
use super::statement::Said;
use super::verdict::{Doubt, Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Quote, Role, Tag, Unit};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

fn unit(group: &Phrase) -> Option<Unit> {
    match () {
        () if group.has(Tag::Disc) || group.has(Tag::Flipped) && !group.has(Tag::Move) => {
            Some(Unit::Discs)
        }
        () if is_about_moves(group) => Some(Unit::Moves),
        () if group.has_any(&[
            Tag::Square,
            Tag::Corner,
            Tag::Xsquare,
            Tag::Csquare,
            Tag::Empty,
        ]) =>
        {
            Some(Unit::Squares)
        }
        () if group.has_any(&[Tag::Line, Tag::Row, Tag::Column, Tag::Diagonal, Tag::Edge]) => {
            Some(Unit::Lines)
        }
        () => None,
    }
}

impl Judge<'_> {
    /// The moves that the passage is about.
    fn in_hand(&self) -> Vec<Moment> {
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
                || scene.kind == Kind::Hint && !group.has(Tag::Vague))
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
        Ok(if group.is_named() || group.count().is_some() {
            Proof::default()
        } else {
            Proof::loose()
        })
    }

    /// Whether some move at hand, played or not, answers to a description.
    fn could_be(&self, group: &Phrase) -> Verdict {
        let is_place = !group.has_any(&OF_MOVES) && !group.has(Tag::Only);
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
                    if scene.played.contains(played)
                        && !scene.played.iter().any(|other| other.mover() == Some(side))
                        && !self.talk.has_narrated =>
                {
                    return Err(Fault::new(who.word_for(&COLOURS), played, truth::mover(played)));
                }
                _ => {}
            }
        }
        // The first thing that a caption tells of a side is taken to be its move.
        let opens = self.talk.side.is_none()
            && !self.talk.has_narrated
            && self.talk.moves.is_empty()
            && said.phrase.letters.start == 0;
        let is_idle = scene.kind == Kind::Caption
            && !scene.played.is_empty()
            && !scene.played.iter().any(|played| played.mover() == Some(side));
        let fault =
            || Fault { letters: who.word_for(&COLOURS), doubt: Doubt::Side, at: scene.now.clone() };
        require(
            !(is_plain && opens && is_idle && !said.has(Tag::Past) && who.has_any(&COLOURS)),
            fault,
        )
        .map(|_| Proof::loose())
    }

    /// Judges the numbers and squares of a statement that no reading has used.
    pub(super) fn leftovers(&self, said: Said<'_>) -> Verdict {
        let is_left =
            |letters: &std::ops::Range<usize>| !self.settled.borrow().contains(&letters.start);
        let asides: Vec<_> = said
            .phrase
            .family()
            .into_iter()
            .flat_map(|part| part.parts(Role::Aside).chain(part.parts(Role::Nth)))
            .flat_map(Phrase::family)
            .collect();
        every(said.phrase.family(), |group| {
            let mut proof = Proof::default();
            for (spot, squares) in group.named().filter(|(spot, _)| is_left(&spot.letters)) {
                let is_quoted = self.passage.quote(&spot.letters).is_some();
                let salient = if is_quoted { SquareSet::ALL } else { self.salient(said, group) };
                let ends = if (squares - salient).len() > 1 || spot.ends_run {
                    spot.squares()
                } else {
                    squares
                };
                if let Some(square) = (ends - salient).iter().next() {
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
            let is_aside = asides.iter().any(|aside| std::ptr::eq(*aside, group));
            if let Some(count) = group.count().filter(|count| is_left(&count.letters) && !is_aside)
            {
                let is_listed = group.is_named() && group.allows(group.squares().len());
                if !is_listed && !said.is_open() && !self.fits_loosely(said, group) {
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

    /// The squares that the words have reason to name.
    fn salient(&self, said: Said<'_>, group: &Phrase) -> SquareSet {
        let (scene, moves) = (self.scene, self.in_hand());
        let mut squares = scene.backing.squares
            | scene.marks
            | self.talk.known
            | destinations(&self.talk.moves)
            | destinations(&scene.answers);
        for ply in moves.iter().filter_map(Moment::last) {
            squares |= ply.taken | ply.path.iter().copied().collect();
            if said.has_any(&[Tag::Close, Tag::Look, Tag::Is])
                || group.has(Tag::Disc)
                || scene.is_asking()
                || said.has(Tag::Flip)
            {
                squares |= ply.closers();
            }
            if group.has(Tag::Corner) {
                squares |= SquareSet::from(ply.to()).neighbours() & SquareSet::CORNERS;
            }
        }
        // The step's own move is the one that an unknown verb is likeliest to be telling.
        let is_telling = matches!(scene.kind, Kind::Caption | Kind::Reply)
            && !scene.played.is_empty()
            && !self.names_its_move
            && !self.talk.has_narrated
            && !said.has_any(&[
                Tag::Mind,
                Tag::Can,
                Tag::Would,
                Tag::Not,
                Tag::Instead,
                Tag::Future,
                Tag::Look,
            ])
            && !said.is_open()
            && said.phrase.letters.start == 0;
        let is_pointing = scene.kind == Kind::Variation
            || scene.is_asking()
                && !said.is_open()
                && !said.has_any(&[Tag::Not, Tag::Mind])
                && group.spots.len() == 1
                && !said.has(Tag::Act);
        if !is_telling && !is_pointing || said.has(Tag::Instead) {
            let side = self.side(said).filter(|_| !said.has(Tag::Mind));
            for at in self
                .here()
                .into_iter()
                .chain(self.earlier().into_iter().take(1 + scene.played.len()))
            {
                let is_due = |one: &Color| {
                    side.map_or(
                        at.turn() == Some(*one) || said.is_open() || said.has(Tag::Mind),
                        |side| side == *one,
                    )
                };
                squares |= Color::ALL
                    .into_iter()
                    .filter(is_due)
                    .flat_map(|side| at.targets(side))
                    .collect();
            }
            squares |= destinations(&scene.next)
                | destinations(&scene.now.history().take(2).collect::<Vec<_>>());
        }
        if said.is_open() && scene.kind != Kind::Variation
            || said.has(Tag::Look) && group.has(Tag::Disc)
        {
            squares |= scene.now.filled();
        }
        squares
    }

    /// Whether a number is one that its noun and its side could have here.
    pub(super) fn fits_loosely(&self, said: Said<'_>, group: &Phrase) -> bool {
        let (unit, side) = (unit(group), self.side_in(group).or(self.side(said)));
        let agrees = |other_unit: Option<Unit>, other_side: Option<Color>| {
            let is_square_or_move = |unit| matches!(unit, Unit::Squares | Unit::Moves);
            unit.zip(other_unit).is_none_or(|(one, other)| {
                one == other || is_square_or_move(one) && is_square_or_move(other)
            }) && side.zip(other_side).is_none_or(|(one, other)| one == other)
        };
        let quote = group.count().and_then(|count| self.passage.quote(&count.letters));
        match quote {
            Some(Quote::Count(unit, side)) if agrees(unit, side) => return true,
            Some(Quote::Estimate | Quote::Other) => return true,
            _ => {}
        }
        let mut claimed =
            self.scene.backing.figures.iter().filter(|figure| agrees(figure.unit, figure.side));
        let is_foreign = group.has(Tag::Foreign) && !has_noun(group);
        claimed.any(|figure| group.allows(figure.value)) && !is_foreign
            || self
                .figures_for(said, group, unit, side)
                .into_iter()
                .any(|figure| group.allows(figure))
    }

    fn figures_for(
        &self,
        said: Said<'_>,
        group: &Phrase,
        unit: Option<Unit>,
        side: Option<Color>,
    ) -> Vec<u32> {
        let (scene, moves) = (self.scene, self.in_hand());
        let sides = || Color::ALL.into_iter().filter(|&one| side.is_none_or(|side| side == one));
        let place = region_named(group);
        let is_placed = place != SquareSet::ALL
            || group.has_any(&[Tag::Row, Tag::Column, Tag::Diagonal, Tag::Line]);
        let is_pointed_at = group.has_any(&[Tag::Definite, Tag::This, Tag::All, Tag::Vague])
            || self.side_in(group).is_some();
        let plies = || moves.iter().filter_map(Moment::last);
        let mut figures = Vec::new();
        let is = |wanted| unit.is_none_or(|unit| unit == wanted);
        if group.has(Tag::Foreign) && !has_noun(group) {
            return if said.has_verb() {
                plies().map(|ply| ply.taken.len()).collect()
            } else {
                Vec::new()
            };
        }
        if is_pointed_at || unit.is_none() {
            figures.extend(
                [self.talk.squares.len(), self.talk.moves.len() as u32]
                    .into_iter()
                    .filter(|&size| size > 1),
            );
        }
        if is(Unit::Discs) {
            figures.extend(plies().map(|ply| (ply.taken & place).len()));
            if is_placed || group.has(Tag::Each) || group.has(Tag::Vague) || said.has(Tag::Each) {
                figures.extend(
                    plies()
                        .flat_map(|ply| &ply.rays)
                        .filter(|ray| super::shapes::runs_along(group.tags, ray.direction()))
                        .map(|ray| ray.discs().len() as u32),
                );
            }
            if group.has(Tag::New) || is_pointed_at {
                figures.extend(plies().map(|ply| ply.taken.len() + 1));
            }
        }
        if unit == Some(Unit::Lines) {
            figures.extend(plies().map(|ply| ply.rays.len() as u32));
            figures.extend(
                [
                    (Tag::Edge, 4),
                    (Tag::Long, 2),
                    (Tag::Row, 8),
                    (Tag::Column, 8),
                    (Tag::Diagonal, 2),
                    (Tag::Line, 8),
                ]
                .into_iter()
                .filter(|&(tag, _)| group.has(tag) && (is_pointed_at || group.allows(8)))
                .map(|(_, count)| count),
            );
        }
        if is(Unit::Moves) {
            let (so_far, to_come) =
                (scene.now.history().count() as u32 - 1, scene.next.len() as u32);
            figures.extend(
                [scene.answers.len() as u32, scene.played.len() as u32]
                    .into_iter()
                    .filter(|&count| count > 0 && (unit.is_some() || count > 1)),
            );
            if unit.is_some() {
                figures.extend(
                    [so_far, so_far + to_come, to_come].into_iter().filter(|_| side.is_none()),
                );
                let own = |line: &[Moment]| {
                    line.chunk_by(|one, other| one.mover() == other.mover())
                        .map(|turns| turns.len() as u32)
                        .max()
                        .filter(|&most| most > 1)
                };
                figures.extend(own(&scene.next).into_iter().chain(own(&scene.played)));
                figures.extend(
                    sides()
                        .map(|side| {
                            scene
                                .played
                                .iter()
                                .filter(|played| played.mover() == Some(side))
                                .count() as u32
                        })
                        .filter(|&count| count > 0 && !scene.is_asking()),
                );
            }
        }
        if group.has(Tag::Flipped) && !group.has(Tag::Move) {
            return figures;
        }
        let is_recalled = said.has(Tag::Past) || is_pointed_at && unit.is_some();
        for at in
            self.moments(said).into_iter().chain(self.earlier().into_iter().filter(|_| is_recalled))
        {
            let fitting = self.select_any(group, &at);
            let marked = scene.marks & fitting;
            figures.extend(
                [marked.len()]
                    .into_iter()
                    .chain(sides().map(|side| (marked & at.of(side)).len()))
                    .filter(|&count| count > 0),
            );
            if is(Unit::Discs) || unit == Some(Unit::Squares) && is_placed {
                figures.extend(sides().map(|side| (fitting & at.of(side)).len()));
                figures.extend(side.is_none().then(|| (fitting & at.filled()).len()));
                if is_placed && place.len() > 8
                    || group.has_any(&[Tag::Vague, Tag::Stable])
                    || is_pointed_at && unit.is_some()
                {
                    let edges = [0xff, 0xff << 56, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080]
                        .map(SquareSet::from_bits);
                    let on_edges = sides()
                        .flat_map(|side| edges.map(|edge| (edge & fitting & at.of(side)).len()));
                    figures
                        .extend(on_edges.filter(|&count| count > 1 && !group.has(Tag::Diagonal)));
                }
                if group.has_any(&[Tag::Row, Tag::Column, Tag::Diagonal, Tag::Line])
                    && group.area.is_none()
                {
                    figures.extend(
                        sides()
                            .flat_map(|side| runs(at.of(side) & place, group.tags))
                            .map(SquareSet::len)
                            .filter(|&length| length > 1),
                    );
                }
                if let Some(position) = at
                    .position()
                    .filter(|_| group.has(Tag::Stable) || said.phrase.mentions(&[Tag::Stable]))
                {
                    let earlier = at
                        .before()
                        .and_then(|before| before.position())
                        .map(|it| stable_discs(&it))
                        .unwrap_or_default();
                    figures.extend(sides().flat_map(|side| {
                        [SquareSet::EMPTY, earlier].map(|old| {
                            ((stable_discs(&position) - old) & at.of(side) & place).len()
                        })
                    }));
                }
                let counts = at.counts();
                figures.extend(unit.is_none().then(|| counts.black.abs_diff(counts.white)));
            }
            if is(Unit::Moves) || unit == Some(Unit::Squares) {
                let movers = sides().filter(|&one| {
                    side.is_some()
                        || at.turn() == Some(one)
                        || unit == Some(Unit::Moves) && scene.played.is_empty()
                });
                figures.extend(movers.map(|side| (at.targets(side) & place).len()));
                figures.extend(
                    (side.is_none() || unit == Some(Unit::Squares))
                        .then(|| (at.empty() & place).len()),
                );
            }
            if unit == Some(Unit::Squares) {
                figures.extend((is_pointed_at || place == SquareSet::ALL).then_some(place.len()));
                figures.extend(
                    at.empty()
                        .regions()
                        .filter(|_| {
                            group.has(Tag::Vague)
                                || group.has_any(&PLACES) && !group.has(Tag::Corner)
                        })
                        .map(SquareSet::len),
                );
            }
            if unit.is_none() && at.empty().len() <= 14 {
                let scores = self
                    .ending(&at)
                    .filter(|_| !at.is_checkers())
                    .map(|ending| ending.scores)
                    .unwrap_or_default();
                figures.extend(scores.iter().flat_map(|score| {
                    sides().map(|side| score[side]).chain([score.black.abs_diff(score.white)])
                }));
            }
        }
        figures
    }
}
