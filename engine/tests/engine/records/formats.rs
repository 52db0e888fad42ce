//! Transcripts, tables, PGN, GGF, OBF and WTHOR.

use outflank_engine::Color;
use outflank_engine::reversi::record::{Format, Names, read, read_positions, read_with_names};
use outflank_engine::reversi::{Entry, Game, Position, Square};
use outflank_words::{Catalogue, english};

use super::{GAME, OPENING, SKIP, assert_games, games, only, tags, wthor};

#[test]
fn one_game_however_it_is_typed() {
    for text in [
        "F5d6C3d3C4f4",
        "f5, d6, c3, d3, c4, f4\r\n",
        "f5;d6;c3;d3;c4;f4",
        "f5 d6, c3 d3, c4 f4",
        "f5-d6-c3-d3-c4-f4",
        "\"f5d6c3d3c4f4\"",
        "1. f5 d6\n2. c3 d3\n\n3. c4 f4\n33-31\n",
        "1\tf5\td6\r2\tc3\td3\r3\tc4\tf4",
        "No,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,f4",
        "f5\nd6\nc3\nd3\nc4\nf4\n",
        "f5 d6 c3\nd3 c4 f4",
        "# The Tiger\nf5 d6 c3! d3 c4 f4?! 33-31 # a classic",
        "game_moves\nf5d6c3d3c4f4",
        "1. f5 {the usual} d6 (1... f6 (1... f4)) 2. c3 $1 d3 3. c4 f4 *",
        "[Black \"A \"the Fox\" B\"] [White \"C\"]\n1.F5 D6 2.C3 ; so far\n2... D3 3.C4 F4 34-30",
        "(;GM[Othello]PB[a1]KB[0]B[F5/1.5/2]W[d6]\nB[c3//1] W[d3]B[c4]W[f4];)",
        "id;opening;moves\n7;f5d6;\"f5 d6 c3\nd3 c4 f4\"",
        "Club night,,\n\nname,moves,won\n\"Doe, J {x}\",\"f5,d6,c3,d3,c4,f4\",1\n,,\n",
        "Club night 12-05\nid,moves\n1,f5d6c3d3c4f4",
        "17\tf5d6c3d3c4f4\t2020-01-05",
    ] {
        assert_eq!(games(text), ["f5d6c3d3c4f4"], "{text}");
    }
}

#[test]
fn one_game_a_line() {
    let expected = ["f5d6c3", "c4e3f6e6", "d3"];
    assert_games("f5d6c3\nc4e3f6e6\n\nd3", &expected);
    assert_games("1. f5d6c3\n2. c4e3f6e6\n\n1. d3", &expected);
    assert_games("2 (;B[f5]W[d6]B[c3];)(;B[c4]W[e3]B[f6]W[e6];)\n1 (;B[d3];)", &expected);
}

#[test]
fn any_encoding_gives_the_same_names() {
    let text = "[Black \"Zoé <b>\"]\r\n1. f5";
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        text.chars().map(|character| character as u8).collect(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
        utf16(u16::to_be_bytes, ""),
    ] {
        assert_eq!(read(&bytes).unwrap().records()[0].notes().tag("Black"), Some("Zoé <b>"));
    }
}

#[test]
fn a_bad_game_keeps_its_good_moves_and_stops_no_other() {
    assert_games(
        "f5d6d6c3\nhello\nd3",
        &["f5d6 ! line 1, move 3: d6 is already", " ! line 2", "d3"],
    );
    assert_games("1. f5 d6\n2. c3 zz\n3. c4 f4\n1. d3", &["f5d6c3 ! line 2, move 4: `zz`", "d3"]);
    assert_games("id,moves\n1,oops\n2,\n3,d3", &[" ! line 2", " ! line 3", "d3"]);
    assert_games("id,moves\n1,f5,d6", &["f5 ! line 2: the moves run over several columns"]);
    assert_games(
        "[A \"\"]\nf5\n-- d6\n[A \"\"]\nd3",
        &["f5 ! line 3, move 2: White has a legal", "d3"],
    );
    assert_games(
        "(;B[f5]B[d6];)(;B[d3];)",
        &["f5 ! line 1, move 2: the move is given to Black", "d3"],
    );
    assert_games(wthor(2, 8, &[&[56, 0, 64], &[34]]), &["f5 ! move 2: the code 0", "d3"]);
}

#[test]
fn a_cut_off_file_says_so() {
    let whole = wthor(2, 8, &[&[56, 64], &[56, 64, 33]]);
    for file in [
        &b"f5d6c"[..],
        b"[Black \"A\"]\n1. f5 d6 2. c",
        b"[Black \"A\"]\n1. f5 d6 {and th",
        b"[Black \"A",
        b"(;GM[Othello]B[f5]W[d6]B[c",
        b"(;GM[Othello]B[f5]W[d6]",
        &OPENING.as_bytes()[..50],
        &whole[..10],
        &whole[..84],
        &whole[..94],
    ] {
        assert!(games(file).last().unwrap().contains("cut off"), "{:?}", games(file));
    }
    assert_games(&whole[..94], &["f5d6", "f5d6 ! move 3: the file is cut off in game 2 of 2"]);
    assert_games("(;GM[Othello]B[f5]W[d\n(;GM[Othello]B[d3];)", &["f5 ! line 1, move 2", "d3"]);
}

#[test]
fn another_board_size_says_so() {
    let ten = format!("{}OX{}XO{} X", "-".repeat(44), "-".repeat(8), "-".repeat(44));
    let ggf = format!("(;GM[Othello]BO[10 {ten}]B[e4];)");
    for file in [ten.as_bytes(), ggf.as_bytes(), &wthor(0, 10, &[]), b"[Size \"10\"]\ne4"] {
        assert!(games(file)[0].contains("the board is 10×10"), "{:?}", games(file));
    }
    assert!(games("e4 f4 g5 i3 j10 a9")[0].contains("need a larger board"));
}

#[test]
fn files_without_games_say_what_they_are() {
    assert_games("id,winner\n1,0", &["!! this looks like a table"]);
    assert_games(" \n", &["!! there are no games"]);
    assert_games(b"PK\x03\x04\0", &["!! this is a compressed file"]);
    assert_games(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &["!! this is not a transcript"]);
}

#[test]
fn passes_may_be_written_or_left_out() {
    assert_games(format!("[A \"\"]\n{SKIP} --"), &[SKIP]);
    let ggf = read(SKIP.as_bytes()).unwrap().records()[0].to_ggf();
    assert!(ggf.ends_with("W[h6]B[PA];)\n"), "{ggf}");
    assert_games(ggf.replace("B[PA]", ""), &[SKIP]);
    assert_games(ggf.replace("PA", "pass"), &[SKIP]);
}

#[test]
fn a_name_file_may_be_older_than_the_games() {
    let mut players = vec![20, 24, 1, 31, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0];
    for name in [&b"???"[..], b"L\xe9vy"] {
        players.extend(name.iter().chain(&[0; 20]).take(20));
    }
    let mut names = Names::default();
    assert!(names.add(&players[..50]).unwrap_err().cause().contains("cut off"));
    names.add(&players).unwrap();
    let file = read_with_names(&wthor(1, 0, &[&[56]]), &names).unwrap();
    let notes = file.records()[0].notes();
    assert_eq!((notes.tag("Black"), notes.tag("White")), (Some("Lévy"), Some("Player 9")));
}

#[test]
fn positions_in_every_spelling() {
    let spaced: String = OPENING.chars().flat_map(|cell| [cell, ' ']).collect();
    for text in [
        format!("{OPENING} X; F5:+0; PS:-2;"),
        format!("% a note\n\n{} * % another", OPENING.replace('X', "*")),
        format!("{} Black", OPENING.replace('X', "b").replace('O', "w").replace('-', ".")),
        format!("{OPENING}\nBlack\nThe opening position"),
        format!("{OPENING}X"),
        format!("{spaced}X"),
    ] {
        let positions: Vec<_> =
            read_positions(text.as_bytes()).into_iter().map(|p| p.unwrap().position()).collect();
        assert_eq!(positions, [Position::opening()], "{text}");
        assert_eq!(read(text.as_bytes()).unwrap().format(), Format::Obf, "{text}");
    }
    let text = format!("{} X\n{OPENING}\nXO{} O; PS:-64", &OPENING[1..], "-".repeat(62));
    let [short, sideless, skip] = &read_positions(text.as_bytes())[..] else {
        panic!("three lines")
    };
    assert_eq!(
        short.as_ref().unwrap_err().to_string(),
        "line 1: the board has 63 squares, and needs 64"
    );
    assert!(sideless.as_ref().unwrap_err().cause().contains("side to move is missing"));
    let skip = skip.as_ref().unwrap();
    assert_eq!((skip.setup().turn, skip.position().turn()), (Color::White, Some(Color::Black)));
    assert_eq!(skip.scores(), [(Entry::Pass, -64)]);
}

#[test]
fn full_width_characters_are_read_as_the_others() {
    for text in [
        "Ｆ５Ｄ６Ｃ３Ｄ３",
        "ｆ５、ｄ６、ｃ３、ｄ３",
        "１．Ｆ５　Ｄ６\n２．Ｃ３　Ｄ３　３３－３１",
        "Ｆ５ーＤ６ーＣ３ーＤ３　＃　虎",
        "棋譜：f5d6c3d3",
        "[Black \"甲\"]\n１．Ｆ５ Ｄ６ ２．Ｃ３ Ｄ３ ＊",
        "番号,棋譜\n1,Ｆ５Ｄ６Ｃ３Ｄ３",
        "(;B[Ｆ５]W[ｄ６]B[c3]W[d3];)",
    ] {
        assert_eq!(games(text), ["f5d6c3d3"], "{text}");
    }
    assert_games("Ｅ６Ｆ４Ｃ３Ｃ４Ｄ３Ｄ６Ｅ３Ｃ２Ｂ３Ｄ２", &[&GAME[..20]]);
    assert_games("Ｆ５Ｄ６Ｃ９", &["f5d6 ! line 1, move 3: `C9` is not on the 8×8 board"]);
    assert_eq!("Ｆ５".parse::<Square>(), "f5".parse());
    assert_eq!("ｆ５　ｄ６　ｄ６".parse::<Game>().unwrap_err().span(), 18..24);
    let wide = OPENING.replace('-', "－").replace('X', "Ｘ").replace('O', "Ｏ");
    assert_games(format!("{wide}　Ｘ"), &[""]);
    assert_eq!(tags(&only("[Black \"Ａ（甲）\"] f5")), ["Black=Ａ（甲）"]);
}

#[test]
fn a_file_that_names_no_encoding_keeps_its_names() {
    let japanese = b"\x8d\x95,\x94\x92,\x8a\xfb\x95\x88\n\x8db,\x89\xb3,";
    let record = only([japanese, GAME.as_bytes(), b"\n"].concat());
    assert_eq!(record.game().to_string(), GAME);
    assert_eq!(tags(&record), ["黒=甲", "白=乙"]);
    let russian = b"[Black \"\xc8\xe2\xe0\xed\xee\xe2 \xcf\xe5\xf2\xf0\"]\nf5";
    assert_eq!(tags(&only(russian)), ["Black=Иванов Петр"]);
    for (name, encoding) in [
        ("山田太郎", encoding_rs::SHIFT_JIS),
        ("中島", encoding_rs::SHIFT_JIS),
        ("やまだ", encoding_rs::EUC_JP),
        ("张伟", encoding_rs::GBK),
        ("김민수", encoding_rs::EUC_KR),
    ] {
        let record = only(encoding.encode(&format!("[Black \"{name}\"]\nf5")).0);
        assert_eq!(record.notes().tag("Black"), Some(name));
    }
    for name in ["Léa", "Søren", "Müller", "Muñoz", "Hélène", "João", "Åke", "François", "Lelièvre"]
    {
        let latin: Vec<u8> =
            format!("[Black \"{name}\"]\nf5 *\n").chars().map(|c| c as u8).collect();
        assert_eq!(only(&latin).notes().tag("Black"), Some(name));
        let joined = read(&["[Black \"Zoë 甲\"]\nf5 *\n".as_bytes(), &latin].concat()).unwrap();
        let names: Vec<_> = joined.records().iter().flat_map(tags).collect();
        assert_eq!(names, ["Black=Zoë 甲".to_owned(), format!("Black={name}")]);
    }
}

#[test]
fn a_table_keeps_every_column_and_counts_its_lines() {
    let record = only(format!("Name,Score,name,Score,Moves\nOne,27,Two,37,{GAME}"));
    assert_eq!(tags(&record), ["Name=One", "Score=27", "name_2=Two", "Score_2=37"]);
    assert_games("name, moves\n\"Doe, J\", \"f5, d6, c3\"", &["f5d6c3"]);
    assert_games("Partie;Coups\nParis;f5d6c3", &["f5d6c3"]);
    assert_games("id,moves\n\n\n\"a\nb\",f5\n\n2,f5f5", &["f5", "f5 ! line 7, move 2"]);
    assert_games(
        "name,moves\nAna,f5d6c3\n\"Bo,f5d6c3\nCy,f5f6e6\n",
        &["f5d6c3", " ! line 3: a quotation mark never closes"],
    );
}

#[test]
fn moves_from_a_board_set_up_the_other_way_are_named_and_mirrored() {
    let flip = |c: char| c.to_digit(10).map_or(c, |row| char::from_digit(9 - row, 10).unwrap());
    let mirrored: String = GAME.chars().map(flip).collect();
    let wrapped = format!("{}\n{}", &mirrored[..40], &mirrored[40..]);
    for text in [format!("Look: {mirrored}"), format!("[A \"\"] {mirrored}"), wrapped, mirrored] {
        let [found] = &games(&text)[..] else { panic!("{:?}", games(&text)) };
        assert!(found.starts_with(" ! line 1: the moves fit the mirrored start"), "{found}");
        assert!(found.ends_with(GAME), "{found}");
    }
    assert_games("f4 d6 c3 d3", &[" ! line 1, move 1: f4 "]);
}

#[test]
fn what_is_not_read_is_named() {
    let row = |row: u8| (1..=8).map(|at| format!("|{:2}", row * 8 + at)).collect::<String>() + "\n";
    let numbered = format!("  a  b  c  d  e  f  g  h\n{}", (0..8).map(row).collect::<String>());
    let diagram = "........\n".repeat(3) + "...OX...\n...XO...\n" + &"........\n".repeat(3);
    for (file, kind) in [
        (&br#"{"name": "outflank", "moves": "f5d6"}"#[..], "JSON"),
        (b"[1, 2]", "JSON"),
        (numbered.as_bytes(), "numbered diagram"),
        (diagram.as_bytes(), "diagram of a board"),
        (b"<!DOCTYPE html><h1>f5</h1>", "web page"),
        (b"%PDF-1.7", "document"),
        (b"{\\rtf1 f5d6c3}", "document"),
        (b"\xff\xd8\xff\xe0\0", "picture"),
        (b"title: A\nfrom: f5 d6 c3\nsteps:\n", "scenario"),
        (b"[White \"A\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *", "chess"),
        (b"(;FF[4]GM[1]SZ[19];B[pd];W[dp])", "game of Go"),
        (b"Hello, Bo.\n\nSee you at 10 on the 2nd.", "no games"),
    ] {
        assert!(matches!(&games(file)[..], [only] if only.contains(kind)), "{:?}", games(file));
    }
    assert!(read(b"1. 11-15 23-19").unwrap_err().cause().contains("Checkers"));
}

#[test]
fn past_a_limit_a_game_is_refused_and_the_next_is_read() {
    let tags: String = (0..2000).map(|number| format!("[T{number} \"x\"]\n")).collect();
    let words = "1. ".repeat(200_000);
    assert_games(
        format!("{tags}f5 *\n[A \"\"] d3"),
        &[" ! line 1001: the game has more than 1000 tags", "d3"],
    );
    assert_games(
        format!("[A \"\"] {words} *\n[A \"\"] d3"),
        &[" ! line 1: the game has more than", "d3"],
    );
}

#[test]
fn a_page_can_put_every_fault_and_stand_in_into_its_own_words() {
    let translated = [vec!["record-player", "", "", "Joueur ", "number"]];
    let rows = english!("common" "reversi-rules" "notation" "game-files").map(Vec::from_iter);
    let words = Catalogue::from_rows(translated.into_iter().chain(rows));
    let record = only(wthor(1, 8, &[&[56]]));
    assert_eq!(words.text(&record.notes().shown("White").unwrap()), "Joueur 9");
    let file = read(b"f5 d6 d6").unwrap();
    let error = file.records()[0].error().unwrap();
    assert_eq!(error.cause_message().id(), "reversi-taken");
    assert_eq!(words.text(&error.message()), "line 1, move 3: d6 is already taken");
    assert_eq!(words.text(&file.format().message()), "transcript");
    let error = "f5 pass".parse::<Game>().unwrap_err();
    assert_eq!(words.text(&error.message()), "move 2: White has a legal move, and so may not pass");
}
