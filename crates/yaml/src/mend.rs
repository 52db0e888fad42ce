//! Mends what is harmless but not YAML, and remembers the way back to the original's places.

use std::borrow::Cow;
use std::ops::Range;

use outflank_words::narrow;

use crate::lines::{enclosures, indent, line_at};
use crate::place::range_in;

/// What stands under a key, which decides what full-width punctuation means there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// A person's words, which stay as they are.
    Text,
    /// Words on its own line, or else more keys.
    Keys,
    /// No words at any depth, so every bracket, colon and comma is YAML's.
    Notation,
}

/// Bytes to replace, in order.
type Edits<'a> = Vec<(Range<usize>, Cow<'a, str>)>;

#[derive(Debug)]
pub(crate) struct Mended<'a> {
    pub(crate) text: Cow<'a, str>,
    /// For each round of edits: where each replacement lies, and what it replaced.
    rounds: Vec<Vec<(Range<usize>, Range<usize>)>>,
}

impl<'a> Mended<'a> {
    pub(crate) fn new(original: &'a str, holds: fn(&str) -> Holds) -> Self {
        let mut mended = Self { text: original.into(), rounds: Vec::new() };
        if !original.is_ascii() {
            mended.apply(plain_spaces(&mended.text));
            mended.apply(narrow_punctuation(&mended.text, holds));
        }
        mended.apply(hanging_headings(&mended.text));
        mended
    }

    /// Indents the later lines of each value in quotes or brackets. YAML 1.2 demands it, but
    /// libyaml does not, and courses were published with that. Says whether there were any.
    pub(crate) fn indent_continuations(&mut self) -> bool {
        let (text, mut edits) = (&*self.text, Edits::new());
        for enclosure in enclosures(text) {
            let (start, Some(end)) = (enclosure.start, enclosure.end) else { break };
            let depth = start - range_in(text, line_at(text, start)).start;
            let later = text[start..end].match_indices('\n').map(|(at, _)| start + at + 1);
            edits.extend(later.map(|at| (at..at, " ".repeat(depth.min(128)).into())));
            edits.extend(text[end..].starts_with('#').then(|| (end..end, " ".into())));
        }
        self.apply(edits)
    }

    /// Likewise parts a comment from the mark before it, and indents a lone `|` or `>`.
    pub(crate) fn space_marks(&mut self) -> bool {
        let (text, mut edits, mut above) = (&*self.text, Edits::new(), "");
        let is_header = |word: &str| {
            ["|", ">"].contains(&word.trim().trim_end_matches(['+', '-', '1', '2', '3', '4']))
        };
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let (start, code) =
                (range_in(text, line).start, line.split('#').next().unwrap_or(line));
            if is_header(code) && above.trim_end().ends_with(':') {
                edits.push((start..start, " ".repeat(above.len().min(128)).into()));
            }
            let is_marked =
                code.ends_with([',', '[', '{']) || code.rsplit(' ').next().is_some_and(is_header);
            if is_marked && code != line {
                edits.push((start + code.len()..start + code.len(), " ".into()));
            }
            above = line;
        }
        self.apply(edits)
    }

    /// Says whether there was anything to do.
    fn apply(&mut self, edits: Edits<'static>) -> bool {
        if edits.is_empty() {
            return false;
        }
        let (mut text, mut done, mut round) = (String::new(), 0, Vec::new());
        for (replaced, replacement) in edits {
            text += &self.text[done..replaced.start];
            done = replaced.end;
            round.push((text.len()..text.len() + replacement.len(), replaced));
            text += &replacement;
        }
        self.text = (text + &self.text[done..]).into();
        self.rounds.push(round);
        true
    }

    /// The bytes of the original that these came from.
    pub(crate) fn restore(&self, span: Range<usize>) -> Range<usize> {
        let restore = |at: usize| {
            self.rounds.iter().rev().fold(at, |at, round| {
                match round[..round.partition_point(|(new, _)| new.start <= at)].last() {
                    None => at,
                    Some((new, old)) if at < new.end => old.start,
                    Some((new, old)) => old.end + at - new.end,
                }
            })
        };
        restore(span.start)..restore(span.end)
    }
}

/// Drops byte-order marks, and takes no-break spaces for spaces.
fn plain_spaces(text: &str) -> Edits<'static> {
    let odd = text.match_indices(['\u{feff}', '\u{a0}', '\u{202f}']);
    odd.map(|(at, odd)| (at..at + odd.len(), if odd == "\u{feff}" { "" } else { " " }.into()))
        .collect()
}

/// A board's column letters stand further right than its numbered rows, but YAML takes a block's
/// indentation from its first line.
fn hanging_headings(text: &str) -> Edits<'static> {
    let heading = |(at, _)| {
        let (key, block) = (line_at(text, at), text[at..].split_once('\n')?.1);
        if indent(key) != at - range_in(text, key).start || !key.contains('|') {
            return None;
        }
        let depths = block.lines().take(32).map(indent).take_while(|&depth| depth > indent(key));
        let (start, extra) = (range_in(text, block).start, indent(block) - depths.min()?);
        (extra > 0).then(|| (start..start + extra, "".into()))
    };
    let keys = text.match_indices("board:");
    keys.filter(|&(at, _)| text[..at].trim_end_matches(' ').bytes().last().is_none_or(is_break))
        .filter_map(heading)
        .collect()
}

fn is_break(byte: u8) -> bool {
    byte == b'\n'
}

/// A Japanese or Chinese keyboard types wide colons, dashes, brackets and spaces.
fn narrow_punctuation(text: &str, holds: fn(&str) -> Holds) -> Edits<'static> {
    let mut edits = Edits::new();
    let mut narrow_all = |part: &str| {
        let start = range_in(text, part).start;
        for (at, wide) in part.char_indices() {
            let plain = match wide {
                // It is as wide as two, and indentation goes by what the author sees.
                '\u{3000}' => "  ",
                '：' => ": ",
                '、' | '，' => ", ",
                '－' => "-",
                '｛' => "{",
                '｝' => "}",
                '［' => "[",
                '］' => "]",
                _ => continue,
            };
            edits.push((start + at..start + at + wide.len_utf8(), plain.into()));
        }
    };
    let width = |lead: &str| lead.chars().count() + lead.matches('\u{3000}').count();
    // The column of the last key that is no parent of keys, and what it holds.
    let mut under: Option<(usize, Holds)> = None;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let margin = &line[..line.len() - line.trim_start_matches([' ', '\u{3000}']).len()];
        match under.filter(|&(column, _)| width(margin) > column) {
            Some((_, Holds::Notation)) => narrow_all(line),
            Some((column, _)) if indent(line) <= column => narrow_all(margin),
            Some(_) => {}
            None => {
                let content = line.trim_start_matches([' ', '\u{3000}', '-', '－']);
                let lead = &line[..line.len() - content.len()];
                let Some((key, value)) = split_key(content) else {
                    // A list's item belongs to the key above, however little it is indented.
                    let is_notation = matches!(under, Some((_, Holds::Notation)));
                    narrow_all(if is_notation && lead != margin { line } else { margin });
                    continue;
                };
                let holds = holds(narrow(key).trim());
                let is_parent =
                    holds == Holds::Keys && (value.is_empty() || value.starts_with(['#', '&']));
                if under == Some((width(margin), Holds::Text)) && lead != margin {
                    continue;
                }
                under = (!is_parent).then_some((width(lead), holds));
                narrow_all(if holds == Holds::Notation {
                    line
                } else {
                    &line[..line.len() - value.len()]
                });
            }
        }
    }
    edits
}

/// A key of letters and digits in either width, and what follows its colon.
fn split_key(content: &str) -> Option<(&str, &str)> {
    let (key, rest) = content.split_once([':', '：'])?;
    let is_word =
        narrow(key).bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_- ".contains(&byte));
    let value = rest.trim_start_matches([' ', '\u{3000}']);
    let is_spaced =
        value.len() < rest.len() || rest.is_empty() || content[key.len()..].starts_with('：');
    (is_word && is_spaced && !key.is_empty()).then_some((key, value))
}
