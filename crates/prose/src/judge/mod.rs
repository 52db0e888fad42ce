//! Compares statements with the position, in reading order, keeping track of what "it", "you" and
//! "then" refer to.
//!
//! A statement is true if any fair reading of it is. Whatever number or square no reading has used
//! is left to `leftovers`, which backs it or says that it cannot tell.

mod access;
mod bearings;
mod choices;
mod comparisons;
mod counts;
mod descriptions;
mod edges;
mod figures;
mod flips;
mod gains;
mod kinds;
mod lasting;
mod leads;
mod leftovers;
mod limits;
mod lines;
mod mentions;
mod opinions;
mod outcomes;
mod plays;
mod scores;
mod shapes;
mod sides;
mod squares;
mod stability;
mod statement;
mod talk;
mod tense;
mod time;
mod truth;
mod turns;
mod verdict;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Range;

use outflank_engine::reversi::SquareSet;

use self::statement::{Cast, Said};
use self::talk::Talk;
pub use self::verdict::Doubt;
use self::verdict::{Fault, Proof, Verdict};
use crate::language::{Class, Passage, Phrase, Quote, Reading, Role, Tag, Vocabulary};
use crate::moment::{Moment, destinations};
use crate::scene::{Kind, Oracle, Scene};

const COLOURS: [Tag; 2] = [Tag::Black, Tag::White];
const OUTCOMES: [Tag; 5] = [Tag::Win, Tag::Lose, Tag::Draw, Tag::Best, Tag::Worst];

/// Words that keep a clause from telling what happens on the board.
const UNASSERTED: [Tag; 8] = [
    Tag::Not,
    Tag::None,
    Tag::Neither,
    Tag::If,
    Tag::Maybe,
    Tag::Would,
    Tag::Instead,
    Tag::General,
];

/// Words that change what is claimed, so that a sentence is not proved if no statement took them in.
const QUALIFIERS: [Tag; 6] =
    [Tag::Not, Tag::None, Tag::Only, Tag::Atmost, Tag::Atleast, Tag::Never];

/// One sentence of a passage, and what became of it.
#[derive(Debug)]
pub struct Sentence {
    /// As a reader will see it.
    pub text: String,
    /// In bytes of what the author wrote.
    pub span: Range<usize>,
    pub standing: Standing,
}

#[derive(Debug)]
pub enum Standing {
    /// Every word was understood, and all that it says is true.
    Proved,
    /// It agrees with the computer's opinion.
    Estimate,
    /// The author marked it as a general remark.
    General,
    /// Its numbers, squares, sides and outcomes fit, if it has any. It says more than that.
    Unrefuted,
    Faulty(Finding),
}

#[derive(Debug)]
pub struct Finding {
    /// The word at fault, in bytes of what the author wrote.
    pub span: Range<usize>,
    pub word: String,
    pub doubt: Doubt,
    /// The position that the word speaks of, and the unplayed moves that lead there.
    pub at: Moment,
    pub line: Vec<String>,
    /// It rests on the computer's opinion, and so may only warn.
    pub is_estimate: bool,
    /// Whether every word of the sentence was known, and found its place.
    is_read_whole: bool,
}

impl Finding {
    /// Whether the sentence is false, with nothing unread in it that might make it true.
    pub fn is_certain(&self) -> bool {
        self.is_read_whole && matches!(self.doubt, Doubt::Contradicted(..))
    }
}

/// Judges each sentence of a passage.
pub fn check(
    passage: &Passage,
    scene: &Scene,
    vocabulary: &Vocabulary,
    oracle: &dyn Oracle,
) -> Vec<Sentence> {
    let readings: Vec<_> = vocabulary.read(passage, scene.now.is_checkers()).collect();
    let named: SquareSet = readings.iter().flat_map(|reading| named_in(&reading.phrases)).collect();
    let mut judge = Judge {
        passage,
        scene,
        oracle,
        names_its_move: !(named & destinations(&scene.played)).is_empty(),
        tells_its_move_until: tense::last_telling(&readings, scene),
        asks_one_thing: asks_one_thing(&readings),
        talk: Talk::new(scene),
        cast: Cell::default(),
        is_estimated: Cell::default(),
        searched: RefCell::default(),
        settled: RefCell::default(),
    };
    let (mut sentences, mut last) = (Vec::new(), None);
    for reading in &readings {
        let standing = judge.sentence(reading, &mut last);
        let (text, span) =
            (passage.text(reading.letters.clone()), passage.source(&reading.letters));
        sentences.push(Sentence { text, span, standing });
    }
    sentences
}

fn asks_one_thing(readings: &[Reading]) -> bool {
    let phrases = readings.iter().flat_map(|reading| &reading.phrases);
    let is_content = |phrase: &&Phrase| {
        !phrase.has(Tag::Turn) && ![Class::COMMA, Class::QUESTION].contains(&phrase.class)
    };
    phrases.filter(is_content).count() == 1
        && !readings.iter().any(|reading| reading.tags.has(Tag::Unknown))
}

/// Whether words that name no side, square or number still point at the board in hand.
fn is_on_this_board(group: &Phrase) -> bool {
    let is_particular =
        group.has_any(&[Tag::Definite, Tag::None, Tag::Top, Tag::Bottom, Tag::Left, Tag::Right]);
    group.area.is_some()
        || group.has(Tag::Neither)
        || is_particular
            && group.has_any(&[
                Tag::Corner,
                Tag::Edge,
                Tag::Row,
                Tag::Column,
                Tag::New,
                Tag::Flipped,
            ])
        || group.has(Tag::Move) && group.has_any(&[Tag::Other, Tag::None])
}

fn named_in(phrases: &[Phrase]) -> SquareSet {
    phrases.iter().flat_map(Phrase::family).flat_map(Phrase::squares).collect()
}

struct Judge<'a> {
    passage: &'a Passage,
    scene: &'a Scene,
    oracle: &'a dyn Oracle,
    names_its_move: bool,
    /// The letter at which the words have last told the step's move, if they tell it at all.
    tells_its_move_until: Option<usize>,
    /// Whether one statement is all that a question asks, and every word of it is known.
    asks_one_thing: bool,
    talk: Talk,
    cast: Cell<Cast>,
    /// Whether the statement in hand has consulted an estimate.
    is_estimated: Cell<bool>,
    searched: RefCell<opinions::Searched>,
    /// The first letters of the numbers and squares that some reading has used.
    settled: RefCell<BTreeSet<usize>>,
}

impl Judge<'_> {
    /// `last` is the latest statement with a verb, which "so does c7" repeats.
    fn sentence<'r>(&mut self, reading: &'r Reading, last: &mut Option<Said<'r>>) -> Standing {
        if self.passage.is_marked(&reading.letters) {
            return Standing::General;
        }
        let Some(may_doubt) = self.scrutiny(reading) else { return Standing::Unrefuted };
        if reading.is_too_long {
            let letters = reading.letters.start..reading.letters.start + 1;
            let doubt = Doubt::TooLong(Vocabulary::MAX_WORDS);
            return self.faulty(Fault { letters, doubt, at: self.scene.now.clone() }, false);
        }
        let reached = std::mem::replace(&mut self.talk.focus, self.scene.now.clone());
        self.talk.behind = Vec::from_iter(self.is_unplayed(&reached).then_some(reached));
        (self.talk.are_moves_fresh, self.talk.is_noun_fresh) = (false, false);
        self.talk.tags = reading.tags;
        let is_unsure = |phrase: &Phrase| phrase.mentions(&[Tag::Vague, Tag::Foreign]);
        self.talk.is_read_whole =
            !reading.tags.has(Tag::Unknown) && !reading.phrases.iter().any(is_unsure);
        self.talk.is_question = reading.letters.clone().any(|at| self.passage.read_at(at) == '?');
        self.talk.named = named_in(&reading.phrases);

        let (mut proved, mut is_loose) = (0, reading.tags.has(Tag::Unknown));
        let mut is_estimate = self.passage.quotes(&reading.letters).any(|q| q == Quote::Estimate);
        let (mut previous, mut warning) = (None, None);
        for (index, phrase) in reading.phrases.iter().enumerate() {
            let said = Said::new(phrase, previous).among(&reading.phrases, index).echoing(*last);
            let said = self.grounded(said);
            self.return_to_the_question(said);
            self.is_estimated.set(false);
            let (clause, tags) = reading.clause(index);
            self.talk.clause = tags;
            let verdict = self.account_for(said).and_then(|proof| {
                let is_read = proof.as_ref().is_some_and(|proof| !proof.is_loose);
                if is_read && said.has_verb() {
                    Ok(proof)
                } else {
                    self.bearings(said).and_then(|_| self.stray_side(said, clause)).map(|_| proof)
                }
            });
            is_estimate |= self.is_estimated.get();
            is_loose |= said.has_any(&[Tag::Vague, Tag::General]);
            match verdict {
                Ok(Some(proof)) => {
                    (proved, is_loose) = (proved + 1, is_loose || proof.is_loose);
                    self.remember(said, proof);
                }
                Ok(None) => {
                    is_loose |= phrase.class == Class::SAY || phrase.has_any(&QUALIFIERS);
                    self.remember_noun(said);
                }
                Err(fault) if !may_doubt && !matches!(fault.doubt, Doubt::Contradicted(..)) => {
                    is_loose = true;
                }
                Err(fault) if self.is_estimated.get() => warning = warning.or(Some(fault)),
                Err(fault) => return self.faulty(fault, false),
            }
            previous = Some(said).filter(|said| said.has_verb()).or(previous);
            *last = previous.or(*last);
        }
        match warning {
            Some(fault) => self.faulty(fault, true),
            None if is_estimate => Standing::Estimate,
            None if proved > 0 && !is_loose => Standing::Proved,
            None => Standing::Unrefuted,
        }
    }

    /// `None` for a sentence about the game at large. Otherwise, whether it speaks of this board so
    /// surely that what cannot be told of it is a fault.
    fn scrutiny(&self, reading: &Reading) -> Option<bool> {
        let (tags, phrases) = (reading.tags, reading.phrases.iter().flat_map(Phrase::family));
        let is_tied = tags.has(Tag::Here) || self.passage.quotes(&reading.letters).next().is_some();
        let has_square = phrases.clone().any(Phrase::is_named);
        let has_colour = tags.has_any(&COLOURS);
        if self.scene.kind != Kind::Lesson {
            let is_general = tags.has(Tag::General) && !(is_tied || has_square || has_colour);
            return (!is_general).then_some(true);
        }
        let has_figure =
            tags.has_any(&OUTCOMES) || phrases.clone().any(|part| part.count().is_some());
        match () {
            () if is_tied => Some(true),
            () if tags.has_any(&[Tag::General, Tag::If, Tag::Maybe]) => None,
            () if has_colour && has_square => Some(true),
            () if has_colour && has_figure => Some(false),
            () => (has_square && !tags.has(Tag::You)).then_some(false),
        }
    }

    /// `None` if the phrase says nothing about this position.
    fn account_for(&self, said: Said<'_>) -> Result<Option<Proof>, Fault> {
        let is_anchored = said.by.is_some_and(|by| by.has(Tag::Pronoun))
            || (self.scene.is_asking() && said.has_verb())
            || said.who.is_some()
            || said.has_any(&[Tag::Alone, Tag::This])
            || said.phrase.mentions(&[COLOURS.as_slice(), &OUTCOMES, &[Tag::This]].concat())
            || said.has_verb()
                && self.scene.kind != Kind::Lesson
                && said.phrase.family().into_iter().any(is_on_this_board)
            || said.phrase.family().iter().any(|part| part.is_named() || part.count().is_some())
            || (said.has_verb() && said.by.is_none() && said.is_about_the_move());
        if !is_anchored || self.passage.quote(&said.phrase.letters) == Some(Quote::Estimate) {
            return Ok(None);
        }
        verdict::some(self.casts(said), |cast| {
            self.cast.set(cast);
            self.asked_side(said)?;
            let proof = match self.statement(said) {
                // A question or a supposition asserts nothing, though it may name things.
                Err(_) if said.is_open() => {
                    self.settled.borrow_mut().clear();
                    Proof::loose()
                }
                // Words around it were not understood, so it may say less than it seems to.
                Err(fault)
                    if (said.has(Tag::Vague) || said.counts_nothing(&fault.letters))
                        && !self.is_firm(said, &fault) =>
                {
                    self.settled.borrow_mut().clear();
                    return self.leftovers(said).map(|_| Proof::loose()).map_err(|_| fault);
                }
                verdict => verdict?,
            };
            Ok(proof.and(self.leftovers(said)?))
        })
        .map(Some)
    }

    /// Who makes a move, and who wins, do not depend on the words that follow.
    fn is_firm(&self, said: Said<'_>, fault: &Fault) -> bool {
        if said.counts_nothing(&fault.letters) && self.talk.is_noun_fresh && !said.has(Tag::Vague) {
            return true;
        }
        let is_of_side = said.who.is_some_and(|who| who.word_for(&COLOURS) == fault.letters);
        let is_event = said.is_about_the_move() && !said.has_any(&[Tag::Can, Tag::Not, Tag::Past]);
        let has_subject =
            said.who.or(said.part(Role::Whom)).is_some() || said.by.is_some_and(Phrase::is_named);
        let is_of_count = said.has_any(&[Tag::Have, Tag::Flip, Tag::Take])
            && said.part(Role::What).is_some_and(|what| {
                what.has_any(&[Tag::Disc, Tag::Move, Tag::Corner])
                    && !what.has(Tag::Vague)
                    && what
                        .count()
                        .is_some_and(|count| count.letters == fault.letters && count.value > 1)
            });
        let is_of_owner = said.phrase.family().into_iter().any(|group| {
            group.has(Tag::Disc)
                && group.has_any(&COLOURS)
                && group.spots.iter().any(|spot| spot.letters == fault.letters)
        });
        let is_of_colour =
            said.has(Tag::Is) && said.part(Role::As).is_some_and(|state| state.has_any(&COLOURS));
        let is_of_access = said.has(Tag::Can)
            && said.has_any(&[Tag::Play, Tag::Take])
            && has_subject
            && said.part(Role::What).is_some_and(Phrase::is_named);
        let is_of_square = said.has(Tag::Play)
            && said.part(Role::What).is_some_and(Phrase::is_named)
            && (said.has(Tag::Bare) && self.scene.is_asking()
                || said.who.is_some() && !said.has(Tag::Can));
        let is_of_kind = said.has_any(&[Tag::Play, Tag::Take])
            && said.part(Role::What).is_some_and(|what| {
                what.has_any(&[Tag::Corner, Tag::Xsquare, Tag::Csquare]) && what.count().is_none()
            })
            && (has_subject
                || said.has(Tag::Bare) && !said.has(Tag::Alone) && self.scene.is_asking());
        is_of_side && is_event
            || is_of_square
            || is_of_kind
            || said.has_any(&[Tag::Level, Tag::Better, Tag::Worse]) && has_subject
            || said.has(Tag::Skip) && said.part(Role::Margin).is_some()
            || (is_of_colour || is_of_access) && !said.has(Tag::Partial)
            || said.has(Tag::Result) && said.has(Tag::Standing) && self.scene.kind == Kind::Reply
            || is_of_owner
                && !said.has_any(&[Tag::Past, Tag::Would])
                && (self.scene.is_asking() || !said.has(Tag::Mind))
            || is_of_count && has_subject && !said.has(Tag::Partial)
            || said.has_any(&[Tag::Result, Tag::Lead, Tag::Trail])
                && (has_subject || said.part(Role::Margin).is_some() && !said.has(Tag::Standing))
    }

    fn faulty(&self, fault: Fault, is_estimate: bool) -> Standing {
        let unplayed = fault.at.history().take_while(|moment| self.is_unplayed(moment));
        let mut line: Vec<_> = unplayed.filter_map(|at| Some(at.last()?.name.clone())).collect();
        line.reverse();
        // "After f4, f4 flips 1 disc" would say the move twice.
        if matches!(&fault.doubt, Doubt::Contradicted(truth, _) | Doubt::Place(truth) if truth.argument("name").is_some())
        {
            line.pop();
        }
        Standing::Faulty(Finding {
            span: self.passage.source(&fault.letters),
            word: self.passage.text(fault.letters),
            doubt: fault.doubt,
            at: fault.at,
            line,
            is_estimate,
            is_read_whole: self.talk.is_read_whole,
        })
    }

    fn settle(&self, letters: &Range<usize>) {
        self.settled.borrow_mut().insert(letters.start);
    }

    fn settle_numbers(&self, phrase: &Phrase) {
        phrase.numbers.iter().for_each(|number| self.settle(&number.letters));
    }

    fn settle_spots(&self, phrase: &Phrase) {
        phrase.spots.iter().for_each(|spot| self.settle(&spot.letters));
    }

    /// Hands a number that fits no firm reading on to the loose ones.
    fn unsettle(&self, phrase: &Phrase) -> Verdict {
        for number in &phrase.numbers {
            self.settled.borrow_mut().remove(&number.letters.start);
        }
        Ok(Proof::loose())
    }
}
