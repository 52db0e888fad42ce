use fastrand::Rng;
use serde_json::json;

use super::open;

/// Three squares from the end, White played a7 and drew where g8 would have won by 16.
fn endgame(rest: &str) -> crate::Page {
    let game = "f5d6c6f4d3d2e6g6d1c5h7c4b5b7g4a5a8e2b4g5a6e3h5a4e1d7d8c1a3f1f2e7c2f3g2c3e8c7b6c8b2h1\
                b8a1g3f6g1h2b1h3f7h6h4h8b3a2g7";
    let start = game.parse::<outflank_engine::reversi::Game>().unwrap().position();
    open("review", &format!("{}{rest}", crate::study::moves_link(&start, "a7g8f8")))
}

#[test]
fn the_deciding_move_is_explained_and_can_be_tried_again() {
    let mut page = endgame("");
    page.shows(r#"data-review="running""#).settle().shows(r#"data-review="done""#);
    page.shows("Move 1: White a7").shows("exactly +16 to 0").shows(r#"data-points="4""#);
    page.acts("moment:1").shows("a win by 16 becomes a draw for White");
    page.shows(r#"<a href="../endgame/counting/">Lesson: Count it out</a>"#);
    page.acts("punish").shows("Perfect play: a7 g8 f8").acts("better").shows("g8 was better.");
    page.acts("try").shows("Find a better move for White than a7.");
    page.acts("square:a7").shows("That is the move of the game.");
    page.acts("try square:g8").shows("Checking g8").settle().shows("Right!");
}

#[test]
fn only_the_readers_own_mistakes_are_kept() {
    assert_eq!(endgame("&side=white").export("mistakes"), None);
    assert_eq!(endgame("").settle().export("mistakes"), None);
    assert_eq!(endgame("&side=black").settle().export("mistakes").unwrap(), "[]");

    let mut page = endgame("&side=white");
    let kept: serde_json::Value =
        serde_json::from_str(&page.settle().export("mistakes").unwrap()).unwrap();
    assert!(page.link().contains(kept[0]["position"].as_str().unwrap()));
    assert_eq!([&kept[0]["wrong"], &kept[0]["right"]], [&json!("a7"), &json!(["g8"])]);
    assert_eq!(kept[0]["lesson"], "endgame/counting/");
}

#[test]
fn a_lesson_that_the_site_lacks_is_not_linked() {
    let mut page = open("review", "moves=e6f4e3f6g5d6e7f5c5&at=8&side=white");
    assert!(!page.settle().shows("flip every White disc").view().html.contains("wipe-outs"));
    assert!(!page.export("mistakes").unwrap().contains("wipe-outs"));
}

#[test]
fn a_failed_search_can_be_started_again() {
    let mut page = endgame("");
    page.hear(&page.question().unwrap(), "");
    assert_eq!(page.shows("could not be started").question(), None);
    page.acts("search").settle().shows(r#"data-review="done""#);
}

#[test]
fn nothing_that_is_pressed_changes_the_game() {
    for seed in 0..10 {
        let (mut rng, mut page) = (Rng::with_seed(seed), endgame(""));
        for _ in 0..150 {
            page.press_any(&mut rng);
            if rng.bool() {
                page.settle();
            }
            assert!(page.link().contains("&moves=a7g8f8"));
        }
    }
}
