//! The Smart Game Format: `(;GM[2]SZ[8]PB[name];B[f5];W[df]…)`. Only the main line is read.

use outflank_words::say;

use super::builder::Builder;
use super::game_record::{Found, Record};
use super::properties::{Cursor, find_game};
use crate::files::{excerpt, head};
use crate::reversi::{Entry, Position, Setup, Square, SquareSet};
use crate::{ByColor, Color};

/// The properties that PGN has a name for. The rest are mostly marks on the board.
const TAGS: [(&str, &str); 11] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("RE", "Result"),
    ("ON", "Opening"),
    ("GN", "Name"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
];

const ESCAPES: [(&str, &str); 5] = [("\\", "\\"), ("]", "]"), ("[", "["), (":", ":"), ("\n", "")];

/// GGF opens the same way, but names its game in words and has no `;` between its moves.
pub(super) fn is_sgf(text: &str) -> bool {
    let game = head(&text[1..]);
    let game = &game[..find_game(game).unwrap_or(game.len())];
    let has_number =
        |name| game.split(name).nth(1).is_some_and(|v| v.starts_with(|c: char| c.is_ascii_digit()));
    ["GM[", "FF[", "SZ["].into_iter().any(has_number) || game.contains(";W[")
}

pub(super) fn read(text: &str, found: Found<'_>) {
    let mut cursor = Cursor::new(text);
    while let Some(at) = find_game(cursor.rest) {
        cursor.advance(at + 1);
        found(read_game(&mut cursor));
    }
}

struct Reader {
    builder: Builder,
    /// The discs that the file sets up, until the first move.
    discs: Option<ByColor<SquareSet>>,
    turn: Option<Color>,
}

fn read_game(cursor: &mut Cursor<'_>) -> Record {
    let mut game = Reader { builder: Builder::on_line(cursor.line), discs: None, turn: None };
    // The main line takes the first branch at each fork, and so ends at the first `)`.
    let (mut depth, mut is_main) = (1_usize, true);
    while depth > 0 {
        cursor.skip_spaces();
        let written = cursor.rest;
        if written.is_empty() || written.starts_with("(;GM[") || written.starts_with("(;FF[") {
            game.builder.fail_at_move(say!("record-end-cut", bracket = ")"));
            break;
        } else if cursor.take("(") {
            depth += 1;
        } else if cursor.take(")") {
            (depth, is_main) = (depth - 1, false);
        } else if !cursor.take(";") {
            game.builder.line = Some(cursor.line);
            // Early versions spell names out, as in `AddBlack`, and only the capitals count.
            let name = cursor.name();
            let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
            let mut has_value = false;
            while cursor.take("[") {
                has_value = true;
                if let Some(value) = cursor.value(&ESCAPES).filter(|_| is_main) {
                    game.property(&capitals, value.trim());
                }
            }
            if !has_value && !cursor.rest.is_empty() && !game.builder.has_failed() {
                game.builder.fail(say!("record-no-property", text = excerpt(written)));
            }
            if !has_value && name.is_empty() {
                cursor.skip_character();
            }
        }
    }
    game.set_up(Color::Black);
    game.builder.finish()
}

impl Reader {
    fn property(&mut self, name: &str, value: &str) {
        let side = if name.ends_with('B') { Color::Black } else { Color::White };
        let builder = &mut self.builder;
        match (name, value) {
            ("GM", "2") | ("SZ", "8" | "8:8") => {}
            ("GM", "1") => builder.fail(say!("record-go")),
            ("GM", "3") => builder.fail(say!("record-chess")),
            ("GM", _) => {
                builder.fail(say!("record-other-game", text = format!("GM[{}]", excerpt(value))))
            }
            ("SZ", _) => builder.fail(say!("record-other-size", size = excerpt(value))),
            ("B" | "W", _) => {
                self.set_up(side);
                match point(value) {
                    Some(square) => self.builder.play(Entry::Place(square), Some(side)),
                    None if matches!(value, "" | "tt") => {
                        self.builder.play(Entry::Pass, Some(side))
                    }
                    None => self.builder.play_word(value, Some(side)),
                }
            }
            ("AB" | "AW" | "AE", _) => match area(value) {
                Some(area) => {
                    let discs = self.discs.get_or_insert_default();
                    *discs = ByColor::from_fn(|side| discs[side] - area);
                    discs[side] |= if name == "AE" { SquareSet::EMPTY } else { area };
                }
                None => builder.fail(say!("record-no-square", text = excerpt(value))),
            },
            ("PL", "B" | "b" | "1") => self.turn = Some(Color::Black),
            ("PL", "W" | "w" | "2") => self.turn = Some(Color::White),
            ("C" | "GC", _) => builder.comment(value),
            // Edax's result for a game that is not over.
            ("RE", "Void") => {}
            _ => TAGS.iter().filter(|tag| tag.0 == name).for_each(|tag| builder.tag(tag.1, value)),
        }
    }

    /// Puts down the discs that were set up. A handicap lists only those beside the usual four.
    fn set_up(&mut self, first_mover: Color) {
        let (discs, turn) = (self.discs.take(), self.turn.take());
        if discs.is_none() && (turn.is_none() || self.builder.moves() > 0) {
            return;
        }
        let (mut discs, opening) = (discs.unwrap_or_default(), Position::opening());
        if ((discs.black | discs.white) - opening.empty_squares()).is_empty() {
            discs = ByColor::from_fn(|side| discs[side] | opening.squares_of(side));
        }
        self.builder.start_from(Setup { discs, turn: turn.unwrap_or(first_mover) });
    }
}

/// `f5` as Edax writes it, or `fe` as the standard does.
fn point(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::new(column - b'a', row - b'a'),
        _ => text.parse().ok(),
    }
}

/// One point, or a rectangle by two of its corners.
fn area(text: &str) -> Option<SquareSet> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (point(first)?, point(last)?);
    let is_inside = |square: &Square| {
        (first.column()..=last.column()).contains(&square.column())
            && (first.row()..=last.row()).contains(&square.row())
    };
    Some(SquareSet::ALL.iter().filter(is_inside).collect())
}
