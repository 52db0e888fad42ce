//! Claims taken one at a time, so that a tool can offer each, or put it into words.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Claims;

/// The claims whose parts mean something only together.
const WHOLE: [&str; 2] = ["takes", "wins"];

/// One thing claimed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Statement {
    pub(super) key: String,
    /// The side or the square, for a claim that has one.
    pub(super) part: Option<String>,
    pub(super) value: Value,
}

impl Statement {
    /// `path` is a claim's key, with its side or square if it has one, as in `discs.black`.
    pub fn new(path: &str, value: impl Serialize) -> Self {
        let (key, part) = path.split_once('.').map_or((path, None), |(key, it)| (key, Some(it)));
        Self { key: key.into(), part: part.map(str::to_owned), value: json!(value) }
    }

    pub fn split(claims: Option<&Claims>) -> Vec<Self> {
        let Value::Object(keys) = json!(claims) else { return Vec::new() };
        let parts = |(key, value): (String, Value)| match value {
            Value::Object(parts) if !WHOLE.contains(&key.as_str()) => {
                parts.iter().map(|(part, it)| Self::new(&format!("{key}.{part}"), it)).collect()
            }
            value => vec![Self::new(&key, value)],
        };
        keys.into_iter().flat_map(parts).collect()
    }

    /// The inverse of [`split`](Self::split).
    pub fn join(claims: &[Self]) -> Option<Claims> {
        let mut whole = Value::Null;
        for Self { key, part, value } in claims {
            match part {
                Some(part) if whole[key].is_null() || whole[key].is_object() => {
                    whole[key][part] = value.clone();
                }
                _ => whole[key] = value.clone(),
            }
        }
        serde_json::from_value(whole).ok()
    }

    /// Whether a step has room for only one of the two.
    pub fn rivals(&self, other: &Self) -> bool {
        let part = |claim: &Self| claim.part.as_ref().map(|part| part.to_lowercase());
        self.key == other.key && part(self) == part(other)
    }

    /// Whether the two say the same, however they are written.
    pub fn equals(&self, other: &Self) -> bool {
        let sorted = |claim: &Self| {
            let mut words = items(&claim.value);
            words.sort();
            words
        };
        self.rivals(other) && sorted(self) == sorted(other)
    }
}

/// The words of a value, in lower case.
pub(super) fn items(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => {
            let words = text.split([' ', ',']).filter(|word| !word.is_empty());
            words.map(str::to_lowercase).collect()
        }
        Value::Array(values) => values.iter().flat_map(items).collect(),
        Value::Object(values) => values.values().flat_map(items).collect(),
        other => vec![other.to_string()],
    }
}
