//! `outflank solve`, `analyze` and `replay`, run as a user runs them.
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
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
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
