//! A position on one line: 64 of `X`, `O` and `-` from a1, then the side to move as `X` or `O`.

use outflank_engine::reversi::{Position, Setup, SquareSet};
use outflank_engine::{ByColor, Color};

pub fn write_setup(Setup { discs, turn }: Setup) -> String {
    let letter = |side| if side == Color::Black { 'X' } else { 'O' };
    let holder = |square| Color::ALL.into_iter().find(|&side| discs[side].contains(square));
    SquareSet::ALL
        .iter()
        .map(|square| holder(square).map_or('-', letter))
        .chain([letter(turn)])
        .collect()
}

pub fn write_position(position: &Position) -> String {
    let discs = ByColor::from_fn(|side| position.squares_of(side));
    write_setup(Setup { discs, turn: position.turn().unwrap_or(Color::Black) })
}

pub fn read_setup(text: &str) -> Option<Setup> {
    let (turn, letters) = text.as_bytes().split_last()?;
    let holding = |wanted| {
        let squares = SquareSet::ALL.iter().zip(letters);
        squares.filter(|&(_, &letter)| letter == wanted).map(|(square, _)| square).collect()
    };
    let turn = match turn {
        b'X' => Color::Black,
        b'O' => Color::White,
        _ => return None,
    };
    let valid = letters.len() == 64 && letters.iter().all(|letter| b"XO-".contains(letter));
    valid.then(|| Setup { discs: ByColor { black: holding(b'X'), white: holding(b'O') }, turn })
}

pub fn read_position(text: &str) -> Option<Position> {
    Position::from_setup(read_setup(text)?).ok()
}
