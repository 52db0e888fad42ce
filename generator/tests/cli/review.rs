//! `outflank review`.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::course::{Course, assert_holds};

/// White's a7 draws a game that g8 would have won by 16.
const ENDING: &str = "OXXXXXXOOOOOOXOOXXXXOXXOXXXOXXXXXXOXOXXXXXOOXXXO-XXXXXXOXXXXX--O O";

/// Two endings around a game whose third move is illegal, on line 10.
fn club() -> Course {
    let ending = |black| {
        format!(
            "[Black \"{black}\"]\n[White \"a1 {{{{\"]\n[FEN \"{ENDING}\"]\n\na7 {{Hm.}} g8 f8 *\n\n"
        )
    };
    let games = ending("Ana") + "[Black \"Bo\"]\n\nd3 c3\nh8 *\n\n" + &ending("../Cy\u{1b}[2J");
    Course::with(&[
        ("club.pgn", &games),
        ("content/site.yaml", "strict: words\n"),
        ("content/index.md", "# Home\n"),
    ])
}

fn objects(bytes: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(bytes).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn each_mistake_is_an_object_and_a_bad_game_is_told_at_its_place() {
    let output = club().run(&["review", "club.pgn", "--json"]);
    assert_eq!(output.status.code(), Some(1));
    let [first, bad, last] = &objects(&output.stdout)[..] else { panic!("{output:?}") };
    let keys = ["game", "ply", "move", "better", "loss", "exact"].map(|key| first[key].clone());
    assert_eq!(json!(keys), json!([1, 1, "a7", "g8", 16, true]));
    assert_holds(first["text"].as_str().unwrap(), "a win by 16 becomes a draw for White");
    assert!(first["idea"].is_string());
    assert_eq!([&bad["game"], &bad["line"], &last["game"]], [2, 10, 3]);
    assert_holds(bad["error"].as_str().unwrap(), "move 3: h8");
}

#[test]
fn standard_input_gives_one_result_on_any_number_of_threads() {
    let course = Course::with(&[]);
    let [one, three] = ["1", "3"].map(|threads| {
        let mut command = course.command(&["review", "-", "--json", "--threads", threads]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"e6f4e3f6g5d6e7f5c5\nf5f6f7g7\n").unwrap();
        objects(&child.wait_with_output().unwrap().stdout)
    });
    assert_eq!(one, three);
    assert!(one.iter().any(|mistake| mistake["ply"] == 8 && mistake["move"] == "f5"), "{one:?}");
}

#[test]
fn a_person_gets_a_summary_and_can_choose_games_and_a_side() {
    let course = club();
    let text = course.ok(&["review", "club.pgn", "--game", "1,3"]);
    for part in [
        "Game 1: Ana – a1",
        "A draw, 32–32.",
        "Move 1: White a7, exactly +16 to 0",
        "  The better line, with perfect play: g8 f8 a7.",
        "for White to work on",
    ] {
        assert_holds(&text, part);
    }
    assert!(!text.contains('\u{1b}') && text.lines().all(|line| line.chars().count() < 80));
    assert_eq!(course.ok(&["review", "club.pgn", "--game", "1", "--side", "black", "--json"]), "");
    assert_holds(&course.refused(&["review", "club.pgn"]), "club.pgn: game 2: line 10");
    assert_holds(&course.refused(&["review", "club.pgn", "--game", "4"]), "no game 4");
}

#[test]
fn what_is_not_a_reversi_file_is_refused() {
    let course = Course::with(&[("draughts.pdn", "1. 11-15 22-18 *\n"), ("empty.txt", "")]);
    assert_holds(&course.refused(&["review", "draughts.pdn"]), "Checkers games");
    for file in ["empty.txt", "missing.txt"] {
        let output = course.run(&["review", file, "--json"]);
        assert_eq!(output.status.code(), Some(1));
        assert_holds(objects(&output.stdout)[0]["error"].as_str().unwrap(), file);
    }
}

#[test]
fn saved_scenarios_build_in_a_strict_course_and_none_is_written_over() {
    let course = club();
    let save =
        ["review", "club.pgn", "--game", "1,3", "--to", "scenario", "--out", "content/scenarios"];
    let saved = course.ok(&save);
    assert_eq!(course.ok(&save), saved);
    let page = course.path("site/scenarios/game-1-ana-a1/index.html");
    course.ok(&["build"]);
    assert!(page.exists() && course.problems().is_empty(), "{saved}");

    course.write("content/scenarios/game-1-ana-a1.yaml", "mine");
    assert_holds(&course.ok(&save), "game-1-ana-a1-2.yaml");
    assert_eq!(course.read("content/scenarios/game-1-ana-a1.yaml"), "mine");
    let elsewhere = course.ok(&[&save[..7], &["content/scenarios/club"]].concat());
    assert_eq!(elsewhere.lines().count(), 2);
    assert!(!elsewhere.contains("club"), "an id is taken in every folder: {elsewhere}");

    course
        .write("annotated.pgn", course.ok(&["review", "club.pgn", "--game", "1,3", "--to", "pgn"]));
    assert_holds(&course.ok(&["replay", "annotated.pgn"]), "2 of 2 games replayed");
}
