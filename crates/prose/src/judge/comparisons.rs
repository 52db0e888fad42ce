//! More and fewer: than the other side, than before, or than after another move.

use outflank_engine::Color;

use super::kinds::{OF_MOVES, is_about_moves};
use super::lines::AXES;
use super::squares::PLACES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, otherwise, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::Moment;
use crate::scene::Kind;

const COMPARED: [Tag; 7] =
    [Tag::More, Tag::Fewer, Tag::Equal, Tag::Twice, Tag::Half, Tag::Most, Tag::Fewest];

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
    /// The six of "down from six to five".
    pub(super) fn was(
        &self,
        said: Said<'_>,
        at: &Moment,
        measure: &dyn Fn(&Moment) -> u32,
    ) -> Verdict {
        let Some((earlier, count)) = said
            .part(Role::Than)
            .or(said.part(Role::What).and_then(|what| what.part(Role::Than)))
            .and_then(|than| Some((than, than.count()?)))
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

    pub(super) fn has_more(
        &self,
        said: Said<'_>,
        what: &Phrase,
        side: Option<Color>,
        at: &Moment,
        measure: &dyn Fn(Option<Color>, &Moment) -> u32,
    ) -> Verdict {
        self.settle_numbers(what);
        let (own, than) = (measure(side, at), said.part(Role::Than).or(what.part(Role::Than)));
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
            None if what.has(Tag::More) && what.count().is_some() && what.allows(own) => {
                Ok(Proof::loose())
            }
            // "Black has more than Black" has one of its sides wrong.
            Some(than)
                if than.has_any(&COLOURS)
                    && self.side_in(than) == Some(side)
                    && said.who.is_some_and(|who| who.has_any(&COLOURS))
                    && !than.has(Tag::Disc)
                    && !self.talk.tags.has_any(&[Tag::Past, Tag::Before]) =>
            {
                Err(Fault::new(
                    than.word_for(&COLOURS),
                    at,
                    truth::sides(is_about_moves(what), side, own, other),
                ))
            }
            Some(than) if self.side_in(than).is_some() => between_sides,
            _ if what.has(Tag::Before) => then(),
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
    fn more_than_a_rival(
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

    /// The moves that one is compared with where no "than" names them: those of "than the corner", the
    /// rest of "c4 and d3 are equal", or the one in hand of "no other move flips more".
    pub(super) fn unnamed_rivals(&self, said: Said<'_>, played: &Moment) -> Vec<Moment> {
        let mut rivals = played.rivals();
        rivals.retain(|rival| rival != played);
        let is_equal = said.phrase.mentions(&[Tag::Equal]);
        match (said.part(Role::Than), said.by) {
            (Some(than), _) => {
                let is_described = (than.has_any(&OF_MOVES) || than.has_any(&PLACES))
                    && !than.is_named()
                    && !than.has(Tag::Vague);
                rivals.retain(|rival| is_described && self.move_fits(than, rival).is_ok());
            }
            (_, Some(by)) if by.spots.len() > 1 && is_equal => {
                rivals.retain(|rival| {
                    rival.last().is_some_and(|ply| by.squares().contains(ply.to()))
                });
            }
            (_, Some(by)) if by.has(Tag::None) => {
                let in_hand = self.in_hand();
                rivals.retain(|rival| in_hand.first() == Some(rival));
            }
            // In a reply, "the bigger capture" is bigger than the answer's.
            _ if self.scene.kind == Kind::Reply
                && said.part(Role::What).is_some_and(|what| what.has(Tag::Definite)) =>
            {
                rivals.retain(|rival| self.scene.answers.first() == Some(rival));
            }
            _ => rivals.clear(),
        }
        rivals
    }

    pub(super) fn flips_more(&self, said: Said<'_>, what: &Phrase, played: &Moment) -> Verdict {
        let taken = |moment: &Moment| moment.last().map_or(0, |ply| ply.taken.len());
        self.settle_numbers(what);
        if what.has_any(&[Tag::Most, Tag::Fewest]) {
            let verdict = self.is_extreme(what, played, &taken);
            return if said.is_denied() {
                require(verdict.is_err(), || {
                    Fault::new(
                        what.word_for(&[Tag::Most, Tag::Fewest]),
                        played,
                        truth::flips(played),
                    )
                })
            } else {
                verdict
            };
        }
        let meant = self.unnamed_rivals(said, played);
        if !meant.is_empty() {
            return every(&meant, |rival| {
                let (own, other) = (taken(played), taken(rival));
                require(compares(what, own, other) != said.is_denied(), || {
                    Fault::new(
                        what.word_for(&COMPARED),
                        played,
                        truth::compared(played, own, rival, other),
                    )
                })
            });
        }
        let Some(than) = said.part(Role::Than).filter(|than| than.is_named()) else {
            let is_of_a_line = played.last().is_some_and(|ply| {
                ply.rays.iter().any(|ray| what.allows(ray.discs().len() as u32))
            });
            let is_plain_count = what.has(Tag::More)
                && what.count().is_some()
                && (what.allows(taken(played)) || is_of_a_line && what.has_any(&AXES));
            let is_any_other =
                said.part(Role::Than).is_some_and(|than| than.has_any(&[Tag::Other, Tag::All]));
            let others = || played.rivals().into_iter().filter(|rival| rival != played);
            let fits =
                |rival: &Moment| compares(what, taken(played), taken(rival)) != said.is_denied();
            let is_true = is_plain_count
                || if is_any_other {
                    others().all(|rival| fits(&rival))
                } else {
                    what.count().is_none()
                        && (others().any(|rival| fits(&rival)) || self.scene.played.len() > 1)
                };
            return if is_true {
                Ok(Proof::loose())
            } else {
                self.more_than_a_rival(what, played, &taken)
            };
        };
        self.settle_spots(than);
        every(&than.spots, |spot| {
            let rivals = self.in_place_of(said, spot, played)?;
            some(rivals.into_iter().take(1), |rival| {
                let (own, other) = (taken(played), taken(&rival));
                let word = what.count().map_or_else(
                    || what.word_for(&[Tag::More, Tag::Fewer, Tag::Equal, Tag::Twice]),
                    |count| count.letters.clone(),
                );
                require(compares(what, own, other) != said.is_denied(), || {
                    Fault::new(word, played, truth::compared(played, own, &rival, other))
                })
            })
        })
    }

    /// Whether no rival of a move has more, or fewer, of something.
    pub(super) fn is_extreme(
        &self,
        group: &Phrase,
        played: &Moment,
        measure: &dyn Fn(&Moment) -> u32,
    ) -> Verdict {
        let rivals = played.rivals();
        let measures = rivals.iter().map(measure);
        let extreme = if group.has(Tag::Most) { measures.max() } else { measures.min() };
        require(extreme == Some(measure(played)), || {
            let moves: Vec<_> =
                rivals.iter().filter(|rival| Some(measure(rival)) == extreme).cloned().collect();
            let at = played.before().unwrap_or_else(|| played.clone());
            Fault::new(group.word_for(&[Tag::Most, Tag::Fewest]), &at, truth::fitting_moves(&moves))
        })
    }
}
