//! Compares statements with the position, in reading order, keeping track of what "it", "you" and
//! "then" refer to.
//!
//! A statement is true if any fair reading of it is. Whatever number or square no reading has used
//! is left to `loose`, which backs it or says that it cannot tell.

mod choices;
mod counts;
mod flips;
mod loose;
mod opinions;
mod outcomes;
mod plays;
mod shapes;
mod squares;
mod statement;
mod time;
mod truth;
mod verdict;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Range;

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;

use self::statement::{Cast, Said};
pub use self::verdict::Doubt;
use self::verdict::{Fault, Proof, Verdict};
use crate::language::{Class, Passage, Phrase, Quote, Reading, Role, Tag, Tags, Vocabulary};
use crate::moment::{Moment, destinations};
use crate::scene::{Kind, Oracle, Scene};

const COLOURS: [Tag; 2] = [Tag::Black, Tag::White];
const OUTCOMES: [Tag; 5] = [Tag::Win, Tag::Lose, Tag::Draw, Tag::Best, Tag::Worst];

/// One sentence of a passage, and what became of it.
#[derive(Debug)]
pub struct Sentence {
    /// As a reader will see it.
    pub text: String,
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
}

/// Judges each sentence of a passage.
pub fn check(
    passage: &Passage,
    scene: &Scene,
    vocabulary: &Vocabulary,
    oracle: &dyn Oracle,
) -> Vec<Sentence> {
    let readings: Vec<_> = vocabulary.read(passage, scene.now.is_checkers()).collect();
    let phrases = readings.iter().flat_map(|reading| &reading.phrases).flat_map(Phrase::family);
    let named: SquareSet = phrases.flat_map(Phrase::squares).collect();
    let mut judge = Judge {
        passage,
        scene,
        oracle,
        names_its_move: !(named & destinations(&scene.played)).is_empty(),
        talk: Talk::new(scene),
        cast: Cell::default(),
        is_estimated: Cell::default(),
        searched: RefCell::default(),
        settled: RefCell::default(),
    };
    let sentence = |reading: &Reading| Sentence {
        text: passage.text(reading.letters.clone()),
        standing: judge.sentence(reading),
    };
    readings.iter().map(sentence).collect()
}

struct Judge<'a> {
    passage: &'a Passage,
    scene: &'a Scene,
    oracle: &'a dyn Oracle,
    names_its_move: bool,
    talk: Talk,
    cast: Cell<Cast>,
    /// Whether the statement in hand has consulted an estimate.
    is_estimated: Cell<bool>,
    searched: RefCell<opinions::Searched>,
    /// The first letters of the numbers and squares that some reading has used.
    settled: RefCell<BTreeSet<usize>>,
}

/// What the passage has spoken of so far.
struct Talk {
    /// The position that the words have reached, and others that they may still mean.
    focus: Moment,
    behind: Vec<Moment>,
    /// The moves and squares that "it" and "them" stand for.
    moves: Vec<Moment>,
    squares: SquareSet,
    /// Whether those moves came up in this sentence.
    are_moves_fresh: bool,
    /// All that have come up, which "the other" leaves out.
    known: SquareSet,
    /// What a bare number counts, as in "Black has four moves, and White three".
    noun: Tags,
    side: Option<Color>,
    you: Option<Color>,
    /// Whether the step's own move has been told.
    has_narrated: bool,
}

impl Talk {
    fn new(scene: &Scene) -> Self {
        let (behind, moves, squares, known, noun, side) = Default::default();
        let (focus, you) = (scene.now.clone(), scene.you);
        let (are_moves_fresh, has_narrated) = (false, false);
        Self {
            focus,
            behind,
            moves,
            squares,
            are_moves_fresh,
            known,
            noun,
            side,
            you,
            has_narrated,
        }
    }
}

impl Judge<'_> {
    fn sentence(&mut self, reading: &Reading) -> Standing {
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
        self.talk.are_moves_fresh = false;

        let (mut proved, mut is_loose) = (0, reading.tags.has(Tag::Unknown));
        let mut is_estimate = self.passage.quotes(&reading.letters).any(|q| q == Quote::Estimate);
        let (mut previous, mut warning) = (None, None);
        for phrase in &reading.phrases {
            let said = Said::new(phrase, previous);
            self.is_estimated.set(false);
            let verdict = self.account_for(said);
            is_estimate |= self.is_estimated.get();
            match verdict {
                Ok(Some(proof)) => {
                    (proved, is_loose) = (proved + 1, is_loose || proof.is_loose);
                    self.remember(said, proof);
                }
                Ok(None) => is_loose |= phrase.class == Class::SAY,
                Err(fault) if !may_doubt && !matches!(fault.doubt, Doubt::Contradicted(..)) => {
                    is_loose = true;
                }
                Err(fault) if self.is_estimated.get() => warning = warning.or(Some(fault)),
                Err(fault) => return self.faulty(fault, false),
            }
            previous = Some(said).filter(|said| said.has_verb()).or(previous);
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
        let has_figure = tags.has_any(&OUTCOMES) || phrases.clone().any(|it| it.count().is_some());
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
            || (self.scene.kind == Kind::Question && said.has_verb())
            || said.who.is_some()
            || said.has_any(&[Tag::Alone, Tag::This])
            || said.phrase.mentions(&[COLOURS.as_slice(), &OUTCOMES, &[Tag::This]].concat())
            || said.phrase.family().iter().any(|part| part.is_named() || part.count().is_some())
            || (said.has_verb() && said.by.is_none() && said.is_about_the_move());
        if !is_anchored || self.passage.quote(&said.phrase.letters) == Some(Quote::Estimate) {
            return Ok(None);
        }
        verdict::some(self.casts(said), |cast| {
            self.cast.set(cast);
            let proof = match self.statement(said) {
                // A question or a supposition asserts nothing, though it may name things.
                Err(_) if said.is_open() => {
                    self.settled.borrow_mut().clear();
                    Proof::loose()
                }
                verdict => verdict?,
            };
            Ok(proof.and(self.leftovers(said)?))
        })
        .map(Some)
    }

    fn remember(&mut self, said: Said<'_>, proof: Proof) {
        let side = said.who.and_then(|who| self.side_in(who));
        if said.has(Tag::Turn) && said.has(Tag::You) {
            self.talk.you = side;
        } else if said.phrase.mentions(&[Tag::You]) {
            self.talk.you = Some(self.cast.get().you);
        }
        let counted = said.phrase.family().into_iter().rfind(|part| {
            part.count().is_some()
                && part.has_any(&[Tag::Disc, Tag::Move, Tag::Square, Tag::Corner])
        });
        if let Some(counted) = counted.or(said.part(Role::What).filter(|what| what.has(Tag::Move)))
        {
            self.talk.noun = counted.tags & Tags::of(&counts::NOUNS);
        }
        let named: SquareSet = said.phrase.family().into_iter().flat_map(Phrase::squares).collect();
        let squares = [proof.squares, named].into_iter().find(|squares| !squares.is_empty());
        self.talk.squares = squares.unwrap_or(self.talk.squares);
        self.talk.known |= named;
        self.talk.side = side.or(self.talk.side);
        let Some(last) = proof.moves.last().cloned() else { return };
        self.talk.has_narrated |= proof.moves.iter().any(|told| self.scene.played.contains(told));
        let is_line =
            proof.moves.windows(2).all(|pair| pair[1].before().as_ref() == Some(&pair[0]));
        let is_event = is_line && !said.has_any(&[Tag::Have, Tag::Instead]);
        if is_event && last != self.talk.focus {
            let left = std::mem::replace(&mut self.talk.focus, last.clone());
            self.talk.behind.insert(0, left);
            self.talk.behind.truncate(4);
        }
        if is_event && said.has_any(&[Tag::If, Tag::After, Tag::Choose]) {
            self.talk.behind.clear();
        }
        if !said.has(Tag::Instead) {
            self.talk.are_moves_fresh = !said.has(Tag::Have);
            self.talk.moves = if is_line { vec![last] } else { proof.moves };
        }
    }

    fn faulty(&self, fault: Fault, is_estimate: bool) -> Standing {
        let unplayed = fault.at.history().take_while(|moment| self.is_unplayed(moment));
        let mut line: Vec<_> = unplayed.filter_map(|at| Some(at.last()?.name.clone())).collect();
        line.reverse();
        Standing::Faulty(Finding {
            span: self.passage.source(&fault.letters),
            word: self.passage.text(fault.letters),
            doubt: fault.doubt,
            at: fault.at,
            line,
            is_estimate,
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
