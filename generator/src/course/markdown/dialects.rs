//! Markup that Markdown shows as it is: another editor's, or one typed in full-width characters.

use std::ops::Range;

use outflank_words::narrow;

use crate::text::slug;

/// Its bytes, what it is, and how to write it here.
pub(super) type StrayMarkup = (Range<usize>, &'static str, String);

/// `text` is a run of plain text, as it is written in the file.
pub(super) fn stray_markup(text: &str, starts_line: bool) -> Vec<StrayMarkup> {
    let mut found = Vec::from_iter(starts_line.then(|| opening_a_line(text)).flatten());
    if text.is_ascii() && memchr::memchr3(b'[', b'%', b'=', text.as_bytes()).is_none() {
        return found;
    }
    for (span, inside) in enclosed(text, "[[", "]]") {
        let is_picture = text[..span.start].ends_with('!');
        let form = markdown_link(inside, is_picture);
        found.push((span, "a wiki link", format!("In Markdown it is {form}.")));
    }
    let comment =
        text.find("%%").filter(|&at| !text[..at].ends_with(|c: char| c == '\\' || c.is_numeric()));
    found.extend(comment.map(|at| {
        let advice = "Write <!-- a comment -->, which readers can still find in the page's source.";
        (at..at + 2, "a comment between %% marks", advice.into())
    }));
    for (mark, what) in
        [("==", "a highlight between == marks"), ("＊＊", "bold between full-width stars")]
    {
        let marked = enclosed(text, mark, mark).filter(|(span, inside)| {
            inside.trim() == *inside
                && !text[..span.start].ends_with(|before: char| before.is_ascii_alphanumeric())
        });
        found.extend(marked.map(|(span, inside)| (span, what, format!("Write **{inside}**."))));
    }
    if !text.is_ascii() {
        found.extend(enclosed(text, "**", "**").map(|(span, inside)| {
            let advice =
                format!("Put a space outside each **, or write <strong>{inside}</strong>.");
            (span, "bold that starts or ends with punctuation or a space", advice)
        }));
        for (open, close) in [("］（", "）"), ("]（", "）"), ("］(", ")")] {
            let is_address =
                |text: &str| narrow(text).is_ascii() && narrow(text).contains(['.', '/']);
            found.extend(enclosed(text, open, close).filter(|(_, inside)| is_address(inside)).map(
                |(span, inside)| {
                    (
                        span,
                        "a link with full-width brackets",
                        format!("Write [words]({}).", narrow(inside)),
                    )
                },
            ));
        }
    }
    found
}

fn opening_a_line(line: &str) -> Option<StrayMarkup> {
    let has_label = |rest: &str| rest.trim_start().starts_with(char::is_alphabetic);
    let is_callout =
        ["[!", ":::", "!!!"].iter().any(|mark| line.strip_prefix(mark).is_some_and(has_label));
    let (what, advice) = if is_callout {
        ("a callout", "In Markdown, write a quotation: > **Note.** Its text.")
    } else if line.starts_with('＃')
        && line.trim_start_matches('＃').starts_with(char::is_whitespace)
    {
        ("a heading with a full-width ＃", "Write # in its place.")
    } else {
        return None;
    };
    Some((0..line.len(), what, advice.into()))
}

/// Each stretch from `open` to `close` that is not escaped, and what is between them.
fn enclosed<'a>(
    text: &'a str,
    open: &'a str,
    close: &'a str,
) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    let mut done = 0;
    let stretches = std::iter::from_fn(move || {
        let start = done + text[done..].find(open)?;
        let (inside, _) = text[start + open.len()..].split_once(close)?;
        done = start + open.len() + inside.len() + close.len();
        Some((start..done, inside))
    });
    stretches.filter(|(span, inside)| !inside.is_empty() && !text[..span.start].ends_with('\\'))
}

/// `Corners#Edges|see this` becomes `[see this](Corners.md#edges)`.
fn markdown_link(wiki: &str, is_picture: bool) -> String {
    let (target, words) = wiki.split_once('|').unwrap_or((wiki, wiki));
    let (file, heading) = target.split_once('#').unwrap_or((target, ""));
    let ending = if file.contains('.') || file.is_empty() { "" } else { ".md" };
    let anchor = if heading.is_empty() { String::new() } else { format!("#{}", slug(heading)) };
    let address = format!("{file}{ending}{anchor}");
    let address = if address.contains(' ') { format!("<{address}>") } else { address };
    if is_picture {
        format!("![what it shows]({address})")
    } else {
        format!("[{words}]({address})")
    }
}
