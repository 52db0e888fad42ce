//! The puzzles page in a browser: its script's work, on a made-up pack.

use std::sync::LazyLock;

use outflank_engine::reversi::Position;
use outflank_puzzles::{Puzzle, Theme, id_of};
use outflank_training::Trainer;
use serde_json::{Value, json};

use crate::support::{Driven, NOON};

pub(crate) const PART: usize = 60;
const PARTS: usize = 5;
pub(crate) const WITH_PACK: &str =
    r#"["index", [["a/", "A", ["a1", "a2", "a3"]], ["b/", "B", ["b1"]]]]"#;

/// In order of id. Their values are made up, which nothing on the page checks.
pub(crate) static PACK: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let (mut random, mut pack) = (fastrand::Rng::with_seed(1), Vec::new());
    while pack.len() < PART * PARTS {
        let mut position = Position::opening();
        for _ in 0..random.u8(25..55) {
            let moves = Vec::from_iter(position.moves());
            position = random.choice(moves).map_or(position, |played| played.after());
        }
        let values =
            Vec::from_iter(position.legal_moves().iter().zip([4].into_iter().chain([-4; 64])));
        let Some(&(trap, _)) = values.get(1) else { continue };
        let theme = if pack.len() % 30 == 0 { "wedge" } else { "parity" };
        let (rating, themes) = (random.u32(400..2600), Vec::from_iter(Theme::from_id(theme)));
        pack.push(Puzzle {
            id: id_of(&position),
            position,
            rating,
            values,
            trap,
            themes,
            credit: None,
        });
    }
    pack.sort_by(|one, other| one.id.cmp(&other.id));
    pack
});

fn index() -> Value {
    let parts =
        (0..PARTS).map(|part| json!({ "route": part.to_string(), "from": PACK[part * PART].id }));
    let theme = |id: &str| {
        let has_it =
            |part: &usize| PACK[part * PART..][..PART].iter().any(|one| one.themes[0].id() == id);
        json!({ "id": id, "lesson": null, "ideas": [format!("{id}-idea")], "parts": Vec::from_iter((0..PARTS).filter(has_it)) })
    };
    let book = json!({ "name": "club", "title": "<Club>", "puzzles": [PACK[200].id, PACK[3].id] });
    json!({ "version": 1, "parts": Vec::from_iter(parts), "themes": [theme("wedge"), theme("parity")], "books": [book] })
}

fn part(number: usize) -> Value {
    let row = |one: &Puzzle| json!({ "id": one.id, "rating": one.rating, "themes": [one.themes[0].id()], "line": one.to_string() });
    json!({ "version": 1, "puzzles": Vec::from_iter(PACK[number * PART..][..PART].iter().map(row)) })
}

/// What a browser's tabs share. It takes whatever it is given, so that the page alone is tested.
#[derive(Clone, Default)]
pub(crate) struct Storage {
    pub(crate) attempts: Vec<Value>,
    days: Vec<Value>,
    dailies: Vec<Value>,
}

pub(crate) struct Tab {
    pub(crate) page: Driven<Trainer>,
    pub(crate) storage: Storage,
    pub(crate) story: Option<String>,
    pub(crate) fragment: String,
    pub(crate) is_offline: bool,
    /// Every effect so far.
    pub(crate) effects: Vec<Value>,
}

impl Tab {
    pub(crate) fn open(fragment: &str) -> Self {
        let mut tab = Self::blank(WITH_PACK, Storage::default(), 7);
        tab.go(fragment);
        tab
    }

    pub(crate) fn blank(course: &str, storage: Storage, seed: u32) -> Self {
        let page = Driven::new(Trainer::new(course, "../".into(), seed));
        let (story, fragment, is_offline, effects) = Default::default();
        let mut tab = Self { page, storage, story, fragment, is_offline, effects };
        tab.hear(json!({ "clock": [NOON, 0] })).read_storage();
        tab
    }

    pub(crate) fn read_storage(&mut self) {
        let Storage { attempts, days, dailies } = &self.storage;
        self.page
            .hear(json!({ "record": { "attempts": attempts, "days": days, "dailies": dailies } }));
    }

    pub(crate) fn go(&mut self, fragment: &str) -> &mut Self {
        self.hear(json!({ "address": [fragment, false] }))
    }

    pub(crate) fn hear(&mut self, news: Value) -> &mut Self {
        let effects = self.page.hear(news);
        self.perform(effects)
    }

    pub(crate) fn press(&mut self, action: &str) -> &mut Self {
        let effects = self.page.press(action);
        self.perform(effects)
    }

    pub(crate) fn answer(&mut self, outcome: &str) -> &mut Self {
        self.hear(json!({ "outcome": [self.story.clone().unwrap_or_default(), 0, outcome] }))
    }

    pub(crate) fn puzzle(&self) -> &'static Puzzle {
        let id = self.story.as_ref().unwrap().strip_prefix("puzzle:").unwrap();
        PACK.iter().find(|puzzle| puzzle.id == id).unwrap()
    }

    pub(crate) fn rating(&self) -> i32 {
        self.page.between("data-rating=\"", "\"").parse().unwrap()
    }

    pub(crate) fn count(&self, kind: &str) -> usize {
        self.effects.iter().filter(|effect| effect["kind"] == kind).count()
    }

    fn perform(&mut self, effects: Vec<Value>) -> &mut Self {
        for effect in effects {
            self.effects.push(effect.clone());
            let text = |key: &str| effect[key].as_str().unwrap().to_owned();
            match text("kind").as_str() {
                "fetch" => {
                    self.hear(match text("route").parse() {
                        _ if self.is_offline => json!({ "unreachable": effect["route"] }),
                        Ok(number) => json!({ "part": [effect["route"], part(number)] }),
                        Err(_) => json!({ "index": index() }),
                    });
                }
                "packed" => self.story = text("html").split('"').nth(1).map(Into::into),
                "bring" => self.story = Some(text("story")),
                "clear" => self.story = None,
                "address" => self.fragment = text("fragment"),
                "attempt" => self.storage.attempts.push(effect["attempt"].clone()),
                "dates" => {
                    self.storage.days.extend(effect["days"].as_array().unwrap().clone());
                    self.storage.dailies.extend(effect["dailies"].as_array().unwrap().clone());
                    self.read_storage();
                }
                _ => {}
            }
        }
        self
    }
}
