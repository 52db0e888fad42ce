//! The result card, and playing on from a position.

use outflank_games::reversi::Reversi;
use serde_json::json;

use crate::WIPE_OUT;
use crate::local::against_computer;
use crate::tab::Tab;

/// Black has a1 and White b1 and d1, with Black to move: c1, and after White's skip e1.
fn two_moves_left() -> String {
    format!("XO-O{}X", "-".repeat(60))
}

fn arrive(tab: &mut Tab<Reversi>, kind: &str, text: &str) {
    tab.hear(json!({ "arrived": { kind: text } }));
}

#[test]
fn a_win_offers_the_review_a_rematch_and_the_next_level() {
    let mut tab = Tab::<Reversi>::with("games", &[against_computer("black", &WIPE_OUT[..8])]);
    assert!(!tab.shows("play-result"));
    tab.play(&WIPE_OUT[8..]);
    for words in ["play-result won", "You win", "13–0", "level 2, Beginner", "Review this game"] {
        assert!(tab.shows(words), "{words}");
    }
    assert!(tab.offers_to("again"));
    let next = tab.press("challenge:2").game();
    assert_eq!((&next["opponent"]["computer"]["level"], &next["moves"]), (&json!(2), &json!([])));
    assert_eq!(tab.storage.read("scores").len(), 1);
}

#[test]
fn a_loss_is_not_cheered_and_its_rematch_keeps_the_colour_and_the_level() {
    let mut tab = Tab::<Reversi>::with("games", &[against_computer("white", &WIPE_OUT[..8])]);
    tab.hear(json!({ "thought": "c5" }));
    assert!(tab.shows("0–13") && !tab.shows("play-result won") && !tab.shows("challenge:"));
    let computer = tab.press("again").game()["opponent"]["computer"].clone();
    assert_eq!((&computer["side"], &computer["level"]), (&json!("white"), &json!(1)));
}

#[test]
fn playing_on_keeps_the_board_as_it_was_turned() {
    let mut tab = Tab::<Reversi>::new(1);
    arrive(&mut tab, "from", &format!("{}&side=black&rotate=45", two_moves_left()));
    assert!(!tab.shows("playing on"));
    arrive(&mut tab, "from", &format!("{}&side=black&rotate=180", two_moves_left()));
    assert!(tab.shows("playing on"));
    assert!(tab.board.split("data-square=").nth(1).unwrap().starts_with("\"h8"));
}

#[test]
fn playing_on_keeps_the_game_in_hand_and_survives_undo_and_a_reload() {
    let mut tab = Tab::<Reversi>::with("games", &[against_computer("black", &["f5", "d6"])]);
    arrive(&mut tab, "from", &two_moves_left());
    assert!(tab.shows("Your other game is kept") && tab.offers_to("resume:black"));
    tab.press("square:c1 undo square:c1").reload();
    assert_eq!(
        (&tab.game()["start"], &tab.game()["moves"]),
        (&json!(two_moves_left()), &json!(["c1"]))
    );

    tab.press("square:e1");
    assert!(
        tab.shows(&format!("review/#board={}&amp;moves=c1e1&amp;side=black", two_moves_left()))
    );
    assert!(tab.storage.read("scores").is_empty());
    assert_eq!(tab.press("again").game()["start"], two_moves_left());
    assert_eq!(tab.storage.find("games", &json!("black")).unwrap()["moves"], json!(["f5", "d6"]));
}

#[test]
fn the_computer_moves_first_for_the_side_that_the_link_does_not_name() {
    let mut tab = Tab::<Reversi>::new(0);
    arrive(&mut tab, "from", &format!("{}&side=white", two_moves_left()));
    assert_eq!(tab.thought["position"], two_moves_left());
    tab.hear(json!({ "thought": "c1" }));
    assert!(tab.press("level:7").shows("Restart against Expert"));
    assert_eq!(tab.press("challenge:7").thought["request"]["level"], 7);
    assert_eq!(tab.storage.read("games").len(), 1, "an untouched game leaves nothing behind");
}

#[test]
fn a_faulty_link_says_why_and_leaves_the_game_on_the_board() {
    let mut tab = Tab::<Reversi>::with("games", &[against_computer("black", &["f5", "d6"])]);
    for (kind, text, cause) in [
        ("from", String::new(), "cannot be read"),
        ("from", two_moves_left()[..40].into(), "cannot be read"),
        ("from", format!("{}X", "X".repeat(64)), "the game is over"),
        ("from", format!("{}&side=red", two_moves_left()), "changed on the way"),
        ("level", "9".into(), "there is no level 9"),
    ] {
        arrive(&mut tab, kind, &text);
        assert!(tab.shows(cause) && tab.id() == "black", "{kind}={text}");
    }
    arrive(&mut tab, "level", "5");
    assert_eq!(tab.game()["opponent"]["computer"]["level"], 5);
}
