//! Makes the built-in stylesheets light to load, however they are laid out for reading.

use super::files::Files;
use super::references::without_comments;

const BOARD: &str = "styles/board.css";
const BOARD_PARTS: &str = "styles/board/";

/// Removes the spaces that mean nothing. A course's `own` stylesheets stay as they were written,
/// unless they are only copies, as the bundled course's are.
pub(super) fn compact(built_in: &mut Files, own: &mut Files) {
    for (name, (_, bytes)) in built_in.iter_mut().filter(|(name, _)| name.ends_with(".css")) {
        if own.get(name).is_some_and(|(_, copy)| copy == bytes) {
            own.remove(name);
        }
        *bytes = compacted(&String::from_utf8_lossy(bytes)).into_bytes().into();
    }
}

/// The board's stylesheet is written in parts and served whole. A course's `own` files may replace
/// either.
pub(super) fn join_board(built_in: &mut Files, own: &mut Files) {
    let mut joined = Vec::new();
    for (name, part) in built_in.extract_if(.., |name, _| name.starts_with(BOARD_PARTS)) {
        joined.extend_from_slice(&own.remove(&name).unwrap_or(part).1);
    }
    built_in.entry(BOARD.into()).or_insert(("templates/styles/board".into(), joined.into()));
}

fn compacted(css: &str) -> String {
    let (mut kept, mut quote) = (String::with_capacity(css.len()), None);
    for letter in without_comments(css).chars() {
        if quote.is_some() {
            quote = quote.filter(|&opening| opening != letter);
        } else if letter.is_ascii_whitespace() {
            if !kept.is_empty() && !kept.ends_with([' ', '{', '}', ';', ':', ',']) {
                kept.push(' ');
            }
            continue;
        } else if matches!(letter, '{' | '}') && kept.ends_with([' ', ';']) {
            kept.pop();
        } else if matches!(letter, '"' | '\'') {
            quote = Some(letter);
        }
        kept.push(letter);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_stay_in_strings_in_sums_and_between_selectors() {
        let css = "/* It's a note. */\na :is(b, c),\nd {\n  content: \"; { \" / \"'\";\n  top: calc(1px + 2%);\n}\n";
        assert_eq!(compacted(css), "a :is(b,c),d{content:\"; { \" / \"'\";top:calc(1px + 2%)}");
    }
}
