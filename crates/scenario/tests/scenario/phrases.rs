//! Facts that are whole phrases, and the computer's opinions.

use outflank_games::Value;
use outflank_scenario::claims::fact_paths;
use outflank_scenario::{GameKind, Strictness, english, verify};
use outflank_words::Argument;

use crate::support::{EARLY, ENDING, PROOFS, assert_refused};

const MANUAL: &str = concat!(
    include_str!("../../../../docs/scenarios.md"),
    include_str!("../../../../docs/answers.md")
);
const TO_THE_END: &str = "d1 b1 b2 h7 a7 a5 h8 g7";

fn look_up(start: &str, play: &str, fact: &str) -> Result<Value, String> {
    let step = if play.is_empty() { "say: Hello".into() } else { format!("play: {play}") };
    let yaml = format!("title: T\n{start}\nsteps: [{{{step}}}]\n");
    let scenario = verify(&yaml, Strictness::Lenient, &PROOFS).scenario.unwrap();
    scenario.fact(fact, 1, &PROOFS).map_err(|cause| english().text(&cause))
}

fn worded(start: &str, play: &str, fact: &str) -> String {
    let value = look_up(start, play, fact);
    value.map_or_else(|cause| cause, |value| english().text(&Argument::from(value).into()))
}

#[test]
fn phrases_agree_in_number() {
    let (ending, checkers) = (&*format!("from: {ENDING}"), "game: checkers\nboard: W:W26:B22,14");
    for (start, play, fact, words) in [
        ("", "f5", "mover", "Black"),
        ("", "f5 d6", "Ｍover", "White"),
        ("", "f5", "phrase.move", "Black plays f5"),
        ("", "f5", "phrase.flips", "1 disc"),
        ("", "f5", "phrase.lines", "1 line"),
        ("", "f5", "phrase.discs.black", "4 discs"),
        ("", "f5", "phrase.frontier.white", "1 frontier disc"),
        ("", "f5", "phrase.mobility.white", "3 moves"),
        ("", "", "phrase.empty", "60 empty squares"),
        // White has just been skipped, so the side to move is no guide.
        ("from: f5 f6 d3 g5 h5 h4 g7", "h6", "mover", "White"),
        (ending, "", "phrase.perfect", "Black wins 38–26"),
        (ending, "a5", "phrase.perfect", "White wins 35–29"),
        (ending, "a7", "phrase.perfect", "Black and White draw 32–32"),
        (ending, TO_THE_END, "phrase.result", "Black wins 38–26"),
        ("", "e6 f4 e3 f6 g5 d6 e7 f5 c5", "phrase.result", "Black wins 13–0"),
        (checkers, "26x10", "phrase.move", "White plays 26x17x10"),
        (checkers, "26x10", "phrase.captures", "2 pieces"),
        (checkers, "26x10", "phrase.pieces.white", "1 piece"),
        (checkers, "26x10", "phrase.kings.white", "0 kings"),
        (checkers, "26x10", "phrase.result", "White wins"),
    ] {
        assert_eq!(worded(start, play, fact), words, "{fact}");
    }
}

#[test]
fn opinions_are_exact_near_the_end() {
    for (play, fact, words) in [
        ("", "estimate.best", "d1"),
        ("", "estimate.lead", "Black wins 38–26 with perfect play"),
        ("", "estimate.loss.a5", "18 discs"),
        ("b2", "estimate.loss", "8 discs"),
        ("d1", "estimate.loss", "nothing"),
        ("", "estimate.d1.b2", "d1 is 8 discs better than b2"),
        ("a5", "estimate.a5.b2", "a5 is 10 discs worse than b2"),
        ("", "estimate.a7.g7", "a7 is exactly as good as g7"),
    ] {
        assert_eq!(worded(&format!("from: {ENDING}"), play, fact), words, "{fact}");
    }
}

#[test]
fn before_that_each_is_shown_as_an_estimate() {
    let start = &format!("from: {EARLY}");
    let legal = EARLY.parse::<outflank_engine::reversi::Game>().unwrap().position().legal_moves();
    let [one, other, ..] = Vec::from_iter(legal)[..] else { panic!() };
    for fact in ["best", "lead", &format!("loss.{one}"), &format!("{one}.{other}")] {
        let fact = &format!("estimate.{fact}");
        assert!(matches!(look_up(start, "", fact), Ok(Value::Estimate(_))), "{fact}");
        assert!(worded(start, "", fact).ends_with(" (an estimate)"), "{fact}");
    }
}

#[test]
fn a_fact_with_no_value_says_why() {
    for (fact, words) in [
        ("mover", "no `play` comes before"),
        ("phrase.flips", "no `play` comes before"),
        ("estimate.loss", "no `play` comes before"),
        ("phrase.result", "the game is not over"),
        ("phrase.perfect", "is undecided: 60 empty squares"),
        ("phrase.legal", "there is no fact"),
        ("phrase.disks.black", "did you mean `phrase.discs.black`?"),
        ("estimate", "estimate.f4.g5"),
        ("estimate.f5.a1", "has no value here: a1"),
        ("estimate.f5.f5", "with itself"),
    ] {
        assert_refused(&format!("title: T\nsteps: [{{say: 'So {{{{ {fact} }}}}'}}]"), "2:", words);
    }
    assert!(worded("game: checkers", "11-15", "estimate.best").starts_with("there is no fact"));
    assert!(worded(&format!("from: {ENDING}"), TO_THE_END, "estimate.lead").ends_with("is over"));
}

#[test]
fn the_manual_lists_every_phrase_and_opinion() {
    for path in GameKind::ALL.into_iter().flat_map(fact_paths) {
        let is_worded = path.starts_with("phrase.") || path.starts_with("estimate.");
        assert!(!is_worded || path.ends_with(".white") || MANUAL.contains(&path), "{path}");
    }
}
