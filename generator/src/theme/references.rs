//! Finds where a script or a stylesheet names another asset.
//!
//! There is no bundler. Assets refer to one another only by relative string literals, which is
//! little enough to find without a parser for JavaScript and CSS, which would be slow to compile.

use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Reference {
    /// The path, without its quotes.
    pub(super) span: Range<usize>,
    /// Whether the browser must fetch it before the script can run.
    pub(super) is_static_import: bool,
}

pub(super) fn references(text: &str) -> Vec<Reference> {
    let is_path_part = |c: char| c.is_alphanumeric() || "./-_".contains(c);
    let mut found = Vec::new();
    for at in memchr::memchr3_iter(b'"', b'\'', b'(', text.as_bytes()) {
        let (before, opening, rest) = (text[..at].trim_end(), &text[at..=at], &text[at + 1..]);
        let is_named = match opening {
            "(" => before.ends_with("url"),
            _ => {
                let is_relative = rest.starts_with("./") || rest.starts_with("../");
                is_relative || before.ends_with("URL(") || before.ends_with("url(")
            }
        };
        if !is_named {
            continue;
        }
        let after = rest.trim_start_matches(is_path_part);
        let path = &rest[..rest.len() - after.len()];
        if after.starts_with(if opening == "(" { ")" } else { opening }) {
            let is_static_import = before.ends_with("from") || before.ends_with("import");
            found.push(Reference { span: at + 1..at + 1 + path.len(), is_static_import });
        }
    }
    found
}

/// Drops indentation, and comments that have lines to themselves. Types are written in comments,
/// which makes them heavy, and the browser needs none of the modules that they name. Line numbers stay.
pub(super) fn without_comments(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let (mut in_comment, mut in_template_literal) = (false, false);
    for line in text.lines() {
        let mut rest = line;
        if !in_template_literal {
            rest = rest.trim_start();
            if !in_comment && rest.starts_with("//") {
                rest = "";
            } else if in_comment || rest.starts_with("/*") {
                let after = rest.split_once("*/").map(|(_, after)| after);
                (in_comment, rest) = (after.is_none(), after.unwrap_or_default());
            }
        }
        let ticks = memchr::memchr_iter(b'`', rest.as_bytes());
        in_template_literal ^= ticks.filter(|&at| !rest[..at].ends_with('\\')).count() % 2 == 1;
        kept.push_str(rest);
        kept.push('\n');
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_imports_at_the_top_level_are_static() {
        let text = r#"import a from "./a.js"; import './b.js'; import("../c.js");
            new URL('d_bg.wasm', import.meta.url); say("it's ./not.js"); url(e.svg)"#;
        let found: Vec<_> = references(text)
            .into_iter()
            .map(|found| (&text[found.span], found.is_static_import))
            .collect();
        let dynamic = ["../c.js", "d_bg.wasm", "e.svg"].map(|path| (path, false));
        assert_eq!(found, [&[("./a.js", true), ("./b.js", true)][..], &dynamic].concat());
    }

    #[test]
    fn comments_go_but_code_and_template_literals_stay() {
        let text = "/**\n * @import a from \"./a.js\"\n */\n  // why\n  /** @type {A} */ (a).go();\n  b(`\n// text\n`);\n";
        assert_eq!(without_comments(text), "\n\n\n\n (a).go();\nb(`\n// text\n`);\n");
    }
}
