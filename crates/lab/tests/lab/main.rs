//! The lab's commands that are quick enough to test.

use std::fs;
use std::process::Command;

#[test]
fn the_coach_is_measured_and_its_searches_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (games, kept) = (folder.path().join("games.txt"), folder.path().join("kept.jsonl"));
    fs::write(&games, "e6f4e3f6g5d6e7f5c5\n").unwrap();
    let run = |more: &[&str]| {
        let mut lab = Command::new(env!("CARGO_BIN_EXE_outflank-lab"));
        let output =
            lab.arg("coach").arg(&games).arg("--keep").arg(&kept).args(more).output().unwrap();
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let first = run(&[]);
    assert!(first.0.contains("| `wipe-out` | 1 | 0 | - | 1 |"), "{first:?}");
    assert_eq!(run(&[]), first);
    assert_eq!(fs::read_to_string(&kept).unwrap().lines().count(), 1);
    let reading = run(&["--read", "9"]).0;
    assert!(reading.contains("Moves so far: e6f4e3f6g5d6e7\n\nWhite is to move."), "{reading}");
    assert!(reading.contains("Black can play c5 and flip every White disc"), "{reading}");

    fs::write(&kept, "{").unwrap();
    assert!(run(&[]).1.contains("delete that file"));
}
