//! What Edax, Logistello, Othello Quest and the Generic Game Server write.

use outflank_engine::reversi::record::{Format, read};
use outflank_engine::reversi::{Game, Position};
use outflank_engine::{ByColor, Color};

use super::{GAME, SKIP, assert_games, only, spelled, tags, wthor};

const AFTER_40: &str = "-X-OOOO---XOOO-O-OOXOXXOOOXOXXOO-XOXXOOO---XOOO---XOOO----OOOO-- X";

fn letter(is_black: bool) -> char {
    if is_black { 'B' } else { 'W' }
}

#[test]
fn edax_saves_a_game_from_a_position_in_text_and_in_pgn() {
    let moves = &GAME[80..];
    let fen = "2PPPP2/2pPPP2/3pPPP1/1pPppPPP/PPpPppPP/1PPpPppP/2pPPP1P/1p1PPPP1 b - - 0 1";
    let start: Game = GAME[..80].parse().unwrap();
    for text in [
        format!("{AFTER_40};{}\n", moves.to_uppercase()),
        format!(
            "[Date \"0.0.0\"]\n[Time \"255.0.0\"]\n[FEN \"{fen}\"]\n\n 1. {moves}\n{{Two wins 27-37}} *"
        ),
    ] {
        let record = only(&text);
        assert_eq!(
            (record.game().start(), record.game().to_string()),
            (start.position(), moves.into())
        );
        assert_eq!(record.game().position().discs(), ByColor { black: 27, white: 37 });
        assert_eq!(record.notes().tags().count(), 0);
    }
    assert_games(format!("{AFTER_40}; C6"), &[""]);
    assert_games(format!("{AFTER_40};C6B8A9"), &["c6b8 ! line 1, move 3"]);
    assert_games("[FEN \"8/8/8/3pP3/3Pp4/8/8/8 b\"]", &[" ! line 1: in the FEN tag"]);
}

#[test]
fn edax_saves_a_game_as_it_is_in_memory() {
    let game: Game = SKIP.parse().unwrap();
    let mut bytes = [0; 160];
    for (at, side) in [(0, Color::Black), (8, Color::White)] {
        bytes[at..at + 8]
            .copy_from_slice(&Position::opening().squares_of(side).bits().to_le_bytes());
    }
    bytes[24..29].copy_from_slice(b"One\0x");
    bytes[56] = b'?';
    bytes[88..148].fill(65);
    (88..).zip(game.moves()).for_each(|(at, played)| bytes[at] = played.square().index() as u8);
    let record = only(bytes);
    assert_eq!((record.game(), tags(&record)), (&game, vec!["Black=One".into()]));
    assert_games([bytes, bytes].concat(), &[SKIP, SKIP]);
    assert_games(wthor(1, 8, &[&[56, 64, 92, 92]]), &["f5d6"]);
}

#[test]
fn sgf_has_squares_or_two_letters() {
    let squares = spelled(|square, is_black| format!("{}[{square}];", letter(is_black)));
    let letters = spelled(|square, is_black| {
        let row = char::from(square.as_bytes()[1] - b'1' + b'a');
        format!("\n;{}[{}{row}]", letter(is_black), &square[..1])
    });
    for text in [
        format!(
            "(;FF[4]GM[2]AP[example:1]\nPB[One]PW[Two]\nSZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nRE[W+10]\n{squares})"
        ),
        format!("(\n;GM[2]PB[One]PW[Two]RE[W+10]{letters})"),
    ] {
        let record = only(&text);
        assert_eq!(record.game(), &GAME.parse::<Game>().unwrap());
        assert_eq!(tags(&record), ["Black=One", "White=Two", "Result=W+10"]);
        assert_eq!(read(text.as_bytes()).unwrap().format(), Format::Sgf);
    }
}

#[test]
fn sgf_keeps_to_the_main_line() {
    let forked = r"(;GM[2];B[fe]C[a \] (;b)](;W[df];B[cc](;W[dc])(;W[gd]))(;W[ff]))(;GM[2];B[dc])";
    assert_games(forked, &["f5d6c3d3", "d3"]);
    let skip = "(;GM[2];B[f5];W[f6];B[d3];W[g5];B[h5];W[h4];B[g7];W[h6]";
    for pass in ["B[]", "B[tt]", "B[PA]"] {
        assert_games(format!("{skip};{pass})"), &[SKIP]);
    }
    assert_eq!(only("(;GM[2]AB[aa:ba];W[fd])").game().position().discs().black, 3);
    assert_games(
        "(;GM[2];B[fe];W[d\n(;GM[2];B[dc])",
        &["f5 ! line 1, move 2: the game is cut off", "d3"],
    );
    assert_games("(;GM[2];B[fe];W[zz])", &["f5 ! line 1, move 2: `zz`"]);
    assert_games("(;GM[2]SZ[10];B[ed])", &[" ! line 1: the board is 10×10"]);
}

#[test]
fn logistello_signs_each_move() {
    let signed =
        spelled(|square, is_black| format!("{}{square}", if is_black { '+' } else { '-' }));
    let lines =
        format!("{signed}: -10 10\n+f5-f6+d3-g5+h5-h4+g7-h6-c5: +00 10\n+f5-d6-c3: +02 10\n");
    let skip = format!("{SKIP}c5");
    assert_games(lines, &[GAME, &skip, "f5d6 ! line 3, move 3: the move is given to White"]);
    assert_games("+d3 -c3 +c4 -e3 : +02", &["d3c3c4e3"]);
    assert_eq!(tags(&only(format!("{signed}: -10 10"))), ["Result=-10"]);
}

#[test]
fn othello_quest_lists_its_moves_as_objects() {
    let game = |moves: &str| {
        format!(
            r#"{{"id": "abc", "players": [{{"name": "One"}}, {{"name": "Two"}}], "position": {{"moves": [{moves}]}}}}"#
        )
    };
    let moves = spelled(|square, _| format!(r#"{{"m": "{}", "t": 900}},"#, square.to_uppercase()));
    let whole = game(moves.trim_end_matches(','));
    assert_eq!(only(&whole).game().to_string(), GAME);
    assert_eq!(tags(&only(&whole)), ["Black=One", "White=Two"]);

    assert_games(format!("Here:\n```json\n{whole}\n```\nThanks"), &[GAME]);

    let resigned = game(r#"{"m": "F5"}, {"s": "LOSE:RESIGN"}"#);
    let skip: String =
        (0..8).map(|at| format!(r#"{{"m": "{}"}},"#, &SKIP[2 * at..][..2])).collect();
    let skip = game(&format!(r#"{skip} {{"m": "-"}}"#));
    assert_games(format!("[\n{resigned},\n{skip}\n]"), &["f5", SKIP]);
    assert_games(
        format!("{resigned}\n{}\n{{\"a\": 1}}\n{}", game(r#"{"m": "F9"}"#), &whole[..200]),
        &[
            "f5",
            " ! line 2, move 1: `F9`",
            " ! line 3: this is JSON, but",
            " ! line 4: the JSON is cut off",
        ],
    );
    assert_games(
        r#"{"gtype": "go9", "position": {"moves": []}}"#,
        &[" ! line 1: the game is `go9`"],
    );
}

#[test]
fn othello_quest_deals_openings_and_says_who_gave_up() {
    let game = |start: &str, moves: &str| {
        format!(r#"{{"position": {{"startPos": "{start}", "moves": [{moves}]}}}}"#)
    };
    assert_games(game("F5D6C4", r#"{"m": "G5"}"#), &["f5d6c4g5"]);
    assert_games(game("F5F5", ""), &["f5 ! line 1, move 2: f5 is already taken"]);
    assert_games(game("---OX---", ""), &[" ! line 1: the game starts from a set-up"]);
    for (start, ending, result) in
        [("F5", "RESIGN", "B+R"), ("F5D6", "TIMEUP", "W+T"), ("", "DISCONNECT", "W+F")]
    {
        let record = only(game(start, &format!(r#"{{"s": "LOSE:{ending}"}}"#)));
        assert_eq!(record.notes().tag("Result"), Some(result));
    }
    assert_eq!(only(game(SKIP, r#"{"s": "LOSE:TIMEUP"}"#)).notes().tag("Result"), None);
}

#[test]
fn anti_reversi_has_no_winner_here() {
    let wipe_out = "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]";
    for text in [
        format!("(;GM[Othello]TY[8a]RE[-64.00]{wipe_out};)"),
        format!("(;GM[Othello]{wipe_out}TY[s8ar20];)"),
        "[Variant \"Anti\"] e6f4e3f6g5d6e7f5c5".to_owned(),
    ] {
        let record = read(text.as_bytes()).unwrap().into_records().remove(0);
        assert!(record.error().unwrap().cause().contains("anti-Reversi"), "{text}");
        assert_eq!(record.game().position().outcome(), None);
    }
    assert_games(format!("(;GM[Othello]TY[s8r20]{wipe_out};)"), &["e6f4e3f6g5d6e7f5c5"]);
}
