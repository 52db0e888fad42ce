//! The readers against files that other people made.

use outflank_engine::checkers;
use outflank_engine::reversi::record::{Format, Names, read, read_positions, read_with_names};

use crate::real_files::real_file;

#[test]
#[ignore = "needs the real files"]
fn every_reversi_game_replays() {
    for (name, format, count) in [
        ("ggf/nboard-test.ggf", Format::Ggf, 1),
        ("ggf/ntest-TestGames.ggf", Format::Ggf, 12),
        ("pgn/WTH_1977.pgn", Format::Pgn, 12),
        ("pgn/WTH_2020.pgn", Format::Pgn, 880),
        ("pgn/playok_normal.pgn", Format::Pgn, 1),
        ("positions/fforum-40-59.obf", Format::Obf, 20),
        ("transcripts/eothello-first-300.csv", Format::Transcript, 300),
    ] {
        let bytes = real_file(name);
        let file = read(&bytes).unwrap();
        assert_eq!((file.format(), file.records().len()), (format, count), "{name}");
        assert_eq!(file.records().iter().find_map(|record| record.error()), None, "{name}");
        assert!(!checkers::record::is_pdn(&bytes), "{name}");
    }
}

#[test]
#[ignore = "needs the real files"]
fn every_finished_wthor_game_ends_at_its_recorded_score() {
    for (year, expected) in [(1977, (12, 9, 0)), (1985, (954, 600, 8)), (2020, (880, 578, 0))] {
        let bytes = real_file(&format!("wthor/WTH_{year}.wtb"));
        let records = read(&bytes).unwrap().into_records();
        let (mut with_skip, mut unfinished) = (0, 0);
        for record in &records {
            assert_eq!(record.error(), None);
            with_skip += usize::from(record.game().moves().iter().any(|m| m.skipped().is_some()));
            match record.game().position().tournament_score() {
                Some(score) => assert_eq!(
                    record.notes().tag("Result").unwrap(),
                    format!("{}-{}", score.black, score.white)
                ),
                None => unfinished += 1,
            }
        }
        assert_eq!((records.len(), with_skip, unfinished), expected, "{year}");
    }
}

#[test]
#[ignore = "needs the real files"]
fn wthor_with_its_names_says_what_its_pgn_copy_says() {
    let pgn = real_file("pgn/WTH_1977.pgn");
    let mut names = Names::default();
    for name in ["wthor/WTHOR.TRN", "wthor/WTHOR.JOU"] {
        names.add(&real_file(name)).unwrap();
    }
    let wthor = read_with_names(&real_file("wthor/WTH_1977.wtb"), &names).unwrap();
    for (binary, text) in wthor.records().iter().zip(read(&pgn).unwrap().records()) {
        assert_eq!(binary.game(), text.game());
        assert_eq!(binary.notes().tag("White"), text.notes().tag("White"));
        assert_eq!(binary.notes().tag("Event"), Some("World Championship"));
    }
}

#[test]
#[ignore = "needs the real files"]
fn a_test_position_lists_legal_moves() {
    let bytes = real_file("positions/fforum-1-19.obf");
    let first = read_positions(&bytes).remove(0).unwrap();
    assert_eq!(first.scores().len() as u32, first.position().legal_moves().len());
    assert_eq!(first.scores()[0].1, 18);
}

#[test]
#[ignore = "needs the real files"]
fn english_draughts_replays_and_the_larger_board_is_named() {
    for (name, count, bad) in
        [("OCA_2.0", 43, 0), ("beginner", 58, 0), ("kurnik-10x10-not-english", 4, 4)]
    {
        let bytes = real_file(&format!("checkers/{name}.pdn"));
        assert!(checkers::record::is_pdn(&bytes), "{name}");
        let records = checkers::record::read(&bytes);
        let errors: Vec<_> = records.iter().filter_map(|record| record.error()).collect();
        assert_eq!((records.len(), errors.len()), (count, bad), "{name}");
        assert!(errors.iter().all(|error| error.cause().contains("10×10")));
    }
}
