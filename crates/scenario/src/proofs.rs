//! Answers from the solver, remembered between builds.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use outflank_engine::RULES_VERSION;
use outflank_engine::reversi::SEARCH_VERSION;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

const FORMAT: u32 = 2;

/// A cache of costly proofs. It holds what is true of positions, never whether a claim passed,
/// so an edited claim is judged afresh.
#[derive(Debug, Default)]
pub struct Proofs {
    answers: Mutex<BTreeMap<String, Value>>,
}

impl Proofs {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote. Bytes that are damaged, or come from another
    /// version of the rules or the search, give an empty cache.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let text = std::str::from_utf8(bytes).unwrap_or_default();
        let (first, body) = text.split_once('\n').unwrap_or_default();
        let read =
            |format| (first == header(format, body)).then(|| serde_json::from_str(body).ok())?;
        let answers = read(FORMAT).or_else(|| read(1).map(from_format_1));
        Self { answers: Mutex::new(answers.unwrap_or_default()) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = Value::from_iter(self.answers().clone()).to_string();
        format!("{}\n{body}", header(FORMAT, &body)).into_bytes()
    }

    /// How many answers are held. It only grows, so it tells whether there is news to save.
    pub fn count(&self) -> usize {
        self.answers().len()
    }

    pub(crate) fn answer<T>(&self, question: String, prove: impl FnOnce() -> T) -> T
    where
        T: Serialize + DeserializeOwned,
    {
        let known = self.answers().get(&question).and_then(|value| T::deserialize(value).ok());
        known.unwrap_or_else(|| {
            let answer = prove();
            if let Ok(value) = serde_json::to_value(&answer) {
                self.answers().insert(question, value);
            }
            answer
        })
    }

    fn answers(&self) -> MutexGuard<'_, BTreeMap<String, Value>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Format 1 gave its reasons in English. The solver's answers, which are the costly ones, are kept.
fn from_format_1(answers: BTreeMap<String, Value>) -> BTreeMap<String, Value> {
    let kept = |(question, answer): (String, Value)| {
        let solved = serde_json::from_value::<Result<Value, String>>(answer).ok()?;
        Some((question, solved.unwrap_or_default()))
    };
    answers.into_iter().filter_map(kept).collect()
}

fn header(format: u32, body: &str) -> String {
    let (program, checksum) = (env!("CARGO_PKG_VERSION"), crc32fast::hash(body.as_bytes()));
    format!("outflank proofs {format} {program} {RULES_VERSION} {SEARCH_VERSION} {checksum:08x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved() -> Vec<u8> {
        let proofs = Proofs::default();
        proofs.answer("margin".into(), || 12);
        proofs.to_bytes()
    }

    #[test]
    fn a_saved_answer_is_not_proved_again() {
        assert_eq!(Proofs::from_bytes(&saved()).answer("margin".into(), || 0), 12);
    }

    #[test]
    fn a_cache_of_format_1_keeps_its_solutions_and_loses_its_english() {
        let body = r#"{"best a":{"Ok":[8,-2]},"fate a":{"Stable":"It is a corner."},"fate b":"Unknown",
            "margin a":{"Err":"60 empty squares are beyond the proof budget"},"takes a":null}"#;
        let proofs = Proofs::from_bytes(format!("{}\n{body}", header(1, body)).as_bytes());
        assert_eq!(proofs.answer("best a".into(), || None), Some((8, -2)));
        assert_eq!(proofs.answer("margin a".into(), || Some(0)), None);
        assert!(proofs.to_bytes().ends_with(br#"{"best a":[8,-2],"margin a":null}"#));
    }

    #[test]
    fn a_change_to_any_byte_empties_the_cache() {
        for at in 0..saved().len() {
            let mut bytes = saved();
            bytes[at] ^= 1;
            assert_eq!(Proofs::from_bytes(&bytes).count(), 0, "byte {at}");
            assert_eq!(Proofs::from_bytes(&saved()[..at]).count(), 0, "cut at {at}");
        }
    }
}
