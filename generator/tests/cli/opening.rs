//! `outflank opening`, and the openings in other commands and in a built site.

use outflank_openings::Opening;
use serde_json::{Value, json};

use crate::course::{Course, assert_holds};

fn object(args: &[&str]) -> Value {
    Course::with(&[]).ok(&[args, &["--json"]].concat()).parse().unwrap()
}

fn row<'a>(report: &'a Value, square: &str) -> &'a Value {
    report["next"].as_array().unwrap().iter().find(|row| row["move"] == square).unwrap()
}

#[test]
fn a_line_has_its_name_and_values_in_its_own_orientation() {
    let [usual, turned] = ["f5d6c3d3c4", "C4 E3 F5 E6 F6"].map(|moves| object(&["opening", moves]));
    assert_eq!([&usual["name"], &turned["name"], &usual["key"]], ["Tiger", "Tiger", "tiger"]);
    assert_eq!([&row(&usual, "b3")["name"], &row(&turned, "g6")["name"]], ["Aubrey"; 2]);
    assert!(row(&usual, "f4")["value"].is_number());
    assert_eq!(row(&usual, "f4")["value"], row(&turned, "c5")["value"]);

    for start in [object(&["opening"]), object(&["opening", ""])] {
        assert_eq!((&start["name"], start["next"].as_array().unwrap().len()), (&Value::Null, 4));
    }
    let over = object(&["opening", "e6f4e3f6g5d6e7f5c5"]);
    assert_eq!(json!([over["name"], over["next"]]), json!(["Perpendicular", []]));
}

#[test]
fn a_person_gets_a_table_and_bad_moves_are_told_by_number() {
    let course = Course::with(&[]);
    let text = course.ok(&["opening", "f5", "d6", "c3", "d3"]);
    assert_holds(&text, "Perpendicular, as of move 2\nBlack to move. Values are estimates");
    assert!(
        text.lines().any(|line| line.starts_with("  c4") && line.ends_with("  Tiger")),
        "{text}"
    );
    assert_holds(&course.ok(&["opening", "f5f6e6f4g7h8"]), "left the book with h8 at move 6");
    assert_holds(&course.refused(&["opening", "f5f5"]), "move 2: f5 is already taken");
    let output = course.run(&["opening", "f5x", "--json"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["error"].is_string());
}

#[test]
fn moves_are_taken_as_a_file_would_have_them_but_a_stray_word_is_a_slip() {
    let course = Course::with(&[]);
    let plain = course.ok(&["opening", "f5d6c3"]);
    let link = "https://example.org/explore/#moves=f5d6c3";
    for typed in ["F5-D6-C3", "f5d6c3 33-31", "[Black \"Ana\"] 1. f5 d6 2. c3 *", link] {
        assert_eq!(course.ok(&["opening", typed]), plain, "{typed}");
    }
    course.ok(&["analyze", "F5-D6", "--level", "1"]);
    for slip in ["f5 d6 cc", "f5 d6 c33", "f5 d6 c9", "f5 d6 3c", "ff5 d6", "f5 d6 oops", "x f5 d6"]
    {
        assert_holds(&course.refused(&["opening", slip]), "move ");
    }
}

#[test]
fn the_higher_levels_play_from_the_book() {
    let [high, low] =
        ["6", "5"].map(|level| object(&["analyze", "f5", "--level", level, "--seed", "1"]));
    assert_eq!([&high["book"], &high["exact"], &low["book"]], [true, false, false]);
    assert_eq!(
        high["score"],
        row(&object(&["opening", "f5"]), high["move"].as_str().unwrap())["value"]
    );
}

#[test]
fn the_review_says_where_the_game_left_the_book() {
    let course = Course::with(&[("game.txt", "f5f6e6f4g6g7e3\n")]);
    let first: Value =
        course.ok(&["review", "game.txt", "--json"]).lines().next().unwrap().parse().unwrap();
    let (left, book) = (&first["left_book"], object(&["opening", "f5f6e6f4g6"]));
    assert_eq!(
        json!([first["opening"], left["ply"], left["side"], left["move"]]),
        json!(["Snake", 6, "white", "g7"])
    );
    assert_eq!(left["better"], book["next"][0]["move"]);
    let whole = |row: &Value| row["value"].as_f64().unwrap().round();
    assert_eq!(left["loss"].as_f64(), Some(whole(&book["next"][0]) - whole(row(&book, "g7"))));
    let told = format!(
        "Opening: Snake\nWhite left the book with g7 at move 6, an estimated {} discs",
        left["loss"]
    );
    assert_holds(&course.ok(&["review", "game.txt"]), &told);
}

#[test]
fn every_name_can_be_quoted_and_claimed_in_a_strict_course() {
    let course =
        Course::with(&[("content/site.yaml", "strict: words\n"), ("content/index.md", "# Home\n")]);
    for opening in Opening::all() {
        let (key, moves) = (opening.key(), opening.game());
        let step = format!("{{say: 'This is the {{{{ opening }}}}.', expect: {{opening: {key}}}}}");
        course.write(
            &format!("content/scenarios/{key}.yaml"),
            format!("title: A line\nfrom: {moves}\nsteps: [{step}]\n"),
        );
    }
    assert!(course.problems().is_empty(), "{:?}", course.problems());
    course.write(
        "content/scenarios/early.yaml",
        "title: T\nsteps: [{play: f5, say: 'The {{ opening }}.'}]\n",
    );
    assert_holds(&course.refused(&["check"]), "no position so far has a name");
}

#[test]
fn a_course_keeps_its_own_page_at_the_address_of_the_book() {
    let course = Course::with(&[
        ("content/index.md", "# Home\n"),
        ("content/repertoire.md", "# My lines\n"),
    ]);
    course.ok(&["build"]);
    assert_holds(&course.page("repertoire/"), "My lines");
    assert!(!course.page("about/").contains("repertoire/"));
}
