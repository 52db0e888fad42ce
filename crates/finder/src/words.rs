//! What a condition's words are filled in with. The words are in `locales/en/finder.ftl`.

use std::sync::LazyLock;

use outflank_engine::Color;
use outflank_words::{Argument, Catalogue, Message, english, say};

/// A condition's clause, or its hint. [`words!`] makes one.
pub(crate) type FillIn = fn(Blanks) -> Message;

/// Any of these may stand in any condition's words, whichever a language needs.
pub(crate) struct Blanks {
    pub(crate) mover: Argument,
    pub(crate) opponent: Argument,
    pub(crate) side: Argument,
    /// A number, or the words for a range.
    pub(crate) amount: Argument,
    /// It chooses the plural form that goes with `amount`.
    pub(crate) count: i32,
    /// Whether the number is below zero, for words that say so in place of a minus sign.
    pub(crate) below: bool,
    /// False for the opposite of a condition.
    pub(crate) holds: bool,
}

impl Blanks {
    pub(crate) fn new(mover: Color, side: Color, holds: bool, number: i32) -> Self {
        let (opponent, count, below) = (mover.opponent().into(), number.abs(), number < 0);
        let (mover, side, amount) = (mover.into(), side.into(), count.into());
        Self { mover, opponent, side, amount, count, below, holds }
    }

    /// For the list of conditions, where there is no position yet.
    pub(crate) fn general() -> Self {
        Self {
            mover: say!("find-listed-mover").into(),
            opponent: say!("find-listed-opponent").into(),
            side: "SIDE".into(),
            amount: "N".into(),
            ..Self::new(Color::Black, Color::Black, true, 2)
        }
    }
}

macro_rules! words {
    ($id:literal) => {
        |$crate::words::Blanks { mover, opponent, side, amount, count, below, holds }| {
            outflank_words::say!($id, mover, opponent, side, amount, count, below, holds)
        }
    };
}
pub(crate) use words;

pub(crate) fn in_english(message: &Message) -> String {
    static ENGLISH: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::from_rows(english!("common" "claims" "finder")));
    ENGLISH.text(message)
}
