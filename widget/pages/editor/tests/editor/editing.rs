use serde_json::json;

use crate::support::{Author, EVERY_KEY, content};

#[test]
fn a_move_off_the_story_starts_a_variation_and_a_move_on_it_follows() {
    let author =
        Author::after("square:f5|square:d6|go:0|square:f6|square:e6|go:0|square:d6|type:say=Main");
    let steps = "  - play: f5
  - play: d6
    say: Main
    variations:
      - title: What if f6?
        steps:
          - play: f6
          - play: e6
";
    assert_eq!(author.yaml(), format!("title: My scenario\nsteps:\n{steps}"));
}

#[test]
fn steps_move_and_go_and_undo_takes_typing_back_whole() {
    let mut author = Author::after("type:say=a|step:add|type:say=b|type:say=bc|step:earlier");
    assert!(author.yaml().ends_with("  - say: bc\n  - say: a\n"));
    author.act("step:delete");
    assert!(author.yaml().ends_with("steps:\n  - say: a\n"));
    author.act("undo|undo|undo");
    assert!(author.yaml().ends_with("  - say: a\n  - {}\n"));
    author.act("redo");
    assert!(author.yaml().ends_with("  - say: a\n  - say: bc\n"));
}

#[test]
fn the_moves_of_a_pasted_game_become_steps_from_its_end() {
    let mut author = Author::of_paste("1. F5 D6 2. C3");
    author.act("go:|start:narrate|start:narrate");
    assert!(author.yaml().ends_with("from: f5\nsteps:\n  - play: d6\n  - play: c3\n"));
}

#[test]
fn a_board_is_set_up_in_either_game() {
    let start = "go:|start:board|start:clear|square:b1|tool:white|square:a1|start:white-first";
    let mut reversi = Author::after(&format!("{start}|go:0|square:c1"));
    assert!(reversi.yaml().contains("board: |\n  O X . . . . . .\n"));
    assert_eq!(reversi.verdict(), "Everything is proved");

    let mut checkers = Author::after("go:|start:checkers|start:board|tool:black-king|square:14");
    assert!(checkers.yaml().contains("\n  . . B . . . . .\n"));
    assert_eq!(checkers.wait().values("standing", "data-state"), ["proved"]);
    checkers.act("tool:black|square:30");
    assert!(checkers.html("board").contains("30, black king"), "the far row crowns a man");
}

#[test]
fn a_change_in_the_form_keeps_every_other_key() {
    let checkers = "title: Jump\ngame: checkers\nboard: \"B:W18,26:B15\"\nsteps:\n  - play: 15x22x31\n    \
                    expect: {captures: 2, crowned: yes, squares: {31: black king}}\n";
    for text in [EVERY_KEY, checkers] {
        let mut author = Author::of_file(text);
        assert_eq!(author.verdict(), "Everything is proved", "{}", author.html("problem-list"));
        assert_eq!((&*author.yaml(), &*author.html("caution")), (text, ""));
        author.act("type:say=New");
        let mut expected = content(text);
        expected["steps"][0]["say"] = "New".into();
        if text == EVERY_KEY {
            expected["tags"] = json!(["one", "two"]);
            assert!(author.yaml().starts_with("# yaml-language-server"));
        }
        assert_eq!(content(&author.reloaded().yaml()), expected);
    }
}

#[test]
fn a_run_of_marks_is_shown_and_changed_square_by_square() {
    let mut author = Author::of_file("title: T\nsteps:\n  - mark: A1-c1\n");
    assert!(author.html("board").contains("b1, empty, marked"));
    author.act("tool:mark|square:b1");
    assert!(author.yaml().ends_with("mark: [a1, c1]\n"));
}

#[test]
fn comments_are_warned_of_and_come_back_with_undo() {
    let text = "title: \"No #1\" # one\n# two\nsteps:\n  - say: |\n      # A heading\n";
    let mut author = Author::of_file(text);
    assert!(author.html("caution").contains("2 comments"));
    author.act("square:f5|undo");
    assert_eq!(author.yaml(), text);
}

#[test]
fn text_that_the_form_cannot_hold_shuts_the_form() {
    for text in ["title: A\nsteps:\n  - colour: red\n", "title: [", "format: 2\ntitle: A\n", ""] {
        let mut author = Author::of_file(text);
        author.act("square:f5|type:title=B|step:add");
        assert_eq!((author.wait().has_form(), &*author.yaml()), (false, text));
        assert_eq!(author.values("standing", "data-state"), ["faulty"]);
        assert!(author.values("problem-list", "data-action")[0].starts_with("line:"));
    }
}

#[test]
fn an_author_s_words_stay_text() {
    let mut author = Author::after("square:f5|exercise:ask:true|step:add-variation");
    for (place, fields) in
        [("", "title summary tags from"), ("0", "say ask hint play"), ("0.0.0", "variation")]
    {
        author.press(&format!("go:{place}"));
        for field in fields.split(' ') {
            author.press(&format!("type:{field}=\"><img src=x></textarea>"));
        }
        let html = author.wait().html("");
        assert!(html.contains("&lt;img") && !html.contains("<img"), "{html}");
    }
}

#[test]
fn what_the_form_did_is_told_in_a_notice_since_the_board_may_be_out_of_sight() {
    let mut author = Author::after("square:f5|square:d6|step:delete");
    assert!(author.html("news").contains("Step 2 was deleted. Undo brings it back."));
    author.act("undo");
    assert_eq!(author.html("news"), "");
}
