//! The lobby, with its clock in the test's hands.

use serde_json::{Value, json};

use super::{Effect, Lobby};
use crate::limits::{FIRST_MOVE, IDLE, INVITATION_LIFE, KEEP_FINISHED, MATCHES, Millis};
use crate::protocol::ClientId;

const WAIT: Millis = 10_000;
const MOVE_TIME: Millis = 120_000;
const BLACK: ClientId = 0;
const WHITE: ClientId = 1;
const THIRD: ClientId = 2;

struct Room {
    lobby: Lobby,
    now: Millis,
    heard: Vec<(ClientId, Value)>,
}

impl Room {
    fn new() -> Self {
        let mut room = Self { lobby: Lobby::new(WAIT, MOVE_TIME), now: 0, heard: Vec::new() };
        (BLACK..=THIRD).for_each(|client| room.arrive(client, None));
        room
    }

    fn playing(game: &str, moves: &str) -> Self {
        let mut room = Self::new();
        room.queue(BLACK, game);
        let mut view = room.queue(WHITE, game);
        for (ply, written) in moves.split_whitespace().enumerate() {
            view = room.play(if view["turn"] == "black" { BLACK } else { WHITE }, ply, written);
            assert_eq!(view["type"], "match", "{view}");
        }
        room
    }

    fn arrive(&mut self, client: ClientId, visitor: Option<&str>) {
        self.lobby.connect(client, self.now);
        self.say(client, json!({ "type": "hello", "version": 1, "visitor": visitor }));
    }

    /// The last thing that a client was told.
    fn last(&mut self, client: ClientId) -> Value {
        self.heard.extend(self.lobby.take_effects().into_iter().map(|effect| match effect {
            Effect::Send(to, reply) => (to, json!(reply)),
            Effect::Close(to) => (to, json!({ "type": "closed" })),
        }));
        self.heard.iter().rfind(|heard| heard.0 == client).unwrap().1.clone()
    }

    fn say(&mut self, client: ClientId, request: Value) -> Value {
        self.lobby.handle(client, serde_json::from_value(request).unwrap(), self.now);
        self.last(client)
    }

    fn ask(&mut self, client: ClientId, kind: &str) -> Value {
        self.say(client, json!({ "type": kind }))
    }

    fn queue(&mut self, client: ClientId, game: &str) -> Value {
        self.say(client, json!({ "type": "queue", "game": game }))
    }

    fn play(&mut self, client: ClientId, ply: usize, written: &str) -> Value {
        self.say(client, json!({ "type": "move", "ply": ply, "move": written }))
    }

    fn resume(&mut self, client: ClientId, token: &Value) -> Value {
        self.say(client, json!({ "type": "resume", "token": token }))
    }

    fn pass(&mut self, time: Millis) {
        self.now += time;
        self.lobby.tick(self.now);
    }
}

#[test]
fn the_race_at_the_end_of_the_wait_has_one_winner() {
    for (arrival, first, second) in [(WAIT - 1, "match", "match"), (WAIT, "no_opponent", "waiting")]
    {
        let mut room = Room::new();
        assert_eq!(room.queue(BLACK, "reversi")["wait_ms"], WAIT);
        room.now = arrival;
        assert_eq!(room.queue(WHITE, "reversi")["type"], second);
        room.pass(1);
        assert_eq!(room.last(BLACK)["type"], first);
        assert_eq!(room.heard.iter().filter(|heard| heard.0 == BLACK).count(), 3);
    }
}

#[test]
fn each_game_has_its_own_queue() {
    let mut room = Room::new();
    room.queue(BLACK, "reversi");
    assert_eq!(room.queue(WHITE, "checkers")["type"], "waiting");
    assert_eq!(room.queue(THIRD, "checkers")["game"], "checkers");
    room.pass(WAIT);
    assert_eq!(room.last(BLACK), json!({ "type": "no_opponent", "game": "reversi" }));
    assert_eq!(room.last(WHITE)["type"], "match");
}

#[test]
fn nobody_meets_a_visitor_who_cancelled_or_left() {
    let mut room = Room::new();
    room.queue(BLACK, "reversi");
    assert_eq!(room.ask(BLACK, "cancel")["type"], "cancelled");
    assert_eq!(room.queue(WHITE, "reversi")["type"], "waiting");
    room.lobby.disconnect(WHITE, 0);
    assert_eq!(room.queue(THIRD, "reversi")["type"], "waiting");
    room.queue(BLACK, "reversi");
    assert_eq!(room.ask(THIRD, "cancel")["code"], "not_waiting");
}

#[test]
fn a_page_that_queues_twice_does_not_meet_itself() {
    let mut room = Room::new();
    [3, 4].into_iter().for_each(|client| room.arrive(client, Some("one page")));
    room.queue(3, "reversi");
    assert_eq!(room.queue(3, "checkers")["code"], "busy");
    assert_eq!(room.queue(4, "reversi")["type"], "waiting");
    assert_eq!(room.last(3)["code"], "replaced");
}

#[test]
fn a_bad_move_is_refused_and_changes_nothing() {
    let mut room = Room::playing("reversi", "f5");
    room.lobby.take_unsaved();
    for (client, ply, written, code) in [
        (BLACK, 0, "f5", "repeated"),
        (BLACK, 1, "d6", "out_of_turn"),
        (WHITE, 5, "d6", "out_of_turn"),
        (WHITE, 1, "a1", "illegal"),
        (WHITE, 1, "d6c3", "illegal"),
        (THIRD, 1, "d6", "no_match"),
    ] {
        assert_eq!(room.play(client, ply, written)["code"], code, "{written}");
    }
    assert_eq!(room.ask(BLACK, "rematch")["code"], "match_not_over");
    assert!(room.lobby.take_unsaved().is_empty());
    assert_eq!(room.play(WHITE, 1, "D6")["moves"], json!(["f5", "d6"]));
}

#[test]
fn the_server_handles_skips_ends_and_jumps() {
    assert_eq!(Room::playing("reversi", "f5 f6 d3 g5 h5 h4 g7 h6").last(BLACK)["turn"], "white");
    let end = Room::playing("reversi", "e6 f4 e3 f6 g5 d6 e7 f5 c5").last(WHITE);
    assert_eq!(end["result"], json!({ "winner": "black", "reason": "played" }));
    let refusal = Room::playing("checkers", "11-15 22-18").play(BLACK, 2, "9-13");
    assert_eq!(refusal["message"], "capturing is compulsory, so Black must play 15x22");
}

#[test]
fn the_clock_ends_an_abandoned_match_but_gives_no_win_for_one_never_begun() {
    for (moves, time, winner, reason) in [
        ("", FIRST_MOVE, None, "aborted"),
        ("f5", FIRST_MOVE, None, "aborted"),
        ("f5 d6", MOVE_TIME, Some("white"), "timeout"),
    ] {
        let mut room = Room::playing("reversi", moves);
        room.pass(time - 1);
        assert_eq!(room.last(BLACK)["result"], Value::Null);
        room.pass(1);
        assert_eq!(room.last(BLACK)["result"], json!({ "winner": winner, "reason": reason }));
    }
    let mut room = Room::playing("reversi", "f5 d6");
    room.now = MOVE_TIME;
    assert_eq!(room.play(BLACK, 2, "c3")["code"], "match_over");
}

#[test]
fn only_its_token_takes_a_seat_back() {
    let mut room = Room::playing("reversi", "f5");
    let token = room.last(WHITE)["token"].clone();
    assert_ne!(room.last(BLACK)["token"], token);
    assert_eq!(room.resume(THIRD, &json!("0".repeat(32)))["code"], "unknown_seat");
    assert_eq!(room.resume(THIRD, &token)["you"], "white");
    assert_eq!(room.last(WHITE)["code"], "replaced");
    assert_eq!(room.play(WHITE, 1, "d6")["code"], "no_match");
    room.lobby.disconnect(WHITE, 0);
    assert_eq!(room.last(BLACK)["opponent_connected"], true);
    room.lobby.disconnect(THIRD, 0);
    assert_eq!(room.last(BLACK)["opponent_connected"], false);
}

#[test]
fn a_rematch_needs_both_and_changes_colours() {
    let mut room = Room::playing("reversi", "f5");
    assert_eq!(
        room.ask(BLACK, "resign")["result"],
        json!({ "winner": "white", "reason": "resigned" })
    );
    room.ask(BLACK, "rematch");
    assert_eq!(room.ask(BLACK, "rematch")["rematch"], "you");
    let next = room.ask(WHITE, "rematch");
    assert_eq!(
        (&next["you"], &next["round"], &next["moves"]),
        (&json!("black"), &json!(2), &json!([]))
    );
    assert_eq!(room.play(WHITE, 0, "d3")["turn"], "white");

    room.ask(BLACK, "resign");
    room.ask(BLACK, "rematch");
    room.queue(BLACK, "reversi");
    assert_eq!(room.ask(WHITE, "rematch")["round"], 2, "the offer left with its player");
}

#[test]
fn an_invitation_is_private_is_used_once_and_outlives_a_connection() {
    let mut room = Room::new();
    let invited = room.say(BLACK, json!({ "type": "invite", "game": "checkers" }));
    let join = |game| json!({ "type": "join", "game": game, "code": invited["code"] });
    room.lobby.disconnect(BLACK, 0);
    assert_eq!(room.queue(THIRD, "checkers")["type"], "waiting");
    assert_eq!(room.resume(WHITE, &invited["code"])["code"], "unknown_seat");
    assert_eq!(room.say(WHITE, join("reversi"))["code"], "wrong_game");
    assert_eq!(room.say(WHITE, join("checkers"))["opponent_connected"], false);
    room.arrive(3, None);
    assert_eq!(room.say(3, join("checkers"))["code"], "unknown_invitation");
    assert_eq!(room.resume(3, &invited["token"])["you"], "black");
}

#[test]
fn opening_an_invitation_again_gives_each_player_their_own_seat() {
    let mut room = Room::new();
    let people = ["host", "host", "guest", "guest", "host", "stranger"];
    (3..).zip(people).for_each(|(client, visitor)| room.arrive(client, Some(visitor)));
    let invited = room.say(3, json!({ "type": "invite", "game": "reversi" }));
    let join = json!({ "type": "join", "game": "reversi", "code": invited["code"] });
    assert_eq!(room.say(4, join.clone()), invited, "the host is no guest");
    let guest = room.say(5, join.clone())["token"].clone();
    room.play(4, 0, "f5");
    let again = room.say(6, join.clone());
    assert_eq!((&again["token"], &again["moves"]), (&guest, &json!(["f5"])));
    assert_eq!(room.last(5)["code"], "replaced");
    assert_eq!(room.say(7, join.clone())["token"], invited["token"]);
    for stranger in [8, THIRD] {
        assert_eq!(room.say(stranger, join.clone())["code"], "unknown_invitation");
    }
}

#[test]
fn an_invited_match_waits_for_its_players_as_long_as_the_invitation_would_have() {
    let joined = || {
        let mut room = Room::new();
        let invited = room.say(BLACK, json!({ "type": "invite", "game": "reversi" }));
        room.lobby.disconnect(BLACK, 0);
        room.say(WHITE, json!({ "type": "join", "game": "reversi", "code": invited["code"] }));
        room.pass(INVITATION_LIFE - 1);
        (room, invited["token"].clone())
    };
    let (mut room, _) = joined();
    room.pass(1);
    assert_eq!(room.last(WHITE)["result"]["reason"], "aborted");

    let (mut room, token) = joined();
    room.arrive(3, None);
    assert_eq!(room.resume(3, &token)["result"], Value::Null);
    assert_eq!(room.play(3, 0, "f5")["clock_ms"], FIRST_MOVE);
    assert_eq!(room.play(WHITE, 1, "d6")["clock_ms"], MOVE_TIME);
}

#[test]
fn everything_unused_is_let_go_in_time() {
    let mut room = Room::playing("reversi", "f5");
    room.say(THIRD, json!({ "type": "invite", "game": "reversi" }));
    let token = room.ask(BLACK, "resign")["token"].clone();
    room.pass(INVITATION_LIFE);
    assert_eq!(room.last(THIRD)["type"], "invitation_expired");
    room.pass(IDLE);
    assert_eq!(room.last(THIRD)["type"], "closed");
    room.pass(KEEP_FINISHED - room.now - 1);
    assert_eq!(room.lobby.match_count(), 1);
    room.pass(1);
    assert!(matches!(room.lobby.take_unsaved()[..], [(1, None)]));
    assert_eq!(room.resume(BLACK, &token)["code"], "unknown_seat");
}

#[test]
fn a_full_server_gives_up_a_finished_match_but_never_a_live_one() {
    let mut room = Room::playing("reversi", "");
    for _ in 1..MATCHES {
        let seat = || super::Seat::empty(super::Secret::new());
        room.lobby.begin_match(super::Kind::Reversi, seat(), seat(), None);
    }
    assert_eq!(room.queue(THIRD, "reversi")["code"], "full");
    room.ask(BLACK, "resign");
    assert_eq!(room.queue(THIRD, "reversi")["type"], "waiting");
}

#[test]
fn another_version_is_turned_away() {
    let mut room = Room::new();
    room.lobby.connect(3, 0);
    assert_eq!(room.queue(3, "reversi")["code"], "malformed");
    assert_eq!(room.say(3, json!({ "type": "hello", "version": 2 }))["type"], "closed");
    assert_eq!(room.heard[room.heard.len() - 2].1["code"], "version");
}
