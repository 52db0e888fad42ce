use fastrand::Rng;
use outflank_games::reversi::write_position;
use serde_json::{Value, json};

use crate::visit::{Visit, WORDS, open};

/// Three squares from the end, White played a7 and drew where g8 would have won by 16.
fn endgame(rest: &str) -> Visit {
    let game = "f5d6c6f4d3d2e6g6d1c5h7c4b5b7g4a5a8e2b4g5a6e3h5a4e1d7d8c1a3f1f2e7c2f3g2c3e8c7b6c8b2h1\
                b8a1g3f6g1h2b1h3f7h6h4h8b3a2g7";
    let start = game.parse::<outflank_engine::reversi::Game>().unwrap().position();
    open("review", &format!("board={}&moves=a7g8f8{rest}", write_position(&start)))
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

/// The mistakes that were last handed over for practice.
fn kept(page: &Visit) -> Option<Value> {
    page.last("keep").map(|effect| effect["mistakes"].clone())
}

#[test]
fn only_the_readers_own_mistakes_are_kept() {
    assert_eq!(kept(&endgame("&side=white")), None);
    assert_eq!(kept(endgame("").settle()), None);
    assert_eq!(kept(endgame("&side=black").settle()), Some(json!([])));

    let mut page = endgame("&side=white");
    let kept = kept(page.settle()).unwrap();
    assert!(page.link().contains(kept[0]["position"].as_str().unwrap()));
    assert_eq!([&kept[0]["wrong"], &kept[0]["right"]], [&json!("a7"), &json!(["g8"])]);
    assert_eq!(kept[0]["lesson"], "endgame/counting/");

    let reason = WORDS.text(&serde_json::from_value(kept[0]["reason"].clone()).unwrap());
    assert!(
        reason.ends_with("With perfect play, a win by 16 becomes a draw for White."),
        "{reason}"
    );
    assert!(!kept.to_string().contains(' '), "no English is stored: {kept}");
}

#[test]
fn choosing_another_colour_withdraws_what_was_kept_of_this_game() {
    for other in ["side:black", "side:none"] {
        let mut page = endgame("");
        let game = page.acts("side:white").settle().last("keep").unwrap()["game"].clone();
        page.effects.clear();
        assert_eq!(page.acts("side:white").last("withdraw"), None);
        assert_eq!(page.acts(other).last("withdraw").unwrap()["game"], game);

        let mut another = open("review", "moves=f5");
        assert_ne!(another.acts("side:black").last("withdraw").unwrap()["game"], game);
    }
}

#[test]
fn coming_back_keeps_nothing_again_unless_the_reader_asks() {
    let mut page = endgame("&side=white");
    let link = page.settle().shows("Practise them").link();
    page.effects.clear();
    page.hear(json!({"practised": []})).shows("Keep them for practice");
    page.hear(json!({"link": {"fragment": link, "problems": [], "wasKept": true}}));
    assert_eq!(kept(page.acts("back next").settle()), None);
    assert!(!page.html.contains("Practise them"));
    assert!(kept(page.acts("keep").shows("Practise them")).is_some());
}

#[test]
fn a_lesson_that_the_site_lacks_is_not_linked() {
    let mut page = open("review", "moves=e6f4e3f6g5d6e7f5c5&at=8&side=white");
    assert!(!page.settle().shows("flip every White disc").html.contains("wipe-outs"));
    assert!(!kept(&page).unwrap().to_string().contains("wipe-outs"));
}

#[test]
fn a_failed_search_can_be_started_again() {
    let mut page = endgame("");
    page.hear(json!({"assessed": [page.enquiry(), null]}));
    assert_eq!(page.shows("could not be started").enquiry(), None);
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
