use fastrand::Rng;
use outflank_engine::reversi::Game;
use outflank_engine::reversi::record::{Notes, Record, read};
use outflank_review::{Analysis, Annotated};
use outflank_scenario::{Proofs, Strictness, english, verify};

use crate::random_game;

const ODD_TEXTS: [&str; 10] = [
    "a1",
    "Black wins 64–0, and h8 is best.",
    "{{ flips }} {{",
    "｛｛ flips ｝｝ }",
    "<b>O'Neil \"Bo\"</b> \\",
    "- [x](javascript:y) # : *",
    "null",
    "高梨悠介はｆ５",
    "{{ general }} 1. f5 d6 ;",
    "[White \"x\"] 0-1",
];

/// Ten random moves from a set-up position, among odd names and comments.
fn ending(seed: usize) -> Record {
    let mut rng = Rng::with_seed(seed as u64);
    let start = random_game(Game::default(), 10, &mut rng).position();
    let (mut notes, odd) = (Notes::default(), |step| ODD_TEXTS[(seed + step) % ODD_TEXTS.len()]);
    for (step, tag) in ["Black", "White", "Event"].into_iter().enumerate() {
        notes.set_tag(tag, odd(step));
    }
    (0..8).for_each(|moves| notes.add_comment(moves, odd(moves)));
    Record::new(random_game(Game::new(start), seed as u32 % 3, &mut rng), notes)
}

fn records() -> impl Iterator<Item = (Record, Analysis)> {
    let wipe_out = Record::new("e6f4e3f6g5d6e7f5c5".parse().unwrap(), Notes::default());
    let records = (0..ODD_TEXTS.len()).map(ending).chain([wipe_out, Record::default()]);
    records.map(|record| (record.clone(), Analysis::of(record.game().clone())))
}

#[test]
fn a_scenario_passes_both_strict_checks_with_an_exercise_for_each_mistake() {
    let mut exercises = 0;
    for (record, analysis) in records() {
        let source =
            Annotated { record: &record, analysis: &analysis, side: None }.to_scenario(english());
        let (yaml, moments) = (source.to_yaml(), analysis.moments(None).len());
        let proofs = Proofs::default();
        let problems = [Strictness::Squares, Strictness::Words]
            .map(|strictness| verify(&yaml, strictness, &proofs).problems)
            .concat();
        let told = Vec::from_iter(problems.iter().map(|problem| english().text(&problem.message)));
        assert!(told.is_empty(), "{yaml}\n{told:#?}");
        assert_eq!(source.steps.iter().filter(|step| step.ask.is_some()).count(), moments);
        assert_eq!(yaml.matches("title: The better line").count(), moments);
        let played = source.steps.iter().flat_map(|step| &step.play).flat_map(|play| play.words());
        assert_eq!(String::from_iter(played.map(|word| word.value)), record.game().to_string());
        exercises += moments;
    }
    assert!(exercises > 20, "{exercises}");
}

#[test]
fn the_build_checks_what_a_scenario_says_was_played_and_what_it_cost() {
    let start = "OXXXXXXOOOOOOXOOXXXXOXXOXXXOXXXXXXOXOXXXXXOOXXXO-XXXXXXOXXXXX--O O";
    let record =
        read(format!("[FEN \"{start}\"]\na7 g8 f8").as_bytes()).unwrap().into_records().remove(0);
    let analysis = Analysis::of(record.game().clone());
    let source =
        Annotated { record: &record, analysis: &analysis, side: None }.to_scenario(english());
    let faults = |yaml: &str| verify(yaml, Strictness::Words, &Proofs::default()).problems.len();
    let yaml = source.to_yaml();
    assert_eq!(faults(&yaml), 0, "{yaml}");
    for (truth, slip) in
        [("White played a7", "White played h3"), ("{{ estimate.loss }}", "22 discs")]
    {
        assert_eq!(faults(&yaml.replace(truth, slip)), 1, "`{slip}` in {yaml}");
    }
}

#[test]
fn a_pgn_is_read_back_whole_and_gains_nothing_from_a_second_review() {
    for (record, analysis) in records() {
        let pgn = |record| Annotated { record, analysis: &analysis, side: None }.to_pgn(english());
        let again = read(pgn(&record).as_bytes()).unwrap().into_records().remove(0);
        assert_eq!((again.error(), again.game()), (None, record.game()), "{}", pgn(&record));
        assert!(record.notes().tags().eq(again.notes().tags()));
        let has = |moves, text: &str| {
            again.notes().comments().any(|kept| kept.0 == moves && kept.1.contains(text))
        };
        assert!(
            record.notes().comments().all(|(moves, text)| has(moves, text)),
            "{}",
            pgn(&record)
        );
        for moment in analysis.moments(None) {
            assert!(has(moment.ply + 1, &english().text(&moment.explanation())));
        }
        assert_eq!(pgn(&again), pgn(&record));
    }
}
