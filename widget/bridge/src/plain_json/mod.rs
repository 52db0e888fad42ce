//! JSON for a module that must be light. No failure is put into words.
//!
//! Reading is done here, since with `serde_json` or `serde-json-core` serde compiles a matcher of
//! keys for every struct, and their panics bring Unicode's tables: kilobytes in every lesson.

mod parse;
mod visit;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// `T` is made of structs, lists, plain enums, text and whole numbers within 56 bits: no maps,
/// aliases or flattening. Keys that it does not know are passed over.
pub fn read<T: DeserializeOwned>(json: &str) -> Option<T> {
    T::deserialize(&parse::whole(json)?).ok()
}

pub(crate) fn write(value: &impl Serialize) -> Option<String> {
    // The library writes only into a buffer that is large enough.
    [1 << 16, 1 << 20, 1 << 24].into_iter().find_map(|size| {
        let mut json = vec![0; size];
        let length = serde_json_core::to_slice(value, &mut json).ok()?;
        json.truncate(length);
        String::from_utf8(json).ok()
    })
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    #[derive(Debug, PartialEq, Deserialize)]
    struct Record {
        #[serde(default)]
        list: Vec<i32>,
        maybe: Option<bool>,
        kinds: Vec<Kind>,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    enum Kind {
        Bare,
        One(String),
        Two(u8, ()),
        Named { size: usize },
    }

    #[test]
    fn any_text_is_read_and_written_as_serde_json_would() {
        let marks = ["", "\\", "\"", "\n", "\0", "/", "<", "é", "石", "🁢", "\u{2028}", "\\u0041"];
        let mut texts =
            Vec::from_iter(marks.iter().flat_map(|a| marks.map(|b| [*a, b, a].concat())));
        texts.push("long ".repeat(20_000));
        let json = serde_json::to_string(&texts).unwrap().replace('<', "\\u003c");
        assert_eq!(super::read(&json).as_ref(), Some(&texts));
        assert_eq!(serde_json::from_str(&super::write(&texts).unwrap()).ok(), Some(texts));
    }

    #[test]
    fn a_record_with_any_one_slip_is_read_or_refused_as_serde_json_would() {
        let json = r#" {"kinds": ["Bare", {"One": "\ud83c\udc62\b\f\r\t\/"}, {"Two": [255, null]},
            {"Named": {"size": 7}}], "other": [{}, false], "maybe": true, "list": [-12, 3]} "#;
        assert_eq!(super::read::<Record>(json).map(|record| record.list), Some(vec![-12, 3]));
        for at in 0..json.len() {
            for put in ["", " ", "\"", ",", ":", "[", "]", "{", "}", "9", "x", "-", "\\"] {
                for end in [at, at + 1] {
                    let changed = [&json[..at], put, &json[end..]].concat();
                    let expected = serde_json::from_str::<Record>(&changed).ok();
                    assert_eq!(super::read(&changed), expected, "{changed}");
                }
            }
        }
        assert_eq!(super::read::<Vec<()>>(&"[".repeat(100_000)), None);
    }
}
