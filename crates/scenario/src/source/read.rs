//! From YAML nodes to a [`Source`]. Only shapes are checked here; squares and moves are the
//! game's business.

use std::cell::Cell;

use super::{
    Accept, Entries, FORMAT, FullReply, GameKind, Reply, Side, Source, Step, Values, Variation,
};
use crate::yaml::{Document, Fields, Node, Placed, Text};

const MAX_STEPS: usize = 500;

/// What reading one file must remember.
pub(super) struct Reader {
    pub(super) game: GameKind,
    steps: Cell<usize>,
    /// A value that decides the position was unreadable, so a replay would report nonsense.
    broken: Cell<bool>,
}

impl Source {
    /// Reads as much of a scenario as it can, and records every problem in the document.
    /// `None` means that too little was readable to replay it.
    pub fn read(document: &Document<'_>) -> Option<Self> {
        let root = document.root();
        if root.is_blank() {
            return root.error("this file is empty; a scenario needs `title` and `steps`");
        }
        // A newer format may have keys that are unknown here, so its version is all that is said.
        if let Some(format) = root.peek("format") {
            check_format(&format)?;
        }
        root.fields("a scenario", read_source)?
    }
}

fn check_format(node: &Node<'_>) -> Option<()> {
    match node.number()?.value {
        0 => node.error("formats are numbered from 1"),
        1..=FORMAT => Some(()),
        newer => node.error(format!(
            "this scenario has format {newer}, but this version of Outflank reads only up to \
             format {FORMAT}; upgrade Outflank to open it"
        )),
    }
}

fn read_source(fields: &mut Fields<'_>) -> Option<Source> {
    let games = [GameKind::Reversi, GameKind::Checkers].map(|game| (game.key(), game));
    let game = fields.get("game", |node| node.choice(&games)).map(|game| game.value);
    let reader = Reader {
        game: game.unwrap_or_default(),
        steps: Cell::new(0),
        broken: Cell::new(game.is_none() && fields.has("game")),
    };
    let source = Source {
        format: fields.get("format", Node::number).map(|format| format.value),
        title: fields.require("title", title).unwrap_or_default(),
        summary: fields.prose("summary"),
        tags: fields.get("tags", values),
        game,
        from: fields.get("from", |node| reader.vital(values(node))),
        board: fields.get("board", |node| reader.vital(values(node))),
        turn: fields.get("turn", |node| reader.vital(side(node))),
        expect: fields.get("expect", |node| reader.claims(node)),
        steps: fields.require("steps", |node| reader.steps(node)).unwrap_or_default(),
    };
    let misspelt = ["from", "board", "turn", "game"].iter().any(|key| fields.misspelt(key));
    (!reader.broken.get() && !misspelt).then_some(source)
}

impl Reader {
    fn vital<T>(&self, value: Option<T>) -> Option<T> {
        self.broken.set(self.broken.get() || value.is_none());
        value
    }

    fn steps(&self, node: &Node<'_>) -> Option<Vec<Step>> {
        let items = node.list()?;
        if items.is_empty() {
            return node.error("`steps` needs at least one step");
        }
        let earlier = self.steps.replace(self.steps.get() + items.len());
        if let Some(first_over) = MAX_STEPS.checked_sub(earlier).and_then(|room| items.get(room)) {
            let message = format!("a scenario holds at most {MAX_STEPS} steps; split this one");
            return self.vital(first_over.error(message));
        }
        Some(items.iter().filter_map(|item| self.vital(self.step(item))).collect())
    }

    fn step(&self, node: &Node<'_>) -> Option<Step> {
        if !node.is_map() {
            return node.error("a step needs keys, as in `- play: f5` or `- say: Some words.`");
        }
        node.fields("a step", |fields| {
            let for_exercise = |node: &Node<'_>, asks: bool, key: &str| {
                if asks { Some(()) } else { node.error(format!("`{key}` needs `ask` in its step")) }
            };
            let asks = fields.has("ask");
            let step = Step {
                ask: fields.get("ask", title),
                play: fields.get("play", |node| self.vital(values(node))),
                say: fields.prose("say"),
                mark: fields.get("mark", values),
                expect: fields.get("expect", |node| self.claims(node)),
                accept: fields.get("accept", |node| {
                    for_exercise(node, asks, "accept")?;
                    self.vital(self.accept(node))
                }),
                hint: fields.get("hint", |node| {
                    for_exercise(node, asks, "hint").and_then(|()| node.prose())
                }),
                replies: fields.get("replies", |node| {
                    for_exercise(node, asks, "replies")?;
                    entries(node, |node| self.reply(node))
                }),
                ask_mark: fields.get("ask_mark", |node| {
                    for_exercise(node, asks, "ask_mark").and_then(|()| values(node))
                }),
                ask_expect: fields.get("ask_expect", |node| {
                    for_exercise(node, asks, "ask_expect").and_then(|()| self.claims(node))
                }),
                play_out: fields.get("play_out", |node| {
                    for_exercise(node, asks, "play_out").and_then(|()| node.flag())
                }),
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
            return Some(node.placed(Accept::Moves(values(node)?)));
        }
        if node.is_empty() {
            return node.error("`accept` needs moves, `best`, `winning`, or at least one claim");
        }
        let claims = node.without_errors(|| self.claims(node))??;
        Some(node.placed(Accept::Claims(Box::new(claims))))
    }

    fn reply(&self, node: &Node<'_>) -> Option<Reply> {
        // Any other keys are words that YAML has split at a colon, which `prose` explains.
        if !node.has_key_like(&["say", "show", "expect"]) {
            return node.prose().map(Reply::from);
        }
        node.fields("a reply", |fields| {
            Reply(FullReply {
                say: fields
                    .require("say", |node| title(node).inspect(|_| node.refuse_swallowed("show")))
                    .unwrap_or_default(),
                show: fields.get("show", values),
                expect: fields.get("expect", |node| self.claims(node)),
            })
        })
    }

    fn variation(&self, node: &Node<'_>) -> Option<Variation> {
        node.fields("a variation", |fields| Variation {
            title: fields.require("title", title).unwrap_or_default(),
            steps: fields.require("steps", |node| self.steps(node)).unwrap_or_default(),
        })
    }
}

fn title(node: &Node<'_>) -> Option<Text> {
    let text = node.prose()?;
    if text.value.is_empty() {
        node.error(format!("`{}` needs some words", node.name()))
    } else {
        Some(text)
    }
}

pub(super) fn values(node: &Node<'_>) -> Option<Values> {
    Some(Values { items: node.texts()?, listed: node.as_str().is_none(), place: node.place() })
}

pub(super) fn side(node: &Node<'_>) -> Option<Placed<Side>> {
    node.choice(&[("black", Side::Black), ("white", Side::White)])
}

pub(super) fn entries<'a, T>(
    node: &Node<'a>,
    read: impl Fn(&Node<'a>) -> Option<T>,
) -> Option<Entries<T>> {
    let entries = node.entries()?.into_iter().filter_map(|(key, value)| {
        if value.is_blank() {
            return value.error(format!(
                "`{}` has no value; inside braces, text with a comma needs quotes around it",
                key.value
            ));
        }
        Some((key, read(&value)?))
    });
    Some(Entries(entries.collect()))
}
