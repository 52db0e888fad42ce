//! Our exports, as other programs need them.

use outflank_engine::reversi::record::{Notes, Record};

use super::{GAME, only, tags};

fn ggf(moves: &str, tags: &[(&str, &str)], comment: &str) -> String {
    let mut notes = Notes::default();
    tags.iter().for_each(|(name, value)| notes.set_tag(name, value));
    notes.add_comment(1, comment);
    let text = Record::new(moves.parse().unwrap(), notes.clone()).to_ggf();
    assert_eq!(only(&text).notes(), &notes);
    text
}

/// Edax stops at a name of more than two capitals, knows no escape, and has room for 255 bytes.
#[test]
fn every_property_is_one_that_edax_can_pass_over() {
    let long = "é [see] ".repeat(200);
    let text = ggf(GAME, &[("Event", "Open [2020]"), ("黒", "甲"), ("Black", &long)], &long);
    let inside = text.strip_prefix("(;").and_then(|text| text.strip_suffix("];)\n")).unwrap();
    let mut moves = String::new();
    for (name, value) in inside.split(']').map(|property| property.split_once('[').unwrap()) {
        assert!(["GM", "PB", "CO", "BO", "B", "W"].contains(&name), "{name}");
        assert!(value.len() <= 255);
        moves += if name.len() == 1 { value } else { "" };
    }
    assert_eq!(moves, GAME);
}

#[test]
fn the_result_is_blacks_lead_in_discs() {
    for (moves, result, expected) in [
        ("f5", "17-47", Some("-30.000")),
        ("f5", "W+10", Some("-10.000")),
        ("f5", "-64.00:r", Some("-64.00:r")),
        ("f5", "1/2-1/2", Some("+0.000")),
        ("f5", "1-0", None),
        (GAME, "0-1", Some("-10.000")),
        (GAME, "1-0", None),
        ("e6f4e3f6g5d6e7f5c5", "13-0", Some("+64.000")),
    ] {
        let text = ggf(moves, &[("Result", result)], "");
        let written = text.split_once("RE[").and_then(|(_, rest)| rest.split(']').next());
        assert_eq!(written, expected, "{text}");
    }
}

#[test]
fn a_result_without_moves_is_not_taken_for_checkers() {
    assert_eq!(tags(&only("[Result \"18-14\"]\n\n18-14")), ["Result=18-14"]);
}

#[test]
fn a_heading_with_curly_quotes_makes_a_tag_that_can_be_read() {
    let record = only("Name “nick”,moves\nAna,f5d6c3");
    assert_eq!(only(record.to_pgn()).notes(), record.notes());
}

#[test]
fn an_export_of_version_0_1_still_opens_whole() {
    let record = only(r"(;GM[Othello]TAG[Event=Open \[2020\]]RE[17-47]B[f5]C[a\\b];)");
    assert_eq!(tags(&record), ["Event=Open [2020]", "Result=17-47"]);
    assert!(record.notes().comments().eq([(1, r"a\b")]));
}
