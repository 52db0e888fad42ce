//! A board written as 64 characters and a side to move, as OBF, GGF and PGN all do.

use crate::files::excerpt;
use crate::reversi::{Position, Setup, SquareSet};
use crate::{ByColor, Color};

/// What a board's character stands for: a disc, or an empty square.
fn cell(character: char) -> Option<Option<Color>> {
    match character {
        'X' | 'x' | '*' | 'B' | 'b' => Some(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' => Some(Some(Color::White)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

pub(super) fn side(word: &str) -> Option<Color> {
    match word.as_bytes() {
        [letter] => cell(char::from(*letter))?,
        _ => Color::ALL.into_iter().find(|side| word.eq_ignore_ascii_case(side.key())),
    }
}

/// Whether a line opens with more board characters than a word or a move list could.
pub(super) fn opens_with_board(line: &str) -> bool {
    let characters = line.chars().filter(|&c| !is_gap(c));
    let cells: Vec<_> = characters.map_while(cell).collect();
    cells.len() >= 16 && cells.iter().any(Option::is_some)
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '/' | ',' | '"')
}

/// Reads a board and the side to move, and returns the text that follows them.
pub(super) fn parse(text: &str) -> Result<(Setup, &str), String> {
    let mut cells = Vec::new();
    let mut turn = None;
    let mut rest = text.trim_start_matches(is_gap);
    let mut spaced_out = true;
    while !rest.is_empty() && turn.is_none() {
        let (word, after) = rest.split_once(is_gap).unwrap_or((rest, ""));
        rest = after.trim_start_matches(is_gap);
        // On a board with a space after every square, only the count tells a disc from the side.
        turn = side(word).filter(|_| !spaced_out || cells.len() >= 64 || word.len() > 1);
        if turn.is_some() {
            break;
        }
        if cells.len() == 64 {
            return Err(format!("`{}` is not a side to move; write X or O", excerpt(word)));
        }
        spaced_out &= word.len() == 1;
        for character in word.chars() {
            cells.push(cell(character).ok_or_else(|| {
                let shown = excerpt(character.encode_utf8(&mut [0; 4]));
                format!("`{shown}` is not a disc; a position is 64 of X, O and -, then X or O")
            })?);
        }
    }
    if turn.is_none() && cells.len() == 65 {
        turn = cells.pop().flatten();
    }
    match (cells.len(), turn) {
        (64, Some(turn)) => {
            let bits =
                |side| cells.iter().rfold(0, |set, &c| set << 1 | u64::from(c == Some(side)));
            let discs = ByColor::from_fn(|side| SquareSet::from_bits(bits(side)));
            Ok((Setup { discs, turn }, rest))
        }
        (64, None) => Err("the side to move is missing; write X or O after the board".into()),
        (count @ (16 | 36 | 100 | 144), Some(_)) => Err(other_size(count.isqrt())),
        (count @ ..64, None) => Err(format!("the position is cut off after {count} of 64 squares")),
        (count, _) => Err(format!("the board has {count} squares, and needs 64")),
    }
}

pub(super) fn other_size(size: usize) -> String {
    format!("the board is {size}×{size}, and only Reversi on 8×8 is supported")
}

/// The position of a setup from [`parse`], which gives no square to both sides.
pub(super) fn position(setup: Setup) -> Position {
    Position::from_setup(setup).unwrap_or(Position::opening())
}

/// Writes what [`parse`] reads, with `black` for Black's discs and `row_end` between the rows.
pub(super) fn write(position: &Position, black: char, row_end: &str) -> String {
    let letter = |side| if side == Color::Black { black } else { 'O' };
    let mut text = String::new();
    for square in SquareSet::ALL {
        if square.column() == 0 && square.row() > 0 {
            text.push_str(row_end);
        }
        text.push(position.disc_at(square).map_or('-', letter));
    }
    text.extend([' ', position.turn().map_or(black, letter)]);
    text
}
