//! How closely a course's words are read, and by whom.

use serde::{Deserialize, Serialize};

use super::Reader;

/// How much a course asks of its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strictness {
    #[default]
    Lenient,
    /// Each square that the words name must also be named by a claim or a move.
    Squares,
    /// The words and the answers must agree with the position. A square needs a claim only where
    /// the engine cannot settle what is said of it.
    Words,
}

impl Strictness {
    pub const ALL: [Self; 3] = [Self::Lenient, Self::Squares, Self::Words];

    /// Its name in templates.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Lenient => "lenient",
            Self::Squares => "squares",
            Self::Words => "words",
        }
    }

    /// From a page's `data-strict`, which older templates write with no value.
    pub fn of_page(attribute: Option<&str>) -> Self {
        let named = |key| Self::ALL.into_iter().find(|strictness| strictness.key() == key);
        attribute.map_or(Self::Lenient, |key| named(key).unwrap_or(Self::Squares))
    }
}

/// A strictness, and who reads the words. A [`Strictness`] by itself reads English.
#[derive(Clone, Copy, Debug)]
pub struct Rigour<'a> {
    pub(crate) strictness: Strictness,
    pub(crate) reader: &'a Reader<'a>,
}

impl From<Strictness> for Rigour<'_> {
    fn from(strictness: Strictness) -> Self {
        Reader::english().at(strictness)
    }
}
