//! From YAML nodes to a [`Source`]. Only shapes are checked here; squares and moves are the
//! game's business.

use std::cell::Cell;

use super::{
    Accept, Claims, Entries, FORMAT, Forced, GameKind, PerSide, Side, Source, Step, Takes, Values,
    Variation,
};
use crate::yaml::{Document, Fields, Node, Placed, Text};

const MAX_STEPS: usize = 500;

/// What reading one file must remember.
struct Reader {
    game: GameKind,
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
                    entries(node, Node::prose)
                }),
                ask_mark: fields.get("ask_mark", |node| {
                    for_exercise(node, asks, "ask_mark").and_then(|()| values(node))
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
            return node.error("`accept` needs moves, `best`, or at least one claim");
        }
        let claims = node.without_errors(|| self.claims(node))??;
        Some(node.placed(Accept::Claims(Box::new(claims))))
    }

    fn variation(&self, node: &Node<'_>) -> Option<Variation> {
        node.fields("a variation", |fields| Variation {
            title: fields.require("title", title).unwrap_or_default(),
            steps: fields.require("steps", |node| self.steps(node)).unwrap_or_default(),
        })
    }

    fn claims(&self, node: &Node<'_>) -> Option<Claims> {
        let counts = |node: &Node<'_>| per_side(node, Node::number);
        let reversi = |node: &Node<'_>| self.only_in(GameKind::Reversi, "Reversi", node);
        let checkers = |node: &Node<'_>| self.only_in(GameKind::Checkers, "Checkers", node);
        macro_rules! claims {
            ($fields:ident; $($guard:expr => $($key:ident: $read:expr),*;)*) => {
                Claims { $($($key: $fields.get(stringify!($key), |node| {
                    $guard(node)?;
                    $read(node)
                }),)*)* }
            };
        }
        node.fields("a set of claims", |fields| {
            claims! { fields;
                Some => legal: values, playable: values, illegal: values, turn: Node::text,
                    result: Node::text, squares: |node| entries(node, Node::text);
                reversi => flips: values, discs: counts, mobility: counts, frontier: counts,
                    moves: |node| per_side(node, values), quiet: Node::flag, regions: values,
                    skipped: Node::text, stable: values, unstable: values, takes: takes,
                    best: values, perfect: counts;
                checkers => captures: values, crowned: Node::flag, pieces: counts, kings: counts,
                    wins: wins;
            }
        })
    }

    fn only_in(&self, game: GameKind, name: &str, node: &Node<'_>) -> Option<()> {
        if self.game == game {
            return Some(());
        }
        let (claim, actual) = (node.name(), self.game.key());
        node.error(format!(
            "`{claim}` is a claim about {name}, but this scenario's game is {actual}"
        ))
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

fn values(node: &Node<'_>) -> Option<Values> {
    Some(Values { items: node.texts()?, listed: node.as_str().is_none(), place: node.place() })
}

fn side(node: &Node<'_>) -> Option<Placed<Side>> {
    node.choice(&[("black", Side::Black), ("white", Side::White)])
}

fn entries<'a>(node: &Node<'a>, read: fn(&Node<'a>) -> Option<Text>) -> Option<Entries> {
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

fn per_side<'a, T>(node: &Node<'a>, read: fn(&Node<'a>) -> Option<T>) -> Option<PerSide<T>> {
    if !node.is_map() || node.is_empty() {
        let name = node.name();
        return node
            .error(format!("`{name}` needs a side, as in `{name}: {{black: …, white: …}}`"));
    }
    node.fields(&format!("`{}`", node.name()), |fields| {
        fields.ignore_case();
        PerSide { black: fields.get("black", read), white: fields.get("white", read) }
    })
}

fn forced(fields: &mut Fields<'_>) -> Option<Forced> {
    let (side, within) = (fields.require("side", side), fields.require("within", Node::number));
    Some(Forced { side: side?.value, within: within?.value })
}

fn wins(node: &Node<'_>) -> Option<Placed<Forced>> {
    Some(node.placed(node.fields("`wins`", forced)??))
}

fn takes(node: &Node<'_>) -> Option<Placed<Takes>> {
    let (forced, squares) =
        node.fields("`takes`", |fields| (forced(fields), fields.require("squares", values)))?;
    let Forced { side, within } = forced?;
    Some(node.placed(Takes { side, squares: squares?, within }))
}
