//! HTML in a lesson is published as written, except that its links are resolved like any other.

use std::ops::Range;

use crate::course::links::Linker;
use crate::html::{Token, tokens};
use crate::text::escape;

/// `place` gives the bytes of the source that hold some bytes of `html`.
pub(super) fn with_links_resolved(
    html: &str,
    place: impl Fn(Range<usize>) -> Range<usize>,
    linker: &mut Linker<'_>,
) -> String {
    let (mut resolved, mut done) = (String::new(), 0);
    for token in tokens(html) {
        let Token::Attribute { name, value, span } = token else { continue };
        let Some(before) = html.get(done..span.start) else { continue };
        if !matches!(name.as_str(), "href" | "src" | "poster") {
            continue;
        }
        let known = linker.problems.len();
        if let Some(href) = linker.href(value.trim(), place(span.clone())) {
            resolved.extend([before, &escape(&href)]);
            done = span.end;
        }
        // Leaving out the quotes is the way to link to something else on the same host.
        if !before.ends_with(['"', '\'']) && linker.problems.len() > known {
            let broken = linker.problems.pop();
            linker.problems.extend(broken.map(|problem| problem.into_warning()));
        }
    }
    resolved + &html[done..]
}
