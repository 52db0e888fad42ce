//! Bytes to text, in whatever encoding they were saved.

/// What Windows-1252 has at 0x80 to 0x9f, where Latin-1 has only control codes.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or Latin-1. Every line of the result ends in `\n` alone, and byte-order
/// marks are gone, including those left in the middle by joining files.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let characters = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_latin1(bytes),
    };
    let mut text = String::with_capacity(characters.len());
    let mut after_return = false;
    for character in characters.chars() {
        match character {
            '\r' => text.push('\n'),
            '\n' if after_return => {}
            // DOS programs end a file with Ctrl-Z.
            '\u{feff}' | '\u{200b}' | '\u{1a}' => {}
            _ => text.push(character),
        }
        after_return = character == '\r';
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or('\u{fffd}')).collect()
}

/// Archives joined from several sources mix the two, so the choice is made byte by byte.
fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| latin1(byte)));
    }
    text
}

pub(crate) fn latin1(byte: u8) -> char {
    let windows = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    windows.unwrap_or(char::from(byte))
}

/// The start of some text, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown = |character: char| if character.is_control() { '\u{fffd}' } else { character };
    let more = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(shown).chain(more).collect()
}
