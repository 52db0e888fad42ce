//! The Generic Game Format: `(;GM[Othello]PB[name]BO[8 … *]B[d3/eval/time]…;)`.

use outflank_words::say;

use super::board;
use super::builder::Builder;
use super::game_record::{Found, Record};
use super::properties::{Cursor, find_game};
use crate::files::{Notes, excerpt};
use crate::{ByColor, Color};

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

/// GGF has no escapes, so other programs end a value at its first `]`, and Edax takes no more than
/// 255 bytes in one. These keep any text within both rules. Version 0.1 wrote the last two.
const ESCAPES: [(&str, &str); 6] =
    [("\\", "\\"), ("(", "["), (")", "]"), (GOES_ON, ""), ("[", "["), ("]", "]")];
const GOES_ON: &str = "+]CO[";
const LONGEST_VALUE: usize = 240;

pub(super) fn read(text: &str, found: Found<'_>) {
    let mut cursor = Cursor::new(text);
    loop {
        let next = find_game(cursor.rest);
        // Text between games is a remark, unless it is what is left of a game.
        let mut between =
            Cursor { rest: &cursor.rest[..next.unwrap_or(cursor.rest.len())], ..cursor };
        while let Some(at) = between.rest.find("];)") {
            between.advance(at + 1);
            let mut builder = Builder::on_line(between.line);
            builder.fail(say!("record-start-cut"));
            found(builder.finish());
        }
        let Some(at) = next else { return };
        cursor.advance(at + 1);
        cursor.take(";");
        found(read_game(&mut cursor));
    }
}

fn read_game(cursor: &mut Cursor<'_>) -> Record {
    let mut builder = Builder::on_line(cursor.line);
    let mut is_in_head = true;
    while !cursor.take(";)") {
        let (written, name) = (cursor.rest, cursor.name().to_ascii_uppercase());
        let next = cursor.rest.trim_start();
        if next.is_empty() || next == ";" || next.starts_with("(;") {
            builder.fail_at_move(say!("record-end-cut", bracket = ";)"));
            break;
        }
        builder.line = Some(cursor.line);
        if !cursor.take("[") {
            if !builder.has_failed() {
                builder.fail(say!("record-no-property", text = excerpt(written)));
            }
            if name.is_empty() {
                cursor.skip_character();
            }
        } else if let Some(value) = cursor.value(&ESCAPES) {
            is_in_head &= !matches!(&*name, "BO" | "B" | "W");
            property(&mut builder, &name, value.trim(), is_in_head);
        }
    }
    builder.finish()
}

fn property(builder: &mut Builder, name: &str, value: &str, is_in_head: bool) {
    match name {
        "B" | "W" => {
            let side = if name == "B" { Color::Black } else { Color::White };
            builder.play_word(value.split('/').next().unwrap_or_default().trim(), Some(side));
        }
        "BO" => {
            let (size, rows) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
            match (size.parse::<usize>(), board::parse(rows)) {
                (Ok(8), Ok((setup, _))) => builder.start_from(setup),
                (Ok(8), Err(cause)) => builder.fail(cause),
                (Ok(88), _) => builder.fail(say!("record-octagon")),
                (Ok(size), _) => builder.fail(say!("record-other-size", size)),
                (Err(_), _) => builder.fail(say!("record-size-first")),
            }
        }
        "GM" if ["othello", "reversi"].iter().any(|game| value.eq_ignore_ascii_case(game)) => {}
        "GM" => builder.fail(say!("record-other-game", text = excerpt(value))),
        "C" | "CO" => match value.split_once(": ") {
            Some((name, value)) if is_in_head && Notes::tag_name(name) == name => {
                builder.tag(name, value);
            }
            _ => builder.comment(value),
        },
        // What version 0.1 wrote in place of the comment above.
        "TAG" => {
            let (name, value) = value.split_once('=').unwrap_or(("Tag", value));
            builder.tag(name, value);
        }
        // Edax's result for a game that is not over.
        "RE" if value == "-127.000" => {}
        _ => {
            builder.tag(TAGS.iter().find(|tag| tag.0 == name).map_or(name, |tag| tag.1), value);
            if name == "TY" && is_anti(value) {
                builder.fail_whole(say!("record-anti", text = format!("TY[{}]", excerpt(value))));
            }
        }
    }
}

/// A type is the board's size among letters for the variants, as in `8a` or `s8r20a`.
pub(super) fn is_anti(game_type: &str) -> bool {
    game_type.contains(['a', 'A']) && game_type.contains('8')
}

pub(super) fn write(record: &Record) -> String {
    let comments = |moves| record.notes.comments_after(moves).map(|text| written("CO", text));
    let letter = |side| if side == Color::Black { "B" } else { "W" };

    let mut text = String::from("(;GM[Othello]");
    for (name, value) in record.notes.tags() {
        let own = TAGS.iter().find(|tag| tag.1 == name).map(|tag| tag.0);
        let in_comment = || written("CO", &format!("{name}: {value}"));
        text += &match own.or(KEPT.contains(&name).then_some(name)) {
            Some("RE") if !is_margin(value) => {
                let margin = margin(value, record).map(|margin| format!("RE[{margin:+}.000]"));
                margin.unwrap_or_default() + &in_comment()
            }
            Some(property) => written(property, value),
            None => in_comment(),
        };
    }
    text += &written("BO", &format!("8 {}", board::write(&record.game.start(), '*', " ")));
    text.extend(comments(0));
    for (moves, played) in (1..).zip(record.game.moves()) {
        text += &written(letter(played.side()), played.square().name());
        text.extend(comments(moves));
        text.extend(played.skipped().map(|side| written(letter(side), "PA")));
    }
    text + ";)\n"
}

fn written(name: &str, value: &str) -> String {
    let mut text = format!("{name}[");
    let mut start = text.len();
    for character in value.chars() {
        if text.len() - start >= LONGEST_VALUE {
            text.extend(["\\", GOES_ON]);
            start = text.len();
        }
        match ESCAPES.iter().find(|escape| escape.1.starts_with(character)) {
            Some(escape) => text.extend(["\\", escape.0]),
            None => text.push(character),
        }
    }
    text + "]"
}

/// `+12.000`, or `-64:r` after a resignation.
fn is_margin(result: &str) -> bool {
    let number =
        [":r", ":t", ":s"].iter().find_map(|how| result.strip_suffix(how)).unwrap_or(result);
    let (whole, part) = number.split_once('.').unwrap_or((number, "0"));
    whole.parse::<i8>().is_ok() && part.parse::<u32>().is_ok()
}

/// Black's lead in discs, which is what `RE` holds.
fn margin(result: &str, record: &Record) -> Option<i32> {
    let lead = |score: ByColor<u32>| score.black as i32 - score.white as i32;
    let end = record.game.position();
    let on_board = end.tournament_score().map(lead);
    match result.split_once(['-', ':', '–', '+'])? {
        ("B", discs) => discs.parse::<u8>().ok().map(i32::from),
        ("W", discs) => discs.parse::<u8>().ok().map(|discs| -i32::from(discs)),
        ("1/2" | "½", _) => Some(0),
        (black, white) => {
            let [black, white] = [black.parse::<u8>().ok()?, white.parse().ok()?].map(u32::from);
            match (ByColor { black, white }, on_board) {
                (score, Some(margin)) if score == end.discs() => Some(margin),
                // `1-0` counts points, and only the board can say by how much.
                (score, _) if black + white <= 2 => {
                    on_board.filter(|margin| margin.signum() == lead(score).signum())
                }
                (score, _) => Some(lead(score)),
            }
        }
    }
}
