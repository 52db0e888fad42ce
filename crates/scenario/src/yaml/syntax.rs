//! Limits on the raw text, and the parser's errors put in an author's words.

use std::borrow::Cow;
use std::ops::Range;

use super::tree::{self, MAX_DEPTH, Tree};
use crate::source::range_in;
use crate::{Problem, Severity};

const MAX_BYTES: usize = 256 << 10;
const MAX_BRACKETS: usize = 8_000;

pub(super) const FACT_NEEDS_QUOTES: &str =
    "text that starts with `{{` needs quotes around it, as in \"{{ flips }} discs turn\"";
pub(super) const COLON_NEEDS_QUOTES: &str =
    "this text has a colon followed by a space, so it needs quotes around it: \"Like: this\"";

/// Mends what is harmless but not YAML, keeping every character's number so that places still hold.
pub(super) fn tidy(original: &str) -> String {
    let text = original.trim_start_matches('\u{feff}');
    let text =
        if text.is_ascii() { text.into() } else { text.replace(['\u{a0}', '\u{202f}'], " ") };
    if !text.contains("board:") {
        return text;
    }
    let mut lines: Vec<Cow<'_, str>> = text.split('\n').map(Cow::from).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    // A board's column letters stand further right than its numbered rows, but YAML takes a
    // block's indentation from its first line. So that line's extra spaces move to its end.
    for at in 1..lines.len() {
        let (key, block) = (&lines[at - 1], &lines[at..]);
        if !(key.trim_start().starts_with("board:") && key.contains('|')) {
            continue;
        }
        let depths =
            block.iter().take(32).map(|line| indent(line)).take_while(|&it| it > indent(key));
        let extra = depths.min().map_or(0, |least| indent(&block[0]) - least);
        let words = block[0][extra..].trim_end_matches('\r');
        lines[at] =
            format!("{words}{}{}", " ".repeat(extra), &block[0][extra + words.len()..]).into();
    }
    lines.join("\n")
}

pub(super) fn parse(text: &str) -> Result<Tree, Problem> {
    if text.len() > MAX_BYTES {
        let message = format!("this YAML is over {} KB long, which is the limit", MAX_BYTES >> 10);
        return Err(problem(0..0, message));
    }
    check_brackets(text)?;
    tree::parse(text).map_err(|error| explain(text, &error))
}

/// The parser's time grows with the square of bracket depth, so that is checked before it runs.
fn check_brackets(text: &str) -> Result<(), Problem> {
    let (mut depth, mut opened) = (0_usize, 0);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' => (depth, opened) = (depth + 1, opened + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => continue,
        }
        if depth > MAX_DEPTH {
            return Err(problem(at..at + 1, tree::too_deep()));
        }
        if opened > MAX_BRACKETS {
            let message =
                format!("more than {MAX_BRACKETS} brackets open here, which is the limit");
            return Err(problem(at..at + 1, message));
        }
    }
    Ok(())
}

fn problem(span: Range<usize>, message: String) -> Problem {
    Problem { span, severity: Severity::Error, message, notes: Vec::new() }
}

fn explain(text: &str, error: &serde_yaml::Error) -> Problem {
    let said = error.to_string();
    let at = text.floor_char_boundary(error.location().map_or(0, |place| place.index()));
    let (at, message) = if said.contains("more than one document") {
        let starts = text.match_indices('\n').map(|(at, _)| at + 1);
        let mut dividers =
            starts.filter(|&at| text[at..].starts_with("---") || text[at..].starts_with("..."));
        let second = dividers.next_back().unwrap_or(0);
        (second, "this line starts a second document; a file holds only one".into())
    } else if said.contains("control characters") {
        let stray = text.find(|c: char| c.is_control() && !matches!(c, '\t' | '\n' | '\r'));
        (stray.unwrap_or(at), "there is an invisible control character here; delete it".into())
    } else if said.contains("repetition limit") {
        (text.find('*').unwrap_or(0), "aliases repeat more values than the limit allows".into())
    } else if let Some(colon) = colon_without_space(text, at) {
        (colon, "a space is needed after the colon".into())
    } else if let Some(opened) = unclosed_at(text, &said) {
        (opened, "the quote or bracket that opens here is not closed where it should be".into())
    } else {
        (at, diagnose(text, at, &said))
    };
    problem(at..text.ceil_char_boundary(at + 1), message)
}

/// The parser takes `play:f5` for text, and stumbles only on the next line that holds any.
fn colon_without_space(text: &str, at: usize) -> Option<usize> {
    let end = text[at..].find('\n').map_or(text.len(), |end| at + end);
    let lines = text[..end].rsplit('\n').map(|line| line.trim_start_matches([' ', '-']));
    lines.filter(|line| !line.trim().is_empty() && !line.starts_with('#')).take(2).find_map(
        |line| {
            let (key, value) = line.split_once(':')?;
            let is_key = !key.is_empty()
                && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
            let is_tight = value.starts_with(|c: char| !c.is_whitespace() && c != '/');
            (is_key && is_tight).then(|| range_in(text, key).end)
        },
    )
}

/// The parser notices an unclosed quote or bracket late, and names its start only in words.
fn unclosed_at(text: &str, said: &str) -> Option<usize> {
    let unclosed = ["unexpected end of stream", "expected ',' or"];
    let (_, place) =
        said.rsplit_once(" at line ").filter(|_| unclosed.iter().any(|s| said.contains(s)))?;
    let (line, column) = place.split_once(" column ")?;
    let (line, column) = (line.parse::<usize>().ok()?, column.parse::<usize>().ok()?);
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    text[start..].char_indices().nth(column - 1).map(|(at, _)| start + at)
}

fn diagnose(text: &str, at: usize, said: &str) -> String {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let content = line.trim_start_matches([' ', '\t', '-']);
    let value = content.split_once(": ").map_or("", |(_, value)| value.trim_start());
    let before = &text[start..at];
    let in_value = before.contains(": ");

    if said.contains("which is the limit") {
        bare(said)
    } else if line[..line.len() - content.len()].contains('\t') {
        "this line is indented with a tab; YAML allows only spaces there".into()
    } else if content.starts_with("```") {
        "the lines of backticks belong to Markdown; remove them from a scenario's file".into()
    } else if in_value && value.starts_with("{{") {
        FACT_NEEDS_QUOTES.into()
    } else if said.contains("mapping values are not allowed") {
        if in_value {
            COLON_NEEDS_QUOTES.into()
        } else {
            "this line is indented too far, or it continues text that needs quotes because of \
             its colon"
                .into()
        }
    } else if said.contains("unknown escape")
        || said.contains("hexadecimal")
        || said.contains("hexdecimal")
    {
        "inside double quotes, a backslash is written twice: `\\\\`".into()
    } else if in_value && value.starts_with(['"', '\'']) {
        "text goes on after its closing quote; put the other kind of quote around all of it".into()
    } else if let Some(first) = value.chars().next().filter(|&c| {
        "*&[@`%>|-".contains(c) && before.trim_end().len() > before.find(':').unwrap_or(usize::MAX)
    }) {
        format!("text that starts with `{first}` needs quotes around it")
    } else if said.contains("could not find expected ':'") {
        "the line above this place is neither `key: value` nor indented under one".into()
    } else if said.contains("did not find expected") {
        "this line is not indented like the lines that it belongs with".into()
    } else {
        bare(said)
    }
}

/// A message without the path that the parser puts before it and the line number after it.
fn bare(said: &str) -> String {
    let said = said.split(" at line ").next().unwrap_or(said);
    said.split_once(": ").map_or(said, |(_, message)| message).to_owned()
}
