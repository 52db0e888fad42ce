//! A Japanese or Chinese keyboard types squares, numbers and YAML's own marks at full width.

use outflank_scenario::{ClaimSet, Proofs, Strictness, verify};

use crate::support::{assert_refused, html};

const PLAIN: &str = "\
title: 最初の一手
from: f5, d6
tags: [puzzle]
steps:
  - play: c3
    say: 黒は{{ flips }}枚返す。
    mark: [c3, d4-e5]
    expect:
      flips: 1
      discs: {black: 5, white: 2}
      squares: {c3: black}
      after: {d3 c4: {turn: white}}
  - ask: 次は？
    accept: [d3, f4]
    replies:
      g5: 違います：もう一度、どうぞ。
    play: d3
";

fn wide(text: &str) -> String {
    let twin = |plain: char| match plain {
        '!'..='~' => char::from_u32(u32::from(plain) + 0xfee0).unwrap(),
        _ => plain,
    };
    text.chars().map(twin).collect()
}

#[test]
fn each_kind_of_full_width_character_changes_nothing() {
    let widened = |chosen: fn(char) -> bool| -> String {
        PLAIN
            .chars()
            .map(|one| if chosen(one) { wide(&one.to_string()) } else { one.into() })
            .collect()
    };
    for variant in [
        widened(|one| one.is_ascii_digit()),
        widened(|one| one.is_ascii_alphabetic()),
        widened(|one| "{}".contains(one)),
        widened(|one| "[]".contains(one)),
        widened(|one| one == '-'),
        widened(|one| one == ':'),
        PLAIN.replace(": ", "："),
        PLAIN.replace(": ", ":\u{3000}"),
        PLAIN.replace(", ", "、"),
        PLAIN.replace("  ", "\u{3000}"),
        wide(PLAIN),
    ] {
        assert_eq!(html(&variant), html(PLAIN), "{variant}");
        assert_eq!(crate::support::scenario(&variant).tags(), ["puzzle"], "{variant}");
    }
}

#[test]
fn boards_and_checkers_moves_may_be_full_width() {
    let rows = "........\n  ........\n  ........\n  ...OX...\n  ...XO...\n  ........\n  ........\n  ........";
    let reversi =
        |rows: &str| html(&format!("title: T\nturn: black\nboard: |\n  {rows}\nsteps: [play: f5]"));
    assert_eq!(reversi(&wide(rows)), reversi(rows));
    let checkers = |board: &str, play: &str| {
        html(&format!("title: T\ngame: checkers\nboard: {board}\nsteps:\n  - play: {play}"))
    };
    let (board, play) = ("W:W26:B22,14,4", "26x10");
    assert_eq!(checkers(&wide(board), &wide(play)), checkers(board, play));
}

#[test]
fn a_false_claim_is_refused_at_any_width_and_at_its_own_place() {
    for (step, place, words) in [
        ("- play：ｆ５\n  expect：｛flips：９｝", "4:17", "not 9"),
        ("- play: ｆ５、ａ１", "3:12", "a1 touches no disc"),
        ("- {play: f5, expect: {flips：9}}", "3:23", "full-width colon"),
        ("- play: f5\n  say: |\n    黒\n    ｅｘｐｅｃｔ：｛flips：9｝", "4:8", "indented too far"),
        ("- play: f5\n  say: 黒｛｛ flps ｝｝", "4:12", "did you mean `flips`"),
        ("- play: f5\n  ｐｌａｙ: d3", "4:3", "written twice"),
    ] {
        assert_refused(&format!("title: T\nsteps:\n{step}"), place, words);
    }
}

/// The first release did not see these, and the courses that it built must still build.
#[test]
fn a_strict_course_is_warned_of_squares_among_japanese_words() {
    let yaml = "title: T\nsteps:\n  - play: f5\n    say: 黒はf5に打ち、次はh8とａ１を狙う。";
    let report = verify(yaml, Strictness::Squares, &Proofs::default());
    let named: Vec<_> = report.problems.into_iter().map(|problem| &yaml[problem.span]).collect();
    assert_eq!(named, ["h8", "ａ１"]);
    assert!(report.scenario.is_some());
}

#[test]
fn claims_on_their_own_may_be_full_width() {
    assert!(ClaimSet::parse("｛flips：３、turn：white｝").unwrap().is_about_last_move());
}
