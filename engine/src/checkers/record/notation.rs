//! The words of a draughts file, on a board of any size and with numbers or letters.

use outflank_words::{Message, narrow, say};

use crate::checkers::Square;
use crate::checkers::notation::is_joiner;
use crate::files::is_square;
use crate::files::tagged::{Item, TaggedGame};

pub(super) fn is_result(word: &str) -> bool {
    matches!(word, "1-0" | "0-1" | "1/2-1/2" | "½-½" | "2-0" | "0-2" | "1-1" | "0-0")
}

/// A word that may be a move.
pub(super) struct Word {
    pub(super) text: String,
    pub(super) line: usize,
    /// Its place among the game's items.
    pub(super) item: usize,
}

/// A game's words in ASCII. Books line up their columns with spaces, so `9- 14` is one word.
pub(super) fn words(game: &TaggedGame<'_>) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for (item, written) in game.items.iter().enumerate() {
        let &Item::Word(text, line) = written else { continue };
        let text = narrow(text).to_ascii_lowercase();
        let is_digit = |character: char| character.is_ascii_digit();
        let is_numbered = text.trim_start_matches(is_digit).starts_with('.');
        match words.last_mut() {
            Some(last) if last.text.ends_with(is_joiner) && !is_numbered => last.text += &text,
            Some(last) if last.text.ends_with(is_digit) && text.starts_with(is_joiner) => {
                last.text += &text;
            }
            _ => words.push(Word { text, line, item }),
        }
    }
    words
}

fn unnumbered(word: &str) -> &str {
    word.trim_end_matches([',', ';', '.', '!', '?']).rsplit('.').next().unwrap_or_default()
}

/// The squares of a word that looks like a move, and otherwise none.
pub(super) fn numbers(word: &str) -> Vec<u32> {
    let numbers: Option<Vec<_>> =
        unnumbered(word).split(['-', '–', 'ー', 'x', '×']).map(|n| n.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() > 1).unwrap_or_default()
}

/// The row on which a lettered move starts, if the word is a step or a jump over dark squares.
pub(super) fn lettered_row(word: &str) -> Option<u8> {
    let plain: Vec<_> = unnumbered(word).bytes().filter(|&byte| !is_joiner(byte.into())).collect();
    let is_dark = |square: &[u8]| is_square(square) && (square[0] ^ square[1]) & 1 == 0;
    (plain.len() >= 4 && plain.chunks(2).all(is_dark)).then(|| plain[1] - b'0')
}

/// Which corner of the board is a1, in a game with lettered squares.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lettering {
    /// As in chess: a1 is 29.
    FromWhite,
    /// From the side that moves first: a1 is 4.
    FromBlack,
}

impl Lettering {
    /// The text with numbers in place of its lettered squares.
    pub(super) fn numbered(self, mut text: &str) -> Result<String, Message> {
        let mut numbered = String::new();
        let is_lettered = |pair: &[u8]| is_square(pair) && pair[0].is_ascii_lowercase();
        while let Some(at) = text.as_bytes().windows(2).position(is_lettered) {
            let name = &text[at..at + 2];
            let (file, rank) = (name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1');
            let square = match self {
                Self::FromWhite => Square::at(file, 7 - rank),
                Self::FromBlack => Square::at(7 - file, rank),
            };
            let square = square.ok_or_else(|| say!("record-light-square", text = name))?;
            // `c3d4` needs no mark between its squares.
            numbered += if at == 0 && !numbered.is_empty() { "-" } else { &text[..at] };
            numbered += &square.to_string();
            text = &text[at + 2..];
        }
        Ok(numbered + text)
    }
}
