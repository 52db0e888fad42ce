//! From a [`Source`] back to YAML, laid out as a person would write it: short lists in brackets,
//! boards and long captions as blocks, and quotes only where they are needed.
//!
//! It walks the serialised form, so a key added to the format is written without a change here.

use serde_yaml::{Mapping, Value};

use super::Source;
use crate::put;

const WIDTH: usize = 100;
/// The keys whose values are words for a reader, and so must not look like numbers to an editor.
const PROSE: [&str; 6] = ["title", "summary", "ask", "hint", "say", "replies"];

impl Source {
    /// The text of a scenario file. Reading it gives this source again.
    pub fn to_yaml(&self) -> String {
        let mut out = String::new();
        if let Ok(Value::Mapping(keys)) = serde_yaml::to_value(self) {
            block(&mut out, &keys, 0, "");
        }
        out
    }
}

/// One key a line. `owner` is the key that they all stand under.
fn block(out: &mut String, keys: &Mapping, indent: usize, owner: &str) {
    for (key, value) in keys {
        let name = key.as_str().unwrap_or_default();
        // A list item's dash has already indented its first key.
        if !out.ends_with("- ") {
            put!(*out, "{:indent$}", "");
        }
        put!(*out, "{}:", scalar(name, true, false));
        entry(out, if owner == "replies" { owner } else { name }, value, indent + 2);
    }
}

/// What follows a key's colon, to the end of its last line.
fn entry(out: &mut String, key: &str, value: &Value, indent: usize) {
    match value {
        Value::String(text) => text_entry(out, key, text, indent),
        Value::Mapping(keys) if is_block(key, keys) => {
            out.push('\n');
            block(out, keys, indent, key);
        }
        Value::Sequence(items) if items.iter().any(|item| key == "board" || item.is_mapping()) => {
            out.push('\n');
            for item in items {
                put!(*out, "{:indent$}- ", "");
                match item {
                    Value::Mapping(keys) if !keys.is_empty() => block(out, keys, indent + 2, key),
                    _ => put!(*out, "{}\n", flow(item)),
                }
            }
        }
        _ => put!(*out, " {}\n", flow(value)),
    }
}

fn is_block(key: &str, keys: &Mapping) -> bool {
    match key {
        "expect" | "replies" => !keys.is_empty(),
        "accept" => keys.len() > 1,
        _ => false,
    }
}

fn text_entry(out: &mut String, key: &str, text: &str, indent: usize) {
    let one_line = scalar(text, false, PROSE.contains(&key));
    let column = out.len() - out.rfind('\n').map_or(0, |end| end + 1);
    let body = text.strip_suffix('\n').unwrap_or(text);
    let fits_a_block = !body.is_empty()
        && !body.starts_with([' ', '\n'])
        && !body.ends_with([' ', '\n'])
        && body.chars().all(|c| c == '\n' || is_visible(c));
    let (style, lines) = if fits_a_block && text.contains('\n') {
        (if body == text { "|-" } else { "|" }, body.lines().map(str::to_owned).collect())
    } else if fits_a_block && column + one_line.chars().count() >= WIDTH && !text.contains("  ") {
        (">-", wrap(text, WIDTH.saturating_sub(indent)))
    } else {
        (one_line.as_str(), Vec::new())
    };
    put!(*out, " {style}\n");
    for line in lines {
        put!(*out, "{:width$}{line}\n", "", width = if line.is_empty() { 0 } else { indent });
    }
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                put!(*line, " {word}");
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

fn flow(value: &Value) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match value {
        Value::String(text) => scalar(text, true, false),
        Value::Number(number) => number.to_string(),
        Value::Bool(flag) => flag.to_string(),
        Value::Sequence(items) => format!("[{}]", joined(items.iter().map(flow).collect())),
        Value::Mapping(keys) => {
            let pairs = keys.iter().map(|(key, value)| format!("{}: {}", flow(key), flow(value)));
            format!("{{{}}}", joined(pairs.collect()))
        }
        Value::Null | Value::Tagged(_) => String::new(),
    }
}

/// Whether a character can stand for itself. The reader takes a raw no-break space for a plain one.
fn is_visible(c: char) -> bool {
    !c.is_control() && !"\u{a0}\u{202f}\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c)
}

fn scalar(text: &str, in_brackets: bool, is_prose: bool) -> String {
    if is_plain(text, in_brackets) && !(is_prose && looks_typed(text)) {
        return text.into();
    }
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted += "\\n",
            _ if is_visible(c) => quoted.push(c),
            _ => put!(quoted, "\\u{:04x}", u32::from(c)),
        }
    }
    quoted + "\""
}

fn is_plain(text: &str, in_brackets: bool) -> bool {
    let is_special = |c: char| " -?:,[]{}#&*!|>'\"%@`~".contains(c);
    let breaks_brackets = in_brackets && text.contains([',', '[', ']', '{', '}', ':', '?']);
    !(text.is_empty()
        || text.starts_with(is_special)
        || text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #")
        || text.eq_ignore_ascii_case("null")
        || breaks_brackets)
        && text.chars().all(is_visible)
}

fn looks_typed(text: &str) -> bool {
    let words = ["true", "false", "yes", "no", "on", "off"];
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
        || text.chars().all(|c| c.is_ascii_digit() || "+-.:eE".contains(c))
}
