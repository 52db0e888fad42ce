//! From a scenario's text to a [`Scenario`], or to every problem in it.
//!
//! [`Source::read`] checks shapes. `steps` then replays each line and judges what is claimed,
//! `exercise` and `accept` work out the right answers, `answers` compares them with the moves'
//! values, `prose` looks up facts, and `backing` and `words` are for strictness.

mod accept;
mod answers;
mod audit;
mod backing;
mod exercise;
mod faults;
mod goal;
mod grounding;
mod links;
mod notes;
mod prose;
mod steps;
pub(crate) mod translation;
mod verifier;
mod words;

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use outflank_yaml::{Document, Problem};

pub use self::audit::{Audit, AuditedExercise};
use self::verifier::{Purpose, Verifier};
use crate::proofs::Proofs;
use crate::scenario::Scenario;
use crate::source::Source;
use crate::wording::{Rigour, Strictness};

/// What [`verify`] found. There is a scenario exactly when no problem is an error.
#[derive(Clone, Debug)]
pub struct Verification {
    pub scenario: Option<Scenario>,
    pub problems: Vec<Problem>,
}

/// Reads a scenario's YAML, replays it and proves its claims. The build, the editor and every tool
/// that writes scenarios get their verdict here.
pub fn verify<'a>(text: &str, rigour: impl Into<Rigour<'a>>, proofs: &Proofs) -> Verification {
    let document = match Source::document(text) {
        Ok(document) => document,
        Err(problem) => return Verification { scenario: None, problems: vec![problem] },
    };
    let scenario = replay(text, &document, rigour.into(), proofs, Purpose::Publishing);
    let scenario = scenario.filter(|_| document.error_count() == 0);
    Verification { scenario, problems: document.problems() }
}

/// The problems that [`verify`] finds, without the searches that only a reader's board needs.
pub fn problems<'a>(text: &str, rigour: impl Into<Rigour<'a>>, proofs: &Proofs) -> Vec<Problem> {
    Source::document(text).map_or_else(
        |problem| vec![problem],
        |document| {
            replay(text, &document, rigour.into(), proofs, Purpose::Checking);
            document.problems()
        },
    )
}

/// Verifies a scenario, and values each of its exercises: by estimate where no proof reaches.
pub fn audit<'a>(text: &str, rigour: impl Into<Rigour<'a>>, proofs: &Proofs) -> Audit {
    let document = match Source::document(text) {
        Ok(document) => document,
        Err(problem) => return Audit { problems: vec![problem], ..Audit::default() },
    };
    let entries = RefCell::default();
    let scenario = replay(text, &document, rigour.into(), proofs, Purpose::Auditing(&entries));
    let mut audit = scenario.map_or_else(Audit::default, |scenario| {
        Audit::of(scenario, entries.into_inner(), &document)
    });
    audit.problems = document.problems();
    audit
}

/// The scenario as far as it could be replayed, whatever its errors.
fn replay<'a>(
    text: &str,
    document: &'a Document<'a>,
    rigour: Rigour<'a>,
    proofs: &'a Proofs,
    purpose: Purpose<'a>,
) -> Option<Scenario> {
    let source = Source::read(document)?;
    // A claim that could not be read would leave its words looking unbacked.
    if rigour.strictness == Strictness::Squares && document.error_count() == 0 {
        backing::demand(&source, document.findings());
    }
    let mut verifier = Verifier::new(document, source.game.unwrap_or_default(), rigour, proofs);
    verifier.purpose = purpose;
    verifier.run(&source, BuildHasherDefault::<DefaultHasher>::new().hash_one(text))
}
