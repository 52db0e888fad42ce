//! A rough reading of the raw text, for where the parser has refused it or has yet to see it.

use std::ops::Range;

use crate::place::range_in;

pub(crate) fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// The line that holds a byte.
pub(crate) fn line_at(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    text[start..].split('\n').next().unwrap_or_default()
}

/// A line after its indentation and its list's dashes.
pub(crate) fn content(line: &str) -> &str {
    let mut rest = line.trim_start_matches([' ', '\t']);
    while let Some(item) = rest.strip_prefix("- ") {
        rest = item.trim_start_matches(' ');
    }
    rest
}

/// A value in quotes or brackets.
pub(crate) struct Enclosure {
    pub(crate) start: usize,
    /// After its closing mark, if it has one.
    pub(crate) end: Option<usize>,
}

/// The outermost ones, in order.
pub(crate) fn enclosures(text: &str) -> Vec<Enclosure> {
    const OPENERS: [char; 4] = ['"', '\'', '[', '{'];
    let mut found = Vec::<Enclosure>::new();
    // Lines that are indented further than this go on with some text.
    let mut text_depth = usize::MAX;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let Range { start, .. } = range_in(text, line);
        let is_enclosed = found.last().is_some_and(|last| last.end.is_none_or(|end| start < end));
        let content = content(line);
        if is_enclosed || indent(line) > text_depth || content.starts_with('#') {
            continue;
        }
        let keyed = content.split_once(": ").filter(|_| !content.starts_with(OPENERS));
        let mut value = keyed.map_or(content, |(_, value)| value.trim_start());
        if value.starts_with('&') {
            value = value.split_once(' ').map_or("", |(_, anchored)| anchored.trim_start());
        }
        text_depth = usize::MAX;
        if value.starts_with(OPENERS) {
            let start = range_in(text, value).start;
            found.push(Enclosure { start, end: closing(&text[start..]).map(|end| start + end) });
        } else if keyed.is_some() && !value.is_empty() && !value.starts_with('#') {
            text_depth = range_in(line, content).start;
        }
    }
    found
}

/// The length of the quoted or bracketed value that opens a text.
pub(crate) fn closing(text: &str) -> Option<usize> {
    let (mut depth, mut quote, mut last) = (0_usize, None, b',');
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        at += 1;
        match (quote, byte) {
            (Some(b'"'), b'\\') => at += 1,
            (Some(b'\''), b'\'') if bytes.get(at) == Some(&b'\'') => at += 1,
            (Some(open), _) => quote = quote.filter(|_| byte != open),
            (None, b'"' | b'\'') if b"[{,:".contains(&last) => quote = Some(byte),
            (None, b'[' | b'{') => depth += 1,
            (None, b']' | b'}') => depth = depth.saturating_sub(1),
            (None, b'#') if at > 1 && bytes[at - 2].is_ascii_whitespace() => {
                at += text[at..].find('\n')?;
                continue;
            }
            _ => {}
        }
        if quote.is_none() && depth == 0 {
            return Some(at);
        }
        last = if byte.is_ascii_whitespace() { last } else { byte };
    }
    None
}
