//! `outflank find` as a command. The search itself is tested in the finder's crate.

use crate::course::{Course, assert_holds, files_in};
use crate::manual::words;

const GUIDE: &str = include_str!("../../../docs/finding-positions.md");

#[test]
fn the_guide_s_examples_find_scenarios_that_pass_check() {
    let course = Course::with(&[("content/a.md", "Words.")]);
    let examples: Vec<_> = GUIDE.lines().filter(|line| line.starts_with("outflank find")).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let mut arguments = words(example).split_off(1);
        if !arguments.contains(&"--out") {
            arguments.extend(["--out", "content/scenarios"]);
        }
        assert_holds(&course.ok(&arguments), ".yaml");
    }
    course.assert_problems(&[]);
}

#[test]
fn saving_overwrites_nothing_and_repeats_nothing() {
    let course = Course::with(&[("out/wedge-1.yaml", "mine"), ("out/wedge-2.yml", "mine too")]);
    let printed = course.ok(&["find", "wedge"]);
    for _ in 0..2 {
        assert_holds(&course.ok(&["find", "wedge", "--out", "out"]), "wedge-3.yaml");
    }
    assert_eq!(files_in(&course.path("out")).len(), 3);
    assert_eq!(
        [course.read("out/wedge-1.yaml"), course.read("out/wedge-3.yaml")],
        ["mine", &printed]
    );
}

#[test]
fn ids_are_free_in_the_whole_course_whichever_folder_they_go_to() {
    let own = "title: Mine\nsteps: [{say: Mine.}]\n";
    let course =
        Course::with(&[("content/a.md", "Words."), ("content/scenarios/Wedge 1.YML", own)]);
    let find = |seed, folder: &str| {
        course.ok(&[
            "find",
            "wedge",
            "--seed",
            seed,
            "--out",
            &format!("content/scenarios/{folder}"),
        ])
    };
    assert_holds(&find("1", "easy"), "wedge-2.yaml");
    assert_holds(&find("2", "hard/very"), "wedge-3.yaml");
    assert_holds(&find("3", ""), "wedge-4.yaml");
    assert_holds(&find("1", "hard"), "easy");
    course.assert_problems(&[]);
}

#[test]
fn it_says_where_it_stopped() {
    let course = Course::with(&[("games.txt", "f5d6c3\ne6f4e3f6g5d6e7f5c5\nf5a1\n")]);
    let complaint = course.refused(&["find", "flips=40", "--limit", "3"]);
    assert_holds(&complaint, "Found 0 positions in 3 games.\nStopped at the limit");

    let output = course.run(&["find", "wipe-out", "--games", "games.txt", "--count", "2"]);
    let [found, summary] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_holds(&found, "from: e6 f4 e3 f6 g5 d6 e7 f5\n");
    assert_holds(&summary, "games.txt: game 3: line 3");
    assert_holds(&summary, "Found 1 position in 3 games.\nThat is every game in the file");

    assert_holds(&course.refused(&["find", "quiet", "--games", "none.pgn"]), "none.pgn");
    assert_eq!(course.run(&["find", "qiuet"]).status.code(), Some(2));
}
