//! In a strict course, words may name only the squares that something proved beside them names.

use outflank_scenario::{Proofs, Strictness, verify};

use crate::support::report;

/// The words at which a strict check complains.
fn unbacked(yaml: &str) -> Vec<&str> {
    assert!(report(yaml).problems.is_empty(), "{yaml}");
    let report = verify(yaml, Strictness::Squares, &Proofs::default());
    assert_eq!(report.scenario.is_some(), report.problems.is_empty());
    report.problems.into_iter().map(|problem| &yaml[problem.span]).collect()
}

#[test]
fn every_kind_of_passage_needs_its_own_backing() {
    let yaml = "
title: About a1
summary: About a2 and a3.
expect: {squares: {a3: empty}}
steps:
  - ask: About b1, b2 and f5.
    ask_expect: {illegal: b2}
    hint: About b3 and e5.
    play: f5
    say: About c1, C1 again, b2, f5 and e5.
    mark: c1
    expect: {flips: e5}
    replies:
      d3: {say: 'About d3, c3, d4, b2 and d1.', show: c3, expect: {flips: d4}}
      c4: About d4.
    variations: [{title: Other than h7, steps: [{say: About e1.}]}]
";
    assert_eq!(unbacked(yaml), ["a1", "a2", "b1", "b3", "e5", "c1", "d1", "d4", "h7", "e1"]);
}

#[test]
fn facts_links_runs_and_moves_run_together_need_nothing_more() {
    let step = "{play: F5D6, expect: {squares: {a1-a3: empty}}, say: 'f5, d6, a2, {{ squares.a1 }} and [more](https://example.org/h8).'}";
    assert_eq!(unbacked(&format!("title: T\nsteps: [{step}]")), [""; 0]);
}

#[test]
fn every_square_of_a_run_or_a_jump_needs_backing_and_a_count_gives_none() {
    let reversi = "{say: 'a1-a3, b1b2 and an X-square.', expect: {squares: {a1 a3 b1: empty}}}";
    assert_eq!(unbacked(&format!("title: T\nsteps: [{reversi}]")), ["a1-a3", "b1b2"]);
    let checkers = "{say: '9x18x27 and 12.', expect: {pieces: {black: 12}}}";
    assert_eq!(
        unbacked(&format!("title: T\ngame: checkers\nsteps: [{checkers}]")),
        ["9x18x27", "12"]
    );
}

#[test]
fn one_checkers_square_does_not_back_another_that_shares_a_digit() {
    let yaml =
        "title: T\ngame: checkers\nsteps: [{play: 11-15, say: 'From 11 to 15, past 1 and 5.'}]";
    assert_eq!(unbacked(yaml), ["1", "5"]);
}
