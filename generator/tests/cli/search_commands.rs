//! `outflank solve`, `analyze` and `replay`, run as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::course::binary;

/// Black has two best moves, h1 and h4, and wins by 18.
const ENDING: &str = "X-OOXXO--OOXXXXXO-XXXOOX-XXXX-O-XXXXXOOXOXOOOXOXOOOO-OXXOOOXXXXX X";

/// The exit code, and each line of the output as JSON.
fn run(args: &[&str], input: &str) -> (i32, Vec<Value>) {
    let mut command = Command::new(binary());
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
#[test]
fn analyze_gives_a_move_one_value_and_plays_the_best_of_its_table() {
    for seed in ["1", "2"] {
        let (_, lines) = run(&["analyze", "f5f6e6f4", "--all", "--seed", seed], "");
        for key in ["move", "score", "exact"] {
            assert_eq!(lines[0][key], lines[0]["moves"][0][key], "{lines:?}");
        }
    }
    let (_, lines) = run(&["analyze", "f5f6e6f4", "--all", "--level", "1"], "");
    let table = lines[0]["moves"].as_array().unwrap();
    let row = table.iter().find(|row| row["move"] == lines[0]["move"]).unwrap();
    assert_eq!(row["score"], lines[0]["score"]);
}

#[test]
fn replay_gives_each_game_or_names_the_file() {
    let (code, lines) = run(&["replay", "-"], "f5d6c3d3c4  Tiger\nf5f5\n");
    assert_eq!((code, lines.len()), (1, 2));
    assert_eq!(lines[0]["tags"], json!({ "Opening": "Tiger" }));
    assert_eq!(lines[1]["error"], "line 2, move 2: f5 is already taken");
    let (code, lines) = run(&["replay", "-"], "{\"a\": 1}");
    assert_eq!(code, 1);
    assert!(lines[0]["error"].as_str().unwrap().starts_with("standard input: this is JSON"));
}

#[test]
fn replay_refuses_a_file_past_its_limit_without_reading_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(500_000_001).unwrap();
    let (code, lines) = run(&["replay", file.path().to_str().unwrap()], "");
    assert!(code == 1 && lines[0]["error"].as_str().unwrap().contains("larger than 500 MB"));
}

#[test]
#[cfg(target_os = "linux")]
fn replay_holds_one_game_at_a_time() {
    use std::io::{BufRead, BufReader};

    let game = "e6f4c3c4d3d6e3c2b3d2c5f5f3f6e1d1e2f1g4g3g5h5f2h4c7g6e7b4h3a4b1g1b5h2f7d8e8f8d7c8\n";
    let mut command = Command::new(binary());
    command.args(["replay", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(game.repeat(40_000).as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    // The rest is more than a pipe holds, so the command is still there to be measured.
    assert_eq!(lines.by_ref().take(38_000).count(), 38_000);
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    assert_eq!((lines.count(), child.wait().unwrap().code()), (2_000, Some(0)));
    let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1).unwrap();
    assert!(peak.parse::<u32>().unwrap() < 50_000, "{peak} kB");
}
