//! What somebody has typed into the list's search.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Debug, Default)]
pub(super) struct GameFilter {
    /// Names, dates and scores.
    words: Vec<String>,
    /// Words that may be an opening's moves.
    moves: Vec<String>,
}

/// The parts of a game that a query is held against.
#[derive(Clone, Debug)]
pub(super) struct Index {
    /// [`folded`].
    pub(super) text: String,
    /// Each way of giving the result, as `38-26`.
    pub(super) scores: Vec<String>,
    pub(super) moves: String,
}

impl GameFilter {
    pub(super) fn parse(typed: &str) -> Self {
        let letters: Vec<char> = folded(typed).chars().collect();
        let digit_at = |index: Option<usize>| index.is_some_and(|at| letters[at].is_ascii_digit());
        let is_mark = |index: &usize| letters[*index] != ' ';
        // Punctuation only parts words, except within a score or a date.
        let mut text = String::new();
        for (at, &letter) in letters.iter().enumerate() {
            let joins_numbers = matches!(letter, '-' | ':')
                && digit_at((0..at).rfind(is_mark))
                && digit_at((at + 1..letters.len()).find(is_mark));
            if joins_numbers {
                text = text.trim_end().to_owned() + "-";
            } else if letter.is_alphanumeric() || matches!(letter, '.' | ')' | '/') {
                text.push(letter);
            } else if !text.ends_with('-') {
                text.push(' ');
            }
        }
        let words = text.split_whitespace().flat_map(without_move_numbers).map(String::from);
        let (moves, words) = words.partition(|word| is_moves(word));
        Self { words, moves }
    }

    /// Whether a game has every word, and opens with the moves. A `flag` is one more word of its.
    pub(super) fn matches(&self, game: &Index, flag: Option<&str>) -> bool {
        let is_in_text = |word: &String| game.text.contains(word);
        let is_in_score = |word: &String, score: &String| {
            score.starts_with(word) || (!word.contains('-') && score.contains(word))
        };
        let has = |word: &String| {
            is_in_text(word)
                || game.scores.iter().any(|score| is_in_score(word, score))
                || flag.is_some_and(|flag| flag.contains(word))
        };
        let opening =
            self.moves.iter().try_fold(game.moves.as_str(), |rest, word| rest.strip_prefix(word));
        self.words.iter().all(has) && (opening.is_some() || self.moves.iter().all(is_in_text))
    }
}

/// The parts of `1.f5`, `2...d6` or `j.smith`. A date such as `2021.03.11` stays whole.
fn without_move_numbers(word: &str) -> Vec<&str> {
    let whole = word.trim_end_matches(['.', ')']);
    if whole.len() > 2 && !whole.contains(char::is_alphabetic) {
        return vec![whole];
    }
    let is_move_number =
        |part: &&str| part.ends_with(['.', ')']) && !part.contains(char::is_alphabetic);
    let parts = word.split_inclusive(['.', ')']).filter(|part| !is_move_number(part));
    parts.map(|part| part.trim_end_matches(['.', ')'])).collect()
}

/// Squares run together, the last of which may be half typed.
fn is_moves(word: &str) -> bool {
    word.as_bytes()
        .chunks(2)
        .all(|square| matches!(square, [b'a'..=b'h'] | [b'a'..=b'h', b'1'..=b'8']))
}

/// Text in small, narrow letters without accents, so that it is found however it is typed.
pub(super) fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        '‐'..='―' | '−' => '-',
        _ => letter,
    };
    let letters = text.nfkd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).map(plain).collect()
}
