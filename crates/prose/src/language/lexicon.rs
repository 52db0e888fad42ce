//! Turns a sentence into tagged words. Squares, digits and punctuation are the same in every
//! language. Of the other words the longest known one wins, so a language needs no spaces.

use std::collections::HashMap;
use std::ops::Range;

use outflank_engine::reversi::Square;

use super::passage::{Passage, Quote, is_spaced};
use super::phrase::{Number, Phrase, Spot};
use super::tags::{Class, Names, Tag, Tags};
use crate::moment::numbered_square;

/// Brackets multiply, so one short line could otherwise fill the memory.
const MAX_FORMS: usize = 512;

#[derive(Debug, Default)]
pub(super) struct Lexicon {
    entries: HashMap<String, Entry>,
    /// In letters.
    longest: usize,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    class: Class,
    tags: Tags,
    number: Option<u32>,
}

impl Lexicon {
    /// Reads a line such as `VERB flip = flip(s|), turn(s|) over`, or gives the part at fault.
    pub(super) fn add(&mut self, line: &str, names: &mut Names) -> Result<(), String> {
        let (meaning, words) = line.split_once('=').ok_or(line)?;
        let mut meaning = meaning.split_whitespace();
        let class = names.class(meaning.next().ok_or("=")?, true)?;
        let mut entry = Entry { class, tags: Tags::default(), number: None };
        for name in meaning {
            match name.parse() {
                Ok(number) => entry.number = Some(number),
                Err(_) => entry.tags = entry.tags | names.tag(name, true)?,
            }
        }
        for written in words.split([',', '、']).map(str::trim).filter(|word| !word.is_empty()) {
            for form in forms(&written.to_lowercase().replace('’', "'")).ok_or(written)? {
                let form = form.replace('-', " ").split_whitespace().collect::<Vec<_>>().join(" ");
                self.longest = self.longest.max(form.chars().count());
                self.entries.insert(form, entry);
            }
        }
        Ok(())
    }

    pub(super) fn words(
        &self,
        passage: &Passage,
        sentence: Range<usize>,
        is_checkers: bool,
    ) -> Vec<Phrase> {
        let text = Text { passage, sentence: sentence.clone() };
        let (mut words, mut at) = (Vec::new(), sentence.start);
        while at < sentence.end {
            let word = (if is_checkers { text.route(at) } else { text.squares(at) })
                .or_else(|| self.known(&text, at))
                .or_else(|| text.number(at, is_checkers))
                .or_else(|| text.other(at));
            at = word.as_ref().map_or(at + 1, |word| word.letters.end);
            words.extend(word);
        }
        words
    }

    fn known(&self, text: &Text<'_>, start: usize) -> Option<Phrase> {
        let (mut form, mut found) = (String::new(), None);
        for at in start..text.sentence.end.min(start + self.longest) {
            form.push(if text.is_hyphen(at) { ' ' } else { text.at(at) });
            if form == " " {
                return None;
            }
            if !(is_spaced(text.at(at)) && is_spaced(text.at(at + 1))) {
                found = self.entries.get(&form).map(|entry| (entry, start..at + 1)).or(found);
            }
        }
        let (entry, letters) = found?;
        let mut word = Phrase::word(entry.class, entry.tags, letters.clone());
        word.numbers.extend(entry.number.map(|value| Number { value, letters }));
        word.obey();
        Some(word)
    }
}

/// Every way of choosing within the brackets of `turn(s|ed|) over`.
fn forms(written: &str) -> Option<Vec<String>> {
    let (mut forms, mut rest) = (vec![String::new()], written);
    while let Some((before, inside)) = rest.split_once('(') {
        let (choices, after) = inside.split_once(')')?;
        let longer = |form| choices.split('|').map(move |choice| format!("{form}{before}{choice}"));
        forms = forms.iter().flat_map(longer).take(MAX_FORMS + 1).collect();
        rest = after;
    }
    (forms.len() <= MAX_FORMS).then(|| forms.into_iter().map(|form| form + rest).collect())
}

struct Text<'a> {
    passage: &'a Passage,
    sentence: Range<usize>,
}

impl Text<'_> {
    fn at(&self, index: usize) -> char {
        if self.sentence.contains(&index) { self.passage.read_at(index) } else { ' ' }
    }

    fn square(&self, at: usize) -> Option<Square> {
        let offset = |at, first: u8| u8::try_from(self.at(at)).ok()?.checked_sub(first);
        Square::new(offset(at, b'a')?, offset(at + 1, b'1')?)
    }

    /// As in "X-square" and "3-disc", but not "38-26" or "a1-h1".
    fn is_hyphen(&self, at: usize) -> bool {
        self.at(at) == '-'
            && is_spaced(self.at(at.wrapping_sub(1)))
            && self.at(at + 1).is_alphabetic()
            && self.square(at + 1).is_none()
    }

    /// One square, or several run together.
    fn squares(&self, start: usize) -> Option<Phrase> {
        let spot =
            |at| Some(Spot { path: vec![self.square(at)?], letters: at..at + 2, ends_run: false });
        let spots: Vec<_> = (start..).step_by(2).map_while(spot).collect();
        let end = spots.last()?.letters.end;
        let tags = if spots.len() > 1 { Tag::Sequence.into() } else { Tags::default() };
        let mut word = Phrase::word(Class::SQUARE, tags | Tag::Named.into(), start..end);
        word.spots = spots;
        (!is_spaced(self.at(end))).then_some(word)
    }

    fn digits(&self, start: usize) -> Option<(u32, usize)> {
        let digits = (start..).map_while(|at| self.at(at).to_digit(10));
        let add = |(value, end): (u32, _), digit| {
            (value.saturating_mul(10).saturating_add(digit), end + 1)
        };
        Some(digits.fold((0, start), add)).filter(|&(_, end)| end > start)
    }

    /// A Checkers move. Two numbers that no piece could join are a score.
    fn route(&self, start: usize) -> Option<Phrase> {
        let (first, mut end) = self.digits(start)?;
        let mut path = vec![numbered_square(first)?];
        while let Some((number, next)) = self.digits(end + 1) {
            let (from, to) = (path[path.len() - 1], numbered_square(number));
            let is_step = |to: &Square| {
                let rows = from.row().abs_diff(to.row());
                rows == from.column().abs_diff(to.column()) && (1..=2).contains(&rows)
            };
            let Some(to) = to.filter(|to| match self.at(end) {
                'x' => true,
                joiner => "-–".contains(joiner) && is_step(to),
            }) else {
                break;
            };
            path.push(to);
            end = next;
        }
        let mut word = Phrase::word(Class::SQUARE, Tags::of(&[Tag::Named, Tag::Move]), start..end);
        let is_move = path.len() > 1;
        word.spots.push(Spot { path, letters: start..end, ends_run: false });
        is_move.then_some(word)
    }

    fn number(&self, start: usize, is_checkers: bool) -> Option<Phrase> {
        let is_signed =
            "+-−".contains(self.at(start)) && " (".contains(self.at(start.wrapping_sub(1)));
        let (value, mut end) = self.digits(start + usize::from(is_signed))?;
        let mut tags = Vec::new();
        if let Some((_, after)) = self.digits(end + 1).filter(|_| self.at(end) == '.') {
            tags.push(Tag::About);
            end = after;
        }
        if is_signed {
            tags.push(if self.at(start) == '+' { Tag::Standing } else { Tag::Minus });
        }
        if self.passage.numbers_a_move(end) {
            tags.push(Tag::Sequence);
        }
        let is_count = matches!(self.passage.quote(&(start..end)), Some(Quote::Count(..)));
        if is_checkers && tags.is_empty() && !is_count && numbered_square(value).is_some() {
            tags.push(Tag::Square);
        }
        let mut word = Phrase::word(Class::NUM, Tags::of(&tags), start..end);
        word.numbers.push(Number { value, letters: start..end });
        Some(word)
    }

    /// Punctuation, or a word that the lexicon lacks.
    fn other(&self, start: usize) -> Option<Phrase> {
        let mark = |class| Some(Phrase::word(class, Tags::default(), start..start + 1));
        match self.at(start) {
            ',' => mark(Class::COMMA),
            ':' | '=' => mark(Class::COLON),
            ';' | '(' | ')' | '—' | '…' => mark(Class::PAUSE),
            '.' if self.passage.numbers_a_move(start) => mark(Class::PAUSE),
            '?' => mark(Class::QUESTION),
            '-' | '–' | '−' | '→' if !self.is_hyphen(start) => mark(Class::DASH),
            letter if letter.is_alphanumeric() => {
                let length = (start..).take_while(|&at| is_spaced(self.at(at))).count();
                let letters = start..start + length.max(1);
                let mut word = Phrase::word(Class::WORD, Tag::Unknown.into(), letters.clone());
                // Such as "j9", which is no square but was surely meant for one.
                if self.digits(start + 1).is_some_and(|(_, end)| end == letters.end) {
                    (word.class, word.tags) = (Class::NUM, Tag::Foreign.into());
                    word.numbers.push(Number { value: u32::MAX, letters });
                }
                Some(word)
            }
            _ => None,
        }
    }
}
