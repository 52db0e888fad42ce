//! Games among the words of a mail, a chat or an app's share sheet.

use super::{GAME, OPENING, assert_games, games, only, spelled, tags};

#[test]
fn a_game_is_found_among_words() {
    let spaced = spelled(|square, _| format!("{square} "));
    let (start, end) = spaced.split_at(171);
    for text in [
        format!("Hi Bo,\n\nhere is my game, {GAME}\n\nThanks, Ana"),
        format!("Hi Bo, look\nI opened f5 d6 last time, but today it went {GAME}. Was g7 bad?"),
        format!("Game #3: {GAME} (33-31)\nWhy not g7 h8 h7?"),
        format!("R1 {GAME}"),
        format!(
            "-------------------- Original message\n> Look:\n> {start}\n> {end}and I lost it\n-- \nAna"
        ),
        format!(
            "Message-ID: <3f2a1c9d8e7b@example.org>\nSubject: Re: A4 paper\n\n{GAME}\n********************"
        ),
        format!("昨日の対局は{GAME}でした。"),
        format!("`{GAME}`"),
        format!("```csv\nid,moves\n1,{GAME}\n```"),
        format!("[Black\u{a0}\"Ana\"]\n1.\u{a0}{spaced}"),
        format!("Look:\n{}\n{}\nBye", &GAME[..75], &GAME[75..]),
        format!("> {}=\n> {}\n> Bye", &GAME[..75], &GAME[75..]),
        format!("Look\n\n{}\n\n{}", &spaced[..60], &spaced[60..]),
        format!("a1 was the key.\n{GAME}\nh8 too!"),
        format!("[10:32, 3/6/2024] Ana: look\n[10:33, 3/6/2024] Ana: {GAME}"),
        format!("| Black | Moves |\n|---|:-:|\n| Ana | {GAME} |"),
        format!("[Black \"Ana\"]\n{spaced}\nThanks,\nAna\n\n12 High Street"),
        format!("[Black \"Ana\"]\n{spaced} 27-37\n12 High Street"),
        format!("See https://example.org/watch?transcript={GAME} :)"),
        format!("Hi (it is me)\n[Black \"Ana\"]\n{spaced} 27-37 well played\nThanks ;)"),
        format!("[Black \"Ana\"]\n\n{spaced}\n\nSent from my phone"),
        format!(
            "Here it is (; (;GM[Othello]{};) enjoy [really] ;)",
            spelled(|square, is_black| {
                format!("{}[{square}]", if is_black { 'B' } else { 'W' })
            })
        ),
    ] {
        assert_eq!(games(&text), [GAME], "{text}");
    }
    assert_games(
        "Round one\nf5d6c3\nRound two\nf5f6e6\nGame 3: d3 c3",
        &["f5d6c3", "f5f6e6", "d3c3"],
    );
}

#[test]
fn a_mistyped_move_is_never_taken_for_a_word() {
    for (text, expected) in [
        ("Moves: f5 d6 c9 d3\nThanks", "f5d6 ! line 1, move 3: `c9`"),
        ("I played f5 d6 oops d3 c4 today", "f5d6 ! line 1, move 3: `oops`"),
        ("Game 3: f5 f5 d6", "f5 ! line 1, move 2: f5 is already"),
        ("Game 3: f9d6c3", " ! line 1, move 1: `f9"),
        ("f5 d6 c3 dd", "f5d6c3 ! line 1, move 4: `dd`"),
        ("f5 d6 c3 oops", "f5d6c3 ! line 1, move 4: `oops`"),
        ("f5 d6 c3 43", "f5d6c3 ! line 1, move 4: `43`"),
        ("f5d6c3 d9", "f5d6c3 ! line 1, move 4: `d9`"),
        ("f5d6c3 x d3c4", "f5d6c3 ! line 1, move 4: `x`"),
        ("f5 d6 (f6) c3", "f5d6 ! line 1, move 3"),
        ("f5 d6 \u{441}3 d3", "f5d6 ! line 1, move 3"),
        ("Moves: z5d6c3d3c4", " ! line 1, move 1"),
        ("1. f5 d6\n2. xyz d3\n3. c4 f4", "f5d6 ! line 2, move 3: `xyz`"),
        ("1. f5 d6\n2. 33 d3", "f5d6 ! line 2, move 3: `33`"),
        ("1. f5 d6\n2. cc dd", "f5d6 ! line 2, move 3: `cc`"),
        ("Look\nf5\nd6\nc3\ndd", "f5d6c3 ! line 5, move 4: `dd`"),
    ] {
        assert_games(text, &[expected]);
    }
    assert_games(format!("{GAME} and then {GAME}"), &[&format!("{GAME} ! line 1, move 61")]);
}

#[test]
fn fields_go_to_their_own_game() {
    let shared = format!(
        "Sent from my phone\nDate: Sun Jun 10 14:33:24 2018\n\nMoves: {GAME}\n\nOne (B) 27:37 (W) Two\n"
    );
    assert_eq!(only(&shared).game().to_string(), GAME);
    assert_eq!(
        tags(&only(shared)),
        ["Date=Sun Jun 10 14:33:24 2018", "Black=One", "White=Two", "Result=27-37"]
    );
    let sensei = format!(
        "{GAME}\nBlack: One\nWhite: Two\nYear: 2011\nBlack disks: 27\nWhite disks: 37\nNotes: \n"
    );
    assert_eq!(tags(&only(sensei)), ["Black=One", "White=Two", "Date=2011", "Result=27-37"]);
    for text in [
        "Black: A, White: B\nf5d6",
        "f5d6\n黒：A　白：B",
        "Ana wrote:\n> [Black \"A\"]\n> > [White \"B\"]\n>\n> 1. f5 d6",
    ] {
        assert_eq!(tags(&only(text)), ["Black=A", "White=B"], "{text}");
    }
    for text in [
        "f5d6\nBlack: A\nd3c3\nBlack: B",
        "Black: A\nf5d6\nBlack: B\nd3c3",
        "黒：A\n\nf5d6\n\n黒：B\n\nd3c3",
    ] {
        assert_eq!(tags_of_each(text), [["Black=A"], ["Black=B"]], "{text}");
    }
}

#[test]
fn an_opening_keeps_its_name() {
    let list = "f5d6c3d3c4   Tiger\nf5f6e6f4e3   Cow\n";
    assert_games(list, &["f5d6c3d3c4", "f5f6e6f4e3"]);
    assert_games("Diagonal opening f5f6\nThe Cow f5f6e6", &["f5f6", "f5f6e6"]);
    assert_eq!(tags_of_each(list), [["Opening=Tiger"], ["Opening=Cow"]]);
    assert_eq!(
        tags(&only("C4c3  Diagonal Opening, Main line")),
        ["Opening=Diagonal Opening, Main line"]
    );
}

#[test]
fn a_link_gives_its_start_its_main_line_and_its_names() {
    let record =
        only("Look <https://example.org/explore/#moves=f5d6(f6(f4)e6)c3&at=2&black=L%C3%A9a+B>.");
    assert_eq!(
        (record.game().to_string(), tags(&record)),
        ("f5d6c3".into(), vec!["Black=Léa B".into()])
    );
    assert_games(format!("explore/#board={OPENING}O&moves=f4"), &["f4"]);
    assert_games("explore/#v=2&moves=f5", &[" ! line 1: the link is in a newer format"]);
}

fn tags_of_each(text: &str) -> Vec<Vec<String>> {
    outflank_engine::reversi::record::read_text(text).unwrap().records().iter().map(tags).collect()
}
