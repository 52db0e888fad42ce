//! `outflank solve` and `outflank analyze`, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Black has two best moves, h1 and h4, and wins by 18.
const ENDING: &str = "X-OOXXO--OOXXXXXO-XXXOOX-XXXX-O-XXXXXOOXOXOOOXOXOOOO-OXXOOOXXXXX X";

/// The exit code, and each line of the output as JSON.
fn run(args: &[&str], input: &str) -> (i32, Vec<Value>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    command.args(args).arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (
        output.status.code().unwrap(),
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
    )
}

fn board(start: &str, side: char) -> String {
    format!("{start:-<64} {side}\n")
}

#[test]
fn solve_gives_the_score_the_line_and_every_move() {
    let (code, lines) = run(&["solve", "-", "--all", "--threads", "2"], ENDING);
    let solved = &lines[0];
    assert_eq!((code, &solved["score"]), (0, &json!(18)));
    assert!(solved["move"] == "h1" || solved["move"] == "h4");
    assert_eq!(solved["principal_line"][0], solved["move"]);
    assert!(solved["nodes"].as_u64().unwrap() > 0 && solved["seconds"].is_f64());
    assert_eq!(solved["moves"][0], json!({ "move": "h1", "score": 18 }));
    assert_eq!(solved["moves"][1], json!({ "move": "h4", "score": 18 }));
    assert!(solved["moves"][2]["score"].as_i64().unwrap() < 18);
}

#[test]
fn solve_goes_on_after_a_bad_or_hopeless_line() {
    let opening = board("---------------------------OX------XO", 'X');
    let (code, lines) =
        run(&["solve", "-", "--nodes", "1000000"], &format!("XO- X\n{opening}{ENDING}"));
    assert_eq!((code, lines.len()), (1, 3));
    assert!(lines[0]["error"].as_str().unwrap().starts_with("line 1"));
    assert!(lines[1]["error"].as_str().unwrap().starts_with("line 2: 60 empty squares"));
    assert_eq!((&lines[2]["line"], &lines[2]["score"]), (&json!(3), &json!(18)));
}

#[test]
fn solve_scores_for_the_side_that_the_file_names() {
    let input = [board("XO", 'O'), board("XO", 'X'), board("XX", 'O'), board("XX", 'X')].concat();
    let (code, lines) = run(&["solve", "-"], &input);
    let answers: Vec<_> = lines.iter().map(|line| json!([line["move"], line["score"]])).collect();
    assert_eq!(
        (code, json!(answers)),
        (0, json!([["pass", -64], ["c1", 64], [null, -64], [null, 64]]))
    );
}

#[test]
fn solve_refuses_a_file_without_positions() {
    let (code, lines) = run(&["solve", "-"], "% nothing\n");
    assert_eq!(
        (code, &lines[0]["error"]),
        (1, &json!("standard input: there is no position in it"))
    );
}

#[test]
fn analyze_tells_an_estimate_from_a_proof() {
    let (code, lines) = run(&["analyze", "f5", "--level", "5"], "");
    assert_eq!((code, &lines[0]["exact"]), (0, &json!(false)));
    assert!(["d6", "f6", "f4"].contains(&lines[0]["move"].as_str().unwrap()));

    let (_, lines) = run(&["analyze", "e6f4e3f6g5d6e7f5"], "");
    assert_eq!(
        json!([lines[0]["move"], lines[0]["score"], lines[0]["exact"]]),
        json!(["c5", 64, true])
    );
}

#[test]
fn analyze_refuses_bad_moves_a_finished_game_and_an_unknown_level() {
    for (moves, complaint) in [("f5f5", "move 2"), ("e6f4e3f6g5d6e7f5c5", "the game is over")] {
        let (code, lines) = run(&["analyze", moves], "");
        assert!(code == 1 && lines[0]["error"].as_str().unwrap().contains(complaint), "{lines:?}");
    }
    assert_eq!(run(&["analyze", "f5", "--level", "9"], ""), (2, Vec::new()));
}
