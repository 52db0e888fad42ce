//! Small jobs on other people's text.

use std::borrow::Cow;

/// Ends every line in `\n` alone, and drops what cannot be seen: byte-order marks, including those
/// left in the middle by joining files, and the Ctrl-Z or zeros with which old files end. The `>` of
/// a quoted mail goes too.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    const UNSEEN: [char; 5] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{1a}'];
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let is_quoted = text.starts_with('>') || text.contains("\n>");
    if !is_quoted && !text.contains(|character| character == '\r' || UNSEEN.contains(&character)) {
        return text.into();
    }
    let mut tidied = String::with_capacity(text.len());
    let (mut after_return, mut is_in_margin) = (false, true);
    for character in text.chars().filter(|character| !UNSEEN.contains(character)) {
        match character {
            '\r' => tidied.push('\n'),
            '\n' if after_return => {}
            '>' if is_in_margin => {}
            _ => tidied.push(character),
        }
        after_return = character == '\r';
        is_in_margin = matches!((character, is_in_margin), ('\r' | '\n', _) | ('>' | ' ', true));
    }
    tidied.into()
}

/// As much of a file as is looked at to tell what it is.
pub(crate) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

pub(crate) fn newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// Whether two bytes are a letter and a digit of an 8×8 board.
pub(crate) const fn is_square(pair: &[u8]) -> bool {
    matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

/// The start of some text, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown = |character: char| if character.is_control() { '\u{fffd}' } else { character };
    let more = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(shown).chain(more).collect()
}
