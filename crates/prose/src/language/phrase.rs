//! A word, or several that rules have joined.

use std::ops::Range;

use outflank_engine::reversi::{Direction, Square, SquareSet};

use super::tags::{Class, Names, Role, Tag, Tags};
use crate::grid::numbered_square;

/// Places are counted in the passage's letters.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub(crate) class: Class,
    pub(crate) tags: Tags,
    pub(crate) letters: Range<usize>,
    pub(crate) numbers: Vec<Number>,
    pub(crate) spots: Vec<Spot>,
    /// The rows or columns that it names.
    pub(crate) area: Option<SquareSet>,
    pub(crate) parts: Vec<(Role, Phrase)>,
    /// Its own words, so that a fault can point at one.
    words: Vec<(Tags, Range<usize>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Number {
    pub(crate) value: u32,
    pub(crate) letters: Range<usize>,
}

/// A square's name, or a Checkers move.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub(crate) path: Vec<Square>,
    pub(crate) letters: Range<usize>,
    /// Whether it ends a run that began at the spot before it, as in "b1 to f1".
    pub(crate) ends_run: bool,
}

impl Spot {
    pub(crate) fn squares(&self) -> SquareSet {
        self.path.iter().copied().collect()
    }
}

impl Phrase {
    pub(super) fn word(class: Class, tags: Tags, letters: Range<usize>) -> Self {
        let (numbers, spots, parts) = Default::default();
        let words = vec![(tags, letters.clone())];
        Self { class, tags, letters, numbers, spots, area: None, parts, words }
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.tags = self.tags | other.tags;
        self.numbers.extend(other.numbers);
        self.spots.extend(other.spots);
        self.parts.extend(other.parts);
        self.words.extend(other.words);
        self.area = [self.area, other.area].into_iter().flatten().reduce(|one, two| one | two);
    }

    /// Carries out the tags that are orders, and takes them off.
    pub(super) fn obey(&mut self) {
        if self.has(Tag::Sum) {
            let add = |one: Number, two: Number| Number {
                value: one.value.saturating_add(two.value),
                letters: one.letters.start..two.letters.end,
            };
            self.numbers = Vec::from_iter(self.numbers.drain(..).reduce(add));
        }
        if self.has(Tag::Once) && self.numbers.is_empty() {
            self.numbers.push(Number { value: 1, letters: self.letters.clone() });
        }
        if self.has(Tag::Named) && self.spots.is_empty() {
            let spot = |Number { value, letters }| {
                Some(Spot { path: vec![numbered_square(value)?], letters, ends_run: false })
            };
            self.spots = self.numbers.drain(..).filter_map(spot).collect();
        }
        if let (true, [.., _, last]) = (self.tags.has(Tag::Run), &mut self.spots[..]) {
            last.ends_run = true;
        }
        if self.has(Tag::Locate) {
            let is_row = self.has(Tag::Row);
            let rank = |at: Square| u32::from(if is_row { at.row() } else { at.column() }) + 1;
            let is_named = |&at: &Square| self.numbers.iter().any(|said| said.value == rank(at));
            self.area = Some(SquareSet::ALL.iter().filter(is_named).collect());
            self.numbers.clear();
        }
        if self.has(Tag::Subjectless) {
            let pronoun = Self::word(Class::WORD, Tag::Pronoun.into(), self.letters.clone());
            self.parts.push((Role::What, pronoun));
        }
        let orders = [Tag::Sum, Tag::Once, Tag::Run, Tag::Locate, Tag::Subjectless];
        self.tags = self.tags - Tags::of(&orders);
    }

    pub(crate) fn retagged(&self, tags: Tags) -> Self {
        Self { tags, ..self.clone() }
    }

    pub(crate) fn has(&self, tag: Tag) -> bool {
        self.tags.has(tag)
    }

    pub(crate) fn has_any(&self, tags: &[Tag]) -> bool {
        self.tags.has_any(tags)
    }

    pub(crate) fn parts(&self, role: Role) -> impl Iterator<Item = &Self> {
        self.parts.iter().filter(move |(own, _)| *own == role).map(|(_, part)| part)
    }

    pub(crate) fn part(&self, role: Role) -> Option<&Self> {
        self.parts(role).next()
    }

    /// Itself and all the phrases inside it.
    pub(crate) fn family(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.parts.iter().flat_map(|(_, part)| part.family())).collect()
    }

    pub(crate) fn mentions(&self, tags: &[Tag]) -> bool {
        self.has_any(tags) || self.parts.iter().any(|(_, part)| part.mentions(tags))
    }

    pub(crate) fn is_named(&self) -> bool {
        !self.spots.is_empty()
    }

    pub(crate) fn count(&self) -> Option<&Number> {
        self.numbers.last()
    }

    /// The word that has one of these tags, or else its first.
    pub(crate) fn word_for(&self, tags: &[Tag]) -> Range<usize> {
        let mut words = self.words.iter().filter(|(_, letters)| !letters.is_empty());
        let word = words.clone().find(|(own, _)| own.has_any(tags)).or_else(|| words.next());
        word.map_or_else(|| self.letters.clone(), |(_, letters)| letters.clone())
    }

    /// Each spot with the squares that it stands for, those of a run included.
    pub(crate) fn named(&self) -> impl Iterator<Item = (&Spot, SquareSet)> {
        self.spots.iter().enumerate().map(|(index, spot)| {
            let start = index.checked_sub(1).filter(|_| spot.ends_run);
            let run = start.and_then(|start| between(self.spots[start].path[0], spot.path[0]));
            (spot, spot.squares() | run.unwrap_or_default())
        })
    }

    pub(crate) fn squares(&self) -> SquareSet {
        self.named().flat_map(|(_, squares)| squares).collect()
    }

    /// Whether a true count agrees with its number, and with any "about" or "at least".
    pub(crate) fn allows(&self, actual: u32) -> bool {
        let Some(said) = self.count().map(|number| number.value) else { return true };
        let first = self.numbers[0].value;
        match () {
            () if self.has(Tag::Range) => (first..=said).contains(&actual),
            () if self.has(Tag::Either) && first == actual => true,
            () if self.has(Tag::Atleast) => actual >= said,
            () if self.has(Tag::Atmost) => actual <= said,
            () if self.has(Tag::Over) => actual > said,
            () if self.has(Tag::Under) => actual < said,
            () if self.has(Tag::About) => actual.abs_diff(said) <= (said / 8).max(2),
            () => actual == said,
        }
    }

    pub(super) fn outline(&self, names: &Names) -> String {
        let numbers = self.numbers.iter().map(|number| number.value.to_string());
        let spots = self.spots.iter().map(|spot| spot.squares().to_string());
        let parts = self.parts.iter().map(|(role, part)| {
            format!("{}:{}", format!("{role:?}").to_lowercase(), part.outline(names))
        });
        let inside = numbers.chain(spots).chain(parts).collect::<Vec<_>>().join(" ");
        let head = names.spelling(self.class, self.tags);
        if inside.is_empty() { head } else { format!("{head}({inside})") }
    }
}

/// The squares strictly between two that share a line.
pub(crate) fn between(from: Square, to: Square) -> Option<SquareSet> {
    let way = Direction::ALL.into_iter().find(|&way| from.toward(way).any(|at| at == to))?;
    Some(from.toward(way).take_while(|&at| at != to).filter(|&at| at != from).collect())
}
