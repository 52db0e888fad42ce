//! From a scenario's text to a [`Scenario`], or to every problem in it.
//!
//! [`Source::read`] checks shapes. `steps` then replays each line and judges what is claimed,
//! `exercise` works out the right answers, `prose` looks up facts, and `backing` is for strictness.

mod backing;
mod exercise;
mod prose;
mod steps;
mod verifier;

use outflank_yaml::Problem;
use serde::{Deserialize, Serialize};

use self::verifier::Verifier;
use crate::proofs::Proofs;
use crate::scenario::Scenario;
use crate::source::Source;

/// How much a course asks of its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strictness {
    #[default]
    Lenient,
    /// Each square that the words name must also be named by a claim or a move.
    Squares,
}

/// From `strict` in `site.yaml`.
impl From<bool> for Strictness {
    fn from(is_strict: bool) -> Self {
        if is_strict { Self::Squares } else { Self::Lenient }
    }
}

/// What [`verify`] found. There is a scenario exactly when no problem is an error.
#[derive(Clone, Debug)]
pub struct Verification {
    pub scenario: Option<Scenario>,
    pub problems: Vec<Problem>,
}

/// Reads a scenario's YAML, replays it and proves its claims. The build, the editor and every tool
/// that writes scenarios get their verdict here.
pub fn verify(text: &str, strictness: Strictness, proofs: &Proofs) -> Verification {
    let document = match Source::document(text) {
        Ok(document) => document,
        Err(problem) => return Verification { scenario: None, problems: vec![problem] },
    };
    let scenario = Source::read(&document).and_then(|source| {
        // A claim that could not be read would leave its words looking unbacked.
        if strictness == Strictness::Squares && document.error_count() == 0 {
            backing::demand(&source, document.findings());
        }
        Verifier::new(&document, source.game.unwrap_or_default(), proofs).run(&source)
    });
    let scenario = scenario.filter(|_| document.error_count() == 0);
    Verification { scenario, problems: document.problems() }
}
