//! Gives each heading and board an id that no other on its page has.

use std::collections::HashMap;
use std::ops::Range;

use maud::{Markup, html};
use pulldown_cmark::{Event, Tag};

use crate::course::links::Linker;
use crate::text::slug;

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) level: usize,
    pub(crate) id: String,
    pub(crate) text: String,
    /// Where it stands in the page's plain text.
    pub(crate) at: Range<usize>,
}

impl Heading {
    /// A convenience for the pointer. Read aloud it would only lengthen every heading.
    pub(super) fn link(&self) -> Markup {
        html! { a.anchor href={ "#" (self.id) } aria-hidden="true" tabindex="-1" {} }
    }
}

/// The ids in use, each with the last number that was tried to tell a namesake apart.
#[derive(Debug, Default)]
pub(super) struct Ids(HashMap<String, usize>);

impl Ids {
    pub(super) fn contains(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    /// `wanted`, or else `wanted-1`, `wanted-2` and so on, as on GitHub.
    pub(super) fn unique(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while self.0.contains_key(&id) {
            let number = self.0.entry(wanted.to_owned()).or_default();
            *number += 1;
            id = format!("{wanted}-{number}");
        }
        self.0.insert(id.clone(), 0);
        id
    }

    /// Names the heading whose events, from its start tag on, are given.
    pub(super) fn name<'a, 'text: 'a>(
        &mut self,
        events: impl Iterator<Item = &'a mut Event<'text>>,
        at: Range<usize>,
        span: Range<usize>,
        linker: &mut Linker<'_>,
    ) -> Heading {
        let mut heading = Heading { level: 1, id: String::new(), text: String::new(), at };
        let mut id_in_tag = &mut None;
        for event in events {
            match event {
                Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                    (heading.level, id_in_tag) = (*level as usize, id);
                    classes.clear();
                    attrs.clear();
                }
                Event::Text(text) | Event::Code(text) => heading.text.push_str(text),
                Event::SoftBreak => heading.text.push(' '),
                _ => {}
            }
        }
        let mut wanted = id_in_tag.as_deref().unwrap_or_default().to_owned();
        if wanted.is_empty() {
            wanted =
                Some(slug(&heading.text)).filter(|id| !id.is_empty()).unwrap_or("section".into());
        } else if self.contains(&wanted) {
            let message = format!("this page already has an anchor `#{wanted}`");
            linker.problems.push(linker.source.error(span, message));
        }
        heading.id = self.unique(&wanted);
        *id_in_tag = Some(heading.id.clone().into());
        heading
    }
}
