//! Finding which of a line's words are its moves.
//!
//! Whatever stands between the first move and the last goes to the rules, so that a mistyped move
//! is an error and never a remark. Only the words before and after may be somebody's own.

use std::ops::Range;

use outflank_words::{narrow, narrow_char};

use crate::files::is_square;

/// So many moves together are a game, whatever stands around them.
pub(super) const SURELY_A_GAME: usize = 8;
/// A line's words past this many are taken for moves unseen, which bounds the memory.
const MOST_WORDS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// This many moves run together, rightly typed or not.
    Moves(usize),
    Number,
    /// One letter or two, which may be a mistyped move.
    Short,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) span: Range<usize>,
    pub(super) kind: Kind,
}

impl Word {
    pub(super) const fn moves(&self) -> usize {
        if let Kind::Moves(count) = self.kind { count } else { 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Gap,
    Spaced,
    /// Japanese and Chinese, in which a game may stand between words with no space.
    Unspaced,
}

const fn script(character: char) -> Script {
    match narrow_char(character) {
        '0'..='9' | 'A'..='Z' | 'a'..='z' | 'À'..'\u{2000}' => Script::Spaced,
        'ー' | '・' => Script::Gap,
        '\u{3040}'..'\u{fe00}' | '\u{ff66}'..='\u{ffdc}' => Script::Unspaced,
        _ => Script::Gap,
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = Word> {
    let (mut at, mut count) = (0, 0);
    std::iter::from_fn(move || {
        let start = at + text[at..].find(|character| script(character) != Script::Gap)?;
        let own = script(text[start..].chars().next()?);
        let length = text[start..].find(|character| script(character) != own);
        count += 1;
        at = length.filter(|_| count < MOST_WORDS).map_or(text.len(), |length| start + length);
        let kind = match own {
            _ if count == MOST_WORDS => Kind::Moves(SURELY_A_GAME),
            Script::Spaced => kind(&narrow(&text[start..at])),
            _ => Kind::Other,
        };
        Some(Word { span: start..at, kind })
    })
}

fn kind(word: &str) -> Kind {
    let (bytes, length) = (word.as_bytes(), word.chars().count());
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_pair = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let pairs = bytes.windows(2).filter(is_pair).count();
    let is_pass = ["pa", "pass"].iter().any(|pass| word.eq_ignore_ascii_case(pass));
    if digits == length {
        Kind::Number
    } else if 3 * pairs >= length {
        Kind::Moves(pairs)
    } else if is_pass || (digits > 0 && length <= 3) || bytes.get(..2).is_some_and(is_square) {
        Kind::Moves(1)
    } else if length <= 2 {
        Kind::Short
    } else {
        Kind::Other
    }
}

/// Moves with nothing but numbers between them.
struct Run {
    words: Range<usize>,
    moves: usize,
    /// The most moves in one word.
    densest: usize,
}

fn runs(text: &str, words: &[Word]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut is_open = false;
    for (index, word) in words.iter().enumerate() {
        if let Some(before) = index.checked_sub(1).map(|before| &words[before]) {
            let gap = narrow(&text[before.span.end..word.span.start]);
            is_open &= before.kind == Kind::Number || !gap.contains(['.', ':', '(', '[', '。']);
        }
        match (word.kind, runs.last_mut().filter(|_| is_open)) {
            (Kind::Moves(moves), Some(run)) => {
                let (words, densest) = (run.words.start..index + 1, run.densest.max(moves));
                *run = Run { words, moves: run.moves + moves, densest };
            }
            (Kind::Moves(moves), None) => {
                runs.push(Run { words: index..index + 1, moves, densest: moves });
                is_open = true;
            }
            (Kind::Number, _) => {}
            _ => is_open = false,
        }
    }
    runs
}

/// The words from the first move to the last. `opens_game` says whether some text is the legal
/// start of a game, before which nothing can be a move.
pub(super) fn moves_among(
    text: &str,
    words: &[Word],
    opens_game: impl Fn(&str) -> bool,
) -> Option<Range<usize>> {
    let runs = runs(text, words);
    let (core, longest) = runs.iter().enumerate().rev().max_by_key(|(_, run)| run.moves)?;
    // Beside moves that are run together, a few spaced squares are only being talked about.
    let joins = |run: &Run, words_between: usize| match longest.densest {
        3.. => run.densest > 1 || run.moves >= SURELY_A_GAME,
        _ => run.moves > 1 || words_between <= 1,
    };
    let mut found = longest.words.clone();
    for run in &runs[core + 1..] {
        if joins(run, run.words.start - found.end) {
            found.end = run.words.end;
        }
    }
    let opens_at = |word: usize| opens_game(&text[words[word].span.start..]);
    // `R1 f5d6c3` is a label and a game.
    let is_label = |word: &Word| !is_square(text[word.span.clone()].as_bytes());
    if words[found.start].moves() == 1
        && words.get(found.start + 1).is_some_and(|next| next.moves() > 2)
        && is_label(&words[found.start])
        && opens_at(found.start + 1)
    {
        found.start += 1;
    }
    let is_opening = core > 0 && opens_at(found.start);
    for run in runs[..core].iter().rev() {
        if run.moves >= SURELY_A_GAME || (!is_opening && joins(run, found.start - run.words.end)) {
            found.start = run.words.start;
        }
    }
    Some(found)
}
