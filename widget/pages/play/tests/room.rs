//! A room, driven as its page drives it.

use outflank_play::{Playable, Room};
use outflank_scenario::checkers::Checkers;
use outflank_scenario::reversi::Reversi;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// After these, h6 leaves Black with no move.
const BEFORE_A_SKIP: [&str; 7] = ["f5", "f6", "d3", "g5", "h5", "h4", "g7"];
const WIPE_OUT: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

/// Links as version 1 wrote them. They must open for good.
const REVERSI_LINK: &str = include_str!("../../../../tests/samples/links/reversi-1.txt");
const CHECKERS_LINK: &str = include_str!("../../../../tests/samples/links/checkers-1.txt");

struct Page<T> {
    room: Room<T>,
    reply: Value,
}

impl<T: Playable> Page<T> {
    fn new(seed: u64) -> Self {
        Self { room: Room::new("https://example.org/".into(), false, seed), reply: Value::Null }
    }

    fn tell(&mut self, event: Value) -> &mut Self {
        self.reply = self.room.tell(&event.to_string()).unwrap().parse().unwrap();
        self
    }

    fn press(&mut self, actions: &str) -> &mut Self {
        actions.split(' ').fold(self, |page, action| page.tell(json!({ "press": action })))
    }

    fn open(&mut self, link: &str, known: &[&Value]) -> &mut Self {
        self.tell(json!({ "link": { "text": link.trim(), "known": known } }))
    }

    fn hear_match(&mut self, you: &str, moves: &[&str], result: Value) -> &mut Self {
        let report =
            json!({ "you": you, "moves": moves, "result": result, "opponent_connected": true });
        self.tell(json!({ "news": { "match": report } }))
    }

    fn shows(&self, text: &str) -> bool {
        self.reply["html"].as_str().unwrap().contains(text)
    }

    fn game(&self) -> Value {
        self.reply["game"].clone()
    }

    fn link(&self) -> String {
        let html = self.reply["html"].as_str().unwrap();
        html.split_once("#link=").unwrap().1.split_once('"').unwrap().0.into()
    }
}

fn against_computer(side: &str, moves: &[&str]) -> Value {
    let computer = json!({ "side": side, "level": 1, "seed": 1, "undone": false, "hinted": false });
    json!({ "id": "a", "game": "reversi", "opponent": { "computer": computer }, "moves": moves, "over": false })
}

#[test]
fn the_computer_moves_again_after_a_skip_and_undo_crosses_both_moves() {
    let mut page = Page::<Reversi>::new(0);
    page.tell(json!({ "resume": against_computer("black", &BEFORE_A_SKIP) }));
    page.tell(json!({ "answer": "h6" }));
    assert!(page.reply["think"].is_object() && !page.shows("data-legal"));
    page.tell(json!({ "answer": "c5" }));
    assert!(page.reply["think"].is_null() && page.shows("You had no legal move"));
    page.press("undo");
    assert_eq!(page.game()["moves"], json!(BEFORE_A_SKIP[..6]));
    assert_eq!(page.game()["opponent"]["computer"]["undone"], true);
}

#[test]
fn the_computers_first_move_cannot_be_undone() {
    let mut page = Page::<Reversi>::new(0);
    page.press("side:white computer").tell(json!({ "answer": "f5" })).press("undo");
    assert_eq!(page.game()["moves"], json!(["f5"]));
    assert_eq!(page.game()["opponent"]["computer"]["undone"], false);
}

#[test]
fn a_computer_that_fails_is_asked_again_only_on_request() {
    let mut page = Page::<Reversi>::new(0);
    page.press("computer square:f5").tell(json!({ "answer": null })).press("");
    assert!(page.shows("could not be loaded") && page.reply["think"].is_null());
    assert!(page.press("retry").reply["think"].is_object());
}

#[test]
fn the_score_list_replays_each_game() {
    let scores = [against_computer("white", &WIPE_OUT), against_computer("black", &["f5", "<b>"])];
    let mut page = Page::<Reversi>::new(0);
    page.tell(json!({ "lists": { "games": [], "scores": scores } }));
    let html = page.reply["lists"].as_str().unwrap();
    assert!(html.contains("Lost 0–13 as White") && html.contains("no help"));
    assert!(html.contains("review/#moves=e6f4e3f6g5d6e7f5c5&amp;side=white"));
    assert!(html.contains("at move 2") && !html.contains("<b>"));
}

#[test]
fn kept_links_open() {
    let game = Page::<Reversi>::new(0).open(REVERSI_LINK, &[]).game();
    assert_eq!(game["moves"], json!(["f5", "d6", "c3"]));
    assert_eq!(game["opponent"]["link"]["side"], "white");
    let game = Page::<Checkers>::new(0).open(CHECKERS_LINK, &[]).game();
    assert_eq!(game["moves"], json!(["11-15", "22-18", "15x22"]));
}

#[test]
fn a_link_that_is_cut_changed_or_foreign_leaves_the_game_alone() {
    let link = REVERSI_LINK.trim();
    let cuts = (0..link.len()).map(|end| link[..end].to_owned());
    let others = [link.replace("c3", "c4"), CHECKERS_LINK.into(), link.replacen('1', "2", 1)];
    let mut page = Page::<Reversi>::new(0);
    let before = page.press("beside square:d3").game();
    for bad in cuts.chain(others) {
        assert!(page.open(&bad, &[]).shows("cannot be opened"), "{bad}");
        assert_eq!(page.game(), before);
    }
    assert!(page.shows("newer version"));
    assert!(page.open(&format!("{link})."), &[]).shows("Your turn"));
}

#[test]
fn a_link_adds_to_its_game_and_never_takes_from_it() {
    let (mut black, mut white) = (Page::<Reversi>::new(1), Page::<Reversi>::new(2));
    let first = black.press("link square:f5").link();
    let answer = white.open(&first, &[]).press("square:d6").link();
    let answered = white.game();
    assert_eq!(white.open(&first, &[&answered]).game(), answered, "an old link");
    let other_answer = white.press("undo square:f6").link();

    let sent = black.game();
    let continued = black.open(&answer, &[&sent]).press("undo").game();
    assert_eq!((&continued["id"], &continued["moves"]), (&sent["id"], &json!(["f5", "d6"])));
    assert_ne!(black.open(&other_answer, &[&continued]).game()["id"], sent["id"]);
    assert!(black.shows("Both games are kept"));
}

#[test]
fn a_match_has_no_undo_no_hint_and_nothing_to_store() {
    let mut page = Page::<Reversi>::new(0);
    page.press("computer queue").hear_match("white", &BEFORE_A_SKIP, Value::Null);
    page.press("hint undo computer");
    assert!(page.game().is_null() && page.reply["think"].is_null() && !page.shows("Undo"));
    assert_eq!(page.press("square:h6").reply["order"], json!({ "type": "move", "name": "h6" }));
    assert!(!page.shows("data-legal"), "the move after a skip waits for the server");
    page.hear_match("white", &[&BEFORE_A_SKIP[..], &["h6"]].concat(), Value::Null);
    assert!(page.shows("data-legal"));
}

#[test]
fn every_early_end_is_explained() {
    for (winner, reason, words) in [
        (json!("black"), "resigned", "Your opponent resigned"),
        (json!("white"), "timeout", "You ran out of time"),
        (Value::Null, "aborted", "called off"),
    ] {
        let mut page = Page::<Reversi>::new(0);
        page.press("queue").hear_match("black", &[], json!({ "winner": winner, "reason": reason }));
        assert!(page.shows(words) && !page.shows("data-legal"), "{reason}");
    }
}

/// Plays a game by link between two pages, and returns whether both saw the same moves throughout.
fn links_carry<T: Playable>(choices: &[usize]) -> bool {
    let (mut pages, mut table) = ([Page::<T>::new(1), Page::<T>::new(2)], T::opening());
    pages[0].press("link");
    choices.iter().all(|choice| {
        let (legal, mover) = (table.legal_moves(), table.turn());
        let Some(name) = legal.get(choice % legal.len().max(1)) else { return true };
        table.play(name).unwrap();
        for square in T::squares(name) {
            pages[0].press(&format!("square:{square}"));
        }
        if table.turn() != mover {
            let link = pages[0].link();
            pages.swap(0, 1);
            pages[0].open(&link, &[]);
        }
        pages[0].game()["moves"].as_array().unwrap().len() == table.ply()
            && pages[0].shows("data-legal") == table.turn().is_some()
    })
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
            prop_assert!(Page::<Reversi>::new(0).open(&text, &[]).game().is_null());
            prop_assert!(Page::<Checkers>::new(0).open(&text, &[]).game().is_null());
        }
    }
}

#[test]
fn a_disc_can_be_asked_about_without_changing_the_game() {
    let mut page = Page::<Reversi>::new(1);
    let html = |page: &Page<Reversi>| page.reply["html"].as_str().unwrap().to_owned();
    assert!(html(page.press("computer square:d4")).contains("Can d4 ever flip?"));
    assert!(html(page.press("enquire")).contains("Yes, d4 can flip, in 1 move"));
    assert_eq!(page.reply["reel"].as_array().unwrap().len(), 1);
    assert_eq!(page.reply["game"]["moves"], json!([]));
    assert_eq!(page.reply["game"]["opponent"]["computer"]["hinted"], true);
    assert!(!html(page.press("link square:d4")).contains("ever flip"));
}
