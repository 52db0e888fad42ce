//! The parser says where it stumbled. The text there says what the author meant.

use outflank_words::{Message, say};

use crate::lines::{Enclosure, content, enclosures, indent, line_at};
use crate::place::range_in;

/// The byte to point at, and what is wrong.
pub(crate) fn diagnose(text: &str, at: usize) -> (usize, Message) {
    let line = line_at(text, at);
    let start = range_in(text, line).start;
    let (content, before) = (content(line), &text[start..at]);
    let value = content.split_once(": ").map_or("", |(_, value)| value.trim_start());
    let in_value = before.contains(": ");
    let enclosure = enclosures(text).into_iter().rfind(|enclosure| enclosure.start <= at);

    if let Some(tab) = line[..line.len() - content.len()].find('\t') {
        return (start + tab, say!("yaml-tab"));
    }
    if let Some(tab) = tab_below(text, line) {
        return (tab, say!("yaml-tab"));
    }
    if let Some(backslash) = stray_backslash(text, at) {
        return (backslash, say!("yaml-backslash"));
    }
    if let Some(colon) = colon_without_space(text, at) {
        return (colon, say!("yaml-space-after-colon"));
    }
    match enclosure {
        Some(Enclosure { start: opened, end: Some(end) })
            if at < end && !text[opened..end].contains('\n') && !value.starts_with("{{") =>
        {
            return (at, say!("yaml-inside-brackets"));
        }
        Some(Enclosure { start: opened, end })
            if end.is_none_or(|end| at < end || (opened < start && end > start)) =>
        {
            return (opened, say!("yaml-not-closed"));
        }
        Some(Enclosure { end, .. }) if end == Some(at) && text[at..].starts_with([']', '}']) => {
            return (at, say!("yaml-closes-nothing"));
        }
        _ => {}
    }
    let message = if content.starts_with("```") {
        say!("yaml-backticks")
    } else if in_value && value.starts_with("{{") {
        say!("yaml-fact-needs-quotes")
    } else if in_value && value.starts_with(['"', '\'']) {
        say!("yaml-after-closing-quote")
    } else if text[at..].starts_with(':') {
        let above = written_lines(&text[..start]).next();
        match above.filter(|above| !above.contains(':') && indent(above) < indent(line)) {
            _ if in_value => say!("yaml-colon-needs-quotes"),
            Some(_) => say!("yaml-bare-line"),
            None => say!("yaml-indented-too-far"),
        }
    } else if let Some(first) =
        value.chars().next().filter(|&first| in_value && "*&![]{}@`%>|-?,".contains(first))
    {
        say!("yaml-needs-quotes", first)
    } else if follows_a_bare_line(&text[..at]) {
        say!("yaml-bare-line")
    } else if before.trim().is_empty() {
        say!("yaml-misaligned")
    } else {
        say!("yaml-unreadable")
    };
    (at, message)
}

/// Among the spaces that open the next line. The parser takes that line for more of this one's text.
fn tab_below(text: &str, line: &str) -> Option<usize> {
    let next = text[range_in(text, line).end..].strip_prefix('\n')?.trim_start_matches(' ');
    next.starts_with('\t').then(|| range_in(text, next).start)
}

/// The parser points at the quote that opens the text.
fn stray_backslash(text: &str, at: usize) -> Option<usize> {
    let mut characters = text[at..].strip_prefix('"')?.char_indices();
    while let Some((offset, character)) = characters.next() {
        if character == '"' {
            break;
        }
        if character == '\\' && !"\\\"/nt \r\n".contains(characters.next()?.1) {
            return Some(at + 1 + offset);
        }
    }
    None
}

/// The parser takes `play:f5` for text, and stumbles only on the next line that holds any.
fn colon_without_space(text: &str, at: usize) -> Option<usize> {
    let end = range_in(text, line_at(text, at)).end;
    written_lines(&text[..end]).take(2).find_map(|line| {
        let (key, value) = content(line).split_once(':')?;
        let is_key = key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let is_tight = value.starts_with(|next: char| !next.is_whitespace() && next != '/');
        (is_key && is_tight && !key.is_empty()).then(|| range_in(text, key).end)
    })
}

/// Whether a text ends in a line that stands where a key should, but has none.
fn follows_a_bare_line(text: &str) -> bool {
    let mut lines = written_lines(text);
    let Some(last) = lines.next() else { return false };
    let is_beside_a_key = |line: &str| range_in(line, content(line)).start == indent(last);
    let is_bare = !last.contains(':') && !last.trim_start().starts_with('-');
    is_bare && lines.any(|line| is_beside_a_key(line) && line.contains(':'))
}

/// From the last, without blank lines and comments.
fn written_lines(text: &str) -> impl Iterator<Item = &str> {
    text.rsplit('\n').filter(|line| !line.trim().is_empty() && !content(line).starts_with('#'))
}
