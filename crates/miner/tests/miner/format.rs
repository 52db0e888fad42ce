//! Reading and writing packs.

use fastrand::Rng;
use outflank_engine::reversi::Position;
use outflank_miner::flaws;
use outflank_puzzles::{Cause, Credit, Pack, Puzzle, id_of};

use crate::{SAMPLE, puzzles_in};

/// Each fault's cause, and the text that it points at.
fn faults(text: &str) -> Vec<(Cause, &str)> {
    Pack::read(text).faults.into_iter().map(|(fault, span)| (fault.cause, &text[span])).collect()
}

#[test]
fn version_1_is_read_whole_and_written_back_as_it_was() {
    let (puzzles, title) = (puzzles_in(SAMPLE), Pack::read(SAMPLE).title.unwrap());
    let remark = SAMPLE.lines().nth(1).unwrap().strip_prefix("# ").unwrap();
    assert_eq!(Pack::write(&title, remark, &puzzles), SAMPLE);
    assert_eq!(puzzles.len(), SAMPLE.lines().count() - 4);
}

#[test]
fn an_id_never_changes() {
    assert_eq!(id_of(&Position::opening()), "t32m5ypr");
}

#[test]
fn blank_lines_comments_and_spacing_change_nothing() {
    let untidy = SAMPLE.replace('\n', " \r\n\n  # a remark; or two\n\t").replace("; ", " ;  ");
    assert_eq!(puzzles_in(&untidy), puzzles_in(SAMPLE));
}

#[test]
fn any_name_comes_back_as_it_went_in() {
    for name in ["", "a;b", "100%", "%3B", "%253B;", "石井 <b>", "# end", "%é"] {
        let text = || String::from(name);
        let credit =
            Credit { played: None, black: text(), white: text(), event: text(), date: text() };
        let puzzle = Puzzle { credit: Some(credit), ..puzzles_in(SAMPLE).remove(0) };
        assert_eq!(Puzzle::read(&puzzle.to_string()), Ok(puzzle));
    }
}

#[test]
fn each_slip_is_named_at_its_place() {
    let puzzle = puzzles_in(SAMPLE).remove(0);
    let (line, answer) = (puzzle.to_string(), puzzle.answer().name());
    let fields = Vec::from_iter(line.split("; "));
    let (first, others) = fields[2].split_once(' ').unwrap();
    for (field, text, cause, place) in [
        (0, fields[0].replacen('O', "X", 1), Cause::Id, puzzle.id.as_str()),
        (0, "short X".into(), Cause::Position, "short X"),
        (1, "hard".into(), Cause::Rating, "hard"),
        (2, format!("{answer}+66 {others}"), Cause::Value, &format!("{answer}+66")),
        (2, format!("d4+2 {others}"), Cause::Illegal, "d4"),
        (2, format!("{first} {}", fields[2]), Cause::Repeated, answer),
        (2, others.into(), Cause::Missing, others),
        (3, "z9".into(), Cause::Illegal, "z9"),
        (4, "counting luck".into(), Cause::Theme, "luck"),
    ] {
        let mut edited = fields.clone();
        edited[field] = &text;
        assert_eq!(faults(&SAMPLE.replace(&line, &edited.join("; "))), [(cause, place)]);
    }
    let newer = SAMPLE.replace("puzzles 1", "puzzles 2");
    assert_eq!(faults(&newer), [(Cause::NewerFormat, "outflank puzzles 2")]);
    assert_eq!(faults("title: mine\n"), [(Cause::NotAPack, "title: mine")]);
    assert_eq!(faults(&format!("{SAMPLE}more\n")), [(Cause::AfterEnd, "more")]);
}

#[test]
fn a_pack_that_is_cut_anywhere_is_refused() {
    for length in (0..SAMPLE.trim_end().len()).filter(|&length| SAMPLE.is_char_boundary(length)) {
        assert_ne!(faults(&SAMPLE[..length]), [], "cut at {length}");
    }
}

#[test]
fn no_damage_makes_the_reader_or_the_check_panic() {
    let (mut rng, marks) = (Rng::with_seed(1), Vec::from_iter(";% \n+-09aXO石".chars()));
    for _ in 0..1500 {
        let mut letters = Vec::from_iter(SAMPLE.chars());
        for _ in 0..rng.usize(1..4) {
            let (at, letter) = (rng.usize(..letters.len()), rng.choice(&marks));
            letters.splice(at..at + rng.usize(0..2), letter.copied().filter(|_| rng.bool()));
        }
        let text = String::from_iter(letters);
        assert!(faults(&text).len() <= text.lines().count() + 1);
        for (puzzle, line) in Pack::read(&text).puzzles {
            for flaw in flaws(&puzzle, None) {
                let line = &text[line.clone()];
                assert!(line.get(flaw.field.locate(line, flaw.word)).is_some(), "{line}");
            }
        }
    }
}
