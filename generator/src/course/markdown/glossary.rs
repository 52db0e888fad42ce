//! Links each term's first use in a lesson to its entry in the course's `glossary.md`.

use std::collections::HashSet;
use std::ops::Range;

use maud::html;
use pulldown_cmark::{Event, Tag, TagEnd};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::headings::Heading;
use crate::html::{Token, tokens};

pub(crate) const GLOSSARY_ROUTE: &str = "glossary/";

/// A longer heading is no term. This bounds the work at each place in a lesson.
const MAX_LETTERS: usize = 100;

/// Text inside these is left alone.
const UNLINKED: [&str; 13] = [
    "a", "button", "code", "h1", "h2", "h3", "h4", "h5", "h6", "script", "style", "svg", "textarea",
];

/// A trie of the terms in lower case, so that reading a lesson costs the same however many there are.
#[derive(Debug, Default)]
pub(crate) struct Glossary {
    /// The first is the root. There are none without terms.
    nodes: Vec<TrieNode>,
    anchors: Vec<String>,
}

#[derive(Debug, Default)]
struct TrieNode {
    /// Sorted by letter.
    next: Vec<(char, usize)>,
    /// The term that ends here.
    term: Option<usize>,
}

impl Glossary {
    /// Every second-level heading is a term.
    pub(crate) fn new(headings: &[Heading]) -> Self {
        let mut glossary = Self::default();
        for heading in headings.iter().filter(|heading| heading.level == 2) {
            let words = words_of(&heading.text).map(|word| term_and_reading(word).0);
            for word in words.filter(|word| (1..=MAX_LETTERS).contains(&word.chars().count())) {
                for spelling in [String::from_iter(word.nfc()), word.nfd().collect()] {
                    glossary.insert(&spelling, true);
                    glossary.insert(&(spelling + "s"), false);
                }
            }
            glossary.anchors.push(heading.id.clone());
        }
        glossary
    }

    /// `root` leads from the lesson to the site's root.
    pub(super) fn linker<'a>(&'a self, root: &'a str) -> TermLinker<'a> {
        TermLinker { glossary: self, root, used: HashSet::new(), depth: 0 }
    }

    /// A heading's own word comes before another's plural.
    fn insert(&mut self, form: &str, is_exact: bool) {
        if self.nodes.is_empty() {
            self.nodes.push(TrieNode::default());
        }
        let mut node = 0;
        for letter in form.chars().map(folded) {
            let (new, next) = (self.nodes.len(), &mut self.nodes[node].next);
            node = match next.binary_search_by_key(&letter, |&(known, _)| known) {
                Ok(at) => next[at].1,
                Err(at) => {
                    next.insert(at, (letter, new));
                    self.nodes.push(TrieNode::default());
                    new
                }
            };
        }
        let term = &mut self.nodes[node].term;
        *term = term.filter(|_| !is_exact).or(Some(self.anchors.len()));
    }

    /// The terms that `text` starts with as whole words, shortest first, each with its length.
    fn terms_opening(&self, text: &str) -> impl Iterator<Item = (usize, usize)> {
        let path = text.char_indices().scan(&self.nodes[0], |node, (at, letter)| {
            let found =
                node.next.binary_search_by_key(&folded(letter), |&(known, _)| known).ok()?;
            *node = &self.nodes[node.next[found].1];
            Some((node.term, letter, at + letter.len_utf8()))
        });
        path.filter_map(move |(term, last, end)| {
            let term = term?;
            // Korean joins its particles to the noun.
            let runs_on = |next| is_one_word(last, next) && !matches!(next, '가'..='힣');
            (!text[end..].starts_with(runs_on)).then_some((term, end))
        })
    }
}

/// Commas in a heading part several words for one term.
pub(super) fn words_of(heading: &str) -> impl Iterator<Item = &str> {
    heading.split([',', '，', '、', '،']).map(str::trim)
}

/// A word may end with the way to read it, in full-width brackets: `壁（かべ）`.
pub(super) fn term_and_reading(word: &str) -> (&str, Option<&str>) {
    let parts = word.strip_suffix('）').and_then(|rest| rest.split_once('（'));
    parts.map_or((word, None), |(term, reading)| (term.trim_end(), Some(reading)))
}

/// Follows one page, to know which terms it has used.
#[derive(Debug)]
pub(super) struct TermLinker<'a> {
    glossary: &'a Glossary,
    root: &'a str,
    used: HashSet<usize>,
    /// How many links, headings and other [`UNLINKED`] elements are open.
    depth: usize,
}

impl TermLinker<'_> {
    /// Appends the page's next event to `out`.
    pub(super) fn pass<'a>(&mut self, event: Event<'a>, out: &mut Vec<Event<'a>>) {
        match &event {
            _ if self.glossary.nodes.is_empty() => {}
            Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::Heading { .. }) => {
                self.depth += 1;
            }
            Event::End(TagEnd::Link | TagEnd::Image | TagEnd::Heading(_)) => self.leave(),
            Event::Html(html) | Event::InlineHtml(html) => {
                for token in tokens(html) {
                    match token {
                        Token::Open(name) if UNLINKED.contains(&&*name) => self.depth += 1,
                        Token::Close(name) if UNLINKED.contains(&&*name) => self.leave(),
                        _ => {}
                    }
                }
            }
            Event::Text(text) if self.depth == 0 => {
                let mut done = 0;
                while let Some((term, span)) = self.next_term(text, done) {
                    let (root, anchor) = (self.root, &self.glossary.anchors[term]);
                    let link = html! {
                        (text[done..span.start])
                        a.term href={ (root) (GLOSSARY_ROUTE) "#" (anchor) } { (text[span.clone()]) }
                    };
                    out.push(Event::InlineHtml(link.0.into()));
                    done = span.end;
                }
                if done > 0 {
                    return out.push(Event::Text(text[done..].to_owned().into()));
                }
            }
            _ => {}
        }
        out.push(event);
    }

    fn leave(&mut self) {
        self.depth = self.depth.saturating_sub(1);
    }

    fn next_term(&mut self, text: &str, from: usize) -> Option<(usize, Range<usize>)> {
        let mut before = text[..from].chars().next_back().unwrap_or(' ');
        for (at, letter) in text[from..].char_indices() {
            if is_one_word(std::mem::replace(&mut before, letter), letter) {
                continue;
            }
            let start = from + at;
            let terms = self.glossary.terms_opening(&text[start..]);
            if let Some((term, length)) = terms.filter(|(term, _)| !self.used.contains(term)).last()
            {
                self.used.insert(term);
                return Some((term, start..start + length));
            }
        }
        None
    }
}

fn folded(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        'ς' => 'σ',
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}

/// Whether two neighbours surely belong to one word. Scripts that use no spaces do not show that,
/// apart from a run of katakana.
fn is_one_word(before: char, after: char) -> bool {
    let is_katakana = |letter| matches!(letter, 'ァ'..='ヺ' | 'ー');
    let is_unspaced = |letter| matches!(letter, '\u{e00}'..='\u{eff}' | '\u{1780}'..='\u{17ff}' | '\u{3000}'..='\u{9fff}');
    let is_spelt = |letter: char| {
        letter == '-'
            || (letter.is_alphanumeric() || is_combining_mark(letter)) && !is_unspaced(letter)
    };
    is_spelt(before) && is_spelt(after)
        || is_katakana(before) && is_katakana(after)
        || is_combining_mark(after)
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::Parser;

    use super::*;

    fn linked(terms: &[&str], markdown: &str) -> String {
        let heading =
            |text: &&str| Heading { level: 2, id: "t".into(), text: (*text).into(), at: 0..0 };
        let glossary = Glossary::new(&Vec::from_iter(terms.iter().map(heading)));
        let (mut linker, mut events, mut html) =
            (glossary.linker("../"), Vec::new(), String::new());
        Parser::new(markdown).for_each(|event| linker.pass(event, &mut events));
        pulldown_cmark::html::push_html(&mut html, events.into_iter());
        html.replace(r#"<a class="term" href="../glossary/#t">"#, "«").replace("</a>", "»")
    }

    #[test]
    fn only_the_first_whole_use_in_running_text_is_linked() {
        let markdown = "## A wall\n\n<a title=wall>*wall*</a> [wall](x) ![wall](x) `wall` wallpaper \
                        é walls, wall.";
        let html = linked(&["Wall"], markdown);
        assert!(html.ends_with("wallpaper é «walls», wall.</p>\n"), "{html}");
        assert_eq!(html.matches('«').count(), 1);
    }

    #[test]
    fn terms_are_found_in_any_script() {
        for (terms, text) in [
            (&["Échange"][..], "Un libre-échange, des «échanges»."),
            (&["Échange"], "Un «e\u{301}change»."),
            (&["Угол"], "Уголок и «угол»."),
            (&["確定石", "確定"], "これは«確定石»です。"),
            (&["着手、パス"], "パスワードと«パス»です。"),
            (&["壁（かべ）"], "かべとは«壁»です。"),
            (&["Wall"], "これは«wall»です。"),
            (&["모서리"], "이 «모서리»는"),
            (&["Stone", "Stone wall"], "A «stone wall», a «stone»."),
        ] {
            assert_eq!(linked(terms, &text.replace(['«', '»'], "")), format!("<p>{text}</p>\n"));
        }
    }
}
