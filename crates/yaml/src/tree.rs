//! The parser's events as a tree, within limits. Every scalar keeps its spelling and its span.

use std::collections::BTreeMap;
use std::ops::Range;

use outflank_words::{Message, say};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Tag};

const MAX_BYTES: usize = 256 << 10;
const MAX_BRACKETS: usize = 8_000;
const MAX_DEPTH: usize = 64;
/// These two bound what aliases may expand to.
const MAX_VALUES: usize = 50_000;
const MAX_TEXT_BYTES: usize = 2 << 20;

/// One value. The first of a tree is its root, and an alias shares the item that it names.
#[derive(Debug)]
pub(crate) struct Item {
    pub(crate) content: Body,
    /// In bytes, from its anchor, quote or `|`. A collection's is only its start.
    pub(crate) span: Range<usize>,
    pub(crate) is_aliased: bool,
    size: Size,
}

#[derive(Debug)]
pub(crate) enum Body {
    Blank,
    Scalar(String, Quoting),
    List(Vec<usize>),
    /// Keys and values alternate. Repeated keys are kept, to be reported.
    Map(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quoting {
    Plain,
    Quoted,
    /// After `|` or `>`.
    Block,
}

/// With aliases written out.
#[derive(Clone, Copy, Debug, Default)]
struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

/// Why there is no tree, and at which byte.
pub(crate) enum Stumble {
    Syntax(usize),
    Refused(usize, Message),
}

pub(crate) fn parse(text: &str) -> Result<Vec<Item>, Stumble> {
    check_characters(text)?;
    // The parser counts characters.
    let bytes: Option<Vec<_>> =
        (!text.is_ascii()).then(|| text.char_indices().map(|(at, _)| at).collect());
    let byte = |marker: &Marker| match &bytes {
        Some(bytes) => bytes.get(marker.index()).copied().unwrap_or(text.len()),
        None => marker.index().min(text.len()),
    };
    let mut builder = Builder { text, ..Builder::default() };
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| Stumble::Syntax(byte(error.marker())))?;
        let start = byte(&span.start);
        let added = builder.add(event, start..byte(&span.end).max(start));
        added.map_err(|message| Stumble::Refused(start, message))?;
    }
    if builder.items.is_empty() {
        builder.push(Body::Blank, 0..0, 0);
    }
    Ok(builder.items)
}

/// The parser looks far ahead before its first event, so these limits are checked before it runs.
fn check_characters(text: &str) -> Result<(), Stumble> {
    if text.len() > MAX_BYTES {
        return Err(Stumble::Refused(0, say!("yaml-too-long", kilobytes = MAX_BYTES >> 10)));
    }
    let (mut depth, mut opened) = (0_usize, 0);
    for (at, character) in text.char_indices() {
        let refused = |message| Err(Stumble::Refused(at, message));
        match character {
            '[' | '{' if depth == MAX_DEPTH => return refused(too_deep()),
            '[' | '{' if opened == MAX_BRACKETS => {
                return refused(say!("yaml-too-many-brackets", limit = MAX_BRACKETS));
            }
            '[' | '{' => (depth, opened) = (depth + 1, opened + 1),
            ']' | '}' => depth = depth.saturating_sub(1),
            '\t' | '\n' | '\r' | '\u{85}' => {}
            '\0'..' ' | '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                return refused(say!("yaml-control-character"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn too_deep() -> Message {
    say!("yaml-too-deep", limit = MAX_DEPTH)
}

#[derive(Default)]
struct Builder<'a> {
    text: &'a str,
    items: Vec<Item>,
    /// The collections that have not ended, each with its anchor.
    open: Vec<(usize, usize)>,
    anchors: BTreeMap<usize, usize>,
    total: Size,
}

impl Builder<'_> {
    fn add(&mut self, event: Event<'_>, span: Range<usize>) -> Result<(), Message> {
        match event {
            Event::DocumentStart(_) if !self.items.is_empty() => {
                return Err(say!("yaml-second-document"));
            }
            Event::Scalar(text, style, anchor, tag) => {
                let style = match style {
                    ScalarStyle::Literal | ScalarStyle::Folded => Quoting::Block,
                    ScalarStyle::Plain if !says_text(tag.as_deref())? => Quoting::Plain,
                    _ => Quoting::Quoted,
                };
                let bytes = text.len();
                let item = match (&*text, style) {
                    // The parser puts a missing value at the colon before it.
                    ("", Quoting::Plain) if self.text[span.start..].starts_with(':') => {
                        self.push(Body::Blank, span.start + 1..span.start + 1, 0)
                    }
                    ("" | "~" | "null" | "Null" | "NULL", Quoting::Plain) => {
                        self.push(Body::Blank, span, 0)
                    }
                    _ => self.push(Body::Scalar(text.into_owned(), style), span, bytes),
                };
                self.finish(item, anchor);
            }
            Event::SequenceStart(anchor, tag) => {
                says_text(tag.as_deref())?;
                // It puts a list that is not indented after its first dash.
                let before = self.text[..span.start].trim_end();
                let start = before.strip_suffix('-').map_or(span.start, str::len);
                let item = self.push(Body::List(Vec::new()), start..start, 0);
                self.open.push((item, anchor));
            }
            Event::MappingStart(anchor, tag) => {
                says_text(tag.as_deref())?;
                let item = self.push(Body::Map(Vec::new()), span.start..span.start, 0);
                self.open.push((item, anchor));
            }
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some((item, anchor)) = self.open.pop() {
                    self.finish(item, anchor);
                }
            }
            Event::Alias(anchor) => {
                // An alias inside the value that it names has no end.
                let &item = self.anchors.get(&anchor).ok_or_else(too_deep)?;
                let Size { values, bytes, depth } = self.items[item].size;
                if self.open.len() + depth > MAX_DEPTH {
                    return Err(too_deep());
                }
                self.items[item].is_aliased = true;
                self.total.values += values;
                self.total.bytes += bytes;
                self.finish(item, 0);
            }
            _ => {}
        }
        if self.total.values > MAX_VALUES || self.total.bytes > MAX_TEXT_BYTES {
            Err(say!("yaml-too-large", values = MAX_VALUES, megabytes = MAX_TEXT_BYTES >> 20))
        } else if self.open.len() > MAX_DEPTH {
            Err(too_deep())
        } else {
            Ok(())
        }
    }

    fn push(&mut self, content: Body, span: Range<usize>, bytes: usize) -> usize {
        self.total.values += 1;
        self.total.bytes += bytes;
        let size = Size { values: 1, bytes, depth: 0 };
        self.items.push(Item { content, span, is_aliased: false, size });
        self.items.len() - 1
    }

    /// Hands a whole value to the collection around it.
    fn finish(&mut self, item: usize, anchor: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, item);
        }
        let Some(&(parent, _)) = self.open.last() else { return };
        let added = self.items[item].size;
        let Item { content, size, .. } = &mut self.items[parent];
        size.values += added.values;
        size.bytes += added.bytes;
        size.depth = size.depth.max(added.depth + 1);
        if let Body::List(children) | Body::Map(children) = content {
            children.push(item);
        }
    }
}

/// Whether a tag is `!!str`. One that YAML does not define is an exclamation mark without quotes.
fn says_text(tag: Option<&Tag>) -> Result<bool, Message> {
    match tag {
        None => Ok(false),
        Some(tag) if tag.is_yaml_core_schema() => Ok(tag.suffix == "str"),
        Some(_) => Err(say!("yaml-needs-quotes", first = '!')),
    }
}
