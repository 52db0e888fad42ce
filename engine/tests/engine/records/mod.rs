//! Game files as people write them, and as they break.

mod draughts;
mod exports;
mod formats;
mod messages;
mod programs;
mod properties;
mod real;
mod samples;

use outflank_engine::checkers;
use outflank_engine::reversi::record::{Record, read};

/// A whole game, which White wins 37–27.
const GAME: &str = "e6f4c3c4d3d6e3c2b3d2c5f5f3f6e1d1e2f1g4g3g5h5f2h4c7g6e7b4h3a4\
                    b1g1b5h2f7d8e8f8d7c8c6b8a3a2g7h6h8h7b2a1h1c1g8b6a5g2a7b7a8a6";
const OPENING: &str = "---------------------------OX------XO---------------------------";
const SKIP: &str = "f5f6d3g5h5h4g7h6";

/// Each game's moves, followed by its error if it has one.
fn games(file: impl AsRef<[u8]>) -> Vec<String> {
    assert!(!checkers::record::is_pdn(file.as_ref()));
    let line = |record: &Record| match record.error() {
        Some(error) => format!("{} ! {error}", record.game()),
        None => record.game().to_string(),
    };
    read(file.as_ref())
        .map_or_else(|e| vec![format!("!! {e}")], |f| f.records().iter().map(line).collect())
}

#[track_caller]
fn assert_games(file: impl AsRef<[u8]>, expected: &[&str]) {
    let found = games(file);
    let agrees = |(found, expected): (&String, &&str)| {
        found == expected || (expected.contains('!') && found.starts_with(expected))
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(agrees), "{found:#?}");
}

fn wthor(count: u8, size: u8, games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 24, 1, 31, count, 0, 0, 0, 0, 0, 0xe8, 7, size, 0, 22, 0];
    for moves in games {
        bytes.extend([0, 0, 1, 0, 9, 0, 40, 40]);
        bytes.extend(moves.iter().chain(&[0; 60]).take(60));
    }
    bytes
}

/// The one game of a file, which must be good.
#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let found = games(&file);
    assert!(found.len() == 1 && !found[0].contains('!'), "{found:#?}");
    read(file.as_ref()).unwrap().into_records().remove(0)
}

fn tags(record: &Record) -> Vec<String> {
    record.notes().tags().map(|(name, value)| format!("{name}={value}")).collect()
}

/// Each move of [`GAME`], in some program's spelling. It is told whether the move is Black's.
fn spelled(spell: impl Fn(&str, bool) -> String) -> String {
    (0..60).map(|at| spell(&GAME[2 * at..][..2], at % 2 == 0)).collect()
}
