use std::borrow::Cow;

/// Full-width letters, digits, punctuation and spaces as their ASCII twins, for wherever a square,
/// a number or a key is meant. A Japanese or Chinese keyboard types them unless it is told not to.
///
/// ```
/// assert_eq!(outflank_words::narrow("ｆ５、ｄ６　黒"), "f5,d6 黒");
/// ```
pub fn narrow(text: &str) -> Cow<'_, str> {
    let twin = |character: char| match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        '\u{3000}' => ' ',
        '、' => ',',
        _ => character,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(twin).collect() }
}
