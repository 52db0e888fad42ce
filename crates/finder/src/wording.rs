//! Puts a draft's sentences into words, leaving out those that a strict course cannot check.

use std::cell::RefCell;

use outflank_scenario::source::Source;
use outflank_scenario::yaml::Text;
use outflank_scenario::{Proofs, Strictness, problems};
use outflank_words::{Message, sentences};

use crate::words::in_english;

#[derive(Default)]
pub(crate) struct Wording {
    /// The sentences to do without.
    refused: Vec<Message>,
    /// Every sentence that has been offered, once.
    offered: RefCell<Vec<Message>>,
}

impl Wording {
    /// The sentences that pass, or `plain` if none does.
    pub(crate) fn text(&self, parts: impl IntoIterator<Item = Message>, plain: Message) -> Text {
        let kept: Vec<_> = parts.into_iter().filter(|sentence| self.passes(sentence)).collect();
        in_english(&if kept.is_empty() { plain } else { sentences(kept) }).into()
    }

    /// An exercise cannot do without its question, so its page lists a refused one as not checked.
    pub(crate) fn question(&self, question: &Message) -> Text {
        let mark = if self.passes(question) { "" } else { " {{ general }}" };
        (in_english(question) + mark).into()
    }

    fn passes(&self, sentence: &Message) -> bool {
        let mut offered = self.offered.borrow_mut();
        if !offered.contains(sentence) {
            offered.push(sentence.clone());
        }
        !self.refused.contains(sentence)
    }
}

/// A draft that passes `strict: words`, unless a claim or an answer in it is wrong. Conditions can be
/// joined into sentences that the checker cannot follow.
pub(crate) fn proved(draft: impl Fn(&Wording) -> Source) -> Option<String> {
    let proofs = Proofs::default();
    let passing = |wording: &Wording| {
        let yaml = draft(wording).to_yaml();
        problems(&yaml, Strictness::Words, &proofs).is_empty().then_some(yaml)
    };
    let whole = Wording::default();
    if let Some(yaml) = passing(&whole) {
        return Some(yaml);
    }
    let without = |refused| Wording { refused, ..Wording::default() };
    let mut wording = without(whole.offered.take());
    let mut yaml = passing(&wording)?;
    for sentence in wording.refused.clone() {
        let fewer =
            without(wording.refused.iter().filter(|other| **other != sentence).cloned().collect());
        if let Some(fuller) = passing(&fewer) {
            (wording, yaml) = (fewer, fuller);
        }
    }
    Some(yaml)
}
