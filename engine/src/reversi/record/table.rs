//! Tables saved as text, with a game a row and its moves in one column.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{ReaderBuilder, StringRecord};
use outflank_words::say;

use super::builder::Builder;
use super::game_record::{Found, Record};
use super::line::{Line, is_moves_heading, opens_with_move};
use crate::files::{Notes, head};

/// How many rows are looked at to find the delimiter and the column.
const SAMPLE: usize = 50;

const DELIMITERS: [u8; 4] = *b"\t;,|";

struct Row {
    line: usize,
    cells: StringRecord,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", str::trim)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim).filter(|cell| !cell.is_empty())
    }

    fn could_be_header(&self) -> bool {
        self.filled().count() > 1
            && self.filled().all(|cell| cell.parse::<i64>().is_err() && !opens_with_move(cell))
    }
}

/// Whether the text opens with a header, and has rows of the same width.
pub(super) fn has_header(text: &str) -> bool {
    DELIMITERS.into_iter().any(|delimiter| {
        let sample: Vec<_> = rows(head(text), delimiter).take(3).collect();
        let is_as_wide = |row: &Row| row.cells.len() == sample[0].cells.len();
        sample.len() > 1 && sample[0].could_be_header() && sample.iter().all(is_as_wide)
    })
}

/// Reads the text as a table, and says whether it is one.
pub(super) fn read(text: &str, found: Found<'_>) -> bool {
    let layouts = DELIMITERS.into_iter().filter_map(|delimiter| {
        let sample: Vec<_> = rows(head(text), delimiter).take(SAMPLE).collect();
        let (moves, column, header) = layout(&sample)?;
        Some((moves, delimiter, column, header))
    });
    let Some((_, delimiter, column, header)) = layouts.max_by_key(|layout| layout.0) else {
        return false;
    };
    let mut rows = rows(text, delimiter);
    let header = header.and_then(|index| rows.nth(index));
    let names = header.as_ref().map(tag_names);
    for row in rows.filter(|row| header.as_ref().is_none_or(|header| header.cells != row.cells)) {
        found(read_row(&row, column, names.as_deref(), delimiter));
    }
    true
}

/// How many moves the best column holds, which column that is, and which row is the header.
fn layout(sample: &[Row]) -> Option<(usize, usize, Option<usize>)> {
    let moves = |cell: &str| Line::plain(cell).written_moves();
    let width = sample.iter().map(|row| row.cells.len()).max().filter(|&width| width > 1)?;
    let total = |column| sample.iter().map(|row| moves(row.cell(column))).sum::<usize>();
    let (most, column) = (0..width).map(|column| (total(column), column)).max()?;
    let first_game = sample.iter().position(|row| moves(row.cell(column)) > 0)?;

    // Titles may stand above the header, but they fill fewer cells.
    let headers = sample[..first_game].iter().enumerate().filter(|(_, row)| row.could_be_header());
    let header = headers.rev().max_by_key(|(_, row)| row.filled().count());

    // `f5, d6, c3` is one list of moves, not three columns.
    let is_square = |cell: &&str| {
        opens_with_move(cell) || matches!(cell.as_bytes(), [b'A'..=b'z', b'0'..=b'9'])
    };
    let is_list = sample.iter().any(|row| row.filled().filter(is_square).count() > 1);
    let named = header.and_then(|(_, row)| row.cells.iter().position(is_moves_heading));
    let named = named.filter(|&named| total(named) > 0 && (is_list || named == column));
    let column = if total(column) > 2 * sample.len() { column } else { named.unwrap_or(column) };
    let has_long_cell = sample.iter().any(|row| moves(row.cell(column)) > 2);

    // The lines of a message have commas too, but few of them have a game.
    let body = &sample[header.map_or(0, |(index, _)| index + 1)..];
    let games = || body.iter().filter(|row| moves(row.cell(column)) > 0);
    let is_even = body.iter().all(|row| row.cells.len() == body[0].cells.len());
    let is_prose = body.iter().any(|row| row.cells.iter().skip(1).any(|c| c.starts_with(' ')));
    let is_bare = |row: &Row| Line::plain(row.cell(column)).words == 0;
    let is_regular = games().all(|row| row.cells.len() > 1)
        && (!is_prose || games().any(is_bare))
        && (2 * games().count() > body.len() || (is_even && !is_prose && body.len() > 2));
    let is_table = match header {
        Some(_) => named.is_some() || (is_regular && (has_long_cell || !is_list)),
        None => is_regular && !is_list && games().all(|row| row.filled().count() > 1),
    };
    is_table.then_some((most, column, header.map(|(index, _)| index)))
}

/// A heading that comes again is numbered: `Name`, `Name_2`.
fn tag_names(header: &Row) -> Vec<String> {
    let mut names: Vec<String> = header.cells.iter().map(Notes::tag_name).collect();
    for column in (0..names.len().min(Notes::MOST_TAGS)).rev() {
        let name = &names[column];
        let earlier = names[..column].iter().filter(|other| other.eq_ignore_ascii_case(name));
        if let (count @ 1.., false) = (earlier.count(), name.is_empty()) {
            names[column] = format!("{name}_{}", count + 1);
        }
    }
    names
}

fn read_row(row: &Row, column: usize, names: Option<&[String]>, delimiter: u8) -> Record {
    let mut builder = Builder::on_line(row.line);
    let is_row = |line: &str| {
        line.contains(char::from(delimiter))
            && line.split(char::from(delimiter)).any(|cell| Line::plain(cell).written_moves() > 2)
    };
    if row.cell(column).is_empty() && row.cells.iter().any(|cell| cell.lines().any(is_row)) {
        builder.fail(say!("record-open-quote"));
        return builder.finish();
    }
    for other in (0..row.cells.len()).filter(|&other| other != column) {
        let name = names.and_then(|names| names.get(other)).filter(|name| !name.is_empty());
        let name = name.cloned().unwrap_or_else(|| format!("Column{}", other + 1));
        builder.tag(&name, row.cell(other));
    }
    Line::plain(row.cell(column)).add_to(&mut builder);
    if row.cells.iter().skip(names.map_or(usize::MAX, <[_]>::len)).any(opens_with_move) {
        builder.fail(say!("record-several-columns"));
    } else if builder.moves() == 0 {
        builder.fail(say!("record-empty-column", column = column + 1));
    }
    builder.finish()
}

/// The rows that hold anything.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    // Version 0.1 opened `Ana, "f5, d6"`, in which the space hides the quote from `csv`.
    let quote = |gap: &str| format!("{}{gap}\"", char::from(delimiter));
    let text: Cow<'_, [u8]> = if text.contains(&quote(" ")) && !text.contains(&quote("")) {
        text.replace(&quote(" "), &quote("")).into_bytes().into()
    } else {
        text.as_bytes().into()
    };
    let mut format = ReaderBuilder::new();
    format.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = format.from_reader(Cursor::new(text));
    let all = std::iter::from_fn(move || {
        let (start, mut cells) = (reader.position().clone(), StringRecord::new());
        reader.read_record(&mut cells).ok().filter(|&is_row| is_row)?;
        // The reader's own line is that of any empty ones before the row.
        let ahead = &reader.get_ref().get_ref()[start.byte() as usize..];
        let empty = ahead.iter().take_while(|&&byte| byte == b'\n').count();
        Some(Row { line: start.line() as usize + empty, cells })
    });
    // Markdown rules off a table's header with dashes.
    let has_text = |row: &Row| row.filled().any(|cell| !cell.trim_matches([':', '-']).is_empty());
    let is_remark = |row: &Row| ["# ", "```"].iter().any(|mark| row.cell(0).starts_with(mark));
    all.filter(move |row| has_text(row) && !is_remark(row))
}
