//! Whole files. `cases/valid` is also the kept sample of format 1.

use std::fs;

use crate::support::{assert_refused, case, html, report, scenario};
use outflank_scenario::{GameKind, Proofs, Strictness, claims, english, verify};

const MANUAL: &str = include_str!("../../../../docs/scenarios.md");

fn files(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(format!("{}/tests/cases/{folder}", env!("CARGO_MANIFEST_DIR")));
    entries.unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
}

#[test]
fn every_valid_case_passes_and_renders() {
    for yaml in files("valid") {
        assert!(html(&yaml).contains("<figure><svg"));
    }
}

#[test]
fn every_invalid_case_is_refused_at_its_line() {
    let expected = [
        ("answer-not-accepted", "15:11", "`accept` allows h1 and h4"),
        ("beyond-proof", "4:", "undecided: 60 empty squares"),
        ("chosen-pass", "3:11", "Black has a move"),
        ("illegal-move", "3:11", "the legal moves for Black are d3, c4, f5 and e6"),
        ("misspelt-key", "5:7", "did you mean `flips`?"),
        ("move-after-the-end", "4:11", "the game is over"),
        ("not-stable", "5:16", "e5 is not stable: playing"),
        ("one-of-two-best-moves", "14:13", "the best moves are h1 and h4"),
        ("short-row", "6:3", "row 4 has seven squares"),
        ("unknown-fact", "3:23", "did you mean `discs.black`?"),
        ("wrong-flip-count", "5:14", "f5 turns 1 disc (e5), not 6"),
    ];
    assert_eq!(files("invalid").len(), expected.len());
    for (name, place, words) in expected {
        assert_refused(&case(&format!("invalid/{name}")), place, words);
    }
}

#[test]
fn each_case_that_was_once_judged_wrongly_gets_its_verdict() {
    let yaml = |name: &str| case(&format!("wrongly-judged/{name}"));
    let passed = ["accept-full-width", "accept-numbered-move"];
    let faulted = [
        ("refuse-full-width-claim", "5:10", "`expect` is indented too far"),
        ("refuse-play-out-that-loses", "6:11", "nobody can keep the win"),
        ("warn-empty-list", "5:23", "proves nothing"),
        ("warn-line-never-legal", "5:36", "a1 can never be played here"),
    ];
    assert_eq!(files("wrongly-judged").len(), passed.len() + faulted.len());
    for name in passed {
        scenario(&yaml(name));
    }
    for (name, place, words) in faulted {
        assert_refused(&yaml(name), place, words);
        assert_eq!(report(&yaml(name)).scenario.is_some(), name.starts_with("warn"), "{name}");
    }
}

#[test]
fn a_false_claim_comes_with_the_board() {
    let report = report(&case("invalid/wrong-flip-count"));
    assert!(report.scenario.is_none());
    assert!(english().text(&report.problems[0].notes[0]).contains("5 . . . X X X . ."));
}

#[test]
fn a_warm_cache_gives_the_same_verdicts() {
    let proofs = Proofs::default();
    let (right, wrong) = (case("valid/two-best-moves"), case("invalid/one-of-two-best-moves"));
    assert!(verify(&right, Strictness::Lenient, &proofs).scenario.is_some());
    let warm = Proofs::from_bytes(&proofs.to_bytes());
    assert!(warm.count() > 0);
    assert_eq!(verify(&wrong, Strictness::Lenient, &warm).problems, report(&wrong).problems);
    assert_eq!(warm.count(), proofs.count(), "nothing was proved again");
}

#[test]
fn the_references_examples_pass() {
    let pages = [MANUAL, include_str!("../../../../docs/answers.md")];
    let examples: Vec<_> = pages.iter().flat_map(|page| page.split("```yaml\n").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        scenario(example.split("```").next().unwrap());
    }
}

#[test]
fn the_reference_lists_each_claim_as_it_is_defined() {
    for game in [None, Some(GameKind::Reversi), Some(GameKind::Checkers)] {
        let table = claims::reference(game);
        assert!(MANUAL.contains(&table), "docs/scenarios.md should have:\n{table}");
    }
}
