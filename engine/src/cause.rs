//! What is wrong with something written, for pages as a message and for programs as English.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use outflank_words::{Catalogue, Message, english};

/// Apart from the rules' own English, so that a lesson never carries the words about files.
static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::from_rows(
        english!("common" "reversi-rules" "checkers-rules" "notation" "game-files"),
    )
});

pub(crate) fn in_english(message: &Message) -> String {
    ENGLISH.text(message)
}

/// The English is made only if it is asked for, which keeps it out of the browser's modules.
#[derive(Clone)]
pub(crate) struct Cause(Box<(Message, OnceLock<String>)>);

impl Cause {
    pub(crate) fn new(message: Message) -> Self {
        Self(Box::new((message, OnceLock::new())))
    }

    pub(crate) fn message(&self) -> &Message {
        &self.0.0
    }

    pub(crate) fn english(&self) -> &str {
        self.0.1.get_or_init(|| in_english(self.message()))
    }
}

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.message() == other.message()
    }
}

impl Eq for Cause {}

impl fmt::Debug for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
