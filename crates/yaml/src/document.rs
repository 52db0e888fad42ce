use std::ops::Range;

use outflank_words::Argument;

use crate::diagnose::diagnose;
use crate::lines::closing;
use crate::mend::{Holds, Mended};
use crate::place::Place;
use crate::problem::{Findings, Problem};
use crate::tree::{self, Body, Item, Quoting, Stumble};

/// A word that is written with escapes is searched for in vain to its value's end. After so many
/// of them, the value's other words get the place of the whole.
const MAX_MISSES: usize = 32;

/// A parsed YAML text and the problems found in it so far.
#[derive(Debug)]
pub struct Document<'a> {
    mended: Mended<'a>,
    pub(crate) items: Vec<Item>,
    findings: Findings,
}

impl<'a> Document<'a> {
    /// Parses a text, or says why it is not YAML or is beyond the limits.
    pub fn parse(original: &'a str) -> Result<Self, Problem> {
        Self::parse_knowing(original, |_| Holds::Text)
    }

    /// The same for a format whose keys are known, so that full-width punctuation can be told from
    /// words below the top level too.
    pub fn parse_knowing(original: &'a str, holds: fn(&str) -> Holds) -> Result<Self, Problem> {
        let mut mended = Mended::new(original, holds);
        let mut parsed = tree::parse(&mended.text);
        for mend in [Mended::indent_continuations, Mended::space_marks] {
            if matches!(parsed, Err(Stumble::Syntax(_))) && mend(&mut mended) {
                parsed = tree::parse(&mended.text);
            }
        }
        let (at, message) = match parsed {
            Ok(items) => return Ok(Self { mended, items, findings: Findings::default() }),
            Err(Stumble::Syntax(at)) => diagnose(&mended.text, at),
            Err(Stumble::Refused(at, message)) => (at, message),
        };
        Err(Problem::error(mended.restore(at..mended.text.ceil_char_boundary(at + 1)), message))
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Records an error.
    pub fn error(&self, place: &Place, message: impl Into<Argument>) {
        self.findings.error(place, message);
    }

    pub fn error_count(&self) -> usize {
        self.findings.error_count()
    }

    /// Everything recorded, in the order of the text.
    pub fn problems(&self) -> Vec<Problem> {
        self.findings.located(|place| self.span(place))
    }

    /// Where a place is in the original text, in bytes.
    pub fn span(&self, place: &Place) -> Range<usize> {
        self.spans(std::slice::from_ref(place)).remove(0)
    }

    /// The same for many places, reading each value once however many of them lie in it.
    pub fn spans(&self, places: &[Place]) -> Vec<Range<usize>> {
        let mut order = Vec::from_iter(0..places.len());
        order.sort_by_key(|&index| (places[index].item, places[index].part.start));
        let mut spans = vec![0..0; places.len()];
        for group in order.chunk_by(|&one, &other| places[one].item == places[other].item) {
            let Some(item) = self.items.get(places[group[0]].item) else { continue };
            let (start, written) = (item.span.start, self.written(item));
            let scalar = if let Body::Scalar(text, _) = &item.content { text.as_str() } else { "" };
            let line = self.mended.text[start..].lines().next().unwrap_or_default();
            let is_spelt_out = !scalar.is_empty() && line.starts_with(scalar);
            let whole = if is_spelt_out { scalar } else { line.split(" #").next().unwrap_or(line) };
            let whole = 0..whole.trim_end().len();
            // Where the last word that was found starts, in the value and as it is written.
            let (mut read, mut passed, mut misses) = (0, 0, 0);
            for &index in group {
                let part = &places[index].part;
                let word = scalar.get(part.clone()).filter(|word| !word.is_empty());
                let found = word.filter(|_| misses < MAX_MISSES).and_then(|word| {
                    // Folding and escapes shift a word, but not how often it has come up before.
                    let earlier = scalar[read..part.start].matches(word).count();
                    let found = written[passed..].match_indices(word).nth(earlier);
                    misses += usize::from(found.is_none());
                    (read, passed) = (part.start, passed + found?.0);
                    Some(passed..passed + word.len())
                });
                let span = found.unwrap_or_else(|| whole.clone());
                spans[index] = self.mended.restore(start + span.start..start + span.end);
            }
        }
        spans
    }

    /// How many comments stand after the first value begins.
    pub fn comments(&self) -> usize {
        let text = &*self.mended.text;
        let (mut done, mut between) = (self.items[0].span.start, Vec::new());
        for item in self.items.iter().filter(|item| item.span.start >= self.items[0].span.start) {
            let Body::Scalar(_, style) = item.content else { continue };
            let (start, written) = (item.span.start, self.written(item));
            let words = match style {
                Quoting::Plain => 0..written.len(),
                Quoting::Quoted => 0..closing(written).unwrap_or(written.len()),
                Quoting::Block => written.find('\n').unwrap_or(written.len())..written.len(),
            };
            between.extend(text.get(done..start + words.start));
            done = start + words.end;
        }
        between.push(&text[done..]);
        between.into_iter().flat_map(str::lines).filter(|line| line.contains('#')).count()
    }

    /// A scalar as it stands in the text.
    pub(crate) fn written(&self, item: &Item) -> &str {
        &self.mended.text[item.span.clone()]
    }

    /// All the text after a scalar.
    pub(crate) fn after(&self, item: &Item) -> &str {
        &self.mended.text[item.span.end..]
    }
}
