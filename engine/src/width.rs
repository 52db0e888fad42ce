//! The full-width characters that a Japanese or Chinese keyboard types.

use std::borrow::Cow;

pub(crate) const fn narrow_char(character: char) -> char {
    match character {
        '！'..='～' => (character as u32 - 0xfee0) as u8 as char,
        '\u{3000}' => ' ',
        '、' => ',',
        _ => character,
    }
}

/// Text with ASCII in place of its full-width letters, digits, punctuation and spaces.
pub fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(narrow_char).collect() }
}
