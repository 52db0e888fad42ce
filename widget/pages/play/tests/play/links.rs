//! Games by link.

use outflank_games::checkers::Checkers;
use outflank_games::reversi::Reversi;
use outflank_play::Playable;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::tab::Tab;

/// Links as version 1 wrote them. They must open for good.
const REVERSI_LINK: &str = include_str!("../../../../../tests/samples/links/reversi-1.txt");
const CHECKERS_LINK: &str = include_str!("../../../../../tests/samples/links/checkers-1.txt");

#[test]
fn kept_links_open() {
    let game = Tab::<Reversi>::new(0).follow_link(REVERSI_LINK).game();
    assert_eq!(game["moves"], json!(["f5", "d6", "c3"]));
    assert_eq!(game["opponent"]["link"]["side"], "white");
    let game = Tab::<Checkers>::new(0).follow_link(CHECKERS_LINK).game();
    assert_eq!(game["moves"], json!(["11-15", "22-18", "15x22"]));
}

#[test]
fn a_link_that_is_cut_changed_or_foreign_leaves_the_game_alone() {
    let link = REVERSI_LINK.trim();
    let cuts = (0..link.len()).map(|end| link[..end].to_owned());
    let others = [link.replace("c3", "c4"), CHECKERS_LINK.into(), link.replacen('1', "2", 1)];
    let mut tab = Tab::<Reversi>::new(0);
    let before = tab.press("beside square:d3").game();
    for bad in cuts.chain(others) {
        assert!(tab.follow_link(&bad).shows("cannot be opened"), "{bad}");
        assert_eq!(tab.game(), before);
    }
    assert!(tab.shows("newer version"));
    assert!(tab.follow_link(&format!("{link}).")).board.contains("Your turn"));
}

#[test]
fn a_link_adds_to_its_game_and_never_takes_from_it() {
    let (mut black, mut white) = (Tab::<Reversi>::new(1), Tab::<Reversi>::new(2));
    let first = black.press("link square:f5").link().unwrap();
    let answer = white.follow_link(&first).press("square:d6").link().unwrap();
    let answered = white.game();
    assert_eq!(white.follow_link(&first).game(), answered, "an old link");
    let other_answer = white.press("undo square:f6").link().unwrap();

    let sent = black.game();
    let continued = black.follow_link(&answer).press("undo").game();
    assert_eq!((&continued["id"], &continued["moves"]), (&sent["id"], &json!(["f5", "d6"])));
    assert_ne!(black.follow_link(&other_answer).game()["id"], sent["id"]);
    assert!(black.shows("Both games are kept"));
}

#[test]
fn your_own_link_never_gives_you_the_other_side() {
    let mut tab = Tab::<Reversi>::new(1);
    let own = tab.press("link square:f5").link().unwrap();
    for before in ["beside", "undo", "undo square:d3", "beside discard:ID"] {
        tab.press(&before.replace("ID", &tab.id())).follow_link(&own);
        assert!(tab.shows("your own link") && !tab.shows("data-legal"), "{before}");
        assert_eq!(tab.link().as_ref(), Some(&own), "{before}");
    }
}

/// Plays a game by link between two browsers, and returns whether both saw the same moves throughout.
fn links_carry<T: Playable>(choices: &[usize]) -> bool {
    let (mut tabs, mut table) = ([Tab::<T>::new(1), Tab::<T>::new(2)], T::default());
    tabs[0].press("link");
    let agreed = choices.iter().all(|choice| {
        let (legal, mover) = (table.legal_moves(), table.turn());
        let Some(name) = legal.get(choice % legal.len().max(1)) else { return true };
        table.play(name).unwrap();
        tabs[0].play(&[name]);
        if table.turn() != mover {
            let link = tabs[0].link().unwrap();
            tabs.swap(0, 1);
            tabs[0].follow_link(&link);
        }
        tabs[0].game()["moves"].as_array().unwrap().len() == table.ply()
            && tabs[0].shows("data-legal") == table.turn().is_some()
    });
    agreed && tabs.iter().all(|tab| tab.shows("play-finished") == table.turn().is_none())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_game_survives_being_sent_by_link(choices in prop::collection::vec(0..100usize, 70)) {
        prop_assert!(links_carry::<Reversi>(&choices));
        prop_assert!(links_carry::<Checkers>(&choices));
    }

    #[test]
    fn no_text_is_taken_for_a_link(texts in prop::collection::vec("[1.]{0,2}\\PC{0,6}\\.\\PC{0,9}\\.\\PC{0,8}", 20)) {
        for text in texts {
            prop_assert!(Tab::<Reversi>::new(0).follow_link(&text).game().is_null());
            prop_assert!(Tab::<Checkers>::new(0).follow_link(&text).game().is_null());
        }
    }
}
