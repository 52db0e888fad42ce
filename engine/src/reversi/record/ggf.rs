//! The Generic Game Format: `(;GM[Othello]PB[name]BO[8 … *]B[d3/eval/time]…;)`.

use super::builder::Builder;
use super::{Record, board};
use crate::Color;
use crate::files::excerpt;
use crate::reversi::{Entry, parse_moves};

/// The properties that PGN has a name for.
const TAGS: [(&str, &str); 8] = [
    ("PB", "Black"),
    ("PW", "White"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RE", "Result"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
    ("TI", "TimeControl"),
];

/// Properties that become tags of the same name.
const KEPT: [&str; 6] = ["TY", "TB", "TW", "KB", "KW", "KM"];

/// Archive lines may begin with a count of their games.
pub(super) fn opens_with_game(line: &str) -> bool {
    line.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace()).starts_with("(;")
}

pub(super) fn read(text: &str) -> Vec<Record> {
    let mut cursor = Cursor { rest: text, line: 1 };
    let mut records = Vec::new();
    loop {
        let between = &cursor.rest[..cursor.rest.find("(;").unwrap_or(cursor.rest.len())];
        // Text between games is a remark, unless it is what is left of a game.
        if let Some(at) = between.find(";)") {
            cursor.advance(at + 2);
            let mut builder = Builder::on_line(cursor.line);
            builder.fail("the start of this game is cut off");
            records.push(builder.record);
        } else if between.len() == cursor.rest.len() {
            return records;
        } else {
            cursor.advance(between.len() + 2);
            records.push(read_game(&mut cursor));
        }
    }
}

struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl Cursor<'_> {
    fn advance(&mut self, length: usize) {
        self.line += self.rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        self.rest = &self.rest[length..];
    }

    /// Reads a value, from just after its `[`. It stops early at the end or at the next game.
    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        let mut characters = self.rest.chars();
        let closed = loop {
            if characters.as_str().starts_with("(;GM[") {
                break false;
            }
            match characters.next() {
                Some('\\') if characters.as_str().starts_with(['[', ']', '\\']) => {
                    value.extend(characters.next());
                }
                end @ (Some(']') | None) => break end.is_some(),
                Some(character) => value.push(character),
            }
        };
        self.advance(self.rest.len() - characters.as_str().len());
        closed.then_some(value)
    }
}

fn read_game(cursor: &mut Cursor<'_>) -> Record {
    let mut builder = Builder::on_line(cursor.line);
    loop {
        cursor.advance(cursor.rest.len() - cursor.rest.trim_start().len());
        let rest = cursor.rest;
        if rest.starts_with(";)") {
            cursor.advance(2);
            return builder.record;
        }
        let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let name = &rest[..rest.len() - after_name.len()];
        let next = after_name.trim_start();
        if next.is_empty() || next == ";" || next.starts_with("(;") {
            break;
        }
        builder.line = Some(cursor.line);
        if let Some(inside) = next.strip_prefix('[') {
            cursor.advance(rest.len() - inside.len());
            let Some(value) = cursor.value() else { break };
            property(&mut builder, &name.to_ascii_uppercase(), value.trim());
        } else {
            if !builder.has_failed() {
                builder.fail(&format!("`{}` is not a property such as B[d3]", excerpt(rest)));
            }
            cursor.advance(name.len().max(rest.chars().next().map_or(0, char::len_utf8)));
        }
    }
    builder.fail_at_move("the game is cut off before its closing `;)`");
    builder.record
}

fn property(builder: &mut Builder, name: &str, value: &str) {
    match name {
        "B" | "W" => {
            let written = value.split('/').next().unwrap_or_default().trim();
            let side = if name == "B" { Color::Black } else { Color::White };
            match parse_moves(written).next() {
                Some(Ok(first)) if first.span.len() == written.len() => {
                    builder.play(first.entry, Some(side));
                }
                _ if written.eq_ignore_ascii_case("ps") => builder.play(Entry::Pass, Some(side)),
                _ => builder.refuse_word(written),
            }
        }
        "BO" => {
            let (size, rows) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
            match (size.parse(), board::parse(rows)) {
                (Ok(8), Ok((setup, _))) => builder.start_from(setup),
                (Ok(8), Err(cause)) => builder.fail(&cause),
                (Ok(88), _) => builder.fail("the board is octagonal, and only 8×8 is supported"),
                (Ok(size), _) => builder.fail(&board::other_size(size)),
                (Err(_), _) => builder.fail("BO[…] must begin with the board's size, 8"),
            }
        }
        "GM" if ["othello", "reversi"].iter().any(|game| value.eq_ignore_ascii_case(game)) => {}
        "GM" => builder.fail(&format!("the game is `{}`, not Reversi", excerpt(value))),
        "C" | "CO" => builder.comment(value),
        "TAG" => {
            let (name, value) = value.split_once('=').unwrap_or(("Tag", value));
            builder.notes().set_tag(name, value);
        }
        _ => {
            let known = TAGS.iter().find(|tag| tag.0 == name);
            builder.notes().set_tag(known.map_or(name, |tag| tag.1), value);
        }
    }
}

pub(super) fn write(record: &Record) -> String {
    let property = |name: &str, value: &str| {
        format!("{name}[{}]", value.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]"))
    };
    let comments = |moves| record.notes.comments_after(moves).map(|text| property("C", text));
    let letter = |side| if side == Color::Black { "B" } else { "W" };

    let mut text = String::from("(;GM[Othello]");
    for (name, value) in record.notes.tags() {
        text += &match TAGS.iter().find(|tag| tag.1 == name) {
            Some(tag) => property(tag.0, value),
            None if KEPT.contains(&name) => property(name, value),
            None => property("TAG", &format!("{name}={value}")),
        };
    }
    text += &property("BO", &format!("8 {}", board::write(&record.game.start(), '*', " ")));
    text.extend(comments(0));
    for (moves, played) in (1..).zip(record.game.moves()) {
        text += &property(letter(played.side()), &played.square().to_string());
        text.extend(comments(moves));
        text.extend(played.skipped().map(|side| property(letter(side), "PA")));
    }
    text + ";)\n"
}
