use std::ops::Range;

use outflank_engine::reversi::{Direction, Entry, Setup, Square, SquareSet, parse_moves};
use outflank_engine::{ByColor, Color};
use outflank_games::Table;
use outflank_games::reversi::{Reversi, write_setup};
use outflank_words::{Message, narrow, say};
use outflank_yaml::Findings;

use super::rows::{self, EMPTY};
use super::unplayable::Obstacle::{Illegal, Skip};
use super::unplayable::Unplayable;
use crate::values::Values;

const SYMBOLS: ByColor<&str> = ByColor { black: "XB*●⚫", white: "OW○◯⚪" };

/// A square, or a straight run of them written by its two ends, as `b1-f1`.
pub(super) fn squares(word: &str) -> Result<Vec<(usize, String)>, Message> {
    let square = |word: &str| word.parse::<Square>().map_err(|error| error.message());
    let ends = word.split_once(['-', '–']).filter(|(from, to)| !from.is_empty() && !to.is_empty());
    let squares = match ends {
        None => SquareSet::from(square(word)?),
        Some((from, to)) => {
            let (from, to) = (square(from)?, square(to)?);
            let reaches = |&way: &Direction| from.toward(way).any(|square| square == to);
            let way = Direction::ALL.into_iter().find(reaches);
            let way = way.ok_or_else(|| say!("square-no-run", word))?;
            from.toward(way).take_while(|&square| square != to).chain([from, to]).collect()
        }
    };
    Ok(squares.iter().map(|square| (square.index(), square.name().into())).collect())
}

pub(super) fn split_moves(text: &str) -> Vec<(Range<usize>, Result<(), Message>)> {
    let words = parse_moves(text).map(|written| match written {
        Ok(written) => (written.span, Ok(())),
        Err(error) => {
            let (word, reason) = (narrow(&text[error.span()]), error.message());
            let is_checkers = word.starts_with(char::is_numeric) && word.contains(['-', 'x']);
            (
                error.span(),
                Err(if is_checkers { say!("scenario-try-checkers", reason) } else { reason }),
            )
        }
    });
    words.collect()
}

pub(super) fn resolve(table: &Reversi, written: &str) -> Result<Option<String>, Unplayable> {
    let place = |square: Square| match table.position().play(square) {
        Ok(_) => Ok(Some(square.name().into())),
        Err(refusal) => Err(Illegal.because(refusal.message())),
    };
    if let Ok(square) = written.parse() {
        return place(square);
    }
    let entries = parse_moves(written).map(|word| word.map(|word| word.entry));
    let entries: Result<Vec<_>, _> = entries.collect();
    match (&entries.map_err(|error| Illegal.because(error.message()))?[..], table.turn()) {
        (&[Entry::Place(square)], _) => place(square),
        ([Entry::Pass], None) => Err(Skip.because(say!("move-skip-after-the-end"))),
        ([Entry::Pass], Some(_)) if table.skipped().is_some() => Ok(None),
        ([Entry::Pass], Some(side)) => Err(Skip.because(say!("move-skip-not-forced", side))),
        _ => Err(Illegal.because(say!("move-not-single", written))),
    }
}

pub(super) fn read_board(
    board: &Values,
    turn: Option<Color>,
    findings: &Findings,
) -> Option<String> {
    if board.items.iter().any(|item| item.value.contains(":W")) {
        findings.error(&board.place, say!("scenario-try-checkers", reason = say!("diagram-fen")));
        return None;
    }
    let mut discs = ByColor::<SquareSet>::default();
    let mut drawn_as = ByColor::<Option<char>>::default();
    let turn = rows::read(findings, board, turn, |column, row, symbol| {
        let symbol = symbol.to_ascii_uppercase();
        let Some(square) = Square::new(column, row).filter(|_| !EMPTY.contains(symbol)) else {
            return Ok(());
        };
        let side = Color::ALL.into_iter().find(|&side| SYMBOLS[side].contains(symbol));
        let side = side.ok_or_else(|| say!("diagram-no-disc", symbol, square))?;
        // Some programs draw Black as X and use * for a legal move.
        let usual = *drawn_as[side].get_or_insert(symbol);
        if usual != symbol {
            return Err(say!("diagram-two-symbols", symbol, square, usual, side));
        }
        discs[side] |= square.into();
        Ok(())
    })?;
    Some(write_setup(Setup { discs, turn }))
}
