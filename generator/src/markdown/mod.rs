//! Turns a page's Markdown into HTML with gaps for its boards and widgets.
//!
//! One pass over pulldown-cmark's events resolves links, fills in site `values`, reads `fences` and
//! names the `headings`; then the `footnotes` move to the end. The site fills the gaps.

mod fences;
mod footnotes;
mod headings;
mod highlight;
mod raw_html;
mod slips;
mod spaces;
mod values;

use std::ops::Range;

use pulldown_cmark::{
    BrokenLink, CodeBlockKind, CowStr, Event, LinkType, Options, Parser, Tag, TagEnd,
    TextMergeWithOffset, html,
};

pub(crate) use self::fences::Slot;
use self::footnotes::Footnotes;
use self::headings::Anchors;
pub(crate) use self::headings::Heading;
pub(crate) use self::highlight::highlight;
use self::slips::Slips;
pub(crate) use self::spaces::with_plain_spaces_in_markup;
use crate::course::routes::root_from;
use crate::course::{Board, Linker, MAX_PROBLEMS, Surroundings};
use crate::source::Extract;

/// Stands on both sides of a slot's number in the HTML. No source can hold it.
const SLOT_MARK: char = '\0';

const MAX_SLOTS: usize = 200;
const USUAL_BOARD_BYTES: usize = 20_000;

#[derive(Debug, Default)]
pub(crate) struct Prose {
    html: String,
    slots: Vec<Slot>,
    /// A first-level heading at the very top, which the page shows as its title.
    pub(crate) opening_heading: Option<Heading>,
    pub(crate) headings: Vec<Heading>,
    /// The words alone, for search and for descriptions.
    pub(crate) text: String,
}

impl Prose {
    /// The finished HTML. `text` appends each stretch between the boards and widgets, which `fill` makes.
    pub(crate) fn html(
        &self,
        mut text: impl FnMut(&str, &mut String),
        mut fill: impl FnMut(&Slot) -> String,
    ) -> String {
        let mut html =
            String::with_capacity(self.html.len() + USUAL_BOARD_BYTES * self.slots.len());
        for (index, piece) in self.html.split(SLOT_MARK).enumerate() {
            match piece.parse().ok().filter(|_| index % 2 == 1) {
                Some(number) => html.extend(self.slots.get::<usize>(number).map(&mut fill)),
                None => text(piece, &mut html),
            }
        }
        html
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The scenario files that it shows, with the place of each id.
    pub(crate) fn scenario_ids(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.slots.iter().filter_map(|slot| match slot {
            Slot::Scenario { id, span, .. } => Some((id.as_str(), span.clone())),
            _ => None,
        })
    }
}

/// Renders the linker's source from `start` on. Problems go to the linker.
pub(crate) fn render(
    start: usize,
    title: Option<&str>,
    around: Surroundings<'_>,
    linker: &mut Linker<'_>,
) -> Prose {
    let source = linker.source;
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_DEFINITION_LIST;
    let mut undefined = Vec::new();
    let note_undefined = |link: BrokenLink<'_>| {
        // `[words]` alone is ordinary text.
        if matches!(link.link_type, LinkType::Reference | LinkType::Collapsed) {
            undefined.push((link.span, link.reference.to_string()));
        }
        None
    };
    let markdown = &source.text[start..];
    let parser = Parser::new_with_broken_link_callback(markdown, options, Some(note_undefined));
    let mut pass = Pass {
        root: root_from(linker.origin.route),
        title,
        around,
        linker,
        events: Vec::with_capacity(64),
        prose: Prose { text: String::with_capacity(markdown.len()), ..Prose::default() },
        anchors: Anchors::default(),
        footnotes: Footnotes::default(),
        slips: Slips::default(),
        fence: None,
        heading_start: 0,
    };
    for (event, span) in TextMergeWithOffset::new(lines_as_code(parser.into_offset_iter())) {
        pass.take(event, start + span.start..start + span.end);
        if pass.linker.has_seen_enough() {
            break;
        }
    }
    let Pass { events, footnotes, mut prose, .. } = pass;
    prose.html.reserve(markdown.len() * 5 / 4);
    html::push_html(&mut prose.html, events.into_iter().chain(footnotes.into_events()));
    prose.text.truncate(prose.text.trim_end().len());
    undefined.dedup();
    linker.problems.extend(undefined.into_iter().take(MAX_PROBLEMS + 1).map(|(span, label)| {
        let message = format!("broken link: no line defines `[{label}]: …`");
        source.error(start + span.start..start + span.end, message)
    }));
    prose
}

/// Hides the lines of code blocks from the merging of text, which would lose their places.
fn lines_as_code<'a>(
    events: impl Iterator<Item = (Event<'a>, Range<usize>)>,
) -> impl Iterator<Item = (Event<'a>, Range<usize>)> {
    let mut in_code = false;
    events.map(move |(event, span)| {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Text(line) if in_code => return (Event::Code(line), span),
            _ => {}
        }
        (event, span)
    })
}

struct Pass<'a, 'b> {
    root: String,
    title: Option<&'a str>,
    around: Surroundings<'a>,
    linker: &'a mut Linker<'b>,
    events: Vec<Event<'b>>,
    prose: Prose,
    anchors: Anchors,
    footnotes: Footnotes<'b>,
    slips: Slips,
    /// The open code block: its label and its lines so far.
    fence: Option<(CowStr<'b>, Extract)>,
    heading_start: usize,
}

impl<'b> Pass<'_, 'b> {
    fn take(&mut self, mut event: Event<'b>, span: Range<usize>) {
        if let (Some((_, lines)), Event::Code(line)) = (&mut self.fence, &event) {
            return lines.push(line, span.start);
        }
        self.slips.watch(&event, span.clone(), self.linker);
        if let Event::InlineHtml(html) = &event
            && slips::is_square_in_brackets(html)
        {
            event = Event::Text(html.clone());
        }
        match &mut event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let label = match kind {
                    CodeBlockKind::Fenced(label) => label.clone(),
                    CodeBlockKind::Indented => "".into(),
                };
                return self.fence = Some((label, Extract::default()));
            }
            Event::End(TagEnd::CodeBlock) => return self.close_fence(span),
            Event::Start(Tag::Heading { .. }) => self.heading_start = self.events.len(),
            Event::End(TagEnd::Heading(_)) => return self.close_heading(span),
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                // A reference link has its address elsewhere, and is then marked as a whole.
                if let Some(href) = self.href(dest_url, span) {
                    *dest_url = href.into();
                }
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                *html = raw_html::map_links(html, |link| self.href(link, span.clone())).into();
            }
            Event::Text(text) => {
                footnotes::refuse_undefined(span.clone(), self.linker);
                values::fill(text, span, self.around.settings, self.linker);
                self.prose.text.push_str(text);
            }
            Event::Code(code) => self.prose.text.push_str(code),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::TableCell) => {
                self.prose.text.push(' ');
            }
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Item
                | TagEnd::DefinitionListTitle
                | TagEnd::DefinitionListDefinition,
            ) => self.prose.text.push('\n'),
            // A wide table scrolls, and what scrolls must be reachable by keyboard.
            Event::Start(Tag::Table(_)) => self.push_html(r#"<div class="table" tabindex="0">"#),
            Event::End(TagEnd::Table) => {
                self.events.push(event);
                return self.push_html("</div>\n");
            }
            Event::FootnoteReference(label) => {
                let reference = self.footnotes.refer(label);
                return self.events.push(Event::InlineHtml(reference.into()));
            }
            Event::Start(Tag::FootnoteDefinition(label)) => {
                return self.footnotes.open(label, self.events.len(), span);
            }
            Event::End(TagEnd::FootnoteDefinition) => {
                return self.footnotes.close(&mut self.events, self.linker);
            }
            _ => {}
        }
        self.events.push(event);
    }

    fn href(&mut self, link: &str, within: Range<usize>) -> Option<String> {
        let target = self.linker.follow(link, within)?;
        Some(target.href(self.linker.origin.route, &self.root))
    }

    fn push_html(&mut self, html: impl Into<CowStr<'b>>) {
        self.events.push(Event::Html(html.into()));
    }

    fn close_fence(&mut self, span: Range<usize>) {
        let Some((label, lines)) = self.fence.take() else { return };
        let language = label.split([' ', ',', '\u{a0}']).next().unwrap_or_default().to_lowercase();
        let slot = match language.as_str() {
            "scenario" | "diagram" | "widget" if self.prose.slots.len() == MAX_SLOTS => {
                let message = format!("a page has a limit of {MAX_SLOTS} boards and widgets");
                return self.linker.problems.push(self.linker.source.error(span, message));
            }
            "scenario" => {
                fences::scenario(&lines, span, self.around, &mut self.anchors, self.linker)
            }
            "diagram" => Board::verify(&lines, self.around, self.linker)
                .map(|board| Slot::Diagram(Box::new(board))),
            "widget" => fences::widget(&lines, span, self.linker),
            _ => {
                fences::warn_if_misspelt(&language, span, self.linker);
                return self.push_html(highlight(lines.text(), &language));
            }
        };
        if let Some(slot) = slot {
            self.push_html(format!("{SLOT_MARK}{}{SLOT_MARK}\n", self.prose.slots.len()));
            self.prose.slots.push(slot);
        }
    }

    fn close_heading(&mut self, span: Range<usize>) {
        let heading = self.anchors.name(&self.events[self.heading_start..], span, self.linker);
        let is_title = self.heading_start == 0
            && heading.level == 1
            && self.prose.opening_heading.is_none()
            && self.title.is_none_or(|title| crate::text::slug(title) == heading.slug());
        if is_title {
            self.events.clear();
            self.prose.text.clear();
            self.prose.opening_heading = Some(heading);
        } else {
            self.events[self.heading_start] = Event::Html(heading.opening_tag().into());
            self.push_html(heading.closing_tag());
            self.prose.text.push('\n');
            self.prose.headings.push(heading);
        }
    }
}
