//! Gives each heading and board an id that no other on its page has.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use crate::course::Linker;
use crate::text::{escape, slug};

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) level: usize,
    pub(crate) id: String,
    pub(crate) text: String,
}

impl Heading {
    pub(super) fn slug(&self) -> String {
        slug(&self.text)
    }

    pub(super) fn opening_tag(&self) -> String {
        format!(r#"<h{} id="{}">"#, self.level, escape(&self.id))
    }

    /// The link is a convenience for the pointer. Read aloud it would only lengthen every heading.
    pub(super) fn closing_tag(&self) -> String {
        let (id, level) = (escape(&self.id), self.level);
        format!(
            "<a class=\"anchor\" href=\"#{id}\" aria-hidden=\"true\" tabindex=\"-1\"></a></h{level}>\n"
        )
    }
}

/// The ids in use, each with the last number that was tried to tell a namesake apart.
#[derive(Debug, Default)]
pub(super) struct Anchors(HashMap<String, usize>);

impl Anchors {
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
    pub(super) fn name(
        &mut self,
        events: &[Event<'_>],
        span: Range<usize>,
        linker: &mut Linker<'_>,
    ) -> Heading {
        let mut heading = Heading { level: 1, id: String::new(), text: String::new() };
        for event in events {
            match event {
                Event::Start(Tag::Heading { level, id, .. }) => {
                    heading.level = *level as usize;
                    heading.id = id.as_deref().unwrap_or_default().to_owned();
                }
                Event::Text(text) | Event::Code(text) => heading.text.push_str(text),
                Event::SoftBreak => heading.text.push(' '),
                _ => {}
            }
        }
        if heading.id.is_empty() {
            heading.id =
                Some(heading.slug()).filter(|id| !id.is_empty()).unwrap_or("section".into());
        } else if self.0.contains_key(&heading.id) {
            let message = format!("this page already has an anchor `#{}`", heading.id);
            linker.problems.push(linker.source.error(span, message));
        }
        heading.id = self.unique(&heading.id);
        heading
    }
}
