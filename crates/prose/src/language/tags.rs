//! The names that a vocabulary and the judge share. A vocabulary may add classes and tags of its
//! own, which only its rules see.

use std::collections::HashMap;
use std::ops::{BitAnd, BitOr, Sub};

macro_rules! named {
    ($(#[$about:meta])* $name:ident: $($variant:ident)*) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            pub(super) const ALL: &[(Self, &str)] = &[$((Self::$variant, stringify!($variant))),*];
        }
    };
}

named! {
    /// What a word or a phrase means. `docs/words.md` says what each stands for.
    Tag:
    // Sides.
    Black White You Opponent Same Both Neither
    // Things.
    Disc Move Square Line Region King Man Last Foreign
    // Places.
    Corner Xsquare Csquare Edge Centre Top Bottom Left Right Diagonal Long Row Column
    // What is true of a square.
    Empty Filled Stable Unstable Frontier Interior Flipped New Marked Legal Illegal Other
    // What is true of a move, a region or an edge.
    Quiet Loud Win Lose Draw Best Worst Good Mistake Correct Wrong Wedge Safe
    Odd Even Balanced Unbalanced
    // Which of them.
    Only All None Either Definite Pronoun Plural This Each Single Sequence Restricted Partial Vague
    Apposed
    // How many.
    About Atleast Atmost Over Under Range More Fewer Equal Twice Half Most Fewest Minus
    // What a rule does to the numbers and squares of its result.
    Sum Once Run Named Locate Subjectless
    // What is said.
    Play Flip Take Have Is Result Lead Trail Level Score Turn Skip End Close Better Worse Gain Shed
    Spoil Crown Choose Act Look
    // How it is said.
    Not Can Would Maybe Past Before Future Must Forced If After Then Again First Perfect Now Never
    Cause Passive Query General Here Opinion Instead Own Find Sure Final Mind Bare Alone Standing
    Echo When Done Still Already Anymore Unlinked Unknown
    // A word that hints at the far end of a line.
    Closing
    // A number or a side that another language may put differently, as "a couple" is.
    Oblique
}

named! {
    /// The part that a phrase plays in a larger one.
    Role: Who By What As Whom Agent With Ends Along Than Margin Score Near Between Whole Except Size
    Nth Within Aside
}

impl Role {
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(role, _)| role)
    }
}

/// A set of the judge's tags and the vocabulary's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags([u128; 3]);

impl Tags {
    fn nth(index: usize) -> Self {
        let mut tags = Self::default();
        tags.0[index / 128] = 1 << (index % 128);
        tags
    }

    pub(crate) fn of(tags: &[Tag]) -> Self {
        tags.iter().fold(Self::default(), |all, &tag| all | tag.into())
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == [0; 3]
    }

    pub(crate) fn has(self, tag: Tag) -> bool {
        self.0[tag as usize / 128] >> (tag as usize % 128) & 1 == 1
    }

    pub(crate) fn has_any(self, tags: &[Tag]) -> bool {
        tags.iter().any(|&tag| self.has(tag))
    }
}

impl From<Tag> for Tags {
    fn from(tag: Tag) -> Self {
        Self::nth(tag as usize)
    }
}

impl BitOr for Tags {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }
}

impl BitAnd for Tags {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1], self.0[2] & other.0[2]])
    }
}

impl Sub for Tags {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1], self.0[2] & !other.0[2]])
    }
}

/// A part of speech. A phrase has one, and does not hand it on to a larger phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Class(usize);

const CLASSES: [&str; 11] =
    ["START", "END", "WORD", "NUM", "SQUARE", "COMMA", "COLON", "PAUSE", "DASH", "QUESTION", "SAY"];

impl Class {
    pub(crate) const START: Self = Self(0);
    pub(crate) const END: Self = Self(1);
    /// One that the lexicon lacks.
    pub(crate) const WORD: Self = Self(2);
    pub(crate) const NUM: Self = Self(3);
    pub(crate) const SQUARE: Self = Self(4);
    pub(crate) const COMMA: Self = Self(5);
    pub(crate) const COLON: Self = Self(6);
    pub(crate) const PAUSE: Self = Self(7);
    pub(crate) const DASH: Self = Self(8);
    pub(crate) const QUESTION: Self = Self(9);
    /// A statement.
    pub(crate) const SAY: Self = Self(10);

    /// Classes may share a bit, so it can only rule a match out.
    pub(super) fn bit(self) -> u128 {
        1 << (self.0 % 128)
    }
}

/// The classes and tags that a vocabulary has used so far.
#[derive(Debug)]
pub(crate) struct Names {
    classes: List,
    tags: List,
}

#[derive(Debug, Default)]
struct List {
    names: Vec<String>,
    places: HashMap<String, usize>,
}

impl List {
    fn of(names: impl IntoIterator<Item = String>) -> Self {
        let names = Vec::from_iter(names);
        Self { places: names.iter().cloned().zip(0..).collect(), names }
    }

    fn index(&mut self, name: &str, may_be_new: bool) -> Result<usize, String> {
        match self.places.get(name) {
            Some(&index) => Ok(index),
            None if may_be_new && !name.is_empty() => {
                self.places.insert(name.into(), self.names.len());
                self.names.push(name.into());
                Ok(self.names.len() - 1)
            }
            None => Err(name.into()),
        }
    }
}

impl Default for Names {
    fn default() -> Self {
        let tags = Tag::ALL.iter().map(|(_, name)| name.to_lowercase());
        Self { classes: List::of(CLASSES.map(String::from)), tags: List::of(tags) }
    }
}

impl Names {
    /// A pattern may use only a name that exists, so that a slip in it is not silently idle.
    pub(super) fn class(&mut self, name: &str, may_be_new: bool) -> Result<Class, String> {
        let is_spelt = name.bytes().all(|letter| letter.is_ascii_uppercase());
        let may_be_new = may_be_new && is_spelt;
        self.classes.index(name, may_be_new).map(Class)
    }

    pub(super) fn tag(&mut self, name: &str, may_be_new: bool) -> Result<Tags, String> {
        let is_spelt = name.bytes().all(|letter| letter.is_ascii_lowercase());
        let may_be_new = may_be_new && is_spelt && self.tags.names.len() < 3 * 128;
        self.tags.index(name, may_be_new).map(Tags::nth)
    }

    /// As a pattern would spell them.
    pub(super) fn spelling(&self, class: Class, tags: Tags) -> String {
        let is_set = |&(index, _): &(usize, _)| !(tags & Tags::nth(index)).is_empty();
        let tags = self.tags.names.iter().enumerate().filter(is_set);
        tags.fold(self.classes.names[class.0].clone(), |text, (_, name)| text + "." + name)
    }
}
