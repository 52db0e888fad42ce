//! What a page takes from the browser's storage, or fetches.

use outflank_archive::{Archive, File, Filter};
use outflank_bridge::plain_json;
use outflank_engine::Color;
use outflank_engine::reversi::{Game, Position};
use outflank_openings::Book;
use serde::Deserialize;

use crate::WORDS;

/// A line that is typed into the filters, then a stored file.
pub fn archive(bytes: &[u8]) {
    let (typed, stored) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let Ok(file) = File::unpack(0, "games", stored) else { return };
    let packed = file.pack();
    let copy = File::unpack(1, "copy", &packed).expect("what is stored can be read");
    assert_eq!(copy.pack(), packed);
    let mut archive = Archive::default();
    archive.add([file]);
    let games = archive.games();
    archive.add([copy]);
    assert_eq!(archive.games(), games, "a copy adds no game");

    let typed = String::from_utf8_lossy(typed);
    let (search, player) = typed.split_once('|').unwrap_or((&typed, ""));
    let filter = Filter {
        player: player.into(),
        side: Color::ALL.get(player.len() % 3).copied(),
        first_year: archive.years().last().copied().filter(|_| search.ends_with(' ')),
        last_year: None,
        search: search.into(),
    };
    let selection = archive.select(&filter, &WORDS);
    for &place in selection.games.iter().take(2) {
        let game = archive.game(place);
        selection.side_in(&game, &WORDS);
        game.fault().map(|fault| WORDS.text(fault));
        let record = game.record(&WORDS);
        record.to_pgn();
        let end = record.game().position();
        let is_counted = archive.survey(&selection, &end).games.contains(&place);
        assert_eq!([is_counted, game.through(&end, &WORDS).is_some()], [game.is_readable(); 2]);
    }
}

/// Three small readers, each of which is given every input.
pub fn fetched(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    book(text);
    json(text);
    crate::links::training(text);
}

fn book(text: &str) {
    let book = match Book::read(text) {
        Ok(book) => book,
        Err(error) => return assert!(error.line <= text.lines().count() + 1),
    };
    let rows = text.lines().take_while(|row| *row != "end").filter(|row| !row.starts_with('#'));
    for (moves, _) in rows.filter_map(|row| row.split_once(':')) {
        let position: Position = moves.parse::<Game>().unwrap().position();
        let moves = book.moves(&position);
        assert_eq!(moves.len(), position.moves().count());
        assert!(moves.is_sorted_by_key(|next| -next.tenths));
    }
}

#[derive(Debug, PartialEq, Deserialize)]
enum Tree {
    Leaf,
    Text(String),
    Pair(i32, Option<bool>),
    Fork { branches: Vec<Tree> },
}

/// What `serde_json` reads as well must be read the same.
fn json(text: &str) {
    if let (Some(ours), Ok(theirs)) = (plain_json::read(text), serde_json::from_str::<Tree>(text)) {
        assert_eq!(theirs, ours);
    }
}
