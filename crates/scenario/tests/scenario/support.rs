use std::sync::LazyLock;

use outflank_scenario::{Proofs, Scenario, Strictness, Verification, english, verify};

/// Shared, so that each estimate is made once.
pub(crate) static PROOFS: LazyLock<Proofs> = LazyLock::new(Proofs::default);

/// Black to move, with 8 empty squares: d1 +12, b2 +4, a7 and g7 0, a5 -6.
pub(crate) const ENDING: &str = "d3 c5 d6 e3 f3 d7 c6 f4 e6 f5 c4 c7 e7 f2 d8 b4 b5 f6 c8 e2 g3 b3 \
    c3 d2 g4 g5 e1 f7 g8 a6 c1 b6 h6 g2 c2 b7 g6 h4 h5 h3 a3 a4 a2 e8 f8 b8 a8 a1 h1 f1 g1 h2";

/// Far beyond the solver, with moves that are plainly bad.
pub(crate) const EARLY: &str = "f5 f6 e6 f4";

pub(crate) fn report(yaml: &str) -> Verification {
    verify(yaml, Strictness::Lenient, &Proofs::default())
}

/// Each problem as `line:column message`.
pub(crate) fn problems(yaml: &str) -> Vec<String> {
    let located = report(yaml).problems.into_iter().map(|problem| {
        let before = &yaml[..problem.span.start];
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        format!(
            "{}:{column} {}",
            before.matches('\n').count() + 1,
            english().text(&problem.message)
        )
    });
    located.collect()
}

#[track_caller]
pub(crate) fn assert_refused(yaml: &str, place: &str, words: &str) {
    let found = problems(yaml);
    let matches = |problem: &String| problem.starts_with(place) && problem.contains(words);
    assert!(
        found.len() == 1 && matches(&found[0]),
        "wanted {place} {words}, found {found:#?}\n{yaml}"
    );
}

#[track_caller]
pub(crate) fn scenario(yaml: &str) -> Scenario {
    assert_eq!(problems(yaml), [""; 0], "{yaml}");
    report(yaml).scenario.unwrap()
}

#[track_caller]
pub(crate) fn html(yaml: &str) -> String {
    board(&scenario(yaml))
}

pub(crate) fn board(scenario: &Scenario) -> String {
    let words = outflank_words::Catalogue::from_rows(outflank_words::english!());
    let story = scenario.story(&|address| format!("../{address}"), &words);
    let board = outflank_lesson::printed::DormantBoard::new(scenario.start(), story, "../", &words);
    board.html("test", None).0
}

pub(crate) fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/cases/{name}.yaml", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}
