use outflank_editor::News;
use serde_json::json;

use crate::support::{Author, EVERY_KEY, content};

#[test]
fn a_block_copied_from_a_lesson_opens_without_its_fence() {
    assert_eq!(Author::of_paste(&format!("```scenario\n{EVERY_KEY}```\n")).yaml(), EVERY_KEY);
}

#[test]
fn the_paste_box_reads_what_the_explorer_reads() {
    for text in [
        "F5-D6-C3",
        "ｆ５ｄ６ｃ３",
        "f5d6c3 5-2",
        "[Event \"?\"]\n\n1. f5 d6 2. c3 *\n",
        "https://example.org/course/explore/#moves=f5d6c3",
        "Here is my game:\nf5 d6 c3\nSent from my phone",
    ] {
        assert_eq!(content(&Author::of_paste(text).yaml())["from"], "f5 d6 c3", "{text}");
        let mut author = Author::after("go:");
        author.press(&format!("type:game={text}"));
        assert_eq!(author.wait().values("standing", "data-state"), ["proved"], "{text}");
    }
}

#[test]
fn a_game_with_a_bad_move_keeps_the_good_ones_and_says_so() {
    let mut linked = Author::after("");
    linked.hear(News::Link("#moves=f5d6a1c3".into()));
    for author in [Author::of_paste("f5 d6 a1 c3"), linked] {
        assert_eq!(content(&author.yaml())["from"], "f5 d6");
        assert!(author.html("news").contains("a1"));
    }
    assert!(Author::of_paste("f5d6c3\nf5f6e6\n").html("news").contains("2 games"));
}

#[test]
fn names_comments_and_variations_come_along() {
    let link = "explore/#moves=f5d6(f6)c3&black=Ana&white=Bo&note1=The+usual";
    let pgn = "[Black \"Ana\"]\n[White \"Bo\"]\n\n1. f5 {The usual} d6 2. c3 *\n";
    for text in [link, pgn] {
        let mut author = Author::of_paste(text);
        let yaml = author.yaml();
        assert!(yaml.starts_with("title: Ana – Bo") && yaml.contains("say: The usual"), "{yaml}");
        assert_eq!(yaml.contains("play: f6"), text == link);
        assert_eq!(author.verdict(), "Everything is proved");
    }
}

#[test]
fn a_link_with_a_board_starts_from_the_position_after_its_moves() {
    let mut author = Author::after("");
    author.hear(News::Link(format!("#board=XO-O{}X&moves=c1", "-".repeat(60))));
    assert!(author.yaml().contains("board: |\n  X X X O . . . .\n"), "{}", author.yaml());
}

#[test]
fn what_is_no_scenario_and_no_game_changes_nothing() {
    let mut author = Author::after("square:f5|type:say=Mine");
    let yaml = author.yaml();
    let long = "a".repeat(1 << 21);
    for text in [
        "See you on Tuesday.",
        "Note: bring a board",
        "Black plays f5 and flips e5.",
        "Never take b2 this early.",
        "f5 is the usual first move",
        "Room B2, at 7",
        "{\"a\": 1}",
        "https://example.org/",
        "42",
        &long,
    ] {
        author.hear(News::Pasted(text.into()));
        assert!(author.html("news").contains("Nothing has changed"), "{}", author.yaml());
    }
    let files: [(&[u8], _); 4] = [
        (b"title: caf\xe9", "not UTF-8"),
        (b"PK\x03\x04\0\0", "not a text file"),
        (b"Dear all,", "was not opened"),
        (long.as_bytes(), "over 1 MB"),
    ];
    for (bytes, cause) in files {
        author.open("a.txt", bytes);
        assert!(author.html("news").contains(cause), "{cause}");
    }
    assert_eq!(author.yaml(), yaml);
}

#[test]
fn opening_offers_the_way_back_to_work() {
    let mut author = Author::after("square:f5");
    author.hear(News::Pasted("e6 f4".into()));
    assert!(author.html("news").contains("Back to “My scenario”"));
    assert_eq!(Author::of_paste("e6 f4").values("news", "data-action"), ["dismiss"]);
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_scenario() {
    let clean = "title: Début\nsteps:\n  - play: f5\n";
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    for text in [clean, &marked] {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            let mut author = Author::after("");
            author.open("a.txt", bytes);
            assert_eq!(author.yaml(), clean);
        }
    }
    assert_eq!(Author::of_paste(&marked).yaml(), clean);
    let as_json = json!({"title": "Début", "steps": [{"play": "f5"}]});
    assert_eq!(content(&Author::of_paste(&as_json.to_string()).yaml()), as_json);
}
