//! Going through a story, away from it and back.

use outflank_games::reversi::Reversi;
use outflank_lesson::Session;

use crate::support::{STORY, WORDS, after, case, shown, story};

#[test]
fn a_story_that_opens_with_a_move_first_shows_its_start() {
    assert!(shown("").contains("The beginning.") && shown("").contains("1 of 4"));
    assert_eq!(shown("next back"), shown(""));
    assert_eq!(shown("back"), shown(""));
}

#[test]
fn several_moves_are_shown_in_turn_and_each_is_spoken() {
    let session = after::<Reversi>(STORY, "next");
    assert_eq!(session.session.reel().count(), 2);
    assert!(session.html("").contains("Black f5 flips e5. White d6 flips d5. Black c3 flips d4."));
    assert!(shown("go:0.1.1").contains("White plays d6"));
    assert_eq!(shown("go:0.1.1 next"), shown("next"));
}

#[test]
fn playing_the_storys_own_moves_follows_the_story() {
    assert_eq!(shown("square:f5 square:d6 square:c3"), shown("next"));
}

#[test]
fn a_detour_can_be_undone_or_left_in_one_step() {
    assert!(shown("square:d3 square:c3").contains("You have left the story"));
    assert_eq!(shown("square:d3 square:c3 undo"), shown("square:d3"));
    assert_eq!(shown("square:d3 square:c3 return"), shown(""));
}

#[test]
fn a_variation_leads_back_to_its_step() {
    assert!(shown("next go:1.0.0").contains("Side by side."));
    assert_eq!(shown("next go:1.0.0 leave"), shown("next"));
    assert_eq!(shown("next go:1.0.0 back"), shown("next"));
}

#[test]
fn rotation_changes_nothing_but_the_view() {
    assert_eq!(shown("square:d4 rotate rotate rotate rotate"), shown("square:d4"));
    let turned = after::<Reversi>(STORY, "rotate next");
    assert!(turned.session.reel().all(|frame| frame.rotation == 1));
    assert_eq!(turned.session.screen().stage.frame.rotation, 1);
}

#[test]
fn a_disc_is_shown_to_flip_or_proved_not_to() {
    assert!(shown("square:d4").contains("Can d4 ever flip?"));
    assert!(shown("ask:d4").contains(r#"data-square="d4" data-disc="black""#));
    assert!(
        after::<Reversi>(&case("valid/stable-edge"), "next ask:h7")
            .html("")
            .contains("h7 can never flip")
    );
}

#[test]
fn the_storys_next_move_follows_the_story_past_a_caption() {
    let yaml = "title: T\nsteps: [{say: One.}, {say: Two.}, {play: f5, say: Three.}]";
    assert_eq!(
        after::<Reversi>(yaml, "square:f5").html(""),
        after::<Reversi>(yaml, "next next").html("")
    );
}

#[test]
fn a_reload_keeps_the_whole_move_list() {
    assert_eq!(shown("go:0.3.0"), shown("next next next"));
}

#[test]
fn a_story_that_disagrees_with_the_rules_is_refused() {
    let json = serde_json::to_string(&story(&case("valid/first-move"))).unwrap();
    for (from, to, words) in [
        (r#"["f5"]"#, r#"["a1"]"#, "at step 2, a1 touches"),
        (r#""4""#, r#""5""#, "discs.black is 4, not 5"),
    ] {
        let tampered = serde_json::from_str(&json.replace(from, to)).unwrap();
        assert!(WORDS.text(&Session::<Reversi>::new(tampered).unwrap_err()).contains(words));
    }
}
