//! Two tabs of one browser, a friend and a match server, all acting at random. After every step,
//! what each tab says must be true, and no game may have gone missing.

use outflank_engine::{Color, Outcome};
use outflank_games::Start;
use outflank_games::checkers::Checkers;
use outflank_games::reversi::Reversi;
use outflank_play::Playable;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::tab::{Storage, Tab, attribute};

/// An invitation or a match, as the server has it. The browser always plays Black.
#[derive(Default)]
struct Contest {
    has_begun: bool,
    moves: Vec<String>,
    result: Value,
    /// The tab that sits in it.
    holder: Option<usize>,
    /// Whether the browser has been told of its end.
    is_seen_over: bool,
}

struct World<T> {
    tabs: [Tab<T>; 2],
    storage: Storage,
    friend: Tab<T>,
    /// A contest's token is its index.
    contests: Vec<Contest>,
    waiter: Option<usize>,
    /// Every link that the browser or its friend has made.
    links: Vec<String>,
}

fn table_after<T: Playable>(moves: &Value) -> T {
    let moves = serde_json::from_value(moves.clone()).unwrap();
    T::begin(&Start { moves, ..Start::default() }).unwrap()
}

fn pick<Item: Clone>(items: &[Item], choice: usize) -> Option<Item> {
    items.get(choice % items.len().max(1)).cloned()
}

impl<T: Playable> World<T> {
    fn new() -> Self {
        let storage = Storage::default();
        let tabs = [1, 2].map(|seed| Tab::open(storage.clone(), seed, Value::Null, Value::Null));
        let (contests, waiter, links) = Default::default();
        Self { tabs, storage, friend: Tab::new(3), contests, waiter, links }
    }

    /// Returns the button that was pressed, if any.
    fn step(&mut self, at: usize, kind: u8, choice: usize) -> Option<String> {
        let tab = &mut self.tabs[at];
        let mut pressed = None;
        match kind {
            0..8 => {
                pressed = pick(&tab.offers(), choice);
                tab.press(pressed.as_ref()?);
            }
            8..14 => self.advance(at, choice),
            14 => (0..70).for_each(|turn| self.advance(at, choice + turn)),
            15 => _ = tab.press(["side:white", "side:black", "square:d4", "square:12"][choice % 4]),
            16 => {
                tab.reload();
                self.stand_up(at);
            }
            17 => _ = tab.follow_link(&pick(&self.links, choice)?),
            18 => {
                let friend = self.friend.follow_link(&tab.link()?);
                let table = table_after::<T>(&friend.game()["moves"]);
                self.links.extend(friend.play(&[&pick(&table.legal_moves(), choice)?]).link());
            }
            19 => {
                let code = (choice % (self.contests.len() + 1)).to_string();
                tab.hear(json!({ "arrived": { "invite": code } }));
            }
            _ => self.opponent_acts(choice),
        }
        self.links.extend(self.tabs[at].link());
        self.serve();
        pressed
    }

    /// The computer or the person makes a move in whatever is on the board.
    fn advance(&mut self, at: usize, choice: usize) {
        let (moves, tab) =
            (self.on_board(at).map(|game| game["moves"].clone()), &mut self.tabs[at]);
        if tab.thought.is_object() {
            let legal = table_after::<T>(&tab.thought["moves"]).legal_moves();
            tab.hear(json!({ "thought": pick(&legal, choice) }));
        } else if let Some(name) =
            moves.and_then(|moves| pick(&table_after::<T>(&moves).legal_moves(), choice))
        {
            tab.play(&[&name]);
            self.serve();
        }
    }

    fn opponent_acts(&mut self, choice: usize) {
        if let Some(at) = self.waiter.take() {
            self.contests.push(Contest { has_begun: true, holder: Some(at), ..Contest::default() });
            return self.report(self.contests.len() - 1);
        }
        let open = (0..self.contests.len()).filter(|&token| self.contests[token].result.is_null());
        let Some(token) = pick(&Vec::from_iter(open), choice) else { return };
        let contest = &mut self.contests[token];
        let table = table_after::<T>(&json!(contest.moves));
        if !std::mem::replace(&mut contest.has_begun, true) {
        } else if choice.is_multiple_of(5) {
            contest.result = json!({ "winner": "black", "reason": "resigned" });
        } else if table.turn() == Some(Color::White) {
            contest.moves.extend(pick(&table.legal_moves(), choice));
        }
        self.report(token);
    }

    fn stand_up(&mut self, at: usize) {
        self.waiter.take_if(|waiter| *waiter == at);
        for contest in &mut self.contests {
            contest.holder.take_if(|holder| *holder == at);
        }
    }

    fn send(&mut self, at: usize, kind: &str, event: Value) {
        self.tabs[at].hear(json!({ "server": { kind: event } }));
    }

    fn report(&mut self, token: usize) {
        let contest = &mut self.contests[token];
        if let Some(outcome) = table_after::<T>(&json!(contest.moves)).outcome() {
            let winner = if let Outcome::Win(side) = outcome { Some(side.key()) } else { None };
            contest.result = json!({ "winner": winner, "reason": "played" });
        }
        let Some(at) = contest.holder else { return };
        contest.is_seen_over = contest.has_begun && !contest.result.is_null();
        let (kind, token) =
            (if contest.has_begun { "match" } else { "invited" }, token.to_string());
        let event = json!({
            "token": token, "code": token, "round": 1, "you": "black", "moves": contest.moves,
            "result": contest.result, "opponent_connected": true,
        });
        self.send(at, kind, event);
    }

    fn serve(&mut self) {
        while let Some(at) = (0..2).find(|&at| !self.tabs[at].orders.is_empty()) {
            let order = self.tabs[at].orders.remove(0);
            let held = self.contests.iter().position(|contest| contest.holder == Some(at));
            match (order["type"].as_str().unwrap(), held) {
                ("move", Some(token)) => {
                    self.contests[token].moves.push(order["name"].as_str().unwrap().into());
                    self.report(token);
                }
                ("resign", Some(token)) => {
                    self.contests[token].result =
                        json!({ "winner": "white", "reason": "resigned" });
                    self.report(token);
                }
                ("rematch", _) => {}
                (kind, _) => {
                    self.stand_up(at);
                    self.seat(at, kind, &order, held);
                }
            }
        }
    }

    fn seat(&mut self, at: usize, kind: &str, order: &Value, held: Option<usize>) {
        let index = |key: &str| order[key].as_str().unwrap().parse::<usize>().unwrap();
        match kind {
            "queue" => {
                if let Some(earlier) = self.waiter.replace(at) {
                    self.send(earlier, "seat_lost", json!({ "reason": "replaced" }));
                }
                self.send(at, "waiting", json!({ "wait_ms": 1 }));
            }
            "invite" => {
                self.contests.push(Contest { holder: Some(at), ..Contest::default() });
                self.report(self.contests.len() - 1);
            }
            "join" => {
                let is_own = |contest: &Contest| !contest.has_begun && contest.result.is_null();
                assert!(!self.contests.get(index("code")).is_some_and(is_own), "joined oneself");
                self.send(at, "refused", json!({ "code": "unknown_invitation" }));
            }
            "resume" if self.contests[index("token")].result == "cancelled" => {
                self.send(at, "seat_lost", json!({ "reason": "unknown_seat" }));
            }
            "resume" => {
                if let Some(earlier) = self.contests[index("token")].holder.replace(at) {
                    self.send(earlier, "seat_lost", json!({ "reason": "replaced" }));
                }
                self.report(index("token"));
            }
            "cancel" => {
                held.into_iter().for_each(|token| self.contests[token].result = json!("cancelled"));
                self.send(at, "cancelled", json!({}));
            }
            _ => assert_eq!(kind, "close"),
        }
    }

    /// The game that a tab should be showing, by the server's and the storage's account.
    fn on_board(&self, at: usize) -> Option<Value> {
        let tab = &self.tabs[at];
        let held = self.contests.iter().find(|contest| contest.holder == Some(at));
        match held.filter(|_| tab.place["behind"] == false) {
            Some(contest) => contest.has_begun.then(|| {
                let ending = Some(&contest.result).filter(|result| result["reason"] != "played");
                json!({ "moves": contest.moves, "opponent": { "online": { "side": "black", "ending": ending } } })
            }),
            // A game that another tab has discarded stays on this board. If its end had been taken
            // back, all that is stored of it is the version that ended, which is another game.
            None if tab.board.contains("data-legal") && self.storage.find("games", &tab.place["id"]).is_none() => None,
            None => Some(tab.game()).filter(|game| game.is_object() && self.waiter != Some(at)),
        }
    }

    fn check_words(&self, at: usize) {
        let (board, Some(game)) = (&self.tabs[at].board, self.on_board(at)) else { return };
        let table = table_after::<T>(&game["moves"]);
        for side in Color::ALL {
            let pieces =
                board.split('<').filter(|tag| attribute(tag, "data-disc") == Some(side.key()));
            assert_eq!(pieces.count(), table.counts()[side] as usize, "{game}");
        }
        let (kind, opponent) = game["opponent"].as_object().unwrap().iter().next().unwrap();
        let is_own = |side: Color| kind == "beside" || opponent["side"] == side.key();
        let may_move = opponent["ending"].is_null() && table.turn().is_some_and(is_own);
        assert_eq!(board.contains("data-legal"), may_move, "{game}");
        let has_won = opponent["ending"]["winner"] == "black"
            || matches!(table.outcome(), Some(Outcome::Win(side)) if is_own(side));
        let says = |standing: &str| board.contains(&format!("<span>{standing}</span>"));
        assert_eq!(says("You win"), has_won && kind != "beside", "{game}");
        assert_eq!(says("Your turn"), may_move && kind != "beside", "{game}");
        assert_eq!(board.contains("against the computer ("), kind == "computer", "{game}");
        assert_eq!(board.contains("against a person online"), kind == "online", "{game}");
    }

    fn check_reach(&self, at: usize) {
        let (tab, on_board) = (&self.tabs[at], self.on_board(at).unwrap_or_default());
        for game in self.storage.read("games").iter().filter(|game| game["moves"] != json!([])) {
            let id = game["id"].as_str().unwrap();
            if game["over"] == true {
                assert!(
                    tab.lists.contains(&format!("<li data-key=\"{id}\"")),
                    "{game} is unlisted"
                );
            } else {
                assert!(on_board["id"] == id || tab.offers_to(&format!("resume:{id}")), "{game}");
            }
        }
        let open = self.contests.iter().enumerate().filter(|(_, contest)| contest.result.is_null());
        for (token, contest) in open {
            let is_at_hand = if contest.holder == Some(at) {
                tab.place["behind"] == false || tab.offers_to("return")
            } else {
                tab.offers_to(&format!("rejoin:{token}"))
            };
            assert!(is_at_hand, "contest {token} is out of reach");
        }
        let ended = self.contests.iter().filter(|contest| contest.is_seen_over).count();
        assert_eq!(tab.lists.matches("against a person online").count(), ended);
    }

    /// Only Undo shortens a stored game, and only Discard removes one that was played in.
    fn check_kept(&self, before: &[Value], at: usize, pressed: Option<&str>) {
        for game in before {
            let (id, moves) = (game["id"].as_str().unwrap(), game["moves"].as_array().unwrap());
            let is_untouched =
                moves.len() <= usize::from(game["opponent"]["computer"]["side"] == "white");
            match self.storage.find("games", &game["id"]) {
                Some(_) if pressed == Some("undo") => {}
                Some(now) => assert!(now["moves"].as_array().unwrap().starts_with(moves), "{game}"),
                None if pressed == Some(&format!("discard:{id}")) => {
                    assert!(self.tabs[at].offers_to(&format!("restore:{id}")));
                }
                None => assert!(is_untouched, "{game} is gone"),
            }
        }
    }
}

/// Each step has its tab, its kind, a choice, and whether the tabs then hear of each other.
fn run<T: Playable>(steps: &[(usize, u8, usize, bool)]) {
    let mut world = World::<T>::new();
    for &(at, kind, choice, is_heard) in steps {
        let before = world.storage.read("games");
        if kind == 19 {
            // A tab that is brought to the front by a link has heard of every seat.
            world.tabs[at].catch_up();
        }
        let pressed = world.step(at, kind, choice);
        world.check_kept(&before, at, pressed.as_deref());
        for at in (0..2).filter(|_| is_heard) {
            world.tabs[at].catch_up();
            world.check_words(at);
            world.check_reach(at);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), max_shrink_iters: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_said_is_true_and_nothing_is_lost(
        steps in prop::collection::vec((0..2usize, 0..24u8, 0..1000usize, prop::bool::weighted(0.7)), 40..120)
    ) {
        run::<Reversi>(&steps);
        run::<Checkers>(&steps);
    }
}
