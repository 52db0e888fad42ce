//! An exercise's answers against what its moves are worth. No test names a move that only an
//! estimate chooses, since those change with the engine.

use outflank_engine::reversi::{Game, Position, Square};
use outflank_scenario::Strictness::{self, Lenient, Squares, Words};
use outflank_scenario::{Basis, Proofs, Severity, Valuation, audit, english, problems, verify};
use outflank_story::{Exercise, Rebuttal};

use crate::support::{EARLY, ENDING, PROOFS, assert_refused};

/// With 16 empty squares: a8 +12, g2 and c8 0, g7 -6, g8 -20, b8 -50.
const LONGER_ENDING: &str = "d3 c5 c6 c3 c4 e3 f3 d6 e2 f4 c2 e1 f2 b3 g4 c1 b5 b4 b6 c7 a4 a3 f1 d2 \
    f5 a7 d1 h4 g5 g1 h5 b1 h3 e6 e7 f7 d7 d8 e8 f8 b2 b7 a6 a5";

fn exercise(from: &str, keys: &str) -> String {
    let ask = if keys.contains("ask:") { "" } else { "ask: Which, " };
    format!("title: T\nfrom: {from}\nsteps:\n  - {{{ask}{keys}}}\n")
}

fn worded(found: Vec<outflank_scenario::Problem>) -> Vec<String> {
    let word = |problem: outflank_scenario::Problem| {
        let parts = [problem.message].into_iter().chain(problem.notes);
        let text: Vec<_> = parts.map(|message| english().text(&message)).collect();
        format!("{:?}: {}", problem.severity, text.join("\n"))
    };
    found.into_iter().map(word).collect()
}

#[track_caller]
fn assert_finds(found: Vec<outflank_scenario::Problem>, expected: &[&str]) {
    let found = worded(found);
    assert_eq!(found.len(), expected.len(), "wanted {expected:?}, found {found:#?}");
    for (found, parts) in found.iter().zip(expected) {
        assert!(parts.split('…').all(|part| found.contains(part)), "wanted {parts} in {found}");
        assert!(!found.contains('⟦'), "{found}");
    }
}

#[track_caller]
fn assert_checked(yaml: &str, strictness: Strictness, expected: &[&str]) {
    assert_finds(problems(yaml, strictness, &PROOFS), expected);
    assert_finds(verify(yaml, strictness, &PROOFS).problems, expected);
}

fn for_the_reader(yaml: &str) -> Exercise {
    let scenario = verify(yaml, Words, &PROOFS).scenario.unwrap();
    scenario.story(&str::to_owned, english()).exercises().next().unwrap().clone()
}

fn notes(exercise: &Exercise) -> Vec<(&str, String)> {
    let text = |note: &Rebuttal| note.say.text().to_owned();
    exercise.notes.iter().map(|note| (note.to.as_str(), text(note))).collect()
}

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

/// The best and the worst move by estimate.
fn extremes() -> (Square, Square) {
    let values = PROOFS.values(&position(EARLY));
    let ((best, _), (worst, _)) = (values.moves[0], values.moves[values.moves.len() - 1]);
    assert!(!values.is_exact && values.loss(worst) > Some(2 * Valuation::CLEAR_LOSS));
    (best, worst)
}

#[test]
fn values_are_exact_near_the_end_and_the_same_from_any_cache() {
    let values = PROOFS.values(&position(ENDING));
    let listed: Vec<_> = values.moves.iter().map(|(at, lead)| format!("{at} {lead}")).collect();
    assert_eq!(listed, ["d1 12", "b2 4", "a7 0", "g7 0", "a5 -6"]);
    assert!(values.is_exact);
    let (early, fresh) = (position(EARLY), Proofs::default());
    assert_eq!(fresh.exact_values(&early), None);
    assert_eq!(fresh.count(), 0, "nothing was searched");
    let estimates = fresh.values(&early);
    assert_eq!(estimates, PROOFS.values(&early));
    let saved = Proofs::from_bytes(&fresh.to_bytes());
    assert_eq!((saved.values(&early), saved.count()), (estimates, 1));
}

#[test]
fn an_answer_that_gives_away_the_result_is_a_warning_and_under_words_an_error() {
    let yaml = exercise(ENDING, "accept: [d1, a7], play: d1");
    let told =
        "the answer a7 (draws) gives away the win, unlike d1 (wins by 12)…d1 +12, b2 +4, a7 0";
    for (strictness, severity) in [(Lenient, "Warning"), (Squares, "Warning"), (Words, "Error")] {
        assert_checked(&yaml, strictness, &[&format!("{severity}…{told}")]);
    }
    for keys in ["play: b2", "accept: winning", "accept: best", "drill: true, play: a5"] {
        assert_checked(&exercise(ENDING, keys), Words, &[]);
    }
    assert_checked(&exercise(ENDING, "drill: false, play: a5"), Words, &["a5 (loses by 6)"]);
    assert_checked(&exercise(ENDING, "accept: good, margin: 12"), Words, &["a7 (draws) and g7"]);
}

#[test]
fn the_answers_must_be_the_moves_that_do_what_is_asked() {
    let (win, best) = ("ask: Black to play and win.", "ask: Find the best move.");
    let (drawn, wipe_out) = (&*format!("{ENDING} a7"), "e6 f4 e3 f6 g5 d6 e7 f5");
    let cases: [(_, _, _, &[&str]); 12] = [
        (ENDING, win, "accept: winning", &[]),
        (ENDING, win, "accept: [b2, d1]", &[]),
        (ENDING, win, "accept: best", &["Error…b2 (wins by 4) is refused"]),
        (ENDING, win, "accept: [b2, d1, a7]", &["Error…asks for a win, but it accepts a7 (draws)"]),
        (ENDING, win, "drill: true, play: a7", &["Warning…accepts a7 (draws)"]),
        (ENDING, best, "play: d1", &[]),
        (ENDING, best, "accept: winning", &["Error…the best move, but it accepts b2"]),
        (ENDING, "ask: Find a strong move.", "play: b2", &["Error…d1 (wins by 12) is refused"]),
        (drawn, "ask: White to play and win.", "accept: best", &["Error…no move gets one"]),
        (drawn, "ask: White to play and draw.", "accept: best", &[]),
        (wipe_out, win, "play: c5", &[]),
        (
            wipe_out,
            win,
            "play: c3",
            &["Warning…nothing can prove", "Error…c5 (wins by 64) is refused"],
        ),
    ];
    for (from, ask, keys, expected) in cases {
        let mut found = problems(&exercise(from, &format!("{ask}, {keys}")), Words, &PROOFS);
        // The question's own words may be refused as well.
        found.retain(|problem| problem.message.id().starts_with("answers-"));
        found.sort_by_key(|problem| problem.severity == Severity::Error);
        assert_finds(found, expected);
    }
    assert_checked(&exercise(ENDING, &format!("{win}, play: d1")), Lenient, &["Warning…b2"]);
}

#[test]
fn only_a_course_that_asks_for_it_pays_for_a_longer_proof() {
    let (yaml, proofs) = (exercise(LONGER_ENDING, "play: g7"), Proofs::default());
    assert_finds(verify(&yaml, Squares, &proofs).problems, &[]);
    assert_finds(verify(&exercise(EARLY, "accept: {flips: 1}"), Words, &proofs).problems, &[]);
    assert_eq!(proofs.count(), 0);
    assert_checked(&yaml, Words, &["Error…g7 (loses by 6) gives away the win"]);
    assert_finds(audit(&yaml, Lenient, &PROOFS).problems, &["Warning…g7 (loses by 6)"]);
}

#[test]
fn good_moves_are_those_within_the_margin() {
    for (margin, right) in [("", "d1"), (", margin: 7", "d1"), (", margin: 8", "d1 b2")] {
        let exercise = for_the_reader(&exercise(ENDING, &format!("accept: good{margin}")));
        assert_eq!((exercise.accept.join(" "), exercise.notes.len()), (right.into(), 0));
    }
    assert_refused(&exercise(ENDING, "accept: good, play: b2"), "4:", "`accept` allows d1");
    assert_refused(&exercise(ENDING, "accept: good, replies: {d1: No.}"), "4:", "a right answer");
    assert_refused(&exercise(ENDING, "accept: best, margin: 2"), "4:", "goes with `accept: good`");
    assert_refused(&exercise(ENDING, "accept: good, margin: 65"), "4:", "from 0 to 64");
    assert_refused(&exercise(EARLY, "accept: good, play_out: true"), "4:", "is an estimate");
    assert_refused(
        "title: T\ngame: checkers\nsteps: [{ask: Q, accept: good}]",
        "3:",
        "only Reversi",
    );
    assert_refused("title: T\nsteps: [{play: f5, drill: true}]", "2:", "`drill` needs `ask`");
}

#[test]
fn an_estimate_that_disagrees_with_the_author_only_warns() {
    let (best, worst) = extremes();
    let yaml = exercise(EARLY, &format!("accept: good, play: {worst}, replies: {{{best}: No.}}"));
    assert_checked(&yaml, Words, &["Warning…outside the margin", "Warning…reply is not shown"]);
    let exercise = for_the_reader(&yaml);
    assert!([best, worst].iter().all(|name| exercise.accept.contains(&name.to_string())));
    assert!(exercise.replies.is_empty());
    let notes = notes(&exercise);
    assert_eq!(notes.len() as u32, position(EARLY).legal_moves().len());
    assert!(notes.iter().all(|(_, words)| words.contains("estimate")), "{notes:?}");
}

#[test]
fn words_about_estimated_answers_only_warn_and_others_still_fail() {
    let hinted = |hint| exercise(EARLY, &format!("accept: good, margin: 64, hint: {hint}"));
    let doubted = "Warning…an estimate chose the right answers";
    assert_checked(&hinted("It flips 2 discs."), Words, &[doubted]);
    assert_checked(&hinted("Black has 9 discs."), Words, &["Error…Black has 9 discs"]);
}

#[test]
fn a_drill_tells_of_stronger_moves_and_of_its_own_weak_answer() {
    let drill = for_the_reader(&exercise(ENDING, "drill: true, play: a7"));
    assert_eq!(drill.stronger, ["d1", "b2"]);
    let [first, _, own] = &notes(&drill)[..] else { panic!("{:?}", notes(&drill)) };
    assert!(first.0 == "d1" && first.1.contains("d1 is a stronger move"), "{first:?}");
    assert!(own.0 == "a7" && own.1.contains("with perfect play, d1 is 12 discs better"), "{own:?}");
    assert!(for_the_reader(&exercise(ENDING, "drill: true, play: d1")).notes.is_empty());

    let (best, worst) = extremes();
    let drill = for_the_reader(&exercise(EARLY, &format!("drill: true, play: {worst}")));
    assert!(drill.stronger.contains(&best.to_string()));
    assert!(notes(&drill).iter().all(|(_, words)| words.contains("estimate")));
}

#[test]
fn an_audit_values_every_exercise_and_warns_of_weak_answers() {
    let (best, worst) = extremes();
    let cases = [
        (
            ENDING,
            "play: b2".into(),
            8,
            true,
            &["Warning…d1 is better than the answer b2 (by 8"][..],
        ),
        (ENDING, "accept: winning".into(), 8, true, &[]),
        (ENDING, "accept: best".into(), 0, true, &[]),
        (ENDING, "play: a5".into(), 18, true, &["Error…gives away the win"]),
        (ENDING, "drill: true, play: a5".into(), 18, true, &[]),
        (EARLY, format!("play: {best}"), 0, false, &[]),
    ];
    for (from, keys, cost, is_exact, expected) in cases {
        let found = audit(&exercise(from, &keys), Words, &PROOFS);
        let valued: Vec<_> = found.exercises.iter().map(|one| (one.cost, one.is_exact)).collect();
        assert_eq!(valued, [(cost, is_exact)], "{keys}");
        assert_finds(found.problems, expected);
    }
    let weak = exercise(EARLY, &format!("play: {worst}"));
    assert_checked(&weak, Words, &[]);
    let found = audit(&weak, Words, &PROOFS).problems;
    assert_eq!(found[0].severity, Severity::Warning);
    assert_finds(found, &["by the computer's estimate…by about"]);
}

#[test]
fn an_audit_numbers_exercises_as_the_story_does() {
    let yaml = format!(
        "title: T\nfrom: {ENDING}\nsteps:\n  - play: d1\n    variations:\n      \
         - {{title: V, steps: [{{ask: Q, accept: best}}]}}\n  - {{ask: Q, accept: best}}\n"
    );
    let exercises = audit(&yaml, Lenient, &PROOFS).exercises;
    let found = exercises.iter().map(|one| (one.number, one.position.empty_squares().len()));
    assert_eq!(Vec::from_iter(found), [(1, 7), (2, 8)]);
}

#[test]
fn a_ground_names_the_moves_of_its_line_once() {
    let yaml = format!(
        "title: T\nfrom: {ENDING}\nexpect: {{after: {{a5: {{perfect: {{white: 35, black: 29}}}}}}}}\n\
         steps: [{{play: d1, expect: {{after: {{any: {{empty: 6}}}}}}}}]"
    );
    let scenario = verify(&yaml, Lenient, &PROOFS).scenario.unwrap();
    let sentences = scenario.grounds().iter().map(|ground| english().text(&ground.sentence));
    let expected = [
        "After a5 from the start, White wins 35–29 with perfect play.",
        "After d1 and any move that follows, the board has 6 empty squares.",
    ];
    assert_eq!(Vec::from_iter(sentences), expected);
}

#[test]
fn the_grounds_tell_proofs_from_estimates_and_keep_answers_back() {
    let yaml = "title: T\nexpect: {empty: 60}\nsteps:\n  - {play: f5, expect: {flips: 1}}\n  \
        - {play: d6, say: 'So {{ estimate.lead }}.'}\n  - {ask: Q, accept: {flips: 1}}\n";
    let scenario = verify(yaml, Lenient, &PROOFS).scenario.unwrap();
    let expected = [
        ("At the start, the board has 60 empty squares.", Basis::Proved, false),
        ("After f5, the move flips 1 disc.", Basis::Proved, false),
        ("After d6, ", Basis::Estimate, true),
        ("After d6, the right answers", Basis::Proved, true),
    ];
    assert_eq!(scenario.grounds().len(), expected.len(), "{:#?}", scenario.grounds());
    for (ground, (words, basis, is_spoiler)) in scenario.grounds().iter().zip(expected) {
        let sentence = english().text(&ground.sentence);
        assert!(sentence.starts_with(words), "{sentence}");
        assert_eq!((ground.basis, ground.is_spoiler), (basis, is_spoiler), "{sentence}");
    }
}
