//! The queue, invitations and matches.

use outflank_games::reversi::Reversi;
use serde_json::{Value, json};

use crate::tab::Tab;
use crate::{BEFORE_A_SKIP, WIPE_OUT};

const TOKEN: &str = "secret";

impl Tab<Reversi> {
    fn hear_server(&mut self, kind: &str, event: Value) -> &mut Self {
        self.hear(json!({ "server": { kind: event } }))
    }

    fn hear_match(&mut self, you: &str, moves: &[&str], result: Value) -> &mut Self {
        let state = json!({
            "token": TOKEN, "round": 1, "you": you, "moves": moves, "result": result, "opponent_connected": true
        });
        self.hear_server("match", state)
    }

    fn invite(&mut self) -> &mut Self {
        self.press("invite").hear_server("invited", json!({ "code": "abc", "token": TOKEN }))
    }

    fn sent(&self) -> Vec<&str> {
        self.orders.iter().map(|order| order["type"].as_str().unwrap()).collect()
    }

    fn second_tab(&self, arrival: Value) -> Self {
        Self::open(self.storage.clone(), 9, Value::Null, arrival)
    }
}

#[test]
fn a_match_has_no_undo_no_hint_and_nothing_to_store_but_its_seat() {
    let mut tab = Tab::<Reversi>::new(0);
    tab.press("queue").hear_match("white", &BEFORE_A_SKIP, Value::Null).press("hint undo computer");
    assert!(tab.storage.read("games").is_empty() && tab.thought.is_null() && !tab.shows("Undo"));
    assert_eq!(
        tab.press("square:h6").orders.last(),
        Some(&json!({ "type": "move", "name": "h6" }))
    );
    assert!(!tab.shows("data-legal"), "the move after a skip waits for the server");
    tab.hear_match("white", &[&BEFORE_A_SKIP[..], &["h6"]].concat(), Value::Null);
    assert!(tab.shows("data-legal"));
}

#[test]
fn every_early_end_is_explained_and_listed_unless_nothing_began() {
    for (winner, reason, words) in [
        (json!("black"), "resigned", "Your opponent resigned"),
        (json!("white"), "timeout", "You ran out of time"),
        (json!("white"), "of_a_later_server", "The match is over"),
        (Value::Null, "aborted", "called off"),
    ] {
        let mut tab = Tab::<Reversi>::new(0);
        tab.press("queue").hear_match("black", &[], Value::Null);
        tab.hear_match("black", &[], json!({ "winner": winner, "reason": reason }));
        assert!(tab.board.contains(words) && !tab.shows("data-legal"), "{reason}");
        assert_eq!(tab.lists.contains(words), reason != "aborted", "{reason}");
    }
}

#[test]
fn a_match_that_ended_meanwhile_is_listed_once_and_without_its_token() {
    let result = json!({ "winner": "black", "reason": "played" });
    let mut tab = Tab::<Reversi>::new(0);
    tab.press("queue").hear_match("white", &WIPE_OUT[..8], Value::Null);
    let mut tab = tab.second_tab(Value::Null);
    assert!(
        tab.hear_match("white", &WIPE_OUT, result.clone()).lists.contains("Lost 0–13 as White")
    );
    assert!(tab.storage.read("seats").is_empty());
    assert!(!json!(tab.storage.read("finished")).to_string().contains(TOKEN));

    tab.storage.remove("finished", |_| true);
    tab.reload().hear_match("white", &WIPE_OUT, result);
    assert!(tab.storage.read("finished").is_empty(), "what was erased stays so");
}

#[test]
fn a_match_goes_on_behind_another_game() {
    let mut tab = Tab::<Reversi>::new(0);
    let id = tab.press("beside square:d3").id();
    tab.press("queue").hear_match("white", &[], Value::Null).press(&format!("resume:{id}"));
    tab.hear_match("white", &["f5"], Value::Null);
    assert!(tab.shows("Black plays d3") && tab.shows("Your online match goes on. Your turn."));
    tab.reload().hear_match("white", &["f5"], Value::Null);
    assert!(tab.shows("Black plays d3") && tab.press("return").shows("Black plays f5"));
    assert_eq!(tab.sent(), ["resume"]);
}

#[test]
fn an_invitation_stays_open_behind_another_game_until_the_friend_comes() {
    let mut tab = Tab::<Reversi>::new(0);
    let id = tab.invite().press("computer square:f5").id();
    assert!(tab.shows("Your invitation is still open") && tab.sent() == ["invite"]);
    tab.hear_match("black", &[], Value::Null);
    assert!(tab.shows("An opponent has joined") && tab.offers_to(&format!("resume:{id}")));
    assert!(tab.thought.is_null());
}

#[test]
fn cancelling_says_so_and_a_match_that_came_first_is_played() {
    let mut tab = Tab::<Reversi>::new(0);
    tab.invite().press("cancel").hear_server("cancelled", json!({}));
    assert!(tab.shows("its link no longer works") && tab.storage.read("seats").is_empty());
    for is_too_late in [false, true] {
        tab.press("queue").hear_server("waiting", json!({ "wait_ms": 1 })).press("computer");
        assert_eq!(tab.sent().last(), Some(&"cancel"));
        if is_too_late {
            assert!(tab.hear_match("black", &[], Value::Null).shows("An opponent has joined"));
        } else {
            assert!(tab.hear_server("cancelled", json!({})).shows("You have stopped waiting"));
        }
    }
}

#[test]
fn an_invitation_leads_its_host_and_its_guest_back_to_their_seats() {
    let link = json!({ "invite": "abc" });
    let (mut host, mut guest) = (Tab::<Reversi>::new(0), Tab::<Reversi>::new(1));
    let again = host.invite().second_tab(link.clone());
    assert!(again.sent() == ["resume"] && again.shows("your own invitation"));
    guest.hear(json!({ "arrived": link })).hear_match("white", &["f5"], Value::Null);
    assert_eq!(guest.hear(json!({ "arrived": link })).sent(), ["join"]);
    assert_eq!(guest.second_tab(link).sent(), ["resume"]);
}

#[test]
fn a_dead_invitation_leads_back_to_the_match_that_it_interrupted() {
    let mut tab = Tab::<Reversi>::new(0);
    tab.press("queue").hear_match("black", &[], Value::Null);
    assert!(tab.hear(json!({ "arrived": { "invite": "old" } })).offers_to("rejoin:secret"));
    tab.hear_server("refused", json!({ "code": "unknown_invitation" }));
    assert_eq!(tab.orders.last(), Some(&json!({ "type": "resume", "token": TOKEN })));
    assert!(
        tab.hear_match("black", &[], Value::Null).shows("has been used") && tab.shows("data-legal")
    );
}

#[test]
fn a_seat_that_another_tab_took_is_one_press_away_and_returns_once_free() {
    let mut tab = Tab::<Reversi>::new(0);
    tab.press("queue").hear_match("black", &[], Value::Null);
    assert!(
        tab.hear_server("seat_lost", json!({ "reason": "replaced" })).offers_to("rejoin:secret")
    );
    assert_eq!(tab.hear(json!({ "focused": { "free": [] } })).sent(), ["queue", "close"]);
    assert_eq!(tab.hear(json!({ "focused": { "free": [TOKEN] } })).sent().last(), Some(&"resume"));
}

#[test]
fn a_seat_in_the_other_game_links_to_its_page() {
    let tab = Tab::<Reversi>::with(
        "seats",
        &[json!({ "token": "t", "game": "checkers", "playing": true })],
    );
    assert!(tab.sent().is_empty() && tab.shows(r#"href="https://example.org/play/checkers/""#));
}

#[test]
fn only_an_answer_to_the_question_resigns() {
    let mut tab = Tab::<Reversi>::new(0);
    tab.press("queue").hear_match("white", &[], Value::Null).press("concede resign resign");
    assert!(tab.hear_match("white", &["f5"], Value::Null).shows("Do you want to resign?"));
    assert_eq!(tab.press("continue concede").sent(), ["queue"]);
    assert_eq!(tab.press("resign concede").sent(), ["queue", "resign"]);
}
