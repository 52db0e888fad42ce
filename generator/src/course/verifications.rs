//! Spares a preview verifying again each scenario that a save did not change.

use std::collections::HashMap;
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use outflank_scenario::{Strictness, Verification};
use outflank_words::Catalogue;

#[derive(Debug, Default)]
pub(crate) struct Verifications(Mutex<Kept>);

/// Each map is by a scenario's text.
#[derive(Debug, Default)]
struct Kept {
    /// All that a verdict depends on besides that text. The catalogue holds the vocabulary.
    basis: (Strictness, Catalogue),
    last_build: HashMap<String, Verification>,
    this_build: HashMap<String, Verification>,
}

impl Verifications {
    pub(super) fn start_build(&self, strictness: Strictness, words: &Catalogue) {
        let mut kept = self.kept();
        kept.last_build = mem::take(&mut kept.this_build);
        if kept.basis.0 != strictness || kept.basis.1 != *words {
            *kept = Kept { basis: (strictness, words.clone()), ..Kept::default() };
        }
    }

    pub(super) fn recall(&self, text: &str, verify: impl FnOnce() -> Verification) -> Verification {
        let earlier = self.kept().last_build.remove(text);
        let verification = earlier.unwrap_or_else(verify);
        let copy = verification.clone();
        self.kept().this_build.insert(text.into(), copy);
        verification
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_lasts_until_its_text_its_strictness_or_its_words_change() {
        let verifications = Verifications::default();
        let verifies = |text, strictness, words: &Catalogue| {
            let mut did = false;
            verifications.start_build(strictness, words);
            verifications.recall(text, || {
                did = true;
                Verification { scenario: None, problems: Vec::new() }
            });
            did
        };
        let [words, others] =
            ["one", "two"].map(|text| Catalogue::from_rows([["a", "", "", text]]));
        assert!(verifies("a", Strictness::Lenient, &words));
        assert!(!verifies("a", Strictness::Lenient, &words));
        assert!(verifies("a", Strictness::Words, &words));
        assert!(verifies("a", Strictness::Words, &others));
        assert!(!verifies("a", Strictness::Words, &others));
        assert!(verifies("b", Strictness::Words, &others));
    }
}
