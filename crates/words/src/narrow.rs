use std::borrow::Cow;

/// Full-width letters, digits, punctuation and spaces as their ASCII twins, for wherever a square,
/// a number or a key is meant. A Japanese or Chinese keyboard types them unless it is told not to.
///
/// ```
/// assert_eq!(outflank_words::narrow("ｆ５、ｄ６　黒"), "f5,d6 黒");
/// ```
pub fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(narrow_char).collect() }
}

/// [`narrow`] for one character, where places in the text must be kept.
pub const fn narrow_char(character: char) -> char {
    match character {
        '！'..='～' => (character as u32 - 0xfee0) as u8 as char,
        '\u{3000}' => ' ',
        '、' => ',',
        _ => character,
    }
}
