//! The engine's values as arguments of messages, and the English that its errors print in.
//!
//! Pages take an error's hidden `message` and word it in their own language.

use std::fmt;
use std::sync::LazyLock;

use outflank_words::{Argument, Catalogue, Message, english, say};

use crate::{Color, checkers, reversi};

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::from_rows(english!("common" "reversi-rules" "checkers-rules")));

pub(crate) fn write_english(f: &mut fmt::Formatter<'_>, message: &Message) -> fmt::Result {
    f.write_str(&ENGLISH.text(message))
}

// Inlined into each message, these two would make every lesson heavier.
#[doc(hidden)]
impl From<Color> for Argument {
    #[inline(never)]
    fn from(side: Color) -> Self {
        Self::Phrase(match side {
            Color::Black => say!("black"),
            Color::White => say!("white"),
        })
    }
}

#[doc(hidden)]
impl From<reversi::Square> for Argument {
    #[inline(never)]
    fn from(square: reversi::Square) -> Self {
        Self::Text(square.name().into())
    }
}

#[doc(hidden)]
impl From<checkers::Square> for Argument {
    fn from(square: checkers::Square) -> Self {
        square.to_string().into()
    }
}

#[doc(hidden)]
impl From<&checkers::Move> for Argument {
    fn from(played: &checkers::Move) -> Self {
        played.to_string().into()
    }
}
