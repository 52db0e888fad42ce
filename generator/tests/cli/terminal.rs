//! `play` and `show`, with piped input.

use std::fs::File;
use std::process::Command;

use crate::course::{Course, SCENARIO};

const EXERCISE: &str = "\
title: An exercise
from: f5
steps:
  - ask: Turn e5 back, if 1 < 2 & *you* can.
    accept: {flips: [e5]}
    hint: Look along the diagonal.
    play: f6
    say: \"That is it.\\e[2J\"
";

const ENDING: &str = "\
title: An ending
from: >-
  c4 e3 f2 b4 f5 c6 c5 d6 b5 e6 d7 c3 a3 a6 d2 b3 f6 f7 d3 g4 f4 g6 f8 e2 f3 g3 g5 f1 e7 e1
  c1 h5 h2 h3 a5 h1 a4 d1 a7 c2 a2 c7 b6 b7 h6 b2 d8 e8 h4 h7 g7 c8 a1 b1
steps:
  - {ask: Win it., accept: best, play_out: true, play: g2}
";

fn typed(course: &Course, mut command: Command, input: &str) -> String {
    course.write("input", input);
    let output = command.stdin(File::open(course.path("input")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn run(arguments: &[&str], input: &str) -> String {
    let course = Course::with(&[
        ("content/scenarios/one-disc.yaml", SCENARIO),
        ("exercise.yaml", EXERCISE),
        (
            "jump.yaml",
            "title: Jump\ngame: checkers\nfrom: 11-15 22-18\nsteps:\n  - ask: Take it.\n    play: 15x22\n",
        ),
    ]);
    typed(&course, course.command(arguments), input)
}

#[track_caller]
fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} where expected in:\n{output}"))
            .1
    });
}

#[test]
fn two_people_play_to_the_end_and_a_refused_move_says_why() {
    let output = run(&["play", "--two-players"], "a1 e6\r\nE6 f4 e3 f6\r\ng5 d6 e7 f5 c5\r\n");
    assert_in_order(
        &output,
        &[
            "a  b  c  d  e  f  g  h",
            " 4  .  .  +  O  X  .  .  .",
            "Legal moves: d3 c4 f5 e6",
            "a1 touches no disc",
            "Black wins 13–0",
            "Moves: e6 f4 e3 f6 g5 d6 e7 f5 c5",
        ],
    );
}

#[test]
fn the_computer_replies_gives_a_hint_and_is_undone() {
    let output = run(&["play", "--seed", "1"], "f5\nhint\nhint\nundo\nundo\nquit\n");
    assert_in_order(
        &output,
        &["White plays", "Hint: ", "Hint: try", "f5 is taken back", "no move to take back"],
    );
}

#[test]
fn checkers_is_played_by_its_own_rules() {
    let arguments = ["play", "--game", "checkers", "--from", "11-15 22-18"];
    let output = run(&arguments, "9-13\n15x22\n");
    assert_in_order(&output, &["Legal moves: 15x22", "compulsory", "Moves: 11-15 22-18 15x22 2"]);
}

#[test]
fn full_width_moves_and_words_are_understood() {
    let output = run(&["play", "--two-players"], "ｆ５、Ｄ６　ｃ３\nｕｎｄｏ\n");
    assert_in_order(&output, &["Black (X) 5, White (O) 2.", "c3 is taken back", "Moves: f5 d6"]);
    assert_in_order(&run(&["show", "jump.yaml"], "１５ｘ２２\n"), &["(x, king X) 12", "Right!"]);
}

#[test]
fn no_color_is_respected() {
    let course = Course::with(&[]);
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut command = course.command(&["play"]);
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        assert_eq!(typed(&course, command, "").contains('\u{1b}'), is_coloured);
    }
}

#[test]
fn show_finds_an_id_and_tells_the_whole_story_to_a_pipe() {
    let output = run(&["show", "one-disc"], "");
    assert_in_order(&output, &["One disc", "Step 1 of 2", "(X)", "The disc on e5 turns."]);
}

#[test]
fn show_sets_an_exercise_and_keeps_an_authors_text_as_text() {
    let output = run(&["show", "exercise.yaml"], "hint\nd6\ntry again\nf6\n");
    assert_in_order(
        &output,
        &["if 1 < 2 & you can", "the diagonal", "Not quite", "Right!", "That is it."],
    );
    assert!(!output.contains('\u{1b}'));
    assert_in_order(&run(&["show", "jump.yaml"], "15x22\n"), &["Take it.", "Right!"]);
}

#[test]
fn show_coaches_a_wrong_answer_and_defends_an_ending() {
    let course = Course::with(&[("ending.yaml", ENDING)]);
    let output = typed(&course, course.command(&["show", "ending.yaml"]), "b8\n1\ng2\nquit\n");
    assert_in_order(
        &output,
        &["Not quite", "Show me", "Black plays g2", "White plays", "Keep going"],
    );
}

#[test]
fn what_cannot_be_shown_or_played_is_named() {
    let course = Course::lesson("");
    course.write("false.yaml", SCENARIO.replace("[e5]", "[d4]"));
    assert!(course.refused(&["show", "one-disk"]).contains("one-disc"));
    assert!(course.refused(&["show", "false.yaml"]).contains("false.yaml:6"));
    assert!(course.refused(&["play", "--from", "f5 f5"]).contains("move 2"));
    assert_eq!(course.run(&["play", "--game", "checkers", "--level", "4"]).status.code(), Some(2));
}
