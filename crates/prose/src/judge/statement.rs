//! Who a statement is about, and which part of the judge its verb calls for.

use std::ops::Range;

use outflank_engine::Color;

use super::comparisons::is_compared;
use super::counts::has_noun;
use super::verdict::{Proof, Verdict, every, otherwise, some};
use super::{COLOURS, Judge};
use crate::language::{Class, Phrase, Role, Tag, Tags};
use crate::moment::Moment;
use crate::scene::Kind;

#[derive(Clone, Copy, Debug)]
pub(super) struct Said<'a> {
    pub(super) phrase: &'a Phrase,
    pub(super) tags: Tags,
    /// The side that it is about.
    pub(super) who: Option<&'a Phrase>,
    /// The moves or squares that it is about.
    pub(super) by: Option<&'a Phrase>,
    /// The nearest side in the sentence that no understood verb has claimed.
    pub(super) stray: Option<&'a Phrase>,
}

/// One way of filling the words that stand for a side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cast {
    pub(super) you: Color,
    same: Color,
    each: Color,
}

impl Default for Cast {
    fn default() -> Self {
        Self { you: Color::Black, same: Color::Black, each: Color::Black }
    }
}

impl<'a> Said<'a> {
    /// One with no subject takes that of the statement before it, as in "…and flips e5".
    pub(super) fn new(phrase: &'a Phrase, previous: Option<Self>) -> Self {
        let (who, by) = (phrase.part(Role::Who), phrase.part(Role::By));
        let mut said = Self { phrase, tags: phrase.tags, who, by, stray: None };
        let is_bare = who.or(by).is_none()
            && !said.has_any(&[Tag::Alone, Tag::Cause])
            && (!said.has(Tag::Passive) || said.has(Tag::Skip))
            && !(said.has(Tag::Is) && said.part(Role::What).is_some());
        if let Some(previous) = previous.filter(|_| is_bare && phrase.class == Class::SAY) {
            let shares_mood = said.has(Tag::Bare) || !said.has_any(&[Tag::Past, Tag::Then]);
            let kept = [Tag::Would, Tag::Future, Tag::Maybe, Tag::Query];
            said.tags =
                said.tags | (previous.tags & Tags::of(if shares_mood { &kept } else { &[] }));
            if !previous.has(Tag::Cause) || said.has(Tag::Bare) {
                said.who = previous.who.filter(|who| !who.has_any(&[Tag::Both, Tag::Neither]));
            } else if said.has_any(&[Tag::Flip, Tag::Play, Tag::Own]) && !said.has(Tag::Can) {
                // In "g7 offers h8, and flips f6", h8 is not what flips.
                said.who = previous.part(Role::Agent);
                said.by = previous.by.filter(|by| by.is_named() && said.has(Tag::Flip));
            }
        }
        // "If it were Black's turn, there would be four moves."
        if let Some(supposed) = previous
            .filter(|earlier| earlier.has(Tag::Turn) && earlier.has(Tag::If) && by.is_none())
        {
            said.who = said.who.or(supposed.who);
        }
        if who.is_some_and(|who| who.has(Tag::Neither)) {
            said = said.with(Tag::Not);
        }
        said
    }

    /// In "victory goes to Black", the result is that of a side which the grammar left over.
    pub(super) fn among(mut self, sentence: &'a [Phrase], index: usize) -> Self {
        let stray = |phrase: &'a Phrase| {
            let is_idle = phrase.class != Class::SAY
                || phrase.has_any(&[Tag::Act, Tag::Look]) && !phrase.has(Tag::Not);
            let side = if phrase.class == Class::SAY { phrase.part(Role::Who)? } else { phrase };
            let is_side = side.has_any(&[Tag::Black, Tag::White, Tag::You])
                && !side.is_named()
                && side.count().is_none();
            (is_idle && is_side).then_some(side)
        };
        let is_claimed = |phrase: &&'a Phrase| phrase.mentions(&COLOURS) && stray(phrase).is_none();
        let before =
            sentence[..index].iter().rev().take_while(|phrase| !is_claimed(phrase)).find_map(stray);
        let is_unbroken = |phrase: &&'a Phrase| !is_claimed(phrase) && !phrase.has(Tag::Unlinked);
        let after = || sentence[index + 1..].iter().take_while(is_unbroken).take(5).find_map(stray);
        self.stray = before.or_else(after);
        let has_side = self.who.or(self.by).is_some() || self.phrase.mentions(&COLOURS);
        if !has_side
            && self.has_any(&[Tag::Result, Tag::Lead, Tag::Trail, Tag::Skip])
            && !self.has(Tag::Cause)
        {
            self.who = self.stray;
        }
        self
    }

    /// "So would c7" says of its own subject what was said last.
    pub(super) fn echoing(self, last: Option<Self>) -> Self {
        let is_of_move = |last: &Self| {
            last.has_any(&[Tag::Flip, Tag::Result, Tag::Cause]) && !last.has(Tag::Passive)
        };
        match last.filter(|last| self.has(Tag::Echo) && is_of_move(last)) {
            Some(last) => Self {
                phrase: last.phrase,
                tags: (last.tags - Tag::Not.into()) | self.tags,
                by: self.by,
                who: last.who.filter(|_| last.has(Tag::Cause)),
                stray: None,
            },
            None => self,
        }
    }

    pub(super) fn has(self, tag: Tag) -> bool {
        self.tags.has(tag)
    }

    pub(super) fn has_any(self, tags: &[Tag]) -> bool {
        self.tags.has_any(tags)
    }

    pub(super) fn with(self, tag: Tag) -> Self {
        Self { tags: self.tags | tag.into(), ..self }
    }

    pub(super) fn without(self, tag: Tag) -> Self {
        Self { tags: self.tags - tag.into(), ..self }
    }

    pub(super) fn part(self, role: Role) -> Option<&'a Phrase> {
        self.phrase.part(role)
    }

    pub(super) fn is_denied(self) -> bool {
        self.has(Tag::Not)
    }

    pub(super) fn has_verb(self) -> bool {
        self.verb().is_some()
    }

    pub(super) fn is_about_the_move(self) -> bool {
        matches!(self.verb(), Some(Tag::Flip | Tag::Take | Tag::Play)) && !self.has(Tag::Bare)
    }

    /// Whether these letters are a number with no noun, as in "White gets 30".
    pub(super) fn counts_nothing(self, letters: &Range<usize>) -> bool {
        let is_bare = |what: &&Phrase| {
            !has_noun(what)
                && !what.part(Role::Whole).is_some_and(|whole| {
                    whole.has_any(&[Tag::Disc, Tag::Move, Tag::Empty, Tag::Corner])
                })
                && !what.has(Tag::Flipped)
                && !self.has_any(&[Tag::Flip, Tag::Result, Tag::Score])
        };
        self.part(Role::What)
            .filter(is_bare)
            .and_then(Phrase::count)
            .is_some_and(|count| count.letters == *letters)
    }

    pub(super) fn is_open(self) -> bool {
        let is_move = self.has_any(&[Tag::Play, Tag::Take]) && !self.is_denied();
        self.has_any(&[Tag::Query, Tag::Maybe]) || (self.has(Tag::If) && !is_move)
    }

    pub(super) fn verb(self) -> Option<Tag> {
        use Tag::*;
        let verbs = [
            Choose, Spoil, Crown, Skip, End, Turn, Close, Better, Worse, Lead, Trail, Level, Shed,
            Gain, Take, Result, Score, Flip, Play, Have, Is, Look, Act,
        ];
        verbs.into_iter().find(|&verb| self.has(verb) && self.phrase.class == Class::SAY)
    }
}

impl Judge<'_> {
    /// "When White plays f4" tells of this game, where "when White must pass" may not.
    pub(super) fn grounded<'a>(&self, said: Said<'a>) -> Said<'a> {
        let is_of_story = self.scene.kind == Kind::Heading
            && said.phrase.mentions(&COLOURS)
            && !said.has(Tag::Can);
        let is_told = is_of_story || said.phrase.family().into_iter().any(Phrase::is_named);
        if said.has(Tag::When) && is_told && self.scene.kind != Kind::Lesson {
            said.without(Tag::Maybe)
        } else {
            said
        }
    }

    pub(super) fn casts(&self, said: Said<'_>) -> Vec<Cast> {
        let now = &self.scene.now;
        let actor = self.scene.played.last().and_then(Moment::mover).or(now.turn()).or(now.mover());
        let actor = actor.unwrap_or(Color::Black);
        let mentions = |tag| said.phrase.mentions(&[tag]) || said.who.is_some_and(|w| w.has(tag));
        let options = |likely: Color, is_unsure: bool| {
            [likely, likely.opponent()].into_iter().take(1 + usize::from(is_unsure))
        };
        // In "we have more than White", we are Black.
        let than = said
            .part(Role::Than)
            .filter(|than| than.has_any(&COLOURS) && said.who.is_some_and(|who| who.has(Tag::You)));
        let known = self.talk.you.or(than.and_then(|than| self.side_in(than)).map(Color::opponent));
        let you = options(known.unwrap_or(actor), known.is_none() && mentions(Tag::You));
        let same = options(
            self.talk.side.or(self.talk.you).unwrap_or(actor),
            mentions(Tag::Same)
                && (self.talk.side.is_none() || self.talk.are_both_subjects || said.who.is_none())
                || mentions(Tag::Opponent) && self.talk.side.or(self.talk.you).is_none(),
        );
        you.flat_map(|you| same.clone().map(move |same| Cast { you, same, each: you })).collect()
    }

    /// The side that a phrase names, or that owns what it names.
    pub(super) fn side_in(&self, phrase: &Phrase) -> Option<Color> {
        let cast = self.cast.get();
        let side = match (phrase.has(Tag::Black), phrase.has(Tag::White)) {
            (true, true) => return None,
            (true, _) => Color::Black,
            (_, true) => Color::White,
            _ if phrase.has_any(&[Tag::Both, Tag::Neither]) => cast.each,
            _ if phrase.has(Tag::You) => cast.you,
            _ if phrase.has_any(&[Tag::Same, Tag::Opponent]) => cast.same,
            _ => return None,
        };
        let is_coloured = phrase.has_any(&COLOURS);
        Some(if phrase.has(Tag::Opponent) && !is_coloured { side.opponent() } else { side })
    }

    pub(super) fn side(&self, said: Said<'_>) -> Option<Color> {
        said.who.and_then(|who| self.side_in(who))
    }

    pub(super) fn statement(&self, said: Said<'_>) -> Verdict {
        let is_shared = said.phrase.mentions(&[Tag::Both, Tag::Neither]);
        every(Color::ALL.into_iter().take(1 + usize::from(is_shared)), |each| {
            self.cast.set(Cast { each, ..self.cast.get() });
            let described = self.descriptions(said)?;
            let proof = self.as_shown(said, self.by_verb(said)?)?.and(described);
            Ok(proof.and(every(said.verb(), |verb| self.lasts(said, verb))?))
        })
    }

    fn by_verb(&self, said: Said<'_>) -> Verdict {
        let Some(verb) = said.verb() else { return self.mention(said, said.phrase) };
        // "With perfect play White gets 28 discs" is a final score.
        let is_total = |what: &Phrase| {
            what.count().is_some()
                && !what.has_any(&[Tag::Move, Tag::Corner, Tag::Square])
                && !is_compared(what)
        };
        let is_final = said.has_any(&[Tag::Perfect, Tag::Final])
            && (said.has(Tag::Perfect) || self.talk.tags.has(Tag::Perfect))
            && matches!(verb, Tag::Take | Tag::Have)
            && said.part(Role::What).is_some_and(is_total);
        let verb = if is_final { Tag::Score } else { verb };
        if said.has(Tag::Cause) {
            return self.caused(said, verb);
        }
        match verb {
            Tag::Choose => self.of_moves(said, &|_, played| Ok(Proof::of_move(played))),
            Tag::Flip => self.flip(said),
            Tag::Play => self.play(said),
            Tag::Take => self.take(said),
            Tag::Gain => self.gain(said),
            Tag::Shed => self.shed(said),
            Tag::Close => self.close(said),
            Tag::Crown => self.crown(said),
            Tag::Spoil => self.of_moves(said, &|said, played| self.spoils(said, played)),
            Tag::Better | Tag::Worse => self.better(said),
            Tag::Result => self.result(said),
            Tag::Is => self.is(said),
            Tag::Act | Tag::Look => self.act(said),
            Tag::Skip | Tag::End | Tag::Level | Tag::Lead | Tag::Trail if said.by.is_some() => {
                self.caused(said, verb)
            }
            _ => some(self.moments(said), |at| self.state(said, verb, &at)),
        }
    }

    /// What a move leaves, gives or allows.
    fn caused(&self, said: Said<'_>, verb: Tag) -> Verdict {
        let agent = said.part(Role::Agent);
        let maker = Said { who: agent, ..said.with(Tag::Cause) };
        let after_the_move = self.of_moves(maker, &|outer, played| {
            let tags = (said.tags - Tag::Not.into()) | (outer.tags & Tag::Not.into());
            let inner = Said { tags, by: None, ..said.with(Tag::Cause) }.with(Tag::Cause);
            let proof = self.state(inner, verb, played)?;
            Ok(if proof.moves.is_empty() { proof.and(Proof::of_move(played)) } else { proof })
        });
        // "That leaves two squares" may sum up, and not speak of a move at all.
        if self.scene.played.is_empty() && !self.scene.is_asking() && agent.is_none() {
            let is_summing_up = said.by.is_none_or(|by| !by.is_named() && by.count().is_none());
            let as_it_stands = || self.state(said.without(Tag::Cause), verb, &self.talk.focus);
            return if is_summing_up {
                otherwise(after_the_move, as_it_stands)
            } else {
                after_the_move
            };
        }
        after_the_move
    }

    /// A statement about how things stand at one moment.
    pub(super) fn state(&self, said: Said<'_>, verb: Tag, at: &Moment) -> Verdict {
        match verb {
            Tag::Have => self.have(said, at),
            Tag::Is => self.is_at(said, at),
            Tag::Play | Tag::Take | Tag::Flip | Tag::Gain => self.allowed(said, at),
            Tag::Result => self.result_at(said, self.side(said).or(at.mover()), at),
            Tag::Lead | Tag::Trail | Tag::Level => self.lead(said, at),
            Tag::Score => self.score(said, at),
            Tag::Turn => self.turn(said, at),
            Tag::Skip => self.skip(said, at),
            Tag::End => self.end(said, at),
            Tag::Better | Tag::Worse => self.advantage(said, at),
            _ => Ok(Proof::loose()),
        }
    }
}
