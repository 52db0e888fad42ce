//! A page's text as HTML, with gaps for its boards and widgets.

use std::ops::Range;

use maud::{Markup, PreEscaped, Render, html};
use outflank_words::{Catalogue, say};
use pulldown_cmark::{Event, Tag, TagEnd};

use super::fences::Gap;
use super::glossary::TermLinker;
use super::headings::{Heading, Ids};

const USUAL_BOARD_BYTES: usize = 20_000;

#[derive(Debug, Default)]
pub(crate) struct Article {
    pub(super) body: Vec<Stretch>,
    pub(super) footnotes: Vec<Vec<Stretch>>,
    pub(super) gaps: Vec<Gap>,
    pub(super) ids: Ids,
    /// A first-level heading at the very top, which the page shows as its title.
    pub(crate) opening_heading: Option<Heading>,
    pub(crate) headings: Vec<Heading>,
    /// The words alone, for search and for descriptions.
    pub(crate) text: String,
    /// Whether its prose has squares to point out.
    pub(crate) names_squares: bool,
}

/// One thing in a page that is being read.
#[derive(Debug)]
pub(super) enum Ingredient<'a> {
    Written(Event<'a>),
    Made(Markup),
    /// An index into the page's gaps.
    Gap(usize),
    /// An index into the runs of text that waited for the page's boards.
    Run(usize),
}

/// HTML, and the index of the gap that follows it.
#[derive(Debug)]
pub(super) struct Stretch(Markup, Option<usize>);

impl Article {
    /// The finished HTML, with what `fill` makes for each board and widget.
    pub(crate) fn html(&self, words: &Catalogue, mut fill: impl FnMut(&Gap) -> Markup) -> Markup {
        let mut join = |stretches: &[Stretch]| {
            let room = stretches
                .iter()
                .map(|Stretch(html, gap)| html.0.len() + gap.map_or(0, |_| USUAL_BOARD_BYTES));
            let mut joined = String::with_capacity(room.sum());
            for Stretch(html, gap) in stretches {
                html.render_to(&mut joined);
                if let Some(gap) = gap {
                    fill(&self.gaps[*gap]).render_to(&mut joined);
                    joined.push('\n');
                }
            }
            PreEscaped(joined)
        };
        let body = join(&self.body);
        if self.footnotes.is_empty() {
            return body;
        }
        html! {
            (body)
            section.footnotes role="doc-endnotes" aria-label=(words.text(&say!("site-notes"))) {
                ol {
                    @for (note, number) in self.footnotes.iter().zip(1..) {
                        li id={ "note:" (number) } { "\n" (join(note)) }
                    }
                }
            }
        }
    }

    /// Replaces these parts of the plain text, which are in order.
    pub(super) fn reword(&mut self, rewordings: &[(Range<usize>, String)]) {
        if rewordings.is_empty() {
            return;
        }
        let (mut text, mut done) = (String::new(), 0);
        let mut headings = self.headings.iter_mut().peekable();
        let end = (self.text.len()..self.text.len(), String::new());
        for (part, words) in rewordings.iter().chain([&end]) {
            while let Some(heading) = headings.next_if(|heading| heading.at.end <= part.start) {
                let start = heading.at.start + text.len() - done;
                heading.at = start..start + heading.at.len();
            }
            text.extend([&self.text[done..part.start], words]);
            done = part.end;
        }
        self.text = text;
    }

    pub(crate) fn gaps(&self) -> &[Gap] {
        &self.gaps
    }

    /// Whether one of its headings or boards has this id.
    pub(crate) fn has_id(&self, id: &str) -> bool {
        self.ids.contains(id) && self.opening_heading.as_ref().is_none_or(|title| title.id != id)
    }

    /// The scenario files that it shows, with the place of each id.
    pub(crate) fn scenario_ids(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.gaps.iter().filter_map(|gap| match gap {
            Gap::Scenario { id, span, .. } => Some((id.as_str(), span.clone())),
            _ => None,
        })
    }
}

/// Writes items as HTML, linking the glossary's terms on the way.
pub(super) fn stretches<'a>(
    items: Vec<Ingredient<'a>>,
    runs: &mut [Vec<Event<'a>>],
    terms: &mut TermLinker<'_>,
) -> Vec<Stretch> {
    let (mut stretches, mut events, mut table_start) = (Vec::new(), Vec::new(), 0);
    for item in items {
        match item {
            Ingredient::Written(event @ Event::Start(Tag::Table(_))) => {
                table_start = events.len();
                events.push(event);
            }
            Ingredient::Written(event @ Event::End(TagEnd::Table)) => {
                let table = write(events.drain(table_start..).chain([event]));
                // A wide table scrolls, and what scrolls must be reachable by keyboard.
                events.push(Event::Html(html! { .table tabindex="0" { (table) } }.0.into()));
            }
            Ingredient::Written(event) => terms.pass(event, &mut events),
            Ingredient::Run(run) => {
                runs[run].drain(..).for_each(|event| terms.pass(event, &mut events));
            }
            Ingredient::Made(markup) => events.push(Event::Html(markup.0.into())),
            Ingredient::Gap(gap) => stretches.push(Stretch(write(events.drain(..)), Some(gap))),
        }
    }
    stretches.push(Stretch(write(events.into_iter()), None));
    stretches
}

fn write<'a>(events: impl Iterator<Item = Event<'a>>) -> Markup {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}
