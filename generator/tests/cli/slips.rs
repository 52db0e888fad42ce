//! Slips that would otherwise lose words, or publish a board unproved.

use crate::course::{Course, assert_holds};

const FALSE_SCENARIO: &str = "title: T\nsteps: [play: a1]";

#[test]
fn valid_markdown_that_is_surely_a_slip_gets_a_warning() {
    for (text, words) in [
        ("```yaml scenario\nx\n```", "not proved"),
        ("Text.\n\n    ```scenario\n    x\n    ```", "not proved"),
        ("<details>\n```scenario\nx\n```\n</details>", "not proved"),
        ("'''scenario\nx\n'''", "not proved"),
        ("## The set {a1, h8}", "braces"),
        ("|a|b|\n|-|-|\n|1|2|lost|", "more cells"),
        ("<!-- later\n\nMore.", "never closed"),
        ("![A board](my board.png)", "has a space"),
        ("title: Corners\n---\nText.", "front matter"),
    ] {
        let problems = Course::lesson(text).problems();
        assert!(problems.len() == 1 && problems[0].contains(words), "{text}: {problems:?}");
    }
    let fine = "````markdown\n```scenario\nx\n```\n````\n\n|a|b|\n|-|-|\n|1\\|2|3|\n\n<!-- a -->\n\n## B {#b}";
    assert_eq!(Course::lesson(fine).problems(), [""; 0]);
}

#[test]
fn a_square_in_angle_brackets_stays_text() {
    let course = Course::with(&[("content/a.md", "Black plays <d3>.")]).built();
    assert_holds(&course.page("a/"), "Black plays &lt;d3&gt;.");
}

#[test]
fn checking_a_lesson_checks_the_scenarios_that_it_shows() {
    let course = Course::with(&[
        ("content/a.md", "```scenario\n1-trap\n```"),
        ("content/b.md", "Words."),
        ("content/scenarios/#1 trap.yaml", FALSE_SCENARIO),
    ]);
    assert_holds(&course.refused(&["check", "content/a.md"]), "a1 touches no disc");
    course.ok(&["check", "content/b.md"]);
}

#[test]
fn a_name_that_gained_txt_gets_a_warning() {
    let course = Course::with(&[("content/scenarios/bad.yaml.txt", FALSE_SCENARIO)]);
    assert_holds(&course.problems().concat(), "ends in .txt");
}

#[test]
fn the_site_may_not_become_the_courses_templates() {
    assert_holds(
        &Course::lesson("Words.").refused(&["build", "--out", "templates"]),
        "cannot be written inside",
    );
}
