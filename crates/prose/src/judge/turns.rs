//! Whose turn it is, who is skipped, and whether the game is over.

use outflank_engine::Color;
use outflank_words::say;

use super::squares::PLACES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, require};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::Moment;
use crate::scene::Kind;

impl Judge<'_> {
    pub(super) fn turn(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let (Some(side), Some(who)) = (self.side(said), said.who) else {
            return Ok(Proof::loose());
        };
        if let Some(nth) = who.part(Role::Nth) {
            return self.move_number(said, nth, side, at);
        }
        let scene = self.scene;
        let is_so = match () {
            () if said.has(Tag::You) => self.talk.you.is_none_or(|you| you == side),
            () if said.has(Tag::First) => {
                scene.played.first().map_or(at.turn(), Moment::mover) == Some(side)
                    || at.history().last().and_then(|start| start.turn()) == Some(side)
                        && scene.kind != Kind::Question
            }
            () if said.has(Tag::Again) && said.has(Tag::Play) => {
                at.turn() == Some(side) && at.skipped().is_some()
            }
            () if scene.kind == Kind::Heading && said.has(Tag::Turn) => {
                let asked = scene.answers.first().and_then(Moment::mover);
                let at_first = scene.now.turn() == Some(side)
                    && (asked.is_none() || !said.has(Tag::Find))
                    || asked == Some(side);
                // The words may have told a move first.
                match self.here().into_iter().find(|reached| self.is_unplayed(reached)) {
                    Some(reached) if said.has(Tag::Then) => reached.to_move() == Some(side),
                    Some(reached) => at_first || reached.to_move() == Some(side),
                    None => at_first,
                }
            }
            // A request before it has not moved the question on.
            () if scene.kind == Kind::Question
                && !said.has_any(&[Tag::Then, Tag::Future, Tag::Would, Tag::If, Tag::Cause]) =>
            {
                scene.now.to_move() == Some(side)
            }
            () => at.to_move() == Some(side),
        };
        require(is_so != said.is_denied(), || {
            Fault::new(who.word_for(&COLOURS), at, truth::turn(at))
        })
    }

    /// "This is Black's fifth move": the one just played, or else the one to come.
    fn move_number(&self, said: Said<'_>, nth: &Phrase, side: Color, at: &Moment) -> Verdict {
        let is_played = at.mover() == Some(side) && !self.scene.is_asking();
        require(is_played || at.to_move() == Some(side) || said.is_denied(), || {
            Fault::new(said.who.unwrap_or(nth).word_for(&COLOURS), at, truth::turn(at))
        })?;
        // A game that was set up has no count of its moves.
        if at.history().last().is_none_or(|start| start.filled().len() != 4) {
            return Ok(Proof::loose());
        }
        self.settle_numbers(nth);
        let made = at.history().filter(|played| played.mover() == Some(side)).count() as u32;
        let count = made + u32::from(!is_played);
        require(nth.allows(count) != said.is_denied(), || {
            Fault::new(nth.word_for(&[]), at, say!("words-move-number", side, count))
        })
    }

    pub(super) fn skip(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let side = self.side(said);
        let is_skipped = |at: &Moment| {
            at.skipped().is_some_and(|skipped| side.is_none_or(|side| side == skipped))
                || at.last().is_none()
                    && side.is_some_and(|side| at.turn().is_some() && at.targets(side).is_empty())
        };
        if said.has(Tag::Can) && said.is_denied() || said.has(Tag::Mind) || at.is_checkers() {
            return Ok(Proof::loose());
        }
        let mut others = self
            .scene
            .played
            .iter()
            .chain(self.scene.next.iter().filter(|_| self.scene.is_overview()))
            .cloned()
            .chain(self.scene.played.first().and_then(Moment::before));
        let is_so = is_skipped(at)
            || !said.is_denied()
                && !said.has(Tag::Cause)
                && (others.any(|moment| is_skipped(&moment))
                    || said.has(Tag::Past) && at.history().any(|moment| is_skipped(&moment)));
        let word = said
            .who
            .map_or_else(|| said.phrase.word_for(&[Tag::Skip]), |who| who.word_for(&COLOURS));
        require(is_so != said.is_denied(), || Fault::new(word, at, truth::skip(at)))?;
        every(said.part(Role::Margin).filter(|_| !said.is_denied()), |times| {
            self.settle_numbers(times);
            let skips = |line: &[Moment]| line.iter().filter(|at| is_skipped(at)).count() as u32;
            let (shown, so_far) = (&self.scene.next, Vec::from_iter(at.history()));
            let counts = if self.scene.is_overview() {
                [skips(shown); 2]
            } else {
                [skips(&so_far), skips(&self.scene.played)]
            };
            require(counts.iter().any(|&count| times.allows(count)), || {
                Fault::new(times.word_for(&[]), at, say!("words-skips", count = counts[0]))
            })
        })
    }

    /// The game ends, the board is full, or a side is wiped out.
    pub(super) fn end(&self, said: Said<'_>, at: &Moment) -> Verdict {
        let is_so = match said.part(Role::Whom).and_then(|whom| self.side_in(whom)) {
            Some(side) => at.of(side).is_empty(),
            None if said.has(Tag::None) => Color::ALL
                .iter()
                .any(|&side| at.of(side).is_empty() && self.side(said) != Some(side)),
            None if said.has(Tag::Filled) => at.empty().is_empty(),
            None => at.turn().is_none(),
        };
        let may = || {
            said.has(Tag::Can)
                && said.by.is_none()
                && (!said.has(Tag::Cause) || said.who.is_some())
                && at
                    .moves()
                    .iter()
                    .any(|next| self.end(said.without(Tag::Can).without(Tag::Not), next).is_ok())
        };
        let truth = || {
            if said.has(Tag::Filled) {
                truth::empty(at)
            } else if at.turn().is_none() {
                truth::counts(at)
            } else {
                truth::turn(at)
            }
        };
        require((is_so || may()) != said.is_denied(), || {
            Fault::new(said.phrase.word_for(&[Tag::End]), at, truth())
        })?;
        if said.part(Role::Score).is_some() { self.score(said, at) } else { Ok(Proof::default()) }
    }

    pub(super) fn has_last_move(
        &self,
        said: Said<'_>,
        side: Option<Color>,
        at: &Moment,
    ) -> Verdict {
        let last = at.moves().into_iter().next().filter(|_| at.empty().len() == 1);
        let mut ends = self.scene.next.last().into_iter().chain([at, &self.scene.now]).chain(&last);
        let shown = ends.find(|end| end.turn().is_none());
        said.part(Role::What).into_iter().for_each(|what| self.settle_numbers(what));
        let is_local = said
            .part(Role::What)
            .is_some_and(|what| what.has_any(&PLACES) || what.has_any(&[Tag::Vague, Tag::Region]));
        match (shown.filter(|_| !is_local), said.who) {
            (Some(end), Some(who)) => require((end.mover() == side) != said.is_denied(), || {
                Fault::new(who.word_for(&COLOURS), end, truth::mover(end))
            }),
            _ => Ok(Proof::loose()),
        }
    }
}
