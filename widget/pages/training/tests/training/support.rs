use std::sync::LazyLock;

use outflank_bridge::{Page, tell};
use outflank_words::{Catalogue, english};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

pub(crate) const DAY: u64 = 86_400_000;
/// Noon UTC on 1 January 2027.
pub(crate) const NOON: u64 = 20_819 * DAY + DAY / 2;

static WORDS: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_rows(english!()));

pub(crate) fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(16);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A page, with all the markup that it last drew.
pub(crate) struct Driven<P> {
    page: P,
    pub(crate) html: String,
}

impl<P: Page> Driven<P> {
    pub(crate) fn new(page: P) -> Self {
        Self { page, html: String::new() }
    }

    pub(crate) fn hear(&mut self, news: Value) -> Vec<Value> {
        self.tell(&json!({ "news": news }))
    }

    pub(crate) fn press(&mut self, action: &str) -> Vec<Value> {
        self.tell(&json!({ "press": action }))
    }

    fn tell(&mut self, event: &Value) -> Vec<Value> {
        let update = tell(&mut self.page, &WORDS, &event.to_string());
        let update: Value =
            serde_json::from_str(&update.unwrap_or_else(|| panic!("{event}"))).unwrap();
        let parts = update["parts"].as_array().unwrap().iter().map(|part| &part[1]);
        self.html = [&update["board"]].into_iter().chain(parts).flat_map(Value::as_str).collect();
        assert!(!self.html.contains('⟦'), "{}", self.html);
        update["effects"].as_array().unwrap().clone()
    }

    #[track_caller]
    pub(crate) fn shows(&self, text: &str) -> &Self {
        assert!(self.html.contains(text), "no `{text}` in {}", self.html);
        self
    }

    #[track_caller]
    pub(crate) fn lacks(&self, text: &str) -> &Self {
        assert!(!self.html.contains(text), "`{text}` in {}", self.html);
        self
    }

    /// What stands between the first `before` and the next `after`.
    #[track_caller]
    pub(crate) fn between(&self, before: &str, after: &str) -> &str {
        self.shows(before).html.split_once(before).unwrap().1.split_once(after).unwrap().0
    }
}
