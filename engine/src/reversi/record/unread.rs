//! Naming the files that are not read.

use outflank_words::{Message, narrow, say};

use super::table;
use crate::files::{head, is_square};

pub(super) fn by_signature(bytes: &[u8]) -> Option<Message> {
    let opens_with = |signatures: &[&[u8]]| signatures.iter().any(|start| bytes.starts_with(start));
    let is_container = matches!(bytes.get(4..8), Some(b"ftyp")) || opens_with(&[b"RIFF"]);
    if opens_with(&[b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!", b"BZh9", b"\xfd7zXZ"]) {
        Some(say!("record-packed"))
    } else if opens_with(&[b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf"]) {
        Some(say!("record-document"))
    } else if is_container || opens_with(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%!PS"]) {
        Some(say!("record-picture"))
    } else {
        None
    }
}

/// Text in which squares may well be found, but not as the moves of a game.
pub(super) fn by_shape(text: &str) -> Option<Message> {
    let text = narrow(head(text)).to_ascii_lowercase();
    let has_key = |key| text.lines().any(|line| line.starts_with(key));
    let is_markup = |start: &&str| text.trim_start().starts_with(start);
    if ["<?xml", "<!doctype", "<html", "<svg"].iter().any(is_markup) {
        Some(if text.contains("<svg") { say!("record-picture") } else { say!("record-markup") })
    } else if has_key("title:") && has_key("steps:") {
        Some(say!("record-scenario"))
    } else if is_numbered_diagram(&text) {
        Some(say!("record-numbered-diagram"))
    } else {
        None
    }
}

/// Why a text in which no game was found has none.
pub(super) fn without_games(text: &str) -> Message {
    let is_cell = |character: &char| "XOxo*.-_BW●○・".contains(*character);
    let is_row = |line: &&str| {
        let line = narrow(line);
        line.chars().filter(is_cell).count() >= 8 && !line.contains(['a', 'e', 'i', 'u'])
    };
    if head(text).lines().filter(is_row).count() >= 8 {
        say!("record-board-diagram")
    } else if table::has_header(text) {
        say!("record-table-without-moves")
    } else {
        say!("record-no-games")
    }
}

/// Rows of small numbers that count up from 1, with no move written anywhere.
fn is_numbered_diagram(text: &str) -> bool {
    let (mut seen, mut rows) = (0_u64, 0);
    for line in text.lines() {
        let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        let numbers: Vec<u8> = numbers.filter(|number| (1..=60).contains(number)).collect();
        if !numbers.is_empty() && line.bytes().filter(u8::is_ascii_alphabetic).count() <= 4 {
            rows += 1;
            seen = numbers.iter().fold(seen, |seen, number| seen | 1 << (number - 1));
        }
    }
    let has_moves = text.as_bytes().windows(2).any(is_square);
    (6..=20).contains(&rows) && seen.trailing_ones() >= 10 && !has_moves
}
