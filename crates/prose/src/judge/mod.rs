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
mod events;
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
mod parity;
mod plays;
mod scores;
mod scrutiny;
mod shapes;
mod shares;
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
use crate::language::{Class, Passage, Phrase, Quote, Reading, Tag, Vocabulary};
use crate::moment::{Moment, destinations};
use crate::scene::{Oracle, Scene};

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

    /// `None` if the phrase says nothing about this position.
    fn account_for(&self, said: Said<'_>) -> Result<Option<Proof>, Fault> {
        if !self.is_anchored(said)
            || self.passage.quote(&said.phrase.letters) == Some(Quote::Estimate)
        {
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
