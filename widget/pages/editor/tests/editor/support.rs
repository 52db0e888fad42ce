//! An author at the editor, who sees only its markup and what it asks of the browser.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use html5gum::{Token, Tokenizer};
use outflank_bridge::Page;
use outflank_editor::{CourseSettings, Editor, Effect, News, perform};
use outflank_scenario::source::Source;
use outflank_scenario::{Proofs, Reader, Strictness};
use outflank_words::{Catalogue, english};
use serde_json::{Value, json};

pub(crate) static WORDS: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_rows(english!()));
static READER: LazyLock<Reader<'static>> = LazyLock::new(|| Reader::new(&WORDS));
pub(crate) static PROOFS: LazyLock<Proofs> = LazyLock::new(Proofs::default);

pub(crate) const EVERY_KEY: &str = "# yaml-language-server: $schema=scenario.json
format: 1
title: Everything
summary: All of it.
tags: one, two
game: reversi
from: [F5, d6]
expect: {empty: 58}
steps:
  - ask: Which?
    ask_mark: c3
    accept: {quiet: no, squares: {d4: black}}
    hint: Left.
    replies: {c7: Too low., c6: {say: No., show: f4, expect: {after: {f4: {lines: 2}}}}}
    ask_expect: {only: {none: {flips: 4}}}
    play: c3
    expect: {illegal: [a1], squares: {C3: Black}, moves: {white: [d3, f3, f4, g5]}}
    variations: [{title: Or, steps: [{play: c4, say: 'Move #3'}]}]
";

pub(crate) struct Author {
    editor: Editor,
    strictness: Strictness,
    /// The check and the offers that are wanted.
    tasks: [Option<String>; 2],
    /// What a reload would find.
    pub(crate) state: Value,
    /// How often a draft has been written.
    pub(crate) writes: usize,
}

/// An element's attributes, and under `text` the words that follow its tag.
pub(crate) type Tag = BTreeMap<String, String>;

impl Author {
    pub(crate) fn on_site(strictness: Strictness) -> Self {
        let editor = Editor::new(CourseSettings { root: "../".into(), strictness }, &WORDS);
        let mut author =
            Self { editor, strictness, tasks: [None, None], state: Value::Null, writes: 0 };
        author.hear(News::Started);
        author
    }

    pub(crate) fn after(actions: &str) -> Self {
        let mut author = Self::on_site(Strictness::Lenient);
        author.act(actions);
        author
    }

    pub(crate) fn of_file(text: &str) -> Self {
        let mut author = Self::after("");
        author.open("a.yml", text.as_bytes());
        author
    }

    pub(crate) fn of_paste(text: &str) -> Self {
        let mut author = Self::after("");
        author.hear(News::Pasted(text.into()));
        author
    }

    pub(crate) fn open(&mut self, name: &str, bytes: &[u8]) {
        self.hear(News::File { name: name.into(), bytes: Some(bytes.into()) });
    }

    pub(crate) fn reloaded(&self) -> Self {
        let mut author = Self::on_site(self.strictness);
        author.hear(News::Stored { state: self.state.clone(), stamp: None, asked: false });
        author
    }

    /// Actions are separated by `|`.
    pub(crate) fn act(&mut self, actions: &str) {
        actions.split_terminator('|').for_each(|action| self.press(action));
    }

    pub(crate) fn press(&mut self, action: &str) {
        let Ok(known) = action.parse() else { panic!("no action {action}") };
        let effects = self.editor.act(known, &WORDS);
        self.perform(effects);
    }

    pub(crate) fn hear(&mut self, news: News) {
        let effects = self.editor.hear(news, &WORDS);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Prove { check, offers } => self.tasks = [check, offers],
                Effect::Opened { state, .. } => self.state = json!(state),
                Effect::Changed { state, .. } => {
                    (self.state, self.writes) = (json!(state), self.writes + 1)
                }
                Effect::Moved { cursor } => self.state["cursor"] = json!(cursor),
                _ => {}
            }
        }
    }

    pub(crate) fn wait(&mut self) -> &mut Self {
        self.work(0).wait_for_offers()
    }

    pub(crate) fn wait_for_offers(&mut self) -> &mut Self {
        self.work(1)
    }

    /// Lets a worker answer, in JSON as it does.
    fn work(&mut self, worker: usize) -> &mut Self {
        if let Some(task) = self.tasks[worker].take() {
            let findings = serde_json::to_string(&perform(&task, &PROOFS, &READER)).unwrap();
            self.hear(News::Performed(task, serde_json::from_str(&findings).unwrap()));
        }
        self
    }

    pub(crate) fn yaml(&self) -> String {
        self.editor.yaml()
    }

    /// The markup of one part, or with no name of them all.
    pub(crate) fn html(&self, name: &str) -> String {
        let drawing = self.editor.draw(&WORDS);
        let parts = drawing.parts.into_iter().chain([("board", drawing.board)]);
        parts.filter(|(part, _)| name.is_empty() || *part == name).map(|(_, html)| html.0).collect()
    }

    pub(crate) fn tags(&self, part: &str) -> Vec<Tag> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut tags = Vec::<Tag>::new();
        for token in Tokenizer::new(&self.html(part)).flatten() {
            match (token, tags.last_mut()) {
                (Token::StartTag(tag), _) if !tag.attributes.is_empty() => {
                    tags.push(
                        tag.attributes
                            .iter()
                            .map(|(name, value)| (text(name), text(value)))
                            .collect(),
                    );
                }
                (Token::String(words), Some(tag)) => {
                    *tag.entry("text".into()).or_default() += &text(&words)
                }
                _ => {}
            }
        }
        tags
    }

    pub(crate) fn values(&self, part: &str, attribute: &str) -> Vec<String> {
        self.tags(part).into_iter().filter_map(|mut tag| tag.remove(attribute)).collect()
    }

    /// What each unticked claim's box would do.
    pub(crate) fn offers(&self) -> Vec<String> {
        let enabled = self.tags("form").into_iter().filter(|tag| !tag.contains_key("disabled"));
        let choices = enabled.filter_map(|mut tag| tag.remove("data-choice"));
        choices.filter(|action| action.starts_with("claim:")).collect()
    }

    pub(crate) fn verdict(&mut self) -> String {
        self.wait().tags("standing").swap_remove(0).remove("text").unwrap()
    }

    pub(crate) fn has_form(&self) -> bool {
        !self.html("form").is_empty()
    }
}

pub(crate) fn source(yaml: &str) -> Source {
    Source::read(&Source::document(yaml).unwrap()).unwrap()
}

pub(crate) fn content(yaml: &str) -> Value {
    json!(source(yaml))
}
