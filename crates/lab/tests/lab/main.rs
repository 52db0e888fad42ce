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

#[test]
fn the_book_is_the_same_on_any_number_of_threads() {
    let [one, three] = ["1", "3"].map(|threads| {
        let folder = tempfile::tempdir().unwrap();
        let mut lab = Command::new(env!("CARGO_BIN_EXE_outflank-lab"));
        lab.args(["book", "--positions", "340", "--starts", "3", "--nodes", "2000"]);
        assert!(
            lab.args(["--threads", threads, "--out"])
                .arg(folder.path())
                .output()
                .unwrap()
                .status
                .success()
        );
        ["book.txt", "even-starts.txt"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
    });
    assert_eq!(one, three);
    outflank_openings::Book::read(&one[0]).unwrap();
    assert_eq!(one[0].lines().filter(|line| line.contains(':')).count(), 340);
    assert_eq!(one[1].lines().filter(|line| line.starts_with("f5")).count(), 3);
}

#[test]
fn the_book_was_computed_by_this_search() {
    let stamp = format!("with search {:016x}", outflank_engine::reversi::SEARCH_VERSION);
    assert!(outflank_openings::Book::TEXT.contains(&stamp), "run `cargo xtask book`");
}

/// If this changes, `cargo xtask train` no longer gives the committed weights: train them again.
#[test]
fn the_start_of_training_gives_the_same_weights_as_ever() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("weights.bin");
    let mut lab = Command::new(env!("CARGO_BIN_EXE_outflank-lab"));
    lab.args(["train", "--rounds", "4", "--percent", "1", "--threads", "3", "--games"]);
    let output = lab.arg(folder.path()).arg("--out").arg(&out).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let checksum = u64::from_le_bytes(fs::read(out).unwrap()[8..16].try_into().unwrap());
    assert_eq!(checksum, 0x7ef9_e9a2_93a0_145c);
}
