//! Numbers footnotes as they are cited, and gathers them at the foot of the page with a way back.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, TagEnd};

use crate::course::Linker;

#[derive(Debug, Default)]
pub(super) struct Footnotes<'a> {
    numbers: HashMap<String, usize>,
    notes: HashMap<String, Vec<Event<'a>>>,
    /// The definitions being read: the label, the index of the first event, and the place.
    open: Vec<(String, usize, Range<usize>)>,
}

impl<'a> Footnotes<'a> {
    /// The mark in the text.
    pub(super) fn refer(&mut self, label: &str) -> String {
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(label.to_lowercase()).or_insert(next);
        let id = if number == next { format!(r#" id="cite:{number}""#) } else { String::new() };
        format!(
            r##"<sup><a href="#note:{number}"{id} role="doc-noteref" aria-label="Note {number}">{number}</a></sup>"##
        )
    }

    pub(super) fn open(&mut self, label: &str, first_event: usize, span: Range<usize>) {
        self.open.push((label.to_lowercase(), first_event, span));
    }

    /// Takes the definition that has just ended out of the page's events.
    pub(super) fn close(&mut self, events: &mut Vec<Event<'a>>, linker: &mut Linker<'_>) {
        let Some((label, first_event, span)) = self.open.pop() else { return };
        let note = events.split_off(first_event.min(events.len()));
        if self.notes.insert(label.clone(), note).is_some() {
            let message = format!("the footnote `[^{label}]` is defined twice");
            linker.problems.push(linker.source.error(span, message));
        }
    }

    /// A note that nothing cites comes last, so that no text is lost.
    pub(super) fn into_events(self) -> Vec<Event<'a>> {
        if self.notes.is_empty() {
            return Vec::new();
        }
        let mut notes: Vec<_> = self.notes.into_iter().collect();
        notes.sort_by_cached_key(|(label, _)| {
            (self.numbers.get(label).copied().unwrap_or(usize::MAX), label.clone())
        });
        let opening =
            "<section class=\"footnotes\" role=\"doc-endnotes\" aria-label=\"Notes\"><ol>\n";
        let mut events = vec![Event::Html(opening.into())];
        for ((label, mut note), number) in notes.into_iter().zip(1..) {
            if self.numbers.contains_key(&label) {
                let back = format!(
                    r##" <a href="#cite:{number}" role="doc-backlink" aria-label="Back from note {number}">↑</a>"##
                );
                let ends_in_paragraph = note.last() == Some(&Event::End(TagEnd::Paragraph));
                note.insert(note.len() - usize::from(ends_in_paragraph), Event::Html(back.into()));
            }
            events.push(Event::Html(format!(r#"<li id="note:{number}">"#).into()));
            events.extend(note);
            events.push(Event::Html("</li>\n".into()));
        }
        events.push(Event::Html("</ol></section>\n".into()));
        events
    }
}

/// The parser leaves `[^label]` as text when nothing defines it.
pub(super) fn refuse_undefined(text: Range<usize>, linker: &mut Linker<'_>) {
    let source = linker.source;
    let brackets = source.text[text.clone()].match_indices('[').map(|(at, _)| text.start + at);
    let Some(start) = brackets.into_iter().find(|&at| source.text[at..text.end].starts_with("[^"))
    else {
        return;
    };
    let Some((label, _)) = source.text[start + 2..text.end].split_once(']') else { return };
    if !source.text[..start].ends_with('\\') && !label.contains(char::is_whitespace) {
        let message = format!("broken link: no line defines the footnote `[^{label}]: …`");
        linker.problems.push(source.error(start..start + label.len() + 3, message));
    }
}
