//! Turns a sentence into tagged words. Squares, digits and punctuation are the same in every
//! language. Of the other words the longest known one wins, and a language needs no spaces.

use std::collections::HashMap;
use std::ops::Range;

use outflank_engine::reversi::Square;
use outflank_words::narrow;

use super::passage::{Passage, Quote, is_spaced, is_unspaced};
use super::phrase::{Number, Phrase, Spot};
use super::tags::{Class, Names, Tag, Tags};
use crate::grid::numbered_square;

/// Brackets multiply, so one short line could otherwise fill the memory.
const MAX_FORMS: usize = 512;

#[derive(Debug, Default)]
pub(super) struct Lexicon {
    entries: HashMap<String, Entry>,
    /// In letters.
    longest: usize,
    /// By a name such as `<er>`, the endings that it stands for and the tags that each adds.
    endings: HashMap<String, Vec<(String, Tags)>>,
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
        let head = meaning.next().ok_or("=")?;
        let are_endings = head.starts_with('<');
        let class = if are_endings { Class::WORD } else { names.class(head, true)? };
        let mut entry = Entry { class, tags: Tags::default(), number: None };
        for name in meaning {
            match name.parse() {
                Ok(number) => entry.number = Some(number),
                Err(_) => entry.tags = entry.tags | names.tag(name, true)?,
            }
        }
        for written in words.split([',', '、']).map(str::trim).filter(|word| !word.is_empty()) {
            for form in forms(&as_read(written)).ok_or(written)? {
                if are_endings {
                    self.endings.entry(head.into()).or_default().push((form, entry.tags));
                } else {
                    self.inflect(form, entry).ok_or(written)?;
                }
            }
        }
        Ok(())
    }

    /// Adds `jou<er>` with each of its endings, and any other word as it is.
    fn inflect(&mut self, form: String, entry: Entry) -> Option<()> {
        let Some((start, end)) = form.find('<').zip(form.find('>')) else {
            self.insert(form, entry);
            return Some(());
        };
        for (ending, tags) in self.endings.get(form.get(start..=end)?)?.clone() {
            let word = [&form[..start], &ending, &form[end + 1..]].concat();
            self.insert(word, Entry { tags: entry.tags | tags, ..entry });
        }
        Some(())
    }

    pub(super) fn add_name(&mut self, name: &str, tag: Tag) {
        self.insert(as_read(name), Entry { class: Class::WORD, tags: tag.into(), number: None });
    }

    fn insert(&mut self, mut form: String, entry: Entry) {
        // An empty choice in brackets may leave a space over.
        if form.starts_with(' ') || form.ends_with(' ') || form.contains("  ") {
            form = form.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        self.longest = self.longest.max(form.chars().count());
        self.entries.insert(form, entry);
    }

    /// Of all the ways to cut a sentence, the one with the fewest unknown letters and then words.
    pub(super) fn words(
        &self,
        passage: &Passage,
        sentence: Range<usize>,
        is_checkers: bool,
    ) -> Vec<Phrase> {
        let (text, first) = (Text { passage, sentence: sentence.clone() }, sentence.start);
        // For each place between letters, the best cut that ends there.
        let mut cuts: Vec<Option<Cut>> = (0..=sentence.len()).map(|_| None).collect();
        cuts[0] = Some(Cut::default());
        for at in sentence {
            let Some((unknown, count)) = cuts[at - first].as_ref().map(|cut| cut.cost) else {
                continue;
            };
            for word in self.beginning_at(&text, at, is_checkers) {
                let end = word.as_ref().map_or(at + 1, |word| word.letters.end);
                let is_unknown = word.as_ref().is_some_and(|word| word.has(Tag::Unknown));
                let cost = (unknown + usize::from(is_unknown), count + 1);
                if cuts[end - first].as_ref().is_none_or(|cut| cost <= cut.cost) {
                    cuts[end - first] = Some(Cut { cost, from: at - first, word });
                }
            }
        }
        let (mut words, mut end) = (Vec::new(), cuts.len() - 1);
        while let Some(cut) = cuts[end].take() {
            words.extend(cut.word);
            end = cut.from;
        }
        words.reverse();
        words.dedup_by(|next, word| join_unknown(word, next));
        words
    }

    /// Every known word, even one that lies inside a longer one.
    pub(super) fn inner_words(&self, passage: &Passage, sentence: Range<usize>) -> Vec<Phrase> {
        let text = Text { passage, sentence: sentence.clone() };
        let starts = sentence.filter(|&at| !text.joins(at.wrapping_sub(1)));
        let words = |at| self.known(&text, at).into_iter().chain(text.number(at, false));
        starts.flat_map(words).collect()
    }

    /// `None` stands for a letter that means nothing, such as a space.
    fn beginning_at(&self, text: &Text<'_>, at: usize, is_checkers: bool) -> Vec<Option<Phrase>> {
        let named = if is_checkers { text.route(at) } else { text.squares(at) };
        let mut words = named.map_or_else(|| self.known(text, at), |named| vec![named]);
        if is_unspaced(text.at(at)) {
            words.splice(0..0, text.other(at));
            return words.into_iter().map(Some).collect();
        }
        vec![words.pop().or_else(|| text.number(at, is_checkers)).or_else(|| text.other(at))]
    }

    /// The words that begin here, shortest first.
    fn known(&self, text: &Text<'_>, start: usize) -> Vec<Phrase> {
        let (mut form, mut found) = (String::new(), Vec::new());
        for at in start..text.sentence.end.min(start + self.longest) {
            if at > start && text.is_wrap(at) {
                continue;
            }
            form.push(if text.is_hyphen(at) { ' ' } else { text.at(at) });
            if form == " " {
                break;
            }
            if let Some(entry) = (!text.joins(at)).then(|| self.entries.get(&form)).flatten() {
                let letters = start..at + 1;
                let mut word = Phrase::word(entry.class, entry.tags, letters.clone());
                word.numbers.extend(entry.number.map(|value| Number { value, letters }));
                word.obey();
                found.push(word);
            }
        }
        found
    }
}

/// Some of a sentence, cut into words.
#[derive(Default)]
struct Cut {
    /// How many of them are unknown, and how many there are.
    cost: (usize, usize),
    /// Where the last one starts.
    from: usize,
    word: Option<Phrase>,
}

/// Unknown letters with no space between them are one word.
fn join_unknown(word: &mut Phrase, next: &Phrase) -> bool {
    let is_one =
        word.has(Tag::Unknown) && next.has(Tag::Unknown) && word.letters.end == next.letters.start;
    if is_one {
        *word = Phrase::word(word.class, word.tags, word.letters.start..next.letters.end);
    }
    is_one
}

fn as_read(written: &str) -> String {
    narrow(written).to_lowercase().replace('’', "'").replace('-', " ")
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

    /// Whether no word can end with this letter, since the next is of the same word.
    fn joins(&self, at: usize) -> bool {
        is_spaced(self.at(at)) && is_spaced(self.at(at.wrapping_add(1)))
    }

    /// Whether it is only the end of a line, in a script that has no spaces.
    fn is_wrap(&self, at: usize) -> bool {
        self.at(at) == ' ' && is_unspaced(self.at(at - 1)) && is_unspaced(self.at(at + 1))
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
        let before = self.at(start.wrapping_sub(1));
        let is_signed = "+-−".contains(self.at(start)) && " (".contains(before)
            || self.at(start) == '+' && is_unspaced(before);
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
