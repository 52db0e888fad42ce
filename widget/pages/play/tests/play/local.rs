//! Games against the computer and at one board, and the lists.

use outflank_engine::{checkers, reversi};
use outflank_games::checkers::Checkers;
use outflank_games::reversi::Reversi;
use outflank_play::Playable;
use outflank_words::{Catalogue, english};
use serde_json::{Value, json};

use crate::tab::Tab;
use crate::{BEFORE_A_SKIP, WIPE_OUT};

pub(crate) fn against_computer(side: &str, moves: &[&str]) -> Value {
    let computer = json!({ "side": side, "level": 1, "seed": 1, "undone": false, "hinted": false });
    json!({ "id": side, "game": "reversi", "opponent": { "computer": computer }, "moves": moves, "over": false })
}

#[test]
fn the_computer_moves_again_after_a_skip_and_undo_crosses_both_moves() {
    let mut tab = Tab::<Reversi>::with("games", &[against_computer("black", &BEFORE_A_SKIP)]);
    tab.hear(json!({ "thought": "h6" }));
    assert!(tab.thought.is_object() && !tab.shows("data-legal"));
    tab.hear(json!({ "thought": "c5" }));
    assert!(tab.thought.is_null() && tab.shows("You had no legal move"));
    tab.press("undo");
    assert_eq!(tab.game()["moves"], json!(BEFORE_A_SKIP[..6]));
    assert_eq!(tab.game()["opponent"]["computer"]["undone"], true);
}

#[test]
fn the_computers_first_move_cannot_be_undone() {
    let mut tab = Tab::<Reversi>::new(0);
    tab.press("side:white computer").hear(json!({ "thought": "f5" })).press("undo");
    assert_eq!(tab.game()["moves"], json!(["f5"]));
    assert_eq!(tab.game()["opponent"]["computer"]["undone"], false);
}

#[test]
fn a_computer_that_fails_is_asked_again_only_on_request() {
    let mut tab = Tab::<Reversi>::new(0);
    tab.press("computer square:f5").hear(json!({ "thought": null }));
    tab.hear(json!({ "focused": { "free": [] } }));
    assert!(tab.shows("could not be loaded") && tab.thought.is_null());
    assert!(tab.press("retry").thought.is_object());
}

#[test]
fn the_score_list_replays_each_game() {
    let scores = [against_computer("white", &WIPE_OUT), against_computer("black", &["f5", "<b>"])];
    let html = Tab::<Reversi>::with("scores", &scores).lists;
    assert!(html.contains("Lost 0–13 as White") && html.contains("no help"));
    assert!(html.contains("review/#moves=e6f4e3f6g5d6e7f5c5&amp;side=white"));
    assert!(html.contains("at move 2") && !html.contains("<b>"));
}

#[test]
fn a_disc_can_be_asked_about_without_changing_the_game() {
    let mut tab = Tab::<Reversi>::new(1);
    assert!(tab.press("computer square:d4").shows("Can d4 ever flip?"));
    assert!(tab.press("enquire").shows("Yes, d4 can flip, in 1 move"));
    assert_eq!(tab.reel, 1);
    assert_eq!(tab.game()["moves"], json!([]));
    assert_eq!(tab.game()["opponent"]["computer"]["hinted"], true);
    assert!(!tab.press("link square:d4").shows("ever flip"));
}

#[test]
fn a_finished_game_at_one_board_is_listed_and_can_be_shown_again() {
    let mut tab = Tab::<Reversi>::new(0);
    let id = tab.press("beside").play(&WIPE_OUT).id();
    assert!(tab.press("computer").reload().lists.contains("Black won 13–0"));
    assert!(tab.press(&format!("resume:{id}")).board.contains("Black wins 13–0"));
}

#[test]
fn a_discarded_game_keeps_its_row_and_comes_back_as_it_was() {
    let games =
        [against_computer("white", &["f5", "d6", "c3"]), against_computer("black", &["d3"])];
    let mut tab = Tab::<Reversi>::with("games", &games);
    let (stored, listed) = (tab.press("beside").storage.read("games"), tab.lists.clone());
    tab.press("discard:black discard:black");
    assert_eq!(tab.storage.read("games").len(), stored.len() - 1);
    assert!(tab.shows("Discarded") && tab.lists.matches("<li").count() == 2);
    tab.press("restore:black");
    assert_eq!((tab.storage.read("games"), tab.lists), (stored, listed));
}

#[test]
fn the_catalogue_names_the_engines_levels() {
    let words = Catalogue::from_rows(english!("play-reversi" "play-checkers"));
    for level in reversi::Level::all() {
        let said = Reversi::level(level.number()).unwrap();
        assert_eq!(words.text(&said.name), level.name());
        assert_eq!(words.text(&said.description), level.description());
    }
    for (number, level) in (1..).zip(checkers::Level::ALL) {
        assert_eq!(words.text(&Checkers::level(number).unwrap().name), level.name());
    }
}

#[test]
fn a_hint_gives_the_idea_first_and_the_move_second() {
    let mut tab = Tab::<Reversi>::new(1);
    tab.press("computer square:f5").hear(json!({ "thought": "f6" })).press("hint hint");
    tab.hear(json!({ "thought": "e6" }));
    assert!(tab.shows("leaves White the fewest safe moves") && !tab.shows("try e6"));
    assert_eq!(tab.game()["opponent"]["computer"]["hinted"], true);
    // A slip in between does not lose it, and it is not sought again.
    assert!(tab.press("square:a1").shows("Show the move"));
    assert!(
        tab.press("hint").shows("Hint: try e6. It leaves White 2 safe moves.")
            && tab.thought.is_null()
    );
    tab.press("square:e6").hear(json!({ "thought": "f4" }));
    assert!(!tab.shows("Show the move") && tab.press("hint").thought.is_object());

    let mut tab = Tab::<Checkers>::new(1);
    tab.press("computer hint").hear(json!({ "thought": "11-15" }));
    assert!(tab.shows("what the piece on 11 can do") && !tab.shows("try 11-15"));
    assert!(tab.press("hint").shows("Hint: try 11-15."));
}
