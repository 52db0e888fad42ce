//! JSON in 13 KB less of a gzipped module than `serde_json` takes, because no failure is put into
//! words. It cannot read a type with an untagged, internally tagged or flattened part.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn read<T: DeserializeOwned>(json: &str) -> Option<T> {
    let read = serde_json_core::from_str_escaped(json, &mut vec![0; json.len()]);
    read.ok().map(|(value, _)| value)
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
}
