//! A no-break or full-width space looks like any other, yet after `##` or `-` it turns the markup
//! into text.

use crate::source::Source;

const FULL_WIDTH: char = '\u{3000}';
const LOOK_ALIKES: [char; 2] = ['\u{a0}', FULL_WIDTH];

/// Those in the prose itself are meant, and stay. Lines and columns do not change.
pub(crate) fn with_plain_spaces_in_markup(source: Source) -> Source {
    if !LOOK_ALIKES.iter().any(|&space| source.text.contains(space)) {
        return source;
    }
    let text = source.text.split_inclusive('\n').flat_map(|line| {
        let (markup, prose) = line.split_at(line.len() - after_markup(line).len());
        [markup.replace(LOOK_ALIKES, " "), prose.to_owned()]
    });
    Source::new(&source.path, text.collect())
}

fn after_markup(line: &str) -> &str {
    // That is how a Japanese paragraph is indented.
    if line.trim_start_matches(' ').starts_with(FULL_WIDTH) {
        return line;
    }
    let is_markup = |c: char| LOOK_ALIKES.contains(&c) || " \t#>-*+`~|:".contains(c);
    let rest = line.trim_start_matches(is_markup);
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')']) {
        Some(item) if after_digits.len() < rest.len() => item.trim_start_matches(is_markup),
        _ => rest,
    }
}
