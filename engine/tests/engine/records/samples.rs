//! One file as each program or person saves it.

use std::path::Path;

use outflank_engine::{ByColor, checkers};

use super::{GAME, assert_games, only, tags};

fn sample(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples/games");
    std::fs::read(folder.join(name)).unwrap()
}

#[test]
fn each_gives_its_moves_and_its_names() {
    let players = ["Black=One", "White=Two"];
    for (name, moves, kept) in [
        ("move-objects.json", GAME, &players[..]),
        ("moves-then-fields.txt", GAME, &players),
        ("repeated-headings.csv", GAME, &["Name=One", "Score=27", "Name_2=Two", "Score_2=37"]),
        ("share-text.txt", GAME, &players),
        ("shift-jis.csv", GAME, &["黒=甲", "白=乙"]),
        ("signed-moves.gam", GAME, &[]),
        ("squares.sgf", GAME, &players),
        ("position-semicolon-moves.txt", &GAME[80..], &[]),
        ("slashed-fen.pgn", &GAME[80..], &players),
    ] {
        let record = only(sample(name));
        assert_eq!(record.game().to_string(), moves, "{name}");
        assert_eq!(record.game().position().discs(), ByColor { black: 27, white: 37 }, "{name}");
        assert!(kept.iter().all(|tag| tags(&record).contains(&tag.to_string())), "{name}");
    }
    assert_games(sample("full-width.txt"), &[&GAME[..20]]);
    assert_games(sample("named-openings.txt"), &["f5d6c3d3c4", "f5f6e6f4e3"]);
    let draughts = checkers::record::read(&sample("jump-settled-later.pdn"));
    assert_eq!(draughts[0].game().to_string(), "10x17x26 18-14");
}

#[test]
fn another_start_and_another_aim_are_named() {
    assert_games(sample("mirrored-start.txt"), &[" ! line 1: the moves fit the mirrored start"]);
    assert_games(sample("anti-reversi.ggf"), &[" ! line 1: `TY[8a]` means anti-Reversi"]);
}
