//! PDN as books have it, and as version 3.0 of its standard wants it.

use outflank_engine::checkers::record::{is_pdn, read};
use outflank_engine::checkers::{Game, Position};

#[track_caller]
fn found(text: &str) -> String {
    assert!(is_pdn(text.as_bytes()), "{text}");
    let [record] = &read(text.as_bytes())[..] else { panic!("not one game: {text}") };
    record.error().map_or_else(|| record.game().to_string(), ToString::to_string)
}

#[test]
fn one_game_however_it_is_set() {
    for text in [
        "1. 9- 14 22 - 18 2. 11 -15 18x 9 *",
        "1. 09-14 22-18(?) 2. 11-15 18:09 1/2-1/2",
        "１．９－１４　２２ー１８　２．１１－１５　１８ｘ９",
        "Hi Bo,\n\nMoves: 9-14 22-18 11-15 18x9\n\nWas 11-15 bad?",
        "[GameType \"21\"]\n1. b6-c5 c3-d4 2. f6e5 d4xb6 *",
        "[GameType \"21\"]\n1. g3-f4 f6-e5 2. c3-d4 e5xg3 *",
        "[GameType \"21,B,8,8,A0,0\"]\n1. g3-f4 f6-e5 2. c3-d4 e5xg3 *",
    ] {
        assert_eq!(found(text), "9-14 22-18 11-15 18x9", "{text}");
    }
    assert_eq!(found("[GameType \"21\"][FEN \"W:Wc3:Bd4,Kb8\"] 1... c3xe5"), "22x15");
    assert_eq!("１１ー１５".parse::<Game>().unwrap().to_string(), "11-15");
    assert_eq!("Ｂ：Ｗ２１－３２：Ｂ１－１２".parse(), Ok(Position::opening()));
}

#[test]
fn what_is_not_english_draughts_is_named() {
    for (text, cause) in [
        ("1. c3-d4 f6-g5 2. g3-f4 *", "as in Russian draughts"),
        ("[GameType \"25\"] 1. c3-d4 *", "GameType 25"),
        ("[GameType \"21\"] 1. b6-c5 c3-c4 *", "move 2: `c4` is a light square"),
        ("1. 11-15 22-18 /FEN \"B:W18:B15\"/ 15x22", "a new position"),
        ("1. 11-15 22- 2. 9-14", "move 2: `22-` is half a move"),
    ] {
        assert!(found(text).contains(cause), "{}", found(text));
    }
}

#[test]
fn later_moves_settle_which_jump_was_meant() {
    let fork = "[FEN \"B:W14,15,22,23,18:B10,1\"]\n1. 10x26";
    assert_eq!(found(&format!("{fork} 18-14 *")), "10x17x26 18-14");
    assert_eq!(found(&format!("{fork} 18-15 *")), "10x19x26 18-15");
    assert!(found(&format!("{fork} *")).ends_with("10x17x26 or 10x19x26"));
    assert!(found(&format!("{fork} 5-1 *")).ends_with("10x17x26 or 10x19x26"));
    let late = "[FEN \"B:W14,15,22,23,32:B10,1\"] 10x26 32-28 1-5 15-11";
    assert_eq!(found(late), "10x17x26 32-28 1-5 15-11");
}

#[test]
fn the_export_follows_the_standard() {
    let export = |text: &str| read(text.as_bytes())[0].to_pdn();
    assert_eq!(
        export("[round \"2\"][黒 \"甲\"][FEN \"W:W26:B22,14,1\"] 26x17x10 ; a {b}\n1-5 0-2"),
        "[Round \"2\"]\n[Tag2 \"黒: 甲\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\
         [FEN \"W:W26:B1,14,22\"]\n\n1... 26x10 {a (b)} 2. 1-5 *\n"
    );
    assert!(export("[FEN \"B:W6,7,14,15:B2\"] 2x9x18").ends_with("\n1. 2x9x18 *\n"));
}
