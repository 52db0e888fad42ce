//! Scenarios: their format and their verifier.
//!
//! A file is read into a [`source::Source`]. [`verify`] replays it on a table, proves its
//! [`claims`], and gives a [`Scenario`] or its [`Problem`]s. Nothing here is in any language yet:
//! problems are messages, and the facts in a caption are values.
//!
//! This crate serves the `outflank` binary and its browser modules. It is not for outside use.

pub mod claims;
mod decode;
mod emphasis;
mod grounds;
mod markdown;
mod mentions;
pub mod notation;
mod proofs;
mod render;
mod scenario;
mod solving;
pub mod source;
mod spelling;
mod square_names;
mod valuation;
mod values;
mod verify;
mod wording;

use std::sync::LazyLock;

pub use claims::ClaimSet;
pub use decode::{Undecodable, decode};
pub use emphasis::Disguise;
pub use grounds::{Basis, Ground, Grounded};
pub use mentions::first_numeral;
use outflank_words::Catalogue;
pub use outflank_yaml as yaml;
pub use outflank_yaml::{Problem, Severity, suggest};
pub use proofs::Proofs;
pub use render::untranslated_attributes;
pub use scenario::Scenario;
pub use source::{GameKind, schema};
pub use spelling::text_board;
pub use square_names::SquareNames;
pub use valuation::Valuation;
pub use verify::translation::{Cue, Purpose, Script, Translator, Writing, braces};
pub use verify::{Audit, AuditedExercise, Verification, audit, problems, verify};
pub use wording::{
    Quotation, Reader, Rigour, SharedVocabulary, Strictness, Topic, Wording, check_prose,
    is_general_mark,
};

/// The built-in words, for the terminal, whatever a course's language.
pub fn english() -> &'static Catalogue {
    static ENGLISH: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::from_rows(outflank_words::english!()));
    &ENGLISH
}
