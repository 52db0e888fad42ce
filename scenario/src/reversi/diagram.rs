//! Reads a board drawn in text, in the ways that people draw one.

use outflank_engine::reversi::{Square, SquareSet};
use outflank_engine::{ByColor, Color};

use crate::source::{Values, range_in};
use crate::words::count;
use crate::yaml::{Document, Place};

const SYMBOLS: ByColor<&str> = ByColor { black: "XB*●⚫", white: "OW○◯⚪" };
const EMPTY: &str = ".-_·";

/// One drawn row, without its decoration.
struct Row {
    number: Option<u32>,
    squares: Vec<char>,
    place: Place,
}

/// The discs of a drawn board. Every faulty row is reported.
pub(super) fn read(document: &Document<'_>, board: &Values) -> Option<ByColor<SquareSet>> {
    let errors = document.error_count();
    let mut rows = Vec::new();
    for item in &board.items {
        for line in item.value.lines().map(str::trim) {
            let place = item.place_of(range_in(&item.value, line));
            match read_row(line, place.clone()) {
                Ok(row) => rows.extend(row),
                Err(message) => document.error(&place, message),
            }
        }
    }
    if let [Row { squares, place, .. }] = rows.as_slice()
        && squares.len() == 64
    {
        let row = |squares: &[char]| Row {
            number: None,
            squares: squares.to_vec(),
            place: place.clone(),
        };
        rows = squares.chunks(8).map(row).collect();
    }
    if rows.len() != 8 {
        let found = count(rows.len() as u32, "row");
        document.error(
            &board.place,
            format!(
                "the board has {found}, not eight; write `board: |` and then a row on each line"
            ),
        );
        return None;
    }
    let mut painter = Painter::default();
    for (index, row) in (0..).zip(&rows) {
        if let Err(message) = painter.paint(index, row) {
            document.error(&row.place, message);
        }
    }
    (document.error_count() == errors).then_some(painter.discs)
}

/// `None` for a line that only decorates: blank, a border, or the column letters.
fn read_row(line: &str, place: Place) -> Result<Option<Row>, String> {
    let is_frame =
        |c: char| c.is_whitespace() || "|\u{fe0f}".contains(c) || ('─'..='╿').contains(&c);
    let mut squares: Vec<char> =
        line.chars().filter(|&c| !is_frame(c)).map(|c| c.to_ascii_uppercase()).collect();
    let text: String = squares.iter().collect();
    let is_border = text.chars().all(|c| "+-=".contains(c))
        && (text.starts_with(['+', '=']) && text.len() > 8
            || !line.contains(' ') && (10..64).contains(&text.len()));
    if text.is_empty() || text == "ABCDEFGH" || is_border {
        return Ok(None);
    }
    if text == "HGFEDCBA" {
        return Err("these columns run from h to a; draw the board with a1 at the top left".into());
    }
    let row_number = |c: &char| c.to_digit(10).filter(|&digit| digit > 0);
    let right = squares.last().and_then(row_number).inspect(|_| _ = squares.pop());
    let left = squares.first().and_then(row_number).inspect(|_| _ = squares.remove(0));
    Ok(Some(Row { number: left.or(right), squares, place }))
}

#[derive(Default)]
struct Painter {
    discs: ByColor<SquareSet>,
    /// The symbol that each side has been drawn with so far.
    symbols: ByColor<Option<char>>,
}

impl Painter {
    fn paint(&mut self, index: u8, row: &Row) -> Result<(), String> {
        let number = u32::from(index) + 1;
        if let Some(written) = row.number.filter(|&written| written != number) {
            return Err(format!(
                "row {number} is numbered {written}; draw the board with a1 at the top left"
            ));
        }
        if row.squares.len() != 8 {
            const WORDS: [&str; 10] =
                ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
            let length = row.squares.len();
            let found = WORDS.get(length).map_or_else(|| length.to_string(), |&word| word.into());
            return Err(format!("row {number} has {found} squares, not eight"));
        }
        let squares = (0..).map_while(|column| Square::new(column, index));
        for (square, &symbol) in squares.zip(&row.squares).filter(|&(_, &it)| !EMPTY.contains(it)) {
            let side = Color::ALL.into_iter().find(|&side| SYMBOLS[side].contains(symbol)).ok_or_else(|| {
                format!("`{symbol}` on {square} is not a disc; use X for Black, the letter O for White and . for empty")
            })?;
            // Some programs draw Black as X and use * for a legal move.
            let usual = *self.symbols[side].get_or_insert(symbol);
            if usual != symbol {
                return Err(format!(
                    "`{symbol}` on {square} and `{usual}` before it would both mean {side}; use one of them"
                ));
            }
            self.discs[side] |= square.into();
        }
        Ok(())
    }
}
