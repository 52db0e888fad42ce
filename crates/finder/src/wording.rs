//! Puts a draft's sentences into words, marking those that a strict course cannot check.

use std::cell::RefCell;

use outflank_scenario::source::Source;
use outflank_scenario::yaml::Text;
use outflank_scenario::{Proofs, Strictness, problems};
use outflank_words::{Argument, Message, sentences};

use crate::words::in_english;

const GENERAL: &str = " {{ general }}";

#[derive(Default)]
pub(crate) struct Wording {
    /// The sentences to mark as general remarks.
    general: Vec<Message>,
    /// Every sentence that has been worded, once.
    said: RefCell<Vec<Message>>,
}

impl Wording {
    pub(crate) fn text(&self, parts: impl IntoIterator<Item = Message>) -> Text {
        let worded = |sentence: Message| {
            let mark = if self.general.contains(&sentence) { GENERAL } else { "" };
            let (text, mut said) = (in_english(&sentence) + mark, self.said.borrow_mut());
            if !said.contains(&sentence) {
                said.push(sentence);
            }
            Message::from(Argument::from(text))
        };
        in_english(&sentences(parts.into_iter().map(worded))).into()
    }
}

/// A draft that passes `strict: words`, unless a claim or an answer in it is wrong. Its sentences
/// come from measures of the position, some of which the checker has no words for.
pub(crate) fn proved(draft: impl Fn(&Wording) -> Source) -> Option<String> {
    let proofs = Proofs::default();
    let passing = |wording: &Wording| {
        let yaml = draft(wording).to_yaml();
        problems(&yaml, Strictness::Words, &proofs).is_empty().then_some(yaml)
    };
    let plain = Wording::default();
    if let Some(yaml) = passing(&plain) {
        return Some(yaml);
    }
    let marking = |general| Wording { general, ..Wording::default() };
    let mut wording = marking(plain.said.take());
    let mut yaml = passing(&wording)?;
    for sentence in wording.general.clone() {
        let fewer =
            marking(wording.general.iter().filter(|other| **other != sentence).cloned().collect());
        if let Some(plainer) = passing(&fewer) {
            (wording, yaml) = (fewer, plainer);
        }
    }
    Some(yaml)
}
