//! From a [`Source`] back to YAML, laid out as a person would write it: short lists in brackets,
//! boards and long captions as blocks, and quotes only where they are needed.
//!
//! It walks the serialised form, so a key added to the format is written without a change here.

use serde_yaml::{Mapping, Value};

use super::keys::Source;

macro_rules! put {
    ($text:expr, $($format:tt)*) => { $text.push_str(&format!($($format)*)) };
}

const WIDTH: usize = 100;
/// The keys whose values are words for a reader, and so must not look like numbers to an editor.
const PROSE: [&str; 5] = ["title", "summary", "ask", "hint", "say"];

/// Where each key that has a line to itself starts, in bytes, with its path, such as
/// `steps.1.expect.flips`.
pub type Outline = Vec<(usize, String)>;

impl Source {
    /// The text of a scenario file. Reading it gives this source again.
    pub fn to_yaml(&self) -> String {
        self.to_outlined_yaml().0
    }

    /// The same text, with what leads from a place in it back to a key.
    pub fn to_outlined_yaml(&self) -> (String, Outline) {
        let mut writer = Writer::default();
        if let Ok(Value::Mapping(keys)) = serde_yaml::to_value(self) {
            writer.block(&keys, 0, "");
        }
        (writer.out, writer.outline)
    }
}

#[derive(Default)]
struct Writer {
    out: String,
    outline: Outline,
}

impl Writer {
    /// One key a line. `parent` is the path that they all stand under, with its final dot.
    fn block(&mut self, keys: &Mapping, indent: usize, parent: &str) {
        for (key, value) in keys {
            let name = key.as_str().unwrap_or_default();
            // A list item's dash has already indented its first key.
            if !self.out.ends_with("- ") {
                put!(self.out, "{:indent$}", "");
            }
            let path = format!("{parent}{name}");
            self.outline.push((self.out.len(), path.clone()));
            put!(self.out, "{}:", scalar(name, true, false));
            let kind = if parent.ends_with(".replies.") { "say" } else { name };
            self.entry(kind, value, indent + 2, &path);
        }
    }

    /// What follows a key's colon, to the end of its last line.
    fn entry(&mut self, key: &str, value: &Value, indent: usize, path: &str) {
        match value {
            Value::String(text) => text_entry(&mut self.out, key, text, indent),
            Value::Mapping(keys) if is_block(key, keys) => {
                self.out.push('\n');
                self.block(keys, indent, &format!("{path}."));
            }
            Value::Sequence(items)
                if items.iter().any(|item| key == "board" || item.is_mapping()) =>
            {
                self.out.push('\n');
                for (index, item) in items.iter().enumerate() {
                    put!(self.out, "{:indent$}- ", "");
                    match item {
                        Value::Mapping(keys) if !keys.is_empty() => {
                            self.block(keys, indent + 2, &format!("{path}.{index}."));
                        }
                        _ => put!(self.out, "{}\n", flow(item)),
                    }
                }
            }
            _ => put!(self.out, " {}\n", flow(value)),
        }
    }
}

fn is_block(key: &str, keys: &Mapping) -> bool {
    match key {
        "expect" | "ask_expect" | "replies" | "say" => !keys.is_empty(),
        "after" | "only" => keys.len() > 1,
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
    put!(out, " {style}\n");
    for line in lines {
        put!(out, "{:width$}{line}\n", "", width = if line.is_empty() { 0 } else { indent });
    }
}

/// Breaks at spaces, but not inside a `{{ fact }}`.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.replace("{{ ", "{{\0").replace(" }}", "\0}}").split(' ') {
        let word = word.replace('\0', " ");
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                put!(line, " {word}");
            }
            _ => lines.push(word),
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
