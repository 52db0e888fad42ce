//! What both pages keep in their links: the moves, the place among them, and who played.

use outflank_engine::reversi::record::{Notes, Record};
use outflank_engine::reversi::{Game, Position};
use outflank_engine::{ByColor, Color};
use outflank_scenario::put;
use outflank_scenario::reversi::{read_setup, write_position};

use crate::link::{Fields, add_text};
use crate::tree::{Node, ROOT, Tree};

pub(crate) const BOARD: &str = "64 of X, O and -, then X or O for the side to move";

#[derive(Clone, Debug, Default)]
pub(crate) struct Study {
    pub(crate) tree: Tree,
    pub(crate) at: Node,
    /// Empty where they are not known.
    pub(crate) names: ByColor<String>,
    pub(crate) event: String,
}

impl Study {
    /// A game, with the cursor at its end.
    pub(crate) fn of(game: &Game, notes: &Notes) -> Self {
        let mut tree = Tree::new(game.start());
        let at = game.moves().iter().fold(ROOT, |node, &played| tree.add(node, played));
        let path = tree.path(at);
        for (moves, text) in notes.comments() {
            tree.add_note(path.get(moves).copied().unwrap_or(at), text);
        }
        let names = ByColor::from_fn(|side| notes.tag(side.key()).unwrap_or_default().to_owned());
        Self { tree, at, names, event: event(notes) }
    }

    pub(crate) fn read(fields: &mut Fields) -> Self {
        let names = ByColor::from_fn(|side| fields.take(side.key()).unwrap_or_default());
        let event = fields.take("event").unwrap_or_default();
        let moves = fields.take("moves").unwrap_or_default();
        let at = fields.read("at", "a number of moves", |at| at.parse::<usize>().ok());
        let notes = fields.take_numbered("note");

        let mut tree = Tree::default();
        if let Some(board) = fields.take("board") {
            let Some(start) = read_setup(&board).and_then(|it| Position::from_setup(it).ok())
            else {
                let length = board.chars().count();
                fields.complain(format!(
                    "The link's `board` should be {BOARD}. Its {length} characters are not that, \
                     so this is the opening position."
                ));
                return Self::default();
            };
            tree = Tree::new(start);
        }
        let problems = tree.read(&moves);
        // Numbers count written moves, so those after a lost move would point at the wrong one.
        let order = if problems.is_empty() { tree.written_order() } else { Vec::new() };
        for problem in problems {
            fields.complain(format!("The link has a fault. {problem} The good moves are kept."));
        }
        let mut node = |field: &str, number: usize| {
            if number >= order.len() && !order.is_empty() {
                let moves = order.len() - 1;
                fields.complain(format!("The link's `{field}` names move {number} of {moves}."));
            }
            order.get(number).copied()
        };
        let at = at.and_then(|number| node("at", number)).unwrap_or_else(|| tree.end_of(ROOT));
        for (number, text) in notes {
            if let Some(node) = node("note", number) {
                tree.add_note(node, &text);
            }
        }
        Self { tree, at, names, event }
    }

    pub(crate) fn link(&self) -> String {
        let mut link = moves_link(&self.tree.position(ROOT), &self.tree.notation());
        let order = self.tree.written_order();
        if self.at != self.tree.end_of(ROOT) {
            put!(link, "&at={}", order.iter().position(|&it| it == self.at).unwrap_or_default());
        }
        for side in Color::ALL {
            add_text(&mut link, side.key(), &self.names[side]);
        }
        add_text(&mut link, "event", &self.event);
        for (number, &node) in order.iter().enumerate() {
            add_text(&mut link, &format!("note{number}"), self.tree.note(node));
        }
        link
    }

    pub(crate) fn position(&self) -> Position {
        self.tree.position(self.at)
    }

    /// The line that ends at a node, as a game file holds it.
    pub(crate) fn record(&self, end: Node) -> Record {
        let mut notes = Notes::default();
        notes.set_tag("Event", &self.event);
        for side in Color::ALL {
            notes.set_tag(&side.to_string(), &self.names[side]);
        }
        for (moves, node) in self.tree.path(end).into_iter().enumerate() {
            notes.add_comment(moves, self.tree.note(node));
        }
        Record::new(self.tree.game(end), notes)
    }

    /// The line that ends at a node and nothing else, with the cursor at its end.
    pub(crate) fn only(&self, end: Node) -> Self {
        let record = self.record(end);
        Self::of(record.game(), record.notes())
    }

    /// `Ana – Bo`, if either name is known.
    pub(crate) fn players(&self) -> Option<String> {
        players(&self.names.black, &self.names.white)
    }
}

pub(crate) fn players(black: &str, white: &str) -> Option<String> {
    let name =
        |name: &str, side: Color| if name.is_empty() { side.to_string() } else { name.into() };
    let known = !black.is_empty() || !white.is_empty();
    known.then(|| format!("{} – {}", name(black, Color::Black), name(white, Color::White)))
}

/// The event and its date, as far as a file gives them.
pub(crate) fn event(notes: &Notes) -> String {
    ["Event", "Date"].iter().filter_map(|tag| notes.tag(tag)).collect::<Vec<_>>().join(", ")
}

pub(crate) fn moves_link(start: &Position, moves: &str) -> String {
    if *start == Position::opening() {
        format!("moves={moves}")
    } else {
        format!("board={}&moves={moves}", write_position(start))
    }
}
