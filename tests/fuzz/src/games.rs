//! Game files and move lists. Whatever is read must come back the same from each export.

use outflank_engine::reversi::record::{self, Names, Record};
use outflank_engine::{checkers, reversi};

pub fn reversi(bytes: &[u8]) {
    let mut names = Names::default();
    let _ = names.add(bytes);
    for position in record::read_positions(bytes) {
        let _ = position.map(|read| read.position()).map_err(|error| error.to_string());
    }
    if let Ok(text) = str::from_utf8(bytes) {
        let _ = text.parse::<reversi::Game>().map_err(|error| &text[error.span()]);
    }
    let Ok(file) = record::read(bytes).map_err(|error| error.to_string()) else { return };
    assert!(!file.records().is_empty());
    for before in file.records().iter().take(2) {
        let _ = before.error().map(ToString::to_string);
        for (keeps_notes, write) in [
            (false, Record::to_transcript as fn(&Record) -> String),
            (true, Record::to_pgn),
            (true, Record::to_ggf),
        ] {
            let text = write(before);
            let again = record::read(text.as_bytes()).expect(&text);
            let [after] = again.records() else { panic!("not one game: {text}") };
            if before.error().is_none() {
                assert_eq!((after.game(), after.error()), (before.game(), None), "{text}");
                assert!(!keeps_notes || after.notes() == before.notes(), "{text}");
            }
        }
    }
}

pub fn checkers(bytes: &[u8]) {
    if let Ok(text) = str::from_utf8(bytes) {
        let _ = text.parse::<checkers::Game>().map_err(|error| &text[error.span()]);
        if let Ok(position) = text.parse::<checkers::Position>() {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
    let records = checkers::record::read(bytes);
    assert!(!(checkers::record::is_pdn(bytes) && records.is_empty()));
    for before in records.iter().take(2) {
        if before.error().map(ToString::to_string).is_none() {
            let text = before.to_pdn();
            assert!(checkers::record::is_pdn(text.as_bytes()), "{text}");
            let [after] = &checkers::record::read(text.as_bytes())[..] else { panic!("{text}") };
            assert_eq!((after.game(), after.error()), (before.game(), None), "{text}");
            assert_eq!(after.to_pdn(), text);
        }
    }
}
