//! A pack: a first line with the format's version, a title, the puzzles, and the line `end`.

use std::fmt::Write;
use std::ops::Range;

use crate::fault::{Cause, Fault, Field};
use crate::puzzle::Puzzle;

pub(crate) const FORMAT: u32 = 1;
const FIRST_WORDS: &str = "outflank puzzles";
const TITLE: &str = "title:";
/// Without it, a file that lost its last lines would pass for a shorter pack.
const END: &str = "end";

/// What could be read of a pack. Each range is bytes of its text.
#[derive(Debug, Default)]
pub struct Pack {
    pub title: Option<String>,
    /// Each with its line.
    pub puzzles: Vec<(Puzzle, Range<usize>)>,
    pub faults: Vec<(Fault, Range<usize>)>,
}

impl Pack {
    /// Blank lines, and those that begin with `#`, are passed over.
    pub fn read(text: &str) -> Self {
        let mut pack = Self::default();
        let mut lines = lines(text);
        let (first, span) = lines.next().unwrap_or_default();
        let version = first.strip_prefix(FIRST_WORDS).unwrap_or_default().trim();
        match version.parse::<u64>() {
            Ok(1) => {}
            Ok(2..) => return pack.refused(Cause::NewerFormat, version, span),
            _ => return pack.refused(Cause::NotAPack, "", span),
        }
        let mut last = span;
        while let Some((line, span)) = lines.next() {
            last = span.clone();
            if line == END {
                return match lines.next() {
                    Some((_, span)) => pack.refused(Cause::AfterEnd, "", span),
                    None => pack,
                };
            }
            match line.strip_prefix(TITLE).map(str::trim) {
                Some(_) if pack.title.is_some() => {
                    pack = pack.refused(Cause::Repeated, "title", span);
                }
                Some(title) => pack.title = (!title.is_empty()).then(|| title.into()),
                None => pack.add(line, span),
            }
        }
        pack.refused(Cause::CutShort, "", last)
    }

    /// `remark` becomes a comment.
    pub fn write(title: &str, remark: &str, puzzles: &[Puzzle]) -> String {
        let [title, remark] = [title, remark].map(|text| text.replace(char::is_control, " "));
        let mut text = format!("{FIRST_WORDS} {FORMAT}\n# {remark}\n{TITLE} {title}\n");
        for puzzle in puzzles {
            let _ = writeln!(text, "{puzzle}");
        }
        text + END + "\n"
    }

    fn add(&mut self, line: &str, span: Range<usize>) {
        match Puzzle::read(line) {
            Ok(puzzle) => self.puzzles.push((puzzle, span)),
            Err(fault) => {
                let within = fault.field.locate(line, &fault.word);
                self.faults.push((fault, span.start + within.start..span.start + within.end));
            }
        }
    }

    fn refused(mut self, cause: Cause, word: &str, span: Range<usize>) -> Self {
        self.faults.push((cause.at(Field::Position, word), span));
        self
    }
}

fn lines(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut next = 0;
    text.split_inclusive('\n').filter_map(move |whole| {
        let (start, line) = (next + whole.len() - whole.trim_start().len(), whole.trim());
        next += whole.len();
        (!line.is_empty() && !line.starts_with('#')).then(|| (line, start..start + line.len()))
    })
}
