use std::ops::Range;

use outflank_words::Argument;

use crate::diagnose::diagnose;
use crate::lines::closing;
use crate::mend::{Holds, Mended};
use crate::place::Place;
use crate::problem::{Findings, Problem};
use crate::tree::{self, Body, Item, Quoting, Stumble};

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
        let Some(item) = self.items.get(place.item) else { return 0..0 };
        let (start, written) = (item.span.start, self.written(item));
        let scalar = if let Body::Scalar(text, _) = &item.content { text.as_str() } else { "" };
        // Folding and escapes shift a word, but not how often it has come up before.
        let word =
            scalar.get(place.part.clone()).filter(|word| !word.is_empty()).and_then(|word| {
                let earlier = scalar[..place.part.start].matches(word).count();
                let (at, _) = written.match_indices(word).nth(earlier)?;
                Some(start + at..start + at + word.len())
            });
        self.mended.restore(word.unwrap_or_else(|| {
            let line = self.mended.text[start..].lines().next().unwrap_or_default();
            let is_spelt_out = !scalar.is_empty() && line.starts_with(scalar);
            let shown = if is_spelt_out { scalar } else { line.split(" #").next().unwrap_or(line) };
            start..start + shown.trim_end().len()
        }))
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
