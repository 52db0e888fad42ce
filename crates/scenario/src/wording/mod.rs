//! Hands an author's words to `outflank-prose`, and turns its verdicts into problems.

mod lessons;
mod marks;
mod problems;
mod scenes;
mod strictness;
mod translations;

use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use outflank_engine::Color;
use outflank_engine::reversi::Position;
use outflank_games::Value;
use outflank_prose::{
    MoveValues, Oracle, Passage, Quote, Scene, Sentence, Standing, Unit, Vocabulary,
};
use outflank_words::{Argument, Catalogue, Message, say};
use outflank_yaml::range_in;

pub use self::lessons::{Quotation, Topic, check_prose};
pub use self::marks::is_general_mark;
pub(crate) use self::marks::{general_sentences, unmarked};
pub(crate) use self::problems::problem;
pub(crate) use self::scenes::{backing, moment_of, overview, play, table_of};
pub use self::strictness::{Rigour, Strictness};
pub use self::translations::Wording;
use crate::claims::fact_path;
use crate::markdown::{Segment, segments};
use crate::proofs::Proofs;
use crate::valuation::PROVABLE_EMPTIES;

/// Reads sentences in a catalogue's language. Its vocabulary is compiled when it is first needed.
#[derive(Debug)]
pub struct Reader<'a> {
    words: &'a Catalogue,
    vocabulary: SharedVocabulary,
    /// The language, if the words are a translation of some that have been checked.
    translated_into: Option<String>,
}

/// Lets readers of one catalogue compile its vocabulary once between them.
#[derive(Clone, Debug, Default)]
pub struct SharedVocabulary(Arc<OnceLock<Result<Vocabulary, Message>>>);

impl<'a> Reader<'a> {
    pub fn new(words: &'a Catalogue) -> Self {
        Self { words, vocabulary: SharedVocabulary::default(), translated_into: None }
    }

    /// It refuses only what it reads whole and refutes, and nothing in a language that it cannot read.
    pub fn of_translation(words: &'a Catalogue, language: &str) -> Self {
        Self { translated_into: Some(language.into()), ..Self::new(words) }
    }

    #[must_use]
    pub fn sharing(self, vocabulary: &SharedVocabulary) -> Self {
        Self { vocabulary: vocabulary.clone(), ..self }
    }

    pub fn english() -> &'static Reader<'static> {
        static ENGLISH: LazyLock<Reader<'static>> = LazyLock::new(|| Reader::new(crate::english()));
        &ENGLISH
    }

    pub fn words(&self) -> &'a Catalogue {
        self.words
    }

    /// For [`verify`](crate::verify) in this language.
    pub fn at(&self, strictness: Strictness) -> Rigour<'_> {
        Rigour { strictness, reader: self }
    }

    /// Whether it can read a course in this language, such as `en-GB`; or else why not.
    pub fn speaks(&self, language: &str) -> Result<(), Message> {
        let own = self.words.text(&say!("vocabulary-language"));
        if !language.split('-').next().unwrap_or_default().eq_ignore_ascii_case(own.trim()) {
            return Err(say!("words-no-vocabulary", language));
        }
        self.vocabulary().map(drop).map_err(Clone::clone)
    }

    /// The statements that each sentence is read as, for whoever writes a vocabulary.
    pub fn explain(&self, text: &str, is_checkers: bool) -> Result<Vec<String>, Message> {
        let vocabulary = self.vocabulary().map_err(Clone::clone)?;
        Ok(vocabulary.explain(&self.passage(text, |_, _| None), is_checkers))
    }

    pub(crate) fn vocabulary(&self) -> Result<&Vocabulary, &Message> {
        self.vocabulary.0.get_or_init(|| Vocabulary::of(self.words)).as_ref()
    }

    /// Some words with their facts filled in. `value` is asked for each, by its name and its place.
    pub(crate) fn passage(
        &self,
        text: &str,
        mut value: impl FnMut(&str, &Range<usize>) -> Option<Value>,
    ) -> Passage {
        let mut passage = Passage::default();
        for segment in segments(text) {
            match segment {
                Segment::Words(words) | Segment::Unclosed(words) => {
                    passage.words(range_in(text, words).start, words);
                }
                Segment::Fact { name, .. } if is_general_mark(name) => {
                    passage.mark_general(marks::is_whole(name));
                }
                Segment::Fact { name, whole } => {
                    let place = range_in(text, whole);
                    if let Some(value) = value(name, &place) {
                        let quote = quote(name, &value);
                        passage.fact(place, &self.words.text(&Argument::from(value).into()), quote);
                    }
                }
            }
        }
        passage
    }

    /// A vocabulary that does not compile reads nothing. Its fault is told once for the course.
    pub(crate) fn judge(&self, passage: &Passage, scene: &Scene, proofs: &Proofs) -> Vec<Sentence> {
        if self.translated_into.as_ref().is_some_and(|language| self.speaks(language).is_err()) {
            return Vec::new();
        }
        let check = |vocabulary| outflank_prose::check(passage, scene, vocabulary, proofs);
        let mut sentences = self.vocabulary().map(check).unwrap_or_default();
        for sentence in sentences.iter_mut().filter(|_| self.translated_into.is_some()) {
            if matches!(&sentence.standing, Standing::Faulty(found) if !found.is_certain()) {
                sentence.standing = Standing::Unrefuted;
            }
        }
        sentences
    }
}

fn quote(name: &str, value: &Value) -> Quote {
    let path = fact_path(name.rsplit(':').next().unwrap_or(name).trim());
    let mut parts = path.trim_start_matches("phrase.").split('.');
    let (unit, side) = (parts.next().and_then(unit_of), parts.next());
    match value {
        Value::Estimate(_) => Quote::Estimate,
        Value::Count(_) | Value::Sizes(_) | Value::Phrase(_) if unit.is_some() => {
            Quote::Count(unit, Color::ALL.into_iter().find(|known| Some(known.key()) == side))
        }
        _ => Quote::Other,
    }
}

/// What the fact or the claim of this name counts.
fn unit_of(name: &str) -> Option<Unit> {
    Some(match name {
        "flips" | "discs" | "frontier" | "perfect" | "captures" | "pieces" | "kings" | "stable"
        | "unstable" | "exposed" | "enclosed" | "closed_by" => Unit::Discs,
        "mobility" | "moves" | "legal" | "playable" | "illegal" | "best" | "winning" | "only"
        | "most_flips" | "fewest_flips" | "fewest_replies" | "could_play" | "takes" | "wins" => {
            Unit::Moves
        }
        "empty" | "regions" => Unit::Squares,
        "lines" => Unit::Lines,
        _ => return None,
    })
}

impl Oracle for Proofs {
    fn margin(&self, position: &Position) -> Option<i32> {
        let mover = position.turn()?;
        let is_in_reach = position.empty_squares().len() <= PROVABLE_EMPTIES;
        let score = is_in_reach.then(|| self.perfect(position).ok())??;
        Some(score[mover].cast_signed() - score[mover.opponent()].cast_signed())
    }

    fn values(&self, position: &Position) -> MoveValues {
        let valuation = Self::values(self, position);
        MoveValues { is_exact: valuation.is_exact, moves: valuation.moves }
    }
}
