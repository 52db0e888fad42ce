//! Reversi files as people write them, and as they break.

use outflank_engine::reversi::record::{
    Format, Names, Notes, Record, read, read_positions, read_with_names,
};
use outflank_engine::reversi::{Entry, Game, Position, Setup, SquareSet};
use outflank_engine::{ByColor, Color, checkers};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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

fn any_record() -> impl Strategy<Value = Record> {
    let text = r#"([\[\]{}()"\\;=?%é“” \nBW]|\(;GM\[|"\]|f5|11-15){0,8}"#;
    let name = "Black|Result|Date|B|BO|TY|PB|[a-zé ]{1,4}";
    let tags = prop::collection::vec((name, text), 0..4);
    let comments = prop::collection::vec((0..61_usize, text), 0..4);
    (any::<Option<(u64, u64)>>(), any::<u64>(), 0..70, tags, comments).prop_map(
        |(start, seed, length, tags, comments)| {
            let mut game = start.map_or_else(Game::default, |(black, white)| {
                let [black, white] = [black & !white, white & !black].map(SquareSet::from_bits);
                let setup =
                    Setup { discs: ByColor { black, white }, turn: Color::ALL[seed as usize % 2] };
                Game::new(Position::from_setup(setup).unwrap())
            });
            let mut random = fastrand::Rng::with_seed(seed);
            for _ in 0..length {
                let legal: Vec<_> = game.position().legal_moves().iter().collect();
                let Some(square) = random.choice(legal) else { break };
                game.play(square).unwrap();
            }
            let mut notes = Notes::default();
            tags.iter().for_each(|(name, value)| notes.set_tag(name, value));
            comments
                .iter()
                .for_each(|(at, text)| notes.add_comment(at % (game.moves().len() + 1), text));
            Record::new(game, notes)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_changes_nothing(records in prop::collection::vec(any_record(), 1..4)) {
        for (format, write) in [Record::to_transcript, Record::to_pgn, Record::to_ggf].iter().enumerate() {
            let text: String = records.iter().map(write).collect();
            let file = read(text.as_bytes()).unwrap();
            prop_assert_eq!(file.records().len(), records.len(), "{}", text);
            for (before, after) in records.iter().zip(file.records()) {
                prop_assert_eq!((after.game(), after.error()), (before.game(), None), "{}", text);
                prop_assert!(format == 0 || after.notes() == before.notes(), "{}", text);
            }
        }
    }

    #[test]
    fn damage_never_panics_a_reader(
        record in any_record(),
        edits in prop::collection::vec(any::<(u16, u8, bool)>(), 1..6),
    ) {
        let table = format!("id,moves\n1,\"{}\"\n", record.game());
        let pdn = "[FEN \"W:W26,K1:B22,14.\"]\n1... 26x17x10 {won} (1... 26x10) 0-1".to_owned();
        let texts = [record.to_transcript(), record.to_pgn(), record.to_ggf(), table, pdn];
        for mut bytes in texts.map(String::into_bytes).into_iter().chain([wthor(1, 8, &[&[56, 64]])]) {
            for &(at, byte, cuts) in &edits {
                let at = usize::from(at) % bytes.len();
                if cuts && byte < 64 { bytes.truncate(at + 1) } else { bytes[at] = byte }
            }
            assert_readers_cope(&bytes);
        }
    }

    #[test]
    fn noise_never_panics_a_reader(
        bytes in any::<Vec<u8>>(),
        text in r#"([\[\]{}()"\\;,#%é“”× \n\tx.-]|\(;|;\)|B\[|\[A "|f5|d6|11|15|XO-XO-XO-XO-XO-XO-){0,30}"#,
    ) {
        assert_readers_cope(&bytes);
        assert_readers_cope(text.as_bytes());
    }
}

/// Whatever was read must be a legal game, and whatever was not must be explained.
fn assert_readers_cope(bytes: &[u8]) {
    for record in read(bytes).iter().flat_map(|file| file.records()) {
        assert_eq!(Game::new(record.game().start()).replay(&record.game().to_string()), Ok(()));
        assert!(record.error().is_none_or(|error| !error.cause().is_empty()));
    }
    assert!(read_positions(bytes).iter().flatten().all(|position| position.line() > 0));
    assert!(!(checkers::record::is_pdn(bytes) && checkers::record::read(bytes).is_empty()));
    assert!(Names::default().add(bytes).is_err() || Names::is_name_file(bytes));
}
