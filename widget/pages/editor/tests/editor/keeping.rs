//! Nothing is thrown away without a way back.

use outflank_editor::News;
use serde_json::{Value, json};

use crate::support::{Author, EVERY_KEY, content};

/// The scenario says the same after these actions as before them.
fn survives(text: &str, away: &str, back: &str) {
    let mut author = Author::of_file(text);
    author.act("type:say=Edited");
    let before = author.yaml();
    author.act(away);
    assert_ne!(author.yaml(), before, "{away}");
    let mut author = author.reloaded();
    author.act(back);
    assert_eq!(author.yaml(), before, "{away}, then {back}");
}

#[test]
fn a_switch_and_back_loses_nothing() {
    let listed = "title: T\nfrom: f5\nsteps:\n  - ask: Q\n    accept: [d6, f6]\n    play: d6 c3\n";
    let line = "title: T\nfrom: f5\nsteps:\n  - ask: Q\n    play: d6 c3\n";
    let board = "title: T\nboard: [OX......, ........, ........, ........, ........, ........, ........, ........]\n\
                 turn: white\nsteps:\n  - say: A\n";
    let moves = "title: T\nfrom: f5 d6\nsteps:\n  - say: A\n";
    survives(EVERY_KEY, "exercise:ask:false", "exercise:ask:true");
    survives(EVERY_KEY, "exercise:judge:best|exercise:judge:listed", "exercise:judge:claims");
    survives(listed, "exercise:judge:best|exercise:judge:winning", "exercise:judge:listed");
    survives(line, "exercise:answer:d6", "exercise:answer:d6");
    survives(moves, "go:|start:board|square:a1", "start:moves");
    survives(board, "go:|start:moves|square:f5", "start:board");
    survives(moves, "go:|start:checkers", "start:reversi");
    survives(board, "go:|start:checkers|start:board", "start:reversi");
}

#[test]
fn a_switch_says_what_it_puts_aside() {
    for switch in ["exercise:ask:false", "exercise:judge:best", "go:|start:board"] {
        let mut author = Author::of_file(EVERY_KEY);
        author.act(switch);
        assert!(author.html("news").contains("put aside"), "{switch}");
    }
    assert_eq!(Author::after("go:|start:board").html("news"), "");
}

#[test]
fn a_question_that_was_put_away_stays_with_its_step() {
    let mut author =
        Author::after("type:say=a|exercise:ask:true|type:ask=Mine?|exercise:ask:false");
    author.act("go:|step:add|step:add|go:2|step:earlier|go:0|step:delete");
    author.act("go:1|exercise:ask:true|go:0|exercise:ask:true");
    let steps = json!([{"ask": "Mine?", "say": "a"}, {"ask": "Find the move for Black."}]);
    assert_eq!(content(&author.yaml())["steps"], steps);
}

#[test]
fn a_board_that_was_never_changed_follows_the_moves() {
    let author = Author::after("go:|start:board|start:moves|square:f5|start:board");
    assert!(author.yaml().contains("  . . . X X X . .\n"), "{}", author.yaml());
}

#[test]
fn a_reply_without_words_is_kept_and_pointed_out() {
    let mut author =
        Author::after("square:f5|exercise:ask:true|tool:wrong|square:d3|type:show:0=c3");
    author.act("fold:offers:reply:0");
    let offer = author.offers().remove(0);
    author.press(&offer);
    let reply = &content(&author.yaml())["steps"][0]["replies"]["d3"];
    assert_eq!((&reply["show"], &reply["expect"]["flips"]), (&json!("c3"), &json!(["d4"])));
    assert_eq!(author.verdict(), "1 problem to fix");
    let invalid = author.tags("form").into_iter().find(|tag| tag.contains_key("aria-invalid"));
    assert_eq!(invalid.unwrap()["data-typing"], "type:reply:0=");
    assert!(Author::of_file(&author.yaml()).has_form());
}

#[test]
fn an_empty_reply_is_warned_of_at_its_field() {
    let mut author = Author::after("square:f5|exercise:ask:true|tool:wrong|square:d3");
    assert_eq!(author.verdict(), "Proved, with 1 warning");
    assert_eq!(author.values("problem-list", "data-action"), ["go:0/replies.d3"]);
}

#[test]
fn undo_and_redo_survive_a_reload() {
    let mut author = Author::after("square:f5|type:say=Écoute 確定石|square:d6");
    let whole = author.yaml();
    author.act("go:0|step:delete|type:say=Later|undo");
    let mut author = author.reloaded();
    author.act("undo");
    assert_eq!(author.yaml(), whole);
    let mut author = author.reloaded();
    author.act("redo");
    assert!(!author.yaml().contains("Écoute"));
}

#[test]
fn a_long_history_is_stored_in_little_room() {
    let mut author = Author::of_file(EVERY_KEY);
    (0..100).for_each(|number| author.act(&format!("step:add|type:say=Caption {number}")));
    assert_eq!(author.state["undo"].as_array().unwrap().len(), 200);
    assert!(author.state.to_string().len() < 16_000, "{}", author.state.to_string().len());
}

#[test]
fn only_a_change_writes_a_draft() {
    let mut author = Author::of_file(EVERY_KEY);
    author.act("go:|go:0.0.0|go:0|tool:mark|fold:facts|pane:reader|download|copy|undo|new");
    author.hear(News::Link("#moves=f5".into()));
    assert_eq!(author.wait().writes, 0);
    author.act("square:d6|go:");
    assert_eq!(author.writes, 1);
}

#[test]
fn the_stored_sample_opens_with_its_history() {
    let sample = include_str!("../../../../../tests/samples/storage/drafts-2.json");
    let state = serde_json::from_str::<Value>(sample).unwrap()["data"][0]["state"].take();
    let mut author = Author::after("");
    author.hear(News::Stored { state, stamp: None, asked: false });
    assert_eq!(author.verdict(), "Everything is proved");
    assert!(author.yaml().starts_with("# For the club night.\n") && !author.yaml().contains("ask"));
    author.act("exercise:ask:true");
    assert!(author.yaml().contains("hint: Look along the diagonal."));
    author.act("undo|undo");
    assert!(author.yaml().contains("ask: Turn e5 back."));
}

#[test]
fn a_damaged_draft_or_history_changes_nothing() {
    let mut author = Author::after("square:f5|square:d6");
    let yaml = author.yaml();
    author.state["undo"][1] = json!([3, 9999, "x", [7]]);
    let mut author = author.reloaded();
    author.act("undo");
    author.hear(News::Stored { state: json!({"draft": 4}), stamp: None, asked: true });
    assert!(author.html("news").contains("cannot be read"));
    assert_eq!(author.yaml(), yaml);
}
