//! A board written as 64 characters and a side to move, as OBF, GGF and PGN all do.

use outflank_words::{Message, narrow_char, say};

use crate::files::excerpt;
use crate::reversi::{Position, Setup, SquareSet};
use crate::{ByColor, Color};

/// What a board's character stands for: a disc, or an empty square.
fn cell(character: char) -> Option<Option<Color>> {
    match narrow_char(character) {
        'X' | 'x' | '*' | 'B' | 'b' | '●' => Some(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '○' => Some(Some(Color::White)),
        '-' | '.' | '_' | 'ー' | '・' => Some(None),
        _ => None,
    }
}

pub(super) fn side(word: &str) -> Option<Color> {
    let mut letters = word.chars();
    match (letters.next(), letters.next()) {
        (Some(letter), None) => cell(letter)?,
        _ => Color::ALL.into_iter().find(|side| word.eq_ignore_ascii_case(side.key())),
    }
}

/// Whether a line opens with more board characters than a word or a move list could.
pub(super) fn opens_with_board(line: &str) -> bool {
    let mut characters = line.chars().filter(|&c| !is_gap(c)).take(200);
    let cells: Vec<_> = characters.clone().map_while(cell).collect();
    // A mail's `-------- Original message` and its rule of stars are no boards.
    let is_rule = characters.nth(cells.len()).is_some_and(|next| next.is_ascii_lowercase())
        && cells.iter().flatten().count() < 4
        || line.trim().bytes().all(|byte| byte == b'*');
    cells.len() >= 16 && cells.iter().any(Option::is_some) && (!is_rule || cells.len() == 65)
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '/' | ',' | '"')
}

/// Reads a board and the side to move, and returns the text that follows them.
pub(super) fn parse(text: &str) -> Result<(Setup, &str), Message> {
    let mut cells = Vec::new();
    let mut turn = None;
    let mut rest = text.trim_start_matches(is_gap);
    let mut spaced_out = true;
    while !rest.is_empty() && turn.is_none() {
        let (word, after) = rest.split_once(is_gap).unwrap_or((rest, ""));
        rest = after.trim_start_matches(is_gap);
        // On a board with a space after every square, only the count tells a disc from the side.
        turn = side(word).filter(|_| !spaced_out || cells.len() >= 64 || word.chars().count() > 1);
        if turn.is_some() {
            break;
        }
        if cells.len() == 64 {
            return Err(say!("record-no-side", text = excerpt(word)));
        }
        spaced_out &= word.chars().count() == 1;
        for character in word.chars() {
            cells.push(cell(character).ok_or_else(|| {
                say!("record-no-disc", text = excerpt(character.encode_utf8(&mut [0; 4])))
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
        (64, None) => Err(say!("record-side-missing")),
        (count @ (16 | 36 | 100 | 144), Some(_)) => {
            Err(say!("record-other-size", size = count.isqrt()))
        }
        (count @ ..64, None) => Err(say!("record-position-cut", count)),
        (count, _) => Err(say!("record-square-count", count)),
    }
}

/// Reads a `FEN` tag: what [`parse`] reads, or the rows of chess as Edax writes them. Those run
/// from 8 to 1, with `p` for Black, `P` for White and a digit for empty squares.
pub(super) fn parse_fen(text: &str) -> Result<Setup, Message> {
    let mut fields = text.split_whitespace();
    let rows = fields.next().unwrap_or_default();
    if !rows.contains('/') || !rows.contains(['p', 'P']) {
        return parse(text).map(|(setup, _)| setup);
    } else if rows.contains(['k', 'K']) {
        return Err(say!("record-chess"));
    }
    let spelled = |letter| match letter {
        'p' => Some("X"),
        'P' => Some("O"),
        _ => "--------".get(..letter.to_digit(10)? as usize),
    };
    let row = |row: &str| {
        row.chars().map(spelled).collect::<Option<String>>().filter(|row| row.len() == 8)
    };
    match (rows.rsplit('/').map(row).collect::<Option<String>>(), fields.next()) {
        (Some(board), Some(turn @ ("b" | "w"))) => {
            parse(&format!("{board} {turn}")).map(|(setup, _)| setup)
        }
        _ => Err(say!("record-slashed-rows", text = excerpt(text))),
    }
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
