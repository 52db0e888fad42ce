//! Turns a page's Markdown into an `article`: HTML with gaps for its boards and widgets.
//!
//! One pass over pulldown-cmark's events resolves links, fills in site `values`, reads `fences` and
//! names the `headings`. Then the `prose` gets the facts of its boards, the `footnotes` move to the
//! end, and the `glossary` links its terms.

mod article;
mod blocks;
mod dialects;
mod fences;
mod footnotes;
mod glossary;
mod glossary_order;
mod headings;
mod highlight;
mod paragraphs;
mod prose;
mod raw_html;
mod slips;
mod spaces;
mod subjects;
mod values;

use std::ops::Range;

use maud::PreEscaped;
use outflank_scenario::{Disguise, first_numeral, untranslated_attributes};
use outflank_words::line_joint;
use pulldown_cmark::{
    BrokenLink, CodeBlockKind, CowStr, Event, LinkType, Options, Parser, Tag, TagEnd,
    TextMergeWithOffset,
};

pub(crate) use self::article::Article;
use self::article::{Ingredient, stretches};
pub(crate) use self::blocks::{Block, Setting, blocks};
pub(crate) use self::fences::Gap;
use self::footnotes::Footnotes;
pub(crate) use self::glossary::{GLOSSARY_ROUTE, Glossary};
use self::headings::Heading;
pub(crate) use self::highlight::highlight;
use self::paragraphs::Paragraphs;
pub(crate) use self::paragraphs::is_inline;
use self::slips::Slips;
pub(crate) use self::slips::is_square_in_brackets;
pub(crate) use self::spaces::with_plain_spaces_in_markup;
use super::board::ProvedBoard;
use super::links::{Linker, MAX_PROBLEMS};
use super::routes::root_from;
use super::surroundings::Surroundings;
use crate::source::Extract;
use crate::text::slug;

const MAX_GAPS: usize = 200;

pub(crate) const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST);

/// Renders the linker's source from `start` on. Problems go to the linker.
pub(crate) fn render(
    start: usize,
    title: Option<&str>,
    glossary: &Glossary,
    around: Surroundings<'_>,
    linker: &mut Linker<'_>,
) -> Article {
    let (source, root) = (linker.source, root_from(linker.origin.route));
    let mut undefined = Vec::new();
    let note_undefined = |link: BrokenLink<'_>| {
        // `[words]` alone is ordinary text.
        if matches!(link.link_type, LinkType::Reference | LinkType::Collapsed) {
            undefined.push((link.span, link.reference.to_string()));
        }
        None
    };
    let (markdown, disguise) = Disguise::put_on(&source.text[start..]);
    let parser = Parser::new_with_broken_link_callback(&markdown, OPTIONS, Some(note_undefined));
    let mut pass = Reading {
        title,
        around,
        linker,
        items: Vec::with_capacity(64),
        article: Article { text: String::with_capacity(markdown.len()), ..Article::default() },
        footnotes: Footnotes::default(),
        paragraphs: Paragraphs::default(),
        slips: Slips::default(),
        block: None,
        heading_start: (0, 0),
        is_untranslated: false,
    };
    let written = &source.text[start..];
    let events = lines_as_code(parser.into_offset_iter()).map(|(event, span)| match event {
        Event::SoftBreak if line_joint(&written[..span.start], &written[span.end..]).is_empty() => {
            (Event::Text("".into()), span)
        }
        _ => (event, span),
    });
    for (mut event, span) in TextMergeWithOffset::new(events) {
        disguise.take_off(&mut event);
        pass.take(event, start + span.start..start + span.end);
        if pass.linker.has_seen_enough() {
            break;
        }
    }
    let Reading { mut items, footnotes, paragraphs, mut article, .. } = pass;
    let original = around.original.and_then(|original| original.article);
    if let Some(original) = original.filter(|_| linker.origin.route == GLOSSARY_ROUTE) {
        glossary_order::sort(&mut items, &article.headings, &original.headings);
    }
    let mut runs = prose::finish(paragraphs, &mut article, around, linker);
    let mut terms = glossary.linker(&root);
    article.body = stretches(items, &mut runs, &mut terms);
    article.footnotes = footnotes
        .into_notes(around.words)
        .map(|note| stretches(note, &mut runs, &mut terms))
        .collect();
    article.text.truncate(article.text.trim_end().len());
    undefined.dedup();
    linker.problems.extend(undefined.into_iter().take(MAX_PROBLEMS + 1).map(|(span, label)| {
        let message = format!("broken link: no line defines `[{label}]: …`");
        source.error(start + span.start..start + span.end, message)
    }));
    article
}

/// Hides the lines of code and HTML blocks from the merging of text, which would lose their places.
fn lines_as_code<'a>(
    events: impl Iterator<Item = (Event<'a>, Range<usize>)>,
) -> impl Iterator<Item = (Event<'a>, Range<usize>)> {
    let mut in_block = false;
    events.map(move |(event, span)| {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => in_block = true,
            Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock) => in_block = false,
            Event::Text(line) | Event::Html(line) if in_block => return (Event::Code(line), span),
            _ => {}
        }
        (event, span)
    })
}

struct Reading<'a, 'source, 'text> {
    title: Option<&'a str>,
    around: Surroundings<'a>,
    linker: &'a mut Linker<'source>,
    items: Vec<Ingredient<'text>>,
    article: Article,
    footnotes: Footnotes<'text>,
    paragraphs: Paragraphs<'text>,
    slips: Slips,
    /// The open block of code or HTML: its label and its lines so far.
    block: Option<(CowStr<'text>, Extract)>,
    /// Where the open heading starts, in `items` and in the plain text.
    heading_start: (usize, usize),
    /// Whether the open paragraph is still in the language that the page was translated from.
    is_untranslated: bool,
}

impl<'text> Reading<'_, '_, 'text> {
    fn take(&mut self, mut event: Event<'text>, span: Range<usize>) {
        if let (Some((_, lines)), Event::Code(line)) = (&mut self.block, &event) {
            return lines.push(line, span.start);
        }
        self.slips.watch(&event, span.clone(), self.linker);
        if let Event::InlineHtml(html) = &event
            && slips::is_square_in_brackets(html)
        {
            event = Event::Text(html.clone());
        }
        self.paragraphs.watch(&event, &span);
        self.mark_language(&event, span.start);
        match &mut event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
                return self.block = Some((label.clone(), Extract::default()));
            }
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                return self.block = Some(("".into(), Extract::default()));
            }
            Event::End(TagEnd::CodeBlock) => return self.close_fence(span),
            Event::End(TagEnd::HtmlBlock) => {
                let (_, lines) = self.block.take().unwrap_or(("".into(), Extract::default()));
                let place = |span| lines.span_in_source(span);
                let html = raw_html::with_links_resolved(lines.text(), place, self.linker);
                event = Event::Html(html.into());
            }
            Event::InlineHtml(html) => {
                *html = raw_html::with_links_resolved(html, |_| span.clone(), self.linker).into();
            }
            Event::Start(Tag::Heading { id, .. }) => {
                if let Some((namesake, _)) = self.original_heading() {
                    *id = Some(namesake.id.clone().into());
                }
                self.heading_start = (self.items.len(), self.article.text.len());
            }
            Event::End(TagEnd::Heading(_)) => {
                return self.close_heading(event, span);
            }
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                // A reference link has its address elsewhere, and is then marked as a whole.
                if let Some(href) = self.linker.href(dest_url, span) {
                    *dest_url = href.into();
                }
            }
            Event::Text(text) => return self.take_text(std::mem::replace(text, "".into()), span),
            Event::Code(code) => self.article.text.push_str(code),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::TableCell) => {
                self.article.text.push(' ');
            }
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Item
                | TagEnd::DefinitionListTitle
                | TagEnd::DefinitionListDefinition,
            ) => self.article.text.push('\n'),
            Event::FootnoteReference(label) => {
                let mark = self.footnotes.refer(label, self.around.words);
                return self.items.push(Ingredient::Made(mark));
            }
            Event::Start(Tag::FootnoteDefinition(label)) => {
                return self.footnotes.open(label, self.items.len(), span);
            }
            Event::End(TagEnd::FootnoteDefinition) => {
                return self.footnotes.close(&mut self.items, self.linker);
            }
            _ => {}
        }
        self.items.push(Ingredient::Written(event));
    }

    fn mark_language(&mut self, event: &Event<'_>, at: usize) {
        let Some(original) = self.around.original else { return };
        let is_untranslated = is_inline(event) && (self.is_untranslated || original.keeps(at));
        let tag = match (
            std::mem::replace(&mut self.is_untranslated, is_untranslated),
            is_untranslated,
        ) {
            (false, true) => format!("<span {}>", untranslated_attributes(original.language)),
            (true, false) => "</span>".into(),
            _ => return,
        };
        self.items.push(Ingredient::Made(PreEscaped(tag)));
    }

    /// In a translation: the heading that the open one stands for, and whether that is the title.
    fn original_heading(&self) -> Option<(&Heading, bool)> {
        let original = self.around.original?.article?;
        match original.opening_heading.as_ref().filter(|_| self.article.opening_heading.is_none()) {
            Some(title) => Some((title, true)),
            None => Some((original.headings.get(self.article.headings.len())?, false)),
        }
    }

    fn take_text(&mut self, mut text: CowStr<'text>, span: Range<usize>) {
        footnotes::refuse_undefined(span.clone(), self.linker);
        let braces = values::fill(&mut text, span, self.around.settings, self.linker.source);
        let at = self.article.text.len();
        self.article.text.push_str(&text);
        // A heading's words make its anchor, which should not change with a position.
        if self.paragraphs.is_in_heading {
            let unknown = braces.iter().filter(|braces| braces.inside.is_some()).take(MAX_PROBLEMS);
            unknown.for_each(|braces| braces.refuse(braces.refusal(), self.linker));
        } else if !braces.is_empty() || first_numeral(&text).is_some() {
            return self.items.push(Ingredient::Run(self.paragraphs.hold(text, braces, at)));
        }
        self.items.push(Ingredient::Written(Event::Text(text)));
    }

    fn close_fence(&mut self, span: Range<usize>) {
        let Some((label, lines)) = self.block.take() else { return };
        let (language, index) = (&*blocks::language_of(&label), self.article.gaps.len());
        let verify =
            |linker: &mut Linker<'_>| ProvedBoard::in_gap(index, &lines, self.around, linker);
        let gap = match language {
            "scenario" | "diagram" | "widget" if self.article.gaps.len() == MAX_GAPS => {
                let message = format!("a page has a limit of {MAX_GAPS} boards and widgets");
                return self.linker.problems.push(self.linker.source.error(span, message));
            }
            "scenario" => fences::scenario(
                &lines,
                span,
                verify,
                self.around,
                &mut self.article.ids,
                self.linker,
            ),
            "diagram" => verify(self.linker).map(|board| {
                let anchor = format!("diagram:{}", self.article.gaps.len() + 1);
                Gap::Diagram { board: Box::new(board), anchor }
            }),
            "widget" => fences::widget(&lines, span, self.linker),
            _ => {
                fences::warn_if_misspelt(language, span, self.linker);
                return self.items.push(Ingredient::Made(highlight(lines.text(), language)));
            }
        };
        if language != "widget" {
            self.paragraphs.add_board(gap.is_some().then_some(self.article.gaps.len()));
        }
        if let Some(gap) = gap {
            self.items.push(Ingredient::Gap(self.article.gaps.len()));
            self.article.gaps.push(gap);
        }
    }

    fn close_heading(&mut self, end: Event<'text>, span: Range<usize>) {
        let (first_item, text_start) = self.heading_start;
        let events = self.items[first_item..].iter_mut().filter_map(|item| match item {
            Ingredient::Written(event) => Some(event),
            _ => None,
        });
        let at = text_start..self.article.text.len();
        let heading = self.article.ids.name(events, at, span, self.linker);
        let is_title = first_item == 0
            && heading.level == 1
            && self.article.opening_heading.is_none()
            && self.title.is_none_or(|title| slug(title) == slug(&heading.text));
        if self.original_heading().map_or(is_title, |(_, is_title)| is_title) {
            self.items.clear();
            self.article.text.clear();
            self.paragraphs.runs.iter_mut().for_each(|run| run.at = None);
            self.article.opening_heading = Some(heading);
        } else {
            self.items.extend([Ingredient::Made(heading.link()), Ingredient::Written(end)]);
            self.article.text.push('\n');
            self.article.headings.push(heading);
        }
    }
}
