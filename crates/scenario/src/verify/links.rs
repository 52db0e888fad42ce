//! Notes the links in an author's words, for the build to follow.

use std::ops::Range;

use outflank_words::say;
use outflank_yaml::Text;

use super::verifier::Verifier;
use crate::markdown::{Segment, segments};
use crate::render;

/// Any other scheme, such as `javascript:`, would let a caption run code.
const SCHEMES: [&str; 3] = ["http", "https", "mailto"];

impl Verifier<'_> {
    /// `filled` is the text with its facts put in.
    pub(super) fn note_links(&mut self, text: &Text, filled: &str) {
        let mut parts = addresses_as_written(&text.value).into_iter();
        for (address, _) in render::links(filled) {
            let place = text.place_of(parts.next().unwrap_or_default());
            let scheme = address.split_once(':').map(|(scheme, _)| scheme);
            let is_known =
                |scheme: &str| SCHEMES.iter().any(|known| known.eq_ignore_ascii_case(scheme));
            match scheme.filter(|scheme| !scheme.contains(['/', '#', '?']) && !is_known(scheme)) {
                Some(scheme) => self.findings.error(&place, say!("scenario-link-scheme", scheme)),
                None => self.links.push((address, place)),
            }
        }
    }
}

/// The bytes of each link's address; or of the whole link, if the address is spelt otherwise or
/// stands elsewhere.
fn addresses_as_written(text: &str) -> Vec<Range<usize>> {
    // A fact may be part of an address. Letters in its place keep every offset.
    let masked: String = segments(text)
        .map(|segment| match segment {
            Segment::Fact { whole, .. } => "x".repeat(whole.len()),
            Segment::Words(words) | Segment::Unclosed(words) => words.into(),
        })
        .collect();
    let narrowed = |(address, link): (String, Range<usize>)| {
        let at = masked[link.clone()].rfind(&address).filter(|_| !address.is_empty());
        at.map_or(link.clone(), |at| link.start + at..link.start + at + address.len())
    };
    render::links(&masked).map(narrowed).collect()
}
