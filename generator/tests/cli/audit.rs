//! `outflank audit`.

use std::path::Path;

use serde_json::{Value, json};

use crate::course::{Course, assert_holds};

/// d1 +12, b2 +4, a7 and g7 0, a5 -6.
const ENDING: &str = "d3 c5 d6 e3 f3 d7 c6 f4 e6 f5 c4 c7 e7 f2 d8 b4 b5 f6 c8 e2 g3 b3 c3 d2 g4 g5 \
    e1 f7 g8 a6 c1 b6 h6 g2 c2 b7 g6 h4 h5 h3 a3 a4 a2 e8 f8 b8 a8 a1 h1 f1 g1 h2";

fn exercise(keys: &str) -> String {
    format!("title: The end\ntags: [late]\nfrom: {ENDING}\nsteps:\n  - {{ask: Which, {keys}}}\n")
}

fn rows(output: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(output).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_exercise_is_listed_and_a_warning_fails_only_on_request() {
    let lesson = format!("# A\n\n```scenario\n{}```\n", exercise("play: b2"));
    let course = Course::with(&[
        ("content/a.md", &lesson),
        ("content/scenarios/drill.yaml", &exercise("drill: true, accept: [a7, a5]")),
        ("content/scenarios/early.yaml", "title: T\nsteps: [{ask: Q, accept: good}]\n"),
        ("content/scenarios/men.yaml", "title: T\ngame: checkers\nsteps: [{ask: Q, play: 9-13}]\n"),
    ]);
    course.assert_problems(&[]);
    let [drill, early, inline] = &rows(course.ok(&["audit", "--json"]).as_bytes())[..] else {
        panic!("there are three Reversi exercises")
    };
    let pick = |row: &Value| json!(["id", "drill", "exact", "tags", "line"].map(|key| &row[key]));
    assert_eq!(pick(drill), json!(["drill", true, true, ["late"], 5]));
    assert_eq!(pick(early), json!(["early", false, false, [], 2]));
    assert_eq!(pick(inline), json!(["a/#board-the-end", false, true, ["late"], 8]));
    assert_eq!([&drill["accept"], &drill["cost"]], [&json!(["a5", "a7"]), &json!(18)]);
    assert_eq!(early["position"], format!("{0}OX------XO{0} X", "-".repeat(27)));
    let complaint = course.refused(&["audit", "--deny-warnings"]);
    assert_holds(&complaint, "d1 is better than the answer b2 (by 8 discs)");
    assert_holds(
        &complaint,
        "Valued 3 exercises: 2 exactly and 1 by estimate. Found 0 errors and 1 warning.",
    );
}

#[test]
fn strict_words_makes_a_lost_win_an_error_everywhere() {
    let course = Course::with(&[("content/scenarios/a.yaml", &exercise("play: a5"))]);
    course.write("content/site.yaml", "strict: true");
    course.assert_problems(&[("content/scenarios/a.yaml:5:24", "gives away the win")]);
    course.ok(&["build"]);
    course.write("content/site.yaml", "strict: Words");
    for command in [&["check"][..], &["check", "content/scenarios/a.yaml"], &["build"], &["audit"]]
    {
        assert_eq!(course.refused(command).matches("gives away the win").count(), 1);
    }
    assert_eq!(rows(&course.run(&["audit", "--json"]).stdout)[0]["cost"], 18);
    assert_holds(&course.refused(&["audit", "content"]), "this is not a course");
}

#[test]
fn the_starter_and_what_is_added_to_it_have_no_weak_answer() {
    let course = Course::with(&[]);
    course.ok(&["init", "."]);
    course.ok(&["new", "scenario", "White wins with a1"]);
    course.ok(&["new", "lesson", "White wins with a1"]);
    course.ok(&["find", "quiet", "--count", "1", "--out", "content/scenarios"]);
    assert_holds(&course.read("content/site.yaml"), "\nstrict: words");
    let waiting = course.read("content/scenarios/white-wins-with-a1.yaml");
    assert_holds(&waiting, "\n# title: White wins with a1\n");
    assert!(rows(course.ok(&["audit", "--json", "--deny-warnings"]).as_bytes()).len() >= 3);
}

#[test]
fn the_bundled_course_has_no_weak_answer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    assert_holds(
        &std::fs::read_to_string(root.join("content/site.yaml")).unwrap(),
        "\nstrict: words",
    );
    let output =
        Course::with(&[]).ok(&["audit", root.to_str().unwrap(), "--json", "--deny-warnings"]);
    assert!(rows(output.as_bytes()).len() > 100);
}
