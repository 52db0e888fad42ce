//! Numbers footnotes as they are cited, and gathers them at the foot of the page with a way back.

use std::collections::HashMap;
use std::ops::Range;

use maud::{Markup, html};
use outflank_words::{Catalogue, say};
use pulldown_cmark::{Event, TagEnd};

use super::article::Ingredient;
use crate::course::links::Linker;

#[derive(Debug, Default)]
pub(super) struct Footnotes<'a> {
    numbers: HashMap<String, usize>,
    notes: HashMap<String, Vec<Ingredient<'a>>>,
    /// The definitions being read: the label, the index of the first item, and the place.
    open: Vec<(String, usize, Range<usize>)>,
}

impl<'a> Footnotes<'a> {
    /// The mark in the text.
    pub(super) fn refer(&mut self, label: &str, words: &Catalogue) -> Markup {
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(label.to_lowercase()).or_insert(next);
        let id = (number == next).then(|| format!("cite:{number}"));
        let label = words.text(&say!("site-note", number));
        html! {
            sup { a href={ "#note:" (number) } id=[id] role="doc-noteref" aria-label=(label) { (number) } }
        }
    }

    pub(super) fn open(&mut self, label: &str, first_item: usize, span: Range<usize>) {
        self.open.push((label.to_lowercase(), first_item, span));
    }

    /// Takes the definition that has just ended out of the page's items.
    pub(super) fn close(&mut self, items: &mut Vec<Ingredient<'a>>, linker: &mut Linker<'_>) {
        let Some((label, first_item, span)) = self.open.pop() else { return };
        let note = items.split_off(first_item.min(items.len()));
        if self.notes.insert(label.clone(), note).is_some() {
            let message = format!("the footnote `[^{label}]` is defined twice");
            linker.problems.push(linker.source.error(span, message));
        }
    }

    /// A note that nothing cites comes last, so that no text is lost.
    pub(super) fn into_notes(self, words: &Catalogue) -> impl Iterator<Item = Vec<Ingredient<'a>>> {
        let mut notes: Vec<_> = self.notes.into_iter().collect();
        notes.sort_by_cached_key(|(label, _)| {
            (self.numbers.get(label).copied().unwrap_or(usize::MAX), label.clone())
        });
        notes.into_iter().map(move |(label, mut note)| {
            if let Some(&number) = self.numbers.get(&label) {
                let label = words.text(&say!("site-back-from-note", number));
                let back = html! {
                    " " a href={ "#cite:" (number) } role="doc-backlink" aria-label=(label) { "↑" }
                };
                let ends_in_paragraph =
                    matches!(note.last(), Some(Ingredient::Written(Event::End(TagEnd::Paragraph))));
                note.insert(note.len() - usize::from(ends_in_paragraph), Ingredient::Made(back));
            }
            note
        })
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
