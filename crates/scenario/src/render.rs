//! Captions. They are Markdown, but HTML in them is only ever text.

use maud::PreEscaped;
use outflank_view::Prose;
use outflank_words::line_joint;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd, TextMergeStream};

use crate::emphasis::Disguise;
use crate::square_names::SquareNames;

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_STRIKETHROUGH)
}

/// With emphasis and line ends as Chinese and Japanese need them.
fn events(markdown: &str) -> impl Iterator<Item = Event<'static>> {
    let (disguised, disguise) = Disguise::put_on(markdown);
    let events = parse(&disguised).into_offset_iter().filter_map(|(mut event, span)| {
        disguise.take_off(&mut event);
        let runs_on = || line_joint(&markdown[..span.start], &markdown[span.end..]).is_empty();
        (event != Event::SoftBreak || !runs_on()).then(|| event.into_static())
    });
    Vec::from_iter(events).into_iter()
}

/// Whether this is one paragraph with nothing to format or to escape, as most captions are.
/// Setting the parser up for each of those took a twentieth of a large build.
fn is_plain(markdown: &str) -> bool {
    let is_harmless = |byte: u8| {
        byte.is_ascii_alphanumeric()
            | matches!(byte, b' ' | b'!' | b'\''..=b')' | b','..=b'.' | b':' | b';' | b'?')
    };
    markdown.starts_with(|c: char| c.is_ascii_alphabetic())
        && !markdown.ends_with(' ')
        && markdown.bytes().fold(true, |so_far, byte| so_far & is_harmless(byte))
}

/// The attributes of an element whose words have no translation.
pub fn untranslated_attributes(language: &str) -> String {
    format!(r#"lang="{language}" dir="auto" data-untranslated"#)
}

/// How the captions of one board are rendered on one page.
#[derive(Clone, Copy)]
pub(crate) struct Captions<'a> {
    /// Turns a link, as written, into the page's address for it.
    pub(crate) link: &'a dyn Fn(&str) -> String,
    pub(crate) names: SquareNames<'a>,
    /// The language of a caption that has no translation.
    pub(crate) language: Option<&'a str>,
}

pub(crate) fn to_prose(markdown: String, captions: Captions<'_>) -> Prose {
    if markdown.is_empty() {
        return Prose::default();
    }
    if captions.language.is_some() || !is_plain(&markdown) {
        return Prose::new(PreEscaped(parsed_to_html(&markdown, captions)), to_text(&markdown));
    }
    let mut html = String::with_capacity(markdown.len() + 64) + "<p>";
    captions.names.write(&markdown, &mut html);
    Prose::new(PreEscaped(html + "</p>"), markdown)
}

fn parsed_to_html(markdown: &str, Captions { link, names, language }: Captions<'_>) -> String {
    let open = |tag: Tag<'static>| match (language.map(untranslated_attributes), &tag) {
        (Some(attributes), Tag::Item) => Event::Html(format!("<li {attributes}>").into()),
        (Some(attributes), _) => Event::Html(format!("<p {attributes}>").into()),
        (None, _) => Event::Start(tag),
    };
    let (mut events, mut links) = (Vec::new(), 0_usize);
    for mut event in TextMergeStream::new(self::events(markdown)) {
        if let Some(address) = address_mut(&mut event) {
            *address = link(address).into();
        }
        match event {
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => links += 1,
            Event::End(TagEnd::Link | TagEnd::Image) => links -= 1,
            _ => {}
        }
        match event {
            Event::Text(text) if links == 0 => names.mark(&text, None, &mut events),
            Event::Html(text) | Event::InlineHtml(text) => events.push(Event::Text(text)),
            Event::Start(Tag::Paragraph | Tag::HtmlBlock | Tag::Heading { .. }) => {
                events.push(open(Tag::Paragraph))
            }
            Event::Start(Tag::Item) => events.push(open(Tag::Item)),
            Event::End(TagEnd::HtmlBlock | TagEnd::Heading(_)) => {
                events.push(Event::End(TagEnd::Paragraph))
            }
            other => events.push(other),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html.truncate(html.trim_end().len());
    html
}

fn address_mut<'e, 'a>(event: &'e mut Event<'a>) -> Option<&'e mut pulldown_cmark::CowStr<'a>> {
    match event {
        Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => None,
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    }
}

/// The address of every link and image in a caption, and the bytes of that link.
pub(crate) fn links(markdown: &str) -> impl Iterator<Item = (String, std::ops::Range<usize>)> {
    let events = parse(markdown).into_offset_iter();
    events.filter_map(|(mut event, link)| Some((address_mut(&mut event)?.to_string(), link)))
}

/// A caption's words without their formatting.
pub(crate) fn to_text(markdown: &str) -> String {
    if markdown.is_empty() || is_plain(markdown) {
        markdown.into()
    } else {
        parsed_to_text(markdown)
    }
}

fn parsed_to_text(markdown: &str) -> String {
    let mut text = String::new();
    for event in events(markdown) {
        match event {
            Event::Text(words)
            | Event::Code(words)
            | Event::Html(words)
            | Event::InlineHtml(words) => {
                text += &words;
            }
            Event::SoftBreak => text.push(' '),
            Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => text.push('\n'),
            _ => {}
        }
    }
    text.trim_end().to_owned()
}

/// Markdown that shows this text as it is.
pub(crate) fn from_text(text: &str) -> String {
    text.chars()
        .flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use maud::Render;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Proofs, Scenario, Strictness, verify};

    static SCENARIO: LazyLock<Scenario> = LazyLock::new(|| {
        let yaml = "title: T\nsteps:\n  - play: f5\n";
        verify(yaml, Strictness::Lenient, &Proofs::default()).scenario.unwrap()
    });

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(4000) })]

        #[test]
        fn the_short_way_gives_what_the_parser_does(text in "[a1 -]([a1 ,.;:?!'()-]{0,4}[ -~\n]?){0,3}") {
            let names = SCENARIO.square_names();
            let captions = Captions { link: &str::to_owned, names, language: None };
            prop_assert_eq!(to_prose(text.clone(), captions).render().0, parsed_to_html(&text, captions));
            prop_assert_eq!(to_text(&text), parsed_to_text(&text));
        }
    }
}
