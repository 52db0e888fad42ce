//! From YAML nodes to a [`Source`]. Only shapes are checked here; squares and moves are the
//! game's business.

use std::cell::Cell;

use outflank_words::say;
use outflank_yaml::{Document, Fields, Holds, Node, Placed, Problem, Text};

use super::keys::{Accept, FORMAT, FullReply, Reply, Source, Step, Variation};
use crate::claims::Claims;
use crate::values::{Entries, GameKind, Side, Values};

pub(super) const MAX_STEPS: usize = 500;
pub(super) const MAX_MARGIN: u32 = 64;

/// The keys of a step that make sense only beside `ask`.
pub(super) const EXERCISE_KEYS: [&str; 8] =
    ["accept", "hint", "replies", "ask_mark", "ask_expect", "play_out", "drill", "margin"];
const OTHER_STEP_KEYS: [&str; 6] = ["ask", "play", "say", "mark", "expect", "variations"];

/// What reading one file must remember.
struct SourceReader {
    game: GameKind,
    steps: Cell<usize>,
    /// A value that decides the position was unreadable, so a replay would report nonsense.
    broken: Cell<bool>,
}

impl Source {
    /// Parses a scenario's text for [`read`](Self::read).
    pub fn document(text: &str) -> Result<Document<'_>, Problem> {
        Document::parse_knowing(text, |key| match key {
            "title" | "summary" | "tags" | "board" | "ask" | "hint" | "say" => Holds::Text,
            "from" | "play" | "show" | "mark" | "ask_mark" => Holds::Notation,
            "expect" | "ask_expect" | "accept" => Holds::Notation,
            _ => Holds::Keys,
        })
    }

    /// Reads as much of a scenario as it can, and records every problem in the document.
    /// `None` means that too little was readable to replay it.
    pub fn read(document: &Document<'_>) -> Option<Self> {
        let root = document.root();
        if root.is_blank() {
            return root.error(say!("scenario-empty"));
        }
        // A newer format may have keys that are unknown here, so its version is all that is said.
        if let Some(format) = root.peek("format") {
            check_format(&format)?;
        }
        root.fields(say!("owner-scenario"), read_source)?
    }
}

fn check_format(node: &Node<'_>) -> Option<()> {
    match node.number()?.value {
        0 => node.error(say!("scenario-format-zero")),
        1..=FORMAT => Some(()),
        newer => node.error(say!("scenario-format-newer", newer, known = FORMAT)),
    }
}

fn read_source(fields: &mut Fields<'_>) -> Option<Source> {
    let games = GameKind::ALL.map(|game| (game.key(), game));
    let game = fields.get("game", |node| node.choice(&games)).map(|game| game.value);
    let reader = SourceReader {
        game: game.unwrap_or_default(),
        steps: Cell::new(0),
        broken: Cell::new(game.is_none() && fields.has("game")),
    };
    let source = Source {
        format: fields.get("format", Node::number).map(|format| format.value),
        title: fields.require("title", words).unwrap_or_default(),
        summary: optional_prose(fields, "summary"),
        tags: fields.get("tags", Values::read),
        game,
        from: fields.get("from", |node| reader.vital(Values::read(node))),
        board: fields.get("board", |node| reader.vital(Values::read(node))),
        turn: fields.get("turn", |node| reader.vital(Side::read(node))),
        expect: reader.expect(fields),
        steps: fields.require("steps", |node| reader.steps(node)).unwrap_or_default(),
    };
    let misspelt = ["from", "board", "turn", "game"].iter().any(|key| fields.misspelt(key));
    (!reader.broken.get() && !misspelt).then_some(source)
}

impl SourceReader {
    fn vital<T>(&self, value: Option<T>) -> Option<T> {
        self.broken.set(self.broken.get() || value.is_none());
        value
    }

    fn expect(&self, fields: &mut Fields<'_>) -> Option<Claims> {
        fields.advise_strays(|advice| say!("scenario-stray-claim", advice));
        fields.get("expect", |node| Claims::read(node, self.game))
    }

    fn steps(&self, node: &Node<'_>) -> Option<Vec<Step>> {
        let items = node.list()?;
        if items.is_empty() {
            return node.error(say!("scenario-no-steps"));
        }
        let earlier = self.steps.replace(self.steps.get() + items.len());
        if let Some(first_over) = MAX_STEPS.checked_sub(earlier).and_then(|room| items.get(room)) {
            return self
                .vital(first_over.error(say!("scenario-too-many-steps", limit = MAX_STEPS)));
        }
        Some(items.iter().filter_map(|item| self.vital(self.step(item))).collect())
    }

    fn step(&self, node: &Node<'_>) -> Option<Step> {
        if !node.is_map() {
            return node.error(say!("scenario-step-needs-keys"));
        }
        node.fields(say!("owner-step"), |fields| {
            let step = Step {
                ask: fields.get("ask", question),
                play: fields.get("play", |node| self.vital(Values::read(node))),
                say: optional_prose(fields, "say"),
                mark: fields.get("mark", Values::read),
                expect: self.expect(fields),
                accept: beside_ask(fields, "accept", |node| self.vital(self.accept(node))),
                hint: beside_ask(fields, "hint", prose),
                replies: beside_ask(fields, "replies", |node| {
                    Entries::read(node, |node| self.reply(node))
                }),
                ask_mark: beside_ask(fields, "ask_mark", Values::read),
                ask_expect: beside_ask(fields, "ask_expect", |node| Claims::read(node, self.game)),
                play_out: beside_ask(fields, "play_out", Node::flag),
                drill: beside_ask(fields, "drill", Node::flag),
                margin: beside_ask(fields, "margin", margin),
                variations: fields.get("variations", |node| {
                    Some(node.list()?.iter().filter_map(|item| self.variation(item)).collect())
                }),
            };
            self.broken.set(self.broken.get() || fields.misspelt("play"));
            step
        })
    }

    fn accept(&self, node: &Node<'_>) -> Option<Placed<Accept>> {
        if !node.is_map() {
            return Some(node.placed(Accept::Moves(Values::read(node)?)));
        }
        if node.is_empty() {
            return node.error(say!("exercise-empty-accept"));
        }
        let claims = node.findings().without_errors(|| Claims::read(node, self.game))??;
        Some(node.placed(Accept::Claims(Box::new(claims))))
    }

    fn reply(&self, node: &Node<'_>) -> Option<Reply> {
        // Any other keys are words that YAML has split at a colon, which `prose` explains.
        if !node.has_key_like(&["say", "show", "expect"]) {
            let say = prose(node)?;
            if say.value.is_empty() {
                node.findings().warn(&say.place, say!("exercise-reply-silent", name = node.name()));
            }
            return Some(say.into());
        }
        node.fields(say!("owner-reply"), |fields| {
            let say = |node: &Node<'_>| words(node).inspect(|_| node.refuse_swallowed(&["show"]));
            Reply(FullReply {
                say: fields.require("say", say).unwrap_or_default(),
                show: fields.get("show", Values::read),
                expect: self.expect(fields),
            })
        })
    }

    fn variation(&self, node: &Node<'_>) -> Option<Variation> {
        node.fields(say!("owner-variation"), |fields| Variation {
            title: fields.require("title", words).unwrap_or_default(),
            steps: fields.require("steps", |node| self.steps(node)).unwrap_or_default(),
        })
    }
}

fn beside_ask<'a, T>(
    fields: &mut Fields<'a>,
    key: &'static str,
    read: impl FnOnce(&Node<'a>) -> Option<T>,
) -> Option<T> {
    let asks = fields.has("ask");
    fields.get(
        key,
        |node| if asks { read(node) } else { node.error(say!("exercise-needs-ask", key)) },
    )
}

fn margin(node: &Node<'_>) -> Option<Placed<u32>> {
    let margin = node.number()?;
    if margin.value > MAX_MARGIN {
        return node.error(say!("good-margin-too-wide", limit = MAX_MARGIN));
    }
    Some(margin)
}

fn prose(node: &Node<'_>) -> Option<Text> {
    // Released captions may have lines that open with the last two, as words.
    node.refuse_swallowed(&[&OTHER_STEP_KEYS[..], &EXERCISE_KEYS[..6]].concat());
    if node.as_str().is_some_and(|text| text.contains("drill: true")) {
        node.findings().warn(&node.place(), say!("yaml-swallowed", key = "drill"));
    }
    node.prose()
}

fn optional_prose(fields: &mut Fields<'_>, key: &'static str) -> Option<Text> {
    fields.get(key, |node| if node.is_blank() { node.optional_prose() } else { prose(node) })
}

/// An empty one is an error, but its step is still an exercise.
fn question(node: &Node<'_>) -> Option<Text> {
    words(node).or_else(|| (node.as_str() == Some("")).then(Text::default))
}

/// Prose that may not be empty.
fn words(node: &Node<'_>) -> Option<Text> {
    let text = prose(node)?;
    if text.value.is_empty() {
        node.error(say!("scenario-needs-words", key = node.name()))
    } else {
        Some(text)
    }
}
