//! Tables saved as text, with a game a row and its moves in one column.

use super::Record;
use super::builder::Builder;
use super::transcript::{Line, opens_with_move};
use crate::reversi::parse_moves;

/// How many rows are looked at to find the delimiter and the column.
const SAMPLE: usize = 50;

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    fn could_be_header(&self) -> bool {
        self.filled().all(|cell| cell.parse::<i64>().is_err() && !opens_with_move(cell))
    }
}

pub(super) fn is_moves_heading(text: &str) -> bool {
    let heading = text.trim().trim_matches(['"', ':']).to_ascii_lowercase();
    let words = || heading.split(['_', ' ']);
    words().count() <= 2
        && !opens_with_move(text)
        && !heading.contains(|c: char| c.is_ascii_digit())
        && words().any(|word| matches!(word, "moves" | "transcript" | "movelist"))
}

/// Whether the text opens with a header, and has no move in any cell.
pub(super) fn lacks_moves(text: &str) -> bool {
    let is_header = |row: Row| row.could_be_header() && row.filled().count() > 1;
    DELIMITERS.iter().any(|&delimiter| rows(text, delimiter).next().is_some_and(is_header))
        && !text.split(['\n', '\t', ';', ',', '|', '"']).any(opens_with_move)
}

/// Reads the text as a table, if it is one.
pub(super) fn read(text: &str) -> Option<Vec<Record>> {
    let layouts = DELIMITERS.into_iter().filter_map(|delimiter| {
        let sample: Vec<_> = rows(text, delimiter).take(SAMPLE).collect();
        let (moves, column, header) = layout(&sample)?;
        Some((moves, delimiter, column, header))
    });
    let (_, delimiter, column, header) = layouts.max_by_key(|layout| layout.0)?;
    let mut rows = rows(text, delimiter);
    let header = header.and_then(|index| rows.nth(index));
    let games = rows.filter(|row| header.as_ref().is_none_or(|header| header.cells != row.cells));
    Some(games.map(|row| read_row(&row, column, header.as_ref())).collect())
}

/// How many moves the best column holds, which column that is, and which row is the header.
fn layout(sample: &[Row]) -> Option<(usize, usize, Option<usize>)> {
    let moves = |cell: &str| parse_moves(&Line::parse(cell).moves).flatten().count();
    let width = sample.iter().map(|row| row.cells.len()).max().filter(|&width| width > 1)?;
    let total = |column| sample.iter().map(|row| moves(row.cell(column))).sum::<usize>();
    let (most, column) = (0..width).map(|column| (total(column), column)).max()?;
    let first_game = sample.iter().position(|row| moves(row.cell(column)) > 0)?;

    // Titles may stand above the header, but they fill fewer cells.
    let above = sample[..first_game].iter().enumerate().rev();
    let headers = above.filter(|(_, row)| row.could_be_header() && row.filled().count() > 1);
    let header = headers.max_by_key(|(_, row)| row.filled().count());

    // `f5, d6, c3` is one list of moves, not three columns.
    let is_square = |cell: &&str| {
        opens_with_move(cell) || matches!(cell.as_bytes(), [b'A'..=b'z', b'0'..=b'9'])
    };
    let is_list = sample.iter().any(|row| row.filled().filter(is_square).count() > 1);
    let named =
        header.and_then(|(_, row)| row.cells.iter().position(|cell| is_moves_heading(cell)));
    let named = named.filter(|&named| total(named) > 0 && (is_list || named == column));
    let column = if total(column) > 2 * sample.len() { column } else { named.unwrap_or(column) };
    let has_long_cell = sample.iter().any(|row| moves(row.cell(column)) > 2);
    let mut games = sample.iter().filter(|row| moves(row.cell(column)) > 0);
    let is_table = if header.is_some() {
        named.is_some() || has_long_cell || !is_list
    } else {
        !is_list && games.all(|row| row.filled().count() > 1)
    };
    is_table.then_some((most, column, header.map(|(index, _)| index)))
}

fn read_row(row: &Row, column: usize, header: Option<&Row>) -> Record {
    let mut builder = Builder::on_line(row.line);
    for other in (0..row.cells.len()).filter(|&other| other != column) {
        let name = header.map(|header| header.cell(other)).filter(|name| !name.is_empty());
        let name = name.map_or_else(|| format!("Column{}", other + 1), str::to_owned);
        builder.notes().set_tag(&name, row.cell(other));
    }
    Line::parse(row.cell(column)).add_to(&mut builder);
    let columns = header.map_or(usize::MAX, |header| header.cells.len());
    if row.cells.iter().skip(columns).any(|cell| opens_with_move(cell)) {
        builder.fail("the moves run over several columns; put them in quotes");
    } else if builder.moves() == 0 {
        builder.fail(&format!("column {} of this row holds no moves", column + 1));
    }
    builder.record
}

/// The rows that hold anything. A quoted cell may hold the delimiter, `""` and line breaks.
fn rows(text: &str, delimiter: char) -> impl Iterator<Item = Row> {
    let (mut rest, mut line) = (text, 1);
    let all = std::iter::from_fn(move || {
        let mut row = Row { line, cells: Vec::new() };
        while !rest.is_empty() {
            let (cell, after) = quoted(rest, delimiter).unwrap_or_else(|| {
                let (cell, after) =
                    rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len()));
                (cell.to_owned(), after)
            });
            line += cell.matches('\n').count();
            row.cells.push(cell);
            rest = after.get(1..).unwrap_or_default();
            if after.starts_with('\n') {
                line += 1;
                break;
            }
        }
        (!row.cells.is_empty()).then_some(row)
    });
    all.filter(|row| row.filled().next().is_some() && !row.cell(0).starts_with("# "))
}

fn quoted(text: &str, delimiter: char) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        if let Some(after) = after.strip_prefix('"') {
            cell.push('"');
            rest = after;
        } else {
            let after = after.trim_start_matches(' ');
            return (after.is_empty() || after.starts_with([delimiter, '\n']))
                .then_some((cell, after));
        }
    }
}
