use outflank_scenario::{Proofs, Scenario, Strictness, Verification, english, verify};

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
