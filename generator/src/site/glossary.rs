//! Links each term's first use in a lesson to its entry in the course's `glossary.md`.

use crate::course::routes::root_from;
use crate::course::{Course, Page, PageKind};
use crate::text::escape;

const ROUTE: &str = "glossary/";

/// Text inside these is left alone.
const UNLINKED: [&str; 13] = [
    "a", "button", "code", "h1", "h2", "h3", "h4", "h5", "h6", "script", "style", "svg", "textarea",
];

#[derive(Debug, Default)]
pub(super) struct Glossary {
    terms: Vec<Term>,
}

#[derive(Debug)]
struct Term {
    anchor: String,
    /// Each way that it may be written, as HTML.
    forms: Vec<String>,
}

impl Glossary {
    /// Every second-level heading is a term, and commas in it part several words for one.
    pub(super) fn of(course: &Course) -> Self {
        let page = course.pages.iter().find(|page| page.route == ROUTE);
        let headings = page.iter().flat_map(|page| &page.prose.headings);
        let terms = headings.filter(|heading| heading.level == 2).map(|heading| {
            let words = heading.text.split(',').map(str::trim).filter(|word| !word.is_empty());
            let forms = words.map(escape).flat_map(|word| [format!("{word}s"), word]).collect();
            Term { anchor: escape(&heading.id), forms }
        });
        Self { terms: terms.collect() }
    }

    pub(super) fn linker(&self, page: &Page) -> Linker<'_> {
        let applies = page.kind == PageKind::Lesson && page.route != ROUTE;
        let unused = self.terms.iter().filter(|_| applies).collect();
        Linker { unused, root: root_from(&page.route), depth: 0 }
    }
}

/// The terms that one page has yet to use.
#[derive(Debug)]
pub(super) struct Linker<'a> {
    unused: Vec<&'a Term>,
    root: String,
    /// How many of the [`UNLINKED`] elements are open.
    depth: usize,
}

impl Linker<'_> {
    /// Appends the page's next stretch of HTML.
    pub(super) fn append(&mut self, mut html: &str, out: &mut String) {
        while !self.unused.is_empty() && !html.is_empty() {
            let (text, rest) = html.split_at(html.find('<').unwrap_or(html.len()));
            let (tag, rest) = rest.split_at(rest.find('>').map_or(rest.len(), |end| end + 1));
            if self.depth == 0 {
                self.link_terms(text, out)
            } else {
                out.push_str(text)
            }
            let name = tag.trim_start_matches(['<', '/']).split([' ', '\n', '>']).next();
            if UNLINKED
                .iter()
                .any(|unlinked| name.is_some_and(|name| name.eq_ignore_ascii_case(unlinked)))
            {
                self.depth = if tag.starts_with("</") {
                    self.depth.saturating_sub(1)
                } else {
                    self.depth + 1
                };
            }
            out.push_str(tag);
            html = rest;
        }
        out.push_str(html);
    }

    fn link_terms(&mut self, text: &str, out: &mut String) {
        let in_word = |c: char| c.is_alphanumeric() || matches!(c, '-' | '&');
        let mut done = 0;
        for (at, _) in text.char_indices() {
            if at < done || text[..at].ends_with(in_word) {
                continue;
            }
            let stands_here = |form: &&String| {
                let found = text[at..].split_at_checked(form.len());
                found.is_some_and(|(word, after)| {
                    word.eq_ignore_ascii_case(form) && !after.starts_with(in_word)
                })
            };
            let matches = self.unused.iter().enumerate().flat_map(|(index, term)| {
                term.forms.iter().filter(stands_here).map(move |form| (form.len(), index))
            });
            if let Some((length, index)) = matches.max() {
                let (root, anchor) = (&self.root, &self.unused.remove(index).anchor);
                let (before, word) = (&text[done..at], &text[at..at + length]);
                *out +=
                    &format!(r#"{before}<a class="term" href="{root}{ROUTE}#{anchor}">{word}</a>"#);
                done = at + length;
            }
        }
        out.push_str(&text[done..]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_whole_use_in_running_text_is_linked() {
        let term = Term { anchor: "wall".into(), forms: vec!["Walls".into(), "Wall".into()] };
        let mut linker = Linker { unused: vec![&term], root: "../".into(), depth: 0 };
        let untouched = r#"<h2>A wall</h2><p title="wall"><a href="x"><em>wall</em></a> <code>wall</code> wallpaper é"#;
        let mut out = String::new();
        linker.append(untouched, &mut out);
        linker.append(" walls, wall.</p>", &mut out);
        assert_eq!(
            out,
            format!(r#"{untouched} <a class="term" href="../glossary/#wall">walls</a>, wall.</p>"#)
        );
    }
}
