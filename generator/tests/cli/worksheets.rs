//! No question on a worksheet shares a page with one that gives its answer away.

use crate::course::Course;

/// The questions in each part of the worksheet for these scenarios. A question is `Q` and a letter.
fn parts(scenarios: &[&str]) -> Vec<String> {
    let fenced = |yaml: &&str| format!("```scenario\ntitle: T\n{yaml}\n```\n");
    let course =
        Course::with(&[("content/c/a.md", &String::from_iter(scenarios.iter().map(fenced)))]);
    let page = course.built().page("c/worksheet/");
    let letters = |part: &str| part.split("<p>Q").skip(1).map(|rest| &rest[..1]).collect();
    page.split("later-part").map(letters).collect()
}

#[test]
fn each_later_question_of_a_story_waits_for_a_later_part() {
    let story = "steps: [{ask: Qa, play: f5}, {ask: Qb, play: d6}, {ask: Qc, play: c3}]";
    let apart = "from: d3 c5\nsteps: [{ask: Qd, play: f6}, {ask: Qe, play: f5}]";
    assert_eq!(parts(&[story, apart]), ["ad", "be", "c"]);
}

#[test]
fn a_variation_that_asks_earlier_in_the_game_comes_first() {
    let story = "steps:\n- play: f5\n  variations: [{title: V, steps: [{ask: Qa, accept: [f5, d3], play: d3}]}]\n\
                 - {ask: Qb, play: d6}";
    assert_eq!(parts(&[story]), ["a", "b"]);
}

#[test]
fn a_position_that_goes_on_from_another_scenarios_answer_comes_after_it() {
    let later = "from: f5 d6 c3 d3\nsteps: [{ask: Qa, play: c4}]";
    let earlier = "from: f5 d6\nsteps: [{ask: Qb, play: c3}]";
    let other = "from: f5 f6\nsteps: [{ask: Qc, play: e6}]";
    assert_eq!(parts(&[later, earlier, other]), ["bc", "a"]);
    let later = "game: checkers\nfrom: 11-15\nsteps: [{ask: Qa, play: 22-18}]";
    assert_eq!(parts(&[later, "game: checkers\nsteps: [{ask: Qb, play: 11-15}]"]), ["b", "a"]);
}
