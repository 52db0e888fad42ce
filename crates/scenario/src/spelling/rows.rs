//! Reads a board drawn in text, in the ways that people draw one. The game reads the symbols.

use outflank_engine::Color;
use outflank_words::{Message, narrow, say};
use outflank_yaml::{Findings, Place, range_in};

use crate::values::Values;

/// The symbols for an empty square.
pub(super) const EMPTY: &str = ".-_·・";

/// One drawn row, without its decoration.
struct DrawnRow {
    number: Option<u32>,
    symbols: Vec<char>,
    place: Place,
}

/// Hands each symbol to `paint` with its column and row, and reports every faulty row. If all is
/// well, it returns the side to move, which a drawn board must come with.
pub(super) fn read(
    findings: &Findings,
    board: &Values,
    turn: Option<Color>,
    mut paint: impl FnMut(u8, u8, char) -> Result<(), Message>,
) -> Option<Color> {
    let errors = findings.error_count();
    if turn.is_none() {
        findings.error(&board.place, say!("diagram-needs-turn"));
    }
    let rows = split(findings, board);
    if rows.len() != 8 {
        findings.error(&board.place, say!("diagram-row-count", rows = rows.len()));
        return None;
    }
    for (index, row) in (0..).zip(&rows) {
        let painted = check(index, row).and_then(|()| {
            (0..).zip(&row.symbols).try_for_each(|(column, &symbol)| paint(column, index, symbol))
        });
        if let Err(message) = painted {
            findings.error(&row.place, message);
        }
    }
    turn.filter(|_| findings.error_count() == errors)
}

fn split(findings: &Findings, board: &Values) -> Vec<DrawnRow> {
    let mut rows = Vec::new();
    for item in &board.items {
        for line in item.value.lines().map(str::trim) {
            let place = item.place_of(range_in(&item.value, line));
            let line = &*narrow(line);
            let symbols = without_frame(line);
            match symbols.to_lowercase().as_str() {
                "hgfedcba" => findings.error(&place, say!("diagram-mirrored")),
                "" | "abcdefgh" => {}
                _ if is_border(line, &symbols) => {}
                _ => rows.push(without_numbers(symbols.chars().collect(), place)),
            }
        }
    }
    match rows.as_slice() {
        [DrawnRow { symbols, place, .. }] if symbols.len() == 64 => {
            let row = |symbols: &[char]| DrawnRow {
                number: None,
                symbols: symbols.to_vec(),
                place: place.clone(),
            };
            symbols.chunks(8).map(row).collect()
        }
        _ => rows,
    }
}

fn without_frame(line: &str) -> String {
    // U+FE0F follows a disc that was typed as an emoji.
    line.replace(|c: char| c.is_whitespace() || matches!(c, '|' | '─'..='╿' | '\u{fe0f}'), "")
}

/// Eight dashes are an empty row, and nine a slip. A border is longer, or has corners.
fn is_border(line: &str, symbols: &str) -> bool {
    let is_long = !line.contains(' ') && (10..64).contains(&symbols.len());
    symbols.chars().all(|c| "+-=".contains(c)) && (is_long || symbols.starts_with(['+', '=']))
}

fn without_numbers(mut symbols: Vec<char>, place: Place) -> DrawnRow {
    let number = |c: &char| c.to_digit(10).filter(|&digit| digit > 0);
    let right = symbols.last().and_then(number).inspect(|_| _ = symbols.pop());
    let left = symbols.first().and_then(number).inspect(|_| _ = symbols.remove(0));
    DrawnRow { number: left.or(right), symbols, place }
}

fn check(index: u8, row: &DrawnRow) -> Result<(), Message> {
    let (number, length) = (u32::from(index) + 1, row.symbols.len());
    if let Some(written) = row.number.filter(|&written| written != number) {
        Err(say!("diagram-row-number", number, written))
    } else if row.symbols.contains(&'…') {
        Err(say!("diagram-ellipsis", number))
    } else if length != 8 {
        Err(say!("diagram-row-length", number, length))
    } else {
        Ok(())
    }
}
