//! YAML for people who are not programmers.
//!
//! [`Document::parse`] reads the text within fixed limits. Each [`Node`] is then asked for the
//! shape it should have, and records a problem when it has another, so one pass finds them all.
//! [`Document::problems`] gives each its place in the text.

mod node;
mod prose;
mod syntax;
mod tree;

use std::cell::RefCell;
use std::ops::Range;

pub use node::{Fields, Node};

use crate::{Problem, Severity};
use tree::Tree;

/// Locating a problem costs a parse, and nobody reads past this many.
const MAX_PROBLEMS: usize = 100;

/// A value's place in its [`Document`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    node: usize,
    /// A word inside the value, and the byte at which it starts there.
    word: Option<(String, usize)>,
}

/// A value that remembers where it was written.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(transparent)]
#[schemars(inline, description = "")]
pub struct Placed<T> {
    pub value: T,
    #[serde(skip)]
    pub place: Place,
}

/// A scalar exactly as it was written: `007` and `no` stay text.
pub type Text = Placed<String>;

impl<T> From<T> for Placed<T> {
    fn from(value: T) -> Self {
        Self { value, place: Place::default() }
    }
}

impl Text {
    /// The place of a part of this text, given in bytes.
    pub fn place_of(&self, part: Range<usize>) -> Place {
        let word = self.value.get(part.clone()).filter(|word| !word.is_empty());

        Place { node: self.place.node, word: word.map(|word| (word.to_owned(), part.start)) }
    }
}

/// A parsed YAML text and the problems found in it so far.
#[derive(Debug)]
pub struct Document<'a> {
    original: &'a str,
    /// The original, tidied.
    text: String,
    /// Most files have neither, and so need no search for what YAML makes of them.
    has_hash: bool,
    has_ampersand: bool,
    root: Tree,
    problems: RefCell<Vec<(Place, Problem)>>,
}

impl<'a> Document<'a> {
    /// Parses a text, or says why it is not YAML or is beyond the limits.
    pub fn parse(original: &'a str) -> Result<Self, Problem> {
        let text = syntax::tidy(original);
        let (has_hash, has_ampersand) = (text.contains('#'), text.contains('&'));
        let mut document = Self {
            original,
            text,
            has_hash,
            has_ampersand,
            root: Tree::default(),
            problems: RefCell::default(),
        };
        match syntax::parse(&document.text) {
            Ok(root) => document.root = root,
            Err(problem) => {
                return Err(Problem { span: document.restore(problem.span), ..problem });
            }
        }
        Ok(document)
    }

    /// The top value.
    pub fn root(&self) -> Node<'_> {
        Node::new(self, &self.root, "this file")
    }

    /// Records an error.
    pub fn error(&self, place: &Place, message: impl Into<String>) {
        self.report(place, Severity::Error, message.into(), Vec::new());
    }

    /// Records any problem.
    pub fn report(&self, place: &Place, severity: Severity, message: String, notes: Vec<String>) {
        let problem = Problem { span: 0..0, severity, message, notes };
        self.problems.borrow_mut().push((place.clone(), problem));
    }

    /// How many errors have been recorded.
    pub fn error_count(&self) -> usize {
        self.problems.borrow().iter().filter(|(_, found)| found.severity == Severity::Error).count()
    }

    /// Everything recorded, in the order of the text.
    pub fn problems(&self) -> Vec<Problem> {
        let mut recorded = self.problems.borrow().clone();
        // Errors come first, so that cutting the list never leaves only warnings.
        recorded.sort_by_key(|(place, found)| (found.severity == Severity::Warning, place.node));
        // One value can be read several times over, as a colour is for a run of squares.
        recorded.dedup();
        let unlisted = recorded.len().saturating_sub(MAX_PROBLEMS);
        recorded.truncate(MAX_PROBLEMS);
        let mut problems: Vec<_> = recorded
            .into_iter()
            .map(|(place, problem)| Problem { span: self.span(&place), ..problem })
            .collect();
        problems.sort_by_key(|problem| problem.span.start);
        if let Some(last) = problems.last_mut().filter(|_| unlisted > 0) {
            last.notes.push(format!("{unlisted} more problems in this file are not listed"));
        }
        problems
    }

    /// Where a place is in the original text, in bytes.
    pub fn span(&self, place: &Place) -> Range<usize> {
        let start = tree::locate(&self.text, place.node);
        let rest = &self.text[start..];
        let word = place.word.as_ref().and_then(|(word, offset)| {
            let earlier =
                self.root.scalar(place.node)?.get(..*offset)?.matches(word.as_str()).count();
            let (at, _) = rest.match_indices(word.as_str()).nth(earlier)?;
            Some(start + at..start + at + word.len())
        });
        self.restore(word.unwrap_or_else(|| {
            let line = rest.lines().next().unwrap_or_default();
            let scalar = self.root.scalar(place.node).filter(|text| line.starts_with(text));
            let shown = scalar.unwrap_or_else(|| line.split(" #").next().unwrap_or(line));
            start..start + shown.trim_end().len()
        }))
    }

    /// Maps a span of the parsed text back to the original.
    fn restore(&self, span: Range<usize>) -> Range<usize> {
        let body = self.original.trim_start_matches('\u{feff}');
        let offset = |at: usize| {
            let characters = self.text.char_indices().take_while(|&(i, _)| i < at).count();
            let in_body = body.char_indices().nth(characters).map_or(body.len(), |(i, _)| i);
            self.original.len() - body.len() + in_body
        };
        offset(span.start)..offset(span.end)
    }
}
